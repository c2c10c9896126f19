#include "ui/models/network/network_view.h"

#include "core/network/unit_field.h"
#include "ui/explain/number_text.h"
#include "ui/figures/heat_map.h"
#include "ui/figures/network_diagram.h"
#include "ui/figures/plot/viewport.h"
#include "ui/models/network/focus.h"
#include "ui/models/network/overlay.h"
#include "ui/models/shown_plane.h"

#include <algorithm>

namespace halfplane {
namespace {

class DiagramMaker {
    Q_DECLARE_TR_FUNCTIONS(NetworkView)

public:
    DiagramMaker(const Showing& showing, const Page& page)
        : showing_(showing), page_(page), focus_(showing), network_(focus_.model.network),
          plane_(planeOf(showing)), stepping_(focus_.step && !focus_.ended()),
          backward_(stepping_ && focus_.phase == BackwardPhase) {}

    NetworkDiagram make() const {
        NetworkDiagram diagram{.caption = caption(), .fullWeight = 1.5};
        for (int layer = 0; layer <= network_.outputLayer(); ++layer) {
            diagram.layers.push_back({words(title(layer)), nodes(layer), edges(layer)});
        }
        return diagram;
    }

private:
    QString title(int layer) const {
        if (layer == 0) {
            return tr("inputs");
        }
        if (layer == network_.outputLayer()) {
            return network_.outputCount() == 1 ? tr("output") : tr("outputs");
        }
        return network_.outputLayer() == 2 ? tr("hidden layer") : tr("layer %1").arg(layer);
    }

    Formula caption() const {
        const Subject hovered = showing_.hovered;
        const Formula point = words(QString::number(focus_.point() + 1));
        if (const std::optional<Parameter> parameter = parameterOf(hovered, network_)) {
            return words(
                tr("%1. Click for its chain rule."),
                {tex(u"#1 = #2", {focus_.notation.weight(*parameter), number(network_[*parameter], 4)})});
        }
        if (hasUnit(network_, hovered) && focus_.step) {
            return words(tr("%1 at point %2"),
                         {tex(u"#1 = #2", {focus_.notation.value(hovered.layer, hovered.index),
                                           number(focus_.pass.layers[hovered.layer][hovered.index].value)}),
                          point});
        }
        if (!focus_.step) {
            return words(tr("Each square maps a unit's value over the plot."));
        }
        if (backward_) {
            return words(tr("The gradients of point %1 flow back."), {point});
        }
        if (!stepping_) {
            return words(tr("The values of point %1 in the last update."), {point});
        }
        return words(focus_.phase == UpdatePhase ? tr("Values of point %1. Glowing edges changed most.")
                                                 : tr("The values of point %1 flow forward."),
                     {point});
    }

    std::vector<NetworkDiagram::Node> nodes(int layer) const {
        const int count = network_.units(layer);
        const int side = diagramPictureSize(network_.architecture.units, layer, page_);
        const Grid grid =
            Viewport(QRectF(0, 0, side, side), showing_.view.extent.value_or(plane_.home), plane_.scaling)
                .grid(1);
        std::vector<float> values(count * side * side);
        unitsOnSlice(network_, plane_.slice, layer, 0, count)->onGrid(grid)->fill(0, side, values);
        const std::vector<UnitRange> ranges = focus_.model.unitRanges(layer);

        const bool gradients = backward_ && layer > 0;
        std::vector<NetworkDiagram::Node> result(count);
        for (int unit = 0; unit < count; ++unit) {
            const Pass::Unit& passed = focus_.pass.layers[layer][unit];
            NetworkDiagram::Node& node = result[unit];
            node.subject = Subject::unit(layer, unit);
            node.name = gradients ? focus_.notation.delta(layer, unit) : focus_.notation.value(layer, unit);
            node.value = focus_.step ? briefNumber(gradients ? passed.delta : passed.value) : QString();
            node.picture = heatMap(std::span(values).subspan(unit * side * side, side * side), side,
                                   {ranges[unit].middle, ranges[unit].reach},
                                   unitColours(focus_.frame, layer, unit, page_.theme), page_.theme);
            node.accent = stepping_ && isAccented(layer, unit);
            if (layer > 0) {
                node.knob = {Subject::threshold(layer, unit), network_[{layer, Parameter::threshold, unit}]};
            }
        }
        return result;
    }

    /// The outputs while their error is measured, and otherwise the unit that the cards single out.
    bool isAccented(int layer, int unit) const {
        if (focus_.phase == ErrorPhase) {
            return layer == network_.outputLayer();
        }
        return layer > 0 && focus_.shownUnits(layer) == std::vector{unit} && network_.units(layer) > 1;
    }

    /// What an edge carries in this phase: w·b forwards, w·g backwards, or its own change.
    double traffic(Parameter weight) const {
        if (!stepping_ || focus_.phase == ErrorPhase) {
            return 0;
        }
        if (focus_.phase == UpdatePhase) {
            return std::abs(focus_.step->change(weight).total);
        }
        if (backward_) { // which ends at the first hidden layer
            return weight.layer > 1
                       ? std::abs(network_[weight] * focus_.pass.layers[weight.layer][weight.to].delta)
                       : 0;
        }
        return std::abs(network_[weight] * focus_.pass.input(weight));
    }

    std::vector<NetworkDiagram::Edge> edges(int layer) const {
        std::vector<NetworkDiagram::Edge> result;
        double most = 0;
        for (int from = 0; layer > 0 && from < network_.units(layer - 1); ++from) {
            for (int to = 0; to < network_.units(layer); ++to) {
                const Parameter weight{layer, from, to};
                result.push_back({subjectOf(weight), from, to, network_[weight], traffic(weight)});
                most = std::max(most, result.back().flow);
            }
        }
        for (NetworkDiagram::Edge& edge : result) {
            const double share = most > 0 ? std::exchange(edge.flow, 0) / most : 0;
            (focus_.phase == UpdatePhase ? edge.glow : edge.flow) = backward_ ? -share : share;
        }
        return result;
    }

    const Showing& showing_;
    const Page& page_;
    NetworkFocus focus_;
    const LayeredNetwork& network_;
    Plane plane_;
    bool stepping_;
    bool backward_;
};

} // namespace

std::shared_ptr<const Figure> networkFigure(const Showing& showing, const Page& page,
                                            const std::stop_token& /*stop*/) {
    return diagramFigure(showing.frame->model ? DiagramMaker(showing, page).make() : NetworkDiagram(),
                         showing, page);
}

} // namespace halfplane
