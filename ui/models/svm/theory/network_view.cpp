// The trained SVM as a network of three layers.

#include "ui/explain/long_sum.h"
#include "ui/explain/prose_text.h"
#include "ui/figures/diagram_layout.h"
#include "ui/figures/heat_map.h"
#include "ui/figures/network_diagram.h"
#include "ui/models/diagram_panel.h"
#include "ui/models/diagram_points.h"
#include "ui/models/shown_plane.h"
#include "ui/models/svm/notation.h"
#include "ui/models/svm/theory/kernel_section.h"
#include "ui/models/svm/theory/views.h"
#include "ui/models/theory/kept.h"
#include "ui/models/theory/sheet.h"

#include <algorithm>
#include <set>

namespace halfplane {
namespace {

using Layer = NetworkDiagram::Layer;

struct KernelViews {
    Q_DECLARE_TR_FUNCTIONS(KernelViews)
};

constexpr int outputLayer = 2;
constexpr Subject foldedNode{Subject::Kind::Unit, maxPoints, hiddenLayer};

/// All of a few inputs. Of many, the two along the plot's axes and the first of the others.
std::set<int> drawnInputs(const Dataset& data) {
    const int count = data.inputCount();
    const bool all = count <= mostDiagramInputs;
    std::set<int> inputs;
    if (!all) {
        inputs.insert(data.axisInputs.begin(), data.axisInputs.end());
    }
    for (int k = 0; std::ssize(inputs) < (all ? count : mostInputsInFull); ++k) {
        inputs.insert(k);
    }
    return inputs;
}

/// The machine as inputs, a node K(x, xₛ) for each support vector, and their weighted sum.
class SvmNetwork {
    Q_DECLARE_TR_FUNCTIONS(SvmNetwork)

public:
    SvmNetwork(const ShownMachine& shown, const Showing& showing, const Page& page)
        : shown_(shown), problem_(shown.problem()), showing_(showing), page_(page), plane_(planeOf(showing)),
          inputs_(drawnInputs(shown.frame.scene.data)), own_(shown.machine().supportVectors()),
          input_(pointOf(showing.view.selected, shown.frame)) {
        // As many as fit one column at a size that leaves room for their names.
        const QSizeF size = page.size / page.theme.scale;
        const double rows =
            DiagramLayout::isRoomy(page) ? (size.height() - 72) / 30 : (size.height() - 42) / 22;
        const int mostNodes = std::clamp(static_cast<int>(rows), 7, 40);
        if (std::ssize(own_) > mostNodes) {
            std::ranges::sort(own_, {}, [this](int s) { return std::pair(-std::abs(weightOf(s)), s); });
            folded_.assign(own_.begin() + mostNodes - 1, own_.end());
            own_.resize(mostNodes - 1);
        }
        std::ranges::sort(own_, {}, [this](int s) { return std::pair(weightOf(s) < 0, s); });
        counts_ = {static_cast<int>(inputs_.size()),
                   static_cast<int>(own_.size()) + (folded_.empty() ? 0 : 1), 1};
    }

    /// Without its caption, so nothing in it depends on what is hovered.
    NetworkDiagram diagram() const {
        // Many edges meet at the output, so the more there are, the thinner they get.
        const double crowding = std::max(1.0, counts_[hiddenLayer] / 10.0);
        return {.layers = {inputs(), hidden(), output()},
                .fullWeight =
                    crowding * shown_.machine().scale() * std::ranges::max(shown_.machine().alpha()),
                .knobName = tr("bias"),
                .points = diagramPoints(showing_, plane_, {0, outputReach()})};
    }

