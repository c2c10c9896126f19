#include "ui/models/network/network_view.h"

#include "core/network/unit_field.h"
#include "ui/explain/number_text.h"
#include "ui/figures/heat_map.h"
#include "ui/figures/network_diagram.h"
#include "ui/figures/plot/viewport.h"
#include "ui/models/diagram_points.h"
#include "ui/models/network/focus.h"
#include "ui/models/network/overlay.h"
#include "ui/models/shown_plane.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace halfplane {
namespace {

class DiagramMaker {
    Q_DECLARE_TR_FUNCTIONS(NetworkView)

public:
    DiagramMaker(const Showing& showing, const Page& page)
        : showing_(showing), page_(page), focus_(showing), network_(focus_.model.network),
          plane_(planeOf(showing)), stepping_(focus_.step && !focus_.ended()),
          backward_(stepping_ && focus_.phase == BackwardPhase), drawn_{drawnInputs()} {
        for (int layer = 1; layer <= network_.outputLayer(); ++layer) {
            drawn_.push_back(firstRows(network_.units(layer)));
        }
    }

    NetworkDiagram make() const {
        NetworkDiagram diagram{.caption = caption(),
                               .fullWeight = 1.5,
                               .knobName = tr("threshold"),
                               .shades = {page_.theme.negative(), page_.theme.positive()}};
        const UnitRange range = focus_.model.unitRanges(network_.outputLayer()).front();
        diagram.points = diagramPoints(showing_, plane_, {range.middle, range.reach});
        for (int layer = 0; layer <= network_.outputLayer(); ++layer) {
            diagram.layers.push_back({words(title(layer)), nodes(layer), edges(layer)});
        }
        diagram.layers[0].leftOut = network_.units(0) - static_cast<int>(drawn_[0].size());
        return diagram;
    }

private:
    /// Of many, those that the user has singled out, those along the plot's axes, and those with the largest
    /// weights.
    std::vector<int> drawnInputs() const {
        std::vector<int> inputs = firstRows(network_.units(0));
        if (network_.units(0) <= mostDiagramInputs) {
            return inputs;
        }
        std::vector<double> strength(inputs.size());
        for (const int i : inputs) {
            for (int h = 0; h < network_.units(1); ++h) {
                strength[i] += std::abs(network_[{1, i, h}]);
            }
        }
        constexpr double always = std::numeric_limits<double>::infinity();
        for (const Subject subject : {showing_.view.selected, showing_.hovered}) {
            const std::optional<Parameter> weight = parameterOf(subject, network_);
            if (weight && weight->layer == 1 && !weight->isThreshold()) {
                strength[weight->from] = always;
            } else if (hasUnit(network_, subject) && subject.layer == 0) {
                strength[subject.index] = always;
            }
        }
        if (plane_.kind == PlaneChoice::Kind::Inputs) {
            for (const int i : focus_.frame.scene.data.axisInputs) {
                strength[i] = always;
            }
        }
        const int rowsThatFit = static_cast<int>(page_.size.height() / page_.theme.scale - 40) / 16;
        const int count = std::clamp(rowsThatFit - 1, 6, 10);
        std::ranges::partial_sort(inputs, inputs.begin() + count, {},
                                  [&](int i) { return std::pair(-strength[i], i); });
        inputs.resize(count);
        std::ranges::sort(inputs);
        return inputs;
    }

    bool graphs() const { return focus_.frame.scene.data.plotsTarget(); }

