#include "ui/models/rbf/diagram.h"

#include "core/field/field.h"
#include "ui/explain/long_sum.h"
#include "ui/figures/heat_map.h"
#include "ui/figures/network_diagram.h"
#include "ui/figures/plot/viewport.h"
#include "ui/models/diagram_points.h"
#include "ui/models/rbf/focus.h"
#include "ui/models/shown_plane.h"

#include <QCoreApplication>

namespace halfplane {
namespace {

using Layer = NetworkDiagram::Layer;

class RbfDiagram {
    Q_DECLARE_TR_FUNCTIONS(RbfDiagram)

public:
    RbfDiagram(const Showing& showing, const Page& page)
        : showing_(showing), page_(page), focus_(showing), network_(focus_.network), plane_(planeOf(showing)),
          update_(focus_.stepping() ? focus_.update : nullptr),
          counts_{network_.inputCount() <= mostDiagramInputs ? network_.inputCount() : mostInputsInFull,
                  network_.unitCount(), network_.outputCount()} {}

    NetworkDiagram make() const {
        // Many edges meet at an output, so the more there are, the thinner they get.
        return {.layers = {inputs(), units(), outputs()},
                .caption = caption(),
                .fullWeight = std::max(1.0, network_.unitCount() / 10.0),
                .knobName = tr("bias"),
                .points = diagramPoints(showing_, plane_, outputRange())};
    }

private:
    Formula caption() const {
        const Subject hovered = showing_.hovered;
        const std::optional<int> i = focus_.unitOf(hovered);
        const bool ofOutput =
            hovered.layer == RbfFocus::outputLayer && hovered.index < network_.outputCount();
        if (i && ofOutput) {
            return tex(u"#1 = #2", {focus_.weightSymbol(*i, hovered.index),
                                    number(network_.weights(hovered.index, *i), 4)});
        }
        if (i) {
            return tex(u"#1 = #2, \\quad #3 = #4",
                       {RbfFocus::ofUnit(u"\\beta", *i), number(network_.betas[*i]),
                        RbfFocus::ofUnit(u"\\sigma", *i), number(network_.width(*i))});
        }
        if (ofOutput && hovered.kind == Subject::Kind::Threshold) {
            return tex(u"#1 = #2",
                       {focus_.ofOutput(u"b", hovered.index), number(network_.biases[hovered.index], 4)});
        }
        if (update_) {
            return words(tr("Values at point %1.").arg(focus_.userPoint(update_->row) + 1));
        }
        return words(focus_.frame.scene.data.plotsTarget()
                         ? tr("Each square is a unit's graph across the plot.")
                         : tr("Each square maps a unit's value over the plot."));
    }

    /// Each output of a field, over the plot.
    std::vector<QImage> pictures(const Field& field, int layer, HeatRange range,
                                 const std::function<std::vector<QColor>(int)>& colours) const {
        const int side = diagramPictureSize(counts_, layer, page_);
        const Grid grid =
            Viewport(QRectF(0, 0, side, side), showing_.view.extent.value_or(plane_.home), plane_.scaling)
                .grid(1);
        const std::size_t area = static_cast<std::size_t>(side) * side;
        std::vector<float> values(area * field.outputCount());
        field.onGrid(grid)->fill(0, side, values);
        std::vector<QImage> images(field.outputCount());
        for (int j = 0; j < field.outputCount(); ++j) {
            if (focus_.frame.scene.data.plotsTarget()) {
                turnIntoGraph(std::span(values).subspan(j * area, area), side, range);
            }
            images[j] =
                heatMap(std::span(values).subspan(j * area, area), side, range, colours(j), page_.theme);
        }
        return images;
    }

    /// An input across the plot; null if it is the same all over the slice.
    QImage inputPicture(int k) const {
        constexpr int side = 48;
        const Viewport viewport(QRectF(0, 0, side, side), showing_.view.extent.value_or(plane_.home),
                                plane_.scaling);
        const auto valueAt = [&](double x, double y) { return plane_.slice.at(viewport.toModel({x, y}))[k]; };
        const double corner = valueAt(0.5, 0.5);
        const Vec2 slope{valueAt(1.5, 0.5) - corner, valueAt(0.5, 1.5) - corner};
        if (slope == Vec2{}) {
            return {};
        }
        std::vector<float> values;
        for (int row = 0; row < side; ++row) {
            for (int column = 0; column < side; ++column) {
                values.push_back(static_cast<float>(corner + column * slope.x + row * slope.y));
            }
        }
        const auto [least, most] = std::ranges::minmax(values);
        const HeatRange range{0, std::max(-least, most)};
        if (focus_.frame.scene.data.plotsTarget()) {
            turnIntoGraph(values, side, range);
        }
        return heatMap(values, side, range, {page_.theme.negative(), page_.theme.positive()}, page_.theme);
    }