    Formula caption() const {
        const Subject lit = showing_.hovered;
        const bool isEdge = lit.kind == Subject::Kind::Weight;
        const int point = isEdge ? lit.from : lit.index;
        const auto node = std::ranges::find(own_, point, [this](int s) { return pointAt(s); });
        if (node != own_.end() && (isEdge || hiddenNodeOf(lit, shown_.frame))) {
            return words(tr("%1 enters the sum with weight %2."),
                         {tex(u"K(\\mathbf{x}, #1)", {pointSymbol(point)}),
                          tex(u"#1 = #2", {write_.coefficientSymbol(QString::number(point + 1)),
                                           number(weightOf(*node))})});
        }
        const Formula b = number(shown_.machine().bias());
        if (lit == Subject::threshold(outputLayer, 0)) {
            return words(tr("The output adds the bias %1."), {tex(u"#1 = #2", {write_.biasSymbol(), b})});
        }
        if (lit == foldedNode) {
            return words(tr("The weighted sum of the %L1 with the least α.").arg(folded_.size()));
        }
        const QString notes =
            sentences({shown_.pairNote(), input_ ? tr("Values at point %1.").arg(*input_ + 1) : QString()});
        return notes.isEmpty()
                   ? tex(u"f(\\mathbf{x}) = #1",
                         {sumOf({tex(u"\\sum #1 K(\\mathbf{x}, \\mathbf{x}_s)", {write_.coefficientSymbol()}),
                                 b})})
                   : words(notes);
    }

private:
    int pointAt(int s) const { return shown_.userPoint(shown_.machine(), s); }
    double weightOf(int s) const { return shown_.machine().coefficient(s); }

    bool graphs() const { return shown_.frame.scene.data.plotsTarget(); }

    /// The margins, or in a graph all the targets.
    double outputReach() const {
        if (!graphs()) {
            return 1;
        }
        const auto [least, most] = std::ranges::minmax(shown_.frame.problem->training.values);
        return std::max({-1.1 * least, 1.1 * most, 1e-9});
    }

    Grid gridOf(int layer) const {
        const int side = diagramPictureSize(counts_, layer, page_);
        return Viewport(QRectF(0, 0, side, side), showing_.view.extent.value_or(plane_.home), plane_.scaling)
            .grid(1);
    }

    /// Its colours are fullest at its largest value, on the picture or beside `peak`; without one, at
    /// the output's reach.
    NetworkDiagram::Node nodeOf(Subject subject, const Formula& name, const Predictor& function,
                                std::span<const double> peak, const std::vector<QColor>& colours) const {
        const Grid grid = gridOf(subject.layer);
        const std::shared_ptr<const Field> field = function.restrictedTo(plane_.slice);
        const double fullShade =
            peak.empty() ? outputReach() : shadingOf(field, grid, plane_.slice.placeOf(peak)).fullShade;
        std::vector<float> values(static_cast<std::size_t>(grid.width) * grid.height);
        field->onGrid(grid)->fill(0, grid.height, values);
        if (graphs()) {
            turnIntoGraph(values, grid.width, {0, fullShade});
        }
        return {subject, name,
                input_ ? briefNumber(function.evaluate(matrixOf(shown_.frame.inputsOf(*input_))).front())
                       : QString(),
                heatMap(values, grid.width, {0, fullShade}, colours, page_.theme)};
    }

    std::vector<QColor> signColours() const { return {page_.theme.negative(), page_.theme.positive()}; }

    Layer inputs() const {
        const Dataset& data = shown_.frame.scene.data;
        const Encoder encoder = data.encoder();
        Layer layer{words(tr("inputs"))};
        layer.leftOut = problem_.inputCount() - counts_.front();
        for (const int k : inputs_) {
            std::vector<double> unit(problem_.inputCount());
            unit[k] = 1;
            NetworkDiagram::Node node = nodeOf(Subject::unit(0, k), inputSymbol(k),
                                               sectionAt({{KernelType::Linear}}, unit), unit, signColours());
            if (plane_.slice.placeOf(unit) == Vec2{}) { // it is the same all over the slice
                node.picture = {};
            }
            node.label = problem_.inPlane() ? QString() : data.inputName(encoder.inputs()[k]);
            layer.nodes.push_back(node);
        }
        return layer;
    }

    KernelExpansion sumOver(std::span<const int> supportVectors, double bias) const {
        KernelSum sum{{}, bias};
        for (const int s : supportVectors) {
            sum.terms.push_back({problem_.samples[s], weightOf(s)});
        }
        return {shown_.kernel(), problem_.training, {sum}};
    }