    QString title(int layer) const {
        if (layer == 0) {
            return tr("inputs");
        }
        if (layer == network_.outputLayer()) {
            return network_.outputCount() == 1 ? tr("output") : tr("outputs");
        }
        const int units = network_.units(layer);
        if (network_.outputLayer() == 2) {
            return units == 1 ? tr("1 hidden unit") : tr("%1 hidden units").arg(units);
        }
        return units == 1 ? tr("1 unit") : tr("%1 units").arg(units);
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
                         {tex(u"#1 = #2", {focus_.described(hovered.layer, hovered.index),
                                           number(focus_.pass.layers[hovered.layer][hovered.index].value)}),
                          point});
        }
        if (!focus_.step && hasUnit(network_, hovered)) {
            return words(graphs() ? tr("This square is the graph of %1 across the plot.")
                                  : tr("This square maps %1 over the plot."),
                         {focus_.described(hovered.layer, hovered.index)});
        }
        if (!focus_.step) {
            return words(graphs() ? tr("Each square is a unit's graph across the plot.")
                                  : tr("Each square maps a unit's value over the plot."));
        }
        if (backward_ && !focus_.hasHiddenLayer()) {
            return words(tr("The gradient of point %1 has no hidden layer to flow back to."), {point});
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

    int pictureSide(int layer) const {
        std::vector<int> counts = network_.architecture.units;
        counts[0] = std::min(counts[0], static_cast<int>(drawn_[0].size()) + 1);
        return diagramPictureSize(counts, layer, page_);
    }

    /// The drawn units' values over the plot, a square after a square.
    std::vector<float> valuesOverPlot(int layer, int side) const {
        const Grid grid =
            Viewport(QRectF(0, 0, side, side), showing_.view.extent.value_or(plane_.home), plane_.scaling)
                .grid(1);
        const std::vector<int>& units = drawn_[layer];
        const std::size_t area = static_cast<std::size_t>(side) * side;
        const int together = layer == 0 ? 1 : network_.units(layer);
        std::vector<float> values(units.size() * area);
        for (std::size_t place = 0; place < units.size(); place += together) {
            unitsOnSlice(network_, plane_.slice, layer, units[place], together)
                ->onGrid(grid)
                ->fill(0, side, std::span(values).subspan(place * area, together * area));
        }
        return values;
    }

    std::vector<NetworkDiagram::Node> nodes(int layer) const {
        const int side = pictureSide(layer);
        const std::size_t area = static_cast<std::size_t>(side) * side;
        std::vector<float> values = valuesOverPlot(layer, side);
        const std::vector<UnitRange> ranges = focus_.model.unitRanges(layer);

        const bool gradients = backward_ && layer > 0;
        std::vector<NetworkDiagram::Node> result(drawn_[layer].size());
        for (std::size_t place = 0; place < result.size(); ++place) {
            const int unit = drawn_[layer][place];
            const Pass::Unit& passed = focus_.pass.layers[layer][unit];
            NetworkDiagram::Node& node = result[place];
            node.subject = Subject::unit(layer, unit);
            node.name = gradients ? focus_.notation.delta(layer, unit) : focus_.notation.value(layer, unit);
            node.value = focus_.step ? briefNumber(gradients ? passed.delta : passed.value) : QString();
            if (graphs()) {
                turnIntoGraph(std::span(values).subspan(place * area, area), side,
                              {ranges[unit].middle, ranges[unit].reach});
            }
            node.picture = heatMap(std::span(values).subspan(place * area, area), side,
                                   {ranges[unit].middle, ranges[unit].reach},
                                   unitColours(focus_.frame, layer, unit, page_.theme), page_.theme);
            node.accent = stepping_ && isAccented(layer, unit);
            if (layer > 0) {
                node.knob = {Subject::threshold(layer, unit), network_[{layer, Parameter::threshold, unit}]};
            } else {
                node.label = nameOfInput(focus_.frame, unit);
            }
            if (layer == network_.outputLayer() && network_.outputCount() > 1) {
                node.label = focus_.frame.classTitle(unit);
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

    /// Among all the edges that arrive at a layer, drawn or not.
    double mostTraffic(int layer) const {
        double most = 0;
        for (int from = 0; from < network_.units(layer - 1); ++from) {
            for (int to = 0; to < network_.units(layer); ++to) {
                most = std::max(most, traffic({layer, from, to}));
            }
        }
        return most;
    }

    std::vector<NetworkDiagram::Edge> edges(int layer) const {
        std::vector<NetworkDiagram::Edge> result;
        if (layer == 0) {
            return result;
        }
        const double most = mostTraffic(layer);
        const std::vector<int>& sources = drawn_[layer - 1];
        for (int place = 0; place < std::ssize(sources); ++place) {
            for (int to = 0; to < network_.units(layer); ++to) {
                const Parameter weight{layer, sources[place], to};
                NetworkDiagram::Edge edge{subjectOf(weight), place, to, network_[weight]};
                const double share = most > 0 ? traffic(weight) / most : 0;
                (focus_.phase == UpdatePhase ? edge.glow : edge.flow) = backward_ ? -share : share;
                result.push_back(edge);
            }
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
    std::vector<std::vector<int>> drawn_; ///< The units of each layer.
};

} // namespace

std::shared_ptr<const Figure> networkFigure(const Showing& showing, const Page& page,
                                            const std::stop_token& /*stop*/) {
    return diagramFigure(showing.frame->model ? DiagramMaker(showing, page).make() : NetworkDiagram(),
                         showing, page);
}

} // namespace halfplane