    Layer inputs() const {
        const Dataset& data = focus_.frame.scene.data;
        const Encoder encoder = data.encoder();
        Layer layer{.title = words(tr("inputs")), .leftOut = network_.inputCount() - counts_[0]};
        for (int k = 0; k < counts_[0]; ++k) {
            layer.nodes.push_back(
                {.subject = Subject::unit(0, k),
                 .name = inputSymbol(k),
                 .value = update_ ? briefNumber(focus_.frame.problem->training.inputs(update_->row, k))
                                  : QString(),
                 .picture = inputPicture(k),
                 .label = network_.inputCount() > 2 ? data.inputName(encoder.inputs()[k]) : QString()});
        }
        return layer;
    }

    Layer units() const {
        Layer layer{.title = words(tr("Gaussian units")), .weightless = true};
        const auto colours = [this](int) {
            return std::vector{page_.theme.negative(), page_.theme.positive()};
        };
        for (int i = 0; i < network_.unitCount(); ++i) {
            // Each on the plane through its own centre, since it may not reach the one that is shown.
            const auto field = focus_.model.unitOn(plane_.slice.through(network_.centres.row(i)), i);
            layer.nodes.push_back({.subject = Subject::unit(RbfFocus::unitLayer, i),
                                   .name = RbfFocus::ofUnit(u"\\rho", i),
                                   .value = update_ ? briefNumber(update_->pass.responses[i]) : QString(),
                                   .picture = pictures(*field, RbfFocus::unitLayer, {}, colours).front(),
                                   .accent = focus_.stepping() && i == focus_.unit});
            for (int k = 0; k < counts_[0]; ++k) {
                layer.edges.push_back({{}, k, i});
            }
        }
        return layer;
    }

    std::vector<QColor> outputColours(int j) const {
        const Theme& theme = page_.theme;
        const std::vector<int>& labels = focus_.frame.problem->labels;
        if (focus_.frame.fits()) {
            return {theme.valueColour(0), theme.valueColour(1)};
        }
        return labels.size() == 2 ? std::vector{theme.classes[labels[0]], theme.classes[labels[1]]}
                                  : std::vector{theme.well, theme.classes[labels[j]]};
    }

    HeatRange outputRange() const {
        const auto [least, most] = std::ranges::minmax(focus_.model.task->targets.values());
        return {(least + most) / 2, most > least ? (most - least) / 2 : 1};
    }

    Layer outputs() const {
        const std::vector<QImage> images =
            pictures(*focus_.model.restrictedTo(plane_.slice), RbfFocus::outputLayer, outputRange(),
                     [this](int j) { return outputColours(j); });
        Layer layer{words(network_.outputCount() == 1 ? tr("output") : tr("outputs"))};
        for (int j = 0; j < network_.outputCount(); ++j) {
            layer.nodes.push_back(
                {.subject = Subject::unit(RbfFocus::outputLayer, j),
                 .name = focus_.ofOutput(u"\\varphi", j),
                 .value = update_ ? briefNumber(update_->pass.outputs[j]) : QString(),
                 .picture = images[j],
                 .knob =
                     NetworkDiagram::Knob{Subject::threshold(RbfFocus::outputLayer, j), network_.biases[j]},
                 .label = network_.outputCount() > 1 ? focus_.frame.classTitle(j) : QString()});
            for (int i = 0; i < network_.unitCount(); ++i) {
                // A weight changes in proportion to its unit's response.
                const double glow = update_ && focus_.phase == RbfFocus::UpdatePhase && j == focus_.output
                                        ? update_->pass.responses[i]
                                        : 0;
                layer.edges.push_back(
                    {Subject::weight(RbfFocus::outputLayer, i, j), i, j, network_.weights(j, i), 0, glow});
            }
        }
        return layer;
    }

    const Showing& showing_;
    const Page& page_;
    RbfFocus focus_;
    const RbfNetwork& network_;
    Plane plane_;
    const rbf::DescentStep* update_; ///< Null unless one is under way.
    std::vector<int> counts_;        ///< The nodes of each layer.
};

} // namespace

std::shared_ptr<const Figure> rbfDiagram(const Showing& showing, const Page& page,
                                         const std::stop_token& /*stop*/) {
    return diagramFigure(showing.frame->model ? RbfDiagram(showing, page).make() : NetworkDiagram(), showing,
                         page);
}

} // namespace halfplane