    Layer hidden() const {
        const std::size_t count = own_.size() + folded_.size();
        Layer layer{words(count == 1 ? tr("1 support vector") : tr("%L1 support vectors").arg(count))};
        layer.weightless = true;
        for (const int s : own_) {
            layer.nodes.push_back(nodeOf(Subject::unit(hiddenLayer, pointAt(s)),
                                         tex(u"K_{#1}", {integer(pointAt(s) + 1)}),
                                         sectionAt(shown_.kernel(), problem_.x(s)), problem_.x(s),
                                         sectionColours(shown_, pointAt(s), page_.theme)));
        }
        if (!folded_.empty()) {
            layer.nodes.push_back(nodeOf(foldedNode, words(QStringLiteral("+%1").arg(folded_.size())),
                                         sumOver(folded_, 0), problem_.x(folded_.front()), signColours()));
        }
        for (int node = 0; node < std::ssize(layer.nodes); ++node) {
            for (int from = 0; from < counts_.front(); ++from) {
                layer.edges.push_back({{}, from, node});
            }
        }
        return layer;
    }

    Layer output() const {
        const double b = shown_.machine().bias();
        const KernelExpansion f = sumOver(shown_.machine().supportVectors(), b);
        const auto [negative, positive] = shown_.sideColours(page_.theme);
        Layer layer{words(tr("output"))};
        layer.nodes.push_back(nodeOf(Subject::unit(outputLayer, 0), tex(u"f"), f, {}, {negative, positive}));
        layer.nodes.back().knob = {Subject::threshold(outputLayer, 0), b};
        for (int node = 0; node < std::ssize(own_); ++node) {
            layer.edges.push_back(
                {Subject::weight(outputLayer, pointAt(own_[node]), 0), node, 0, weightOf(own_[node])});
        }
        if (!folded_.empty()) { // its weights are inside it
            layer.edges.push_back({{}, static_cast<int>(own_.size()), 0, 0});
        }
        return layer;
    }

    const ShownMachine& shown_;
    const MachineProblem& problem_;
    SvmNotation write_{shown_, shown_.machine()};
    const Showing& showing_;
    const Page& page_;
    Plane plane_;
    std::set<int> inputs_;    ///< Those that have a node.
    std::vector<int> own_;    ///< The support vectors that have a node each, the positive ones first.
    std::vector<int> folded_; ///< Those that share the last node.
    std::optional<int> input_;
    std::vector<int> counts_;
};

FigureMaker networkMaker() {
    using Key = std::tuple<FramePtr, View, QSizeF, double, Theme>;
    return [kept = Kept<Key, NetworkDiagram>()](const Showing& showing, const Page& page,
                                                const std::stop_token& stop) mutable {
        const std::optional<ShownMachine> shown = ShownMachine::of(showing);
        if (!shown) {
            return noteFigure(ShownMachine::absence(), page);
        }
        if (shown->machine().supportVectors().empty()) {
            return noteFigure(
                KernelViews::tr(
                    "Every α is 0, so there is no hidden node yet. Each support vector will add one."),
                page);
        }
        const SvmNetwork network(*shown, showing, page);
        NetworkDiagram diagram =
            kept.get({showing.frame, showing.view, page.size, page.pixelRatio, page.theme}, stop,
                     [&] { return network.diagram(); });
        diagram.caption = network.caption();

        // A point that is lit elsewhere lights its node here.
        Showing linked = showing;
        for (Subject* lit : {&linked.hovered, &linked.view.selected}) {
            const Subject node = Subject::unit(hiddenLayer, lit->index);
            if (lit->kind == Subject::Kind::Point &&
                std::ranges::count(diagram.layers[hiddenLayer].nodes, node, &NetworkDiagram::Node::subject) >
                    0) {
                *lit = node;
            }
        }
        return diagramFigure(std::move(diagram), linked, page);
    };
}

} // namespace

ModelView svmNetworkView() {
    return {"network",    KernelViews::tr("Network"),
            networkMaker, [](Session& session) { return new DiagramPanel(session, networkMaker()); },
            false,        [](const Frame& /*frame*/) { return true; }};
}

} // namespace halfplane
