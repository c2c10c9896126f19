#include "ui/explain/number_text.h"
#include "ui/explain/prose_text.h"
#include "ui/figures/network_diagram.h"
#include "ui/models/theory/gram_figure.h"
#include "ui/models/theory/kept.h"
#include "ui/models/theory/panel.h"
#include "ui/models/theory/sheet.h"
#include "ui/models/theory/shown_machine.h"
#include "ui/models/theory/views.h"
#include "ui/widgets/figure_widget.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <algorithm>

namespace halfplane {
namespace {

using Layer = NetworkDiagram::Layer;

struct KernelViews {
    Q_DECLARE_TR_FUNCTIONS(KernelViews)
};

constexpr const char* sectionKey = "kernel.section";
/// A hidden node's subject is a unit of this layer, with the index of its point.
constexpr int hiddenLayer = 1;
constexpr int outputLayer = 2;
constexpr Subject foldedNode{Subject::Kind::Unit, maxPoints, hiddenLayer};

std::optional<int> hiddenNodeOf(Subject subject, const Frame& frame) {
    const bool hidden = subject.kind == Subject::Kind::Unit && subject.layer == hiddenLayer;
    return hidden ? pointOf(Subject::point(subject.index), frame) : std::nullopt;
}

Formula pointSymbol(int point) {
    return tex(u"\\mathbf{x}_{#1}", {integer(point + 1)});
}

/// The function with its largest magnitude on a grid as the full shade.
std::shared_ptr<const Classifier> shadedOn(const Grid& grid, const Kernel& kernel,
                                           std::span<const Vec2> centres, const KernelSum& sum) {
    constexpr int probes = 9;
    std::vector<Vec2> positions;
    for (int row = 0; row < probes; ++row) {
        for (int column = 0; column < probes; ++column) {
            positions.push_back({grid.xAt(column * grid.width / (probes - 1.0)),
                                 grid.yAt(row * grid.height / (probes - 1.0))});
        }
    }
    positions.push_back(centres[sum.terms.front().centre]);
    double full = 1e-30;
    for (const double value : KernelExpansion(kernel, centres, {sum}).evaluate(positions)) {
        full = std::clamp(std::abs(value), full, 1e30);
    }
    return std::make_shared<KernelExpansion>(kernel, centres, std::vector{sum},
                                             DecisionRule{.fullShade = full});
}

std::shared_ptr<const Classifier> sectionOn(const Grid& grid, const Kernel& kernel, Vec2 centre) {
    return shadedOn(grid, kernel, std::array{centre}, {{{0, 1}}});
}

/// By sign; but a Gaussian is never negative, and takes the colour of its point.
std::vector<QColor> sectionColours(const ShownMachine& shown, int point, const Theme& theme) {
    const QColor own = theme.classes.at(shown.frame.scene.data.points[point].label);
    return {theme.negative(), shown.kernel().type == KernelType::Gaussian ? own : theme.positive()};
}

/// The machine as inputs, a node K(x, xₛ) for each support vector, and their weighted sum.
class SvmNetwork {
    Q_DECLARE_TR_FUNCTIONS(SvmNetwork)

public:
    SvmNetwork(const ShownMachine& shown, const Showing& showing, const Page& page)
        : shown_(shown), problem_(shown.problem()), showing_(showing), page_(page),
          own_(shown.machine().supportVectors()), input_(pointOf(showing.view.selected, shown.frame)) {
        // As many as fit one column at a size that leaves room for their names.
        const int mostNodes =
            std::clamp(static_cast<int>((page.size.height() / page.theme.scale - 42) / 22), 7, 40);
        if (std::ssize(own_) > mostNodes) {
            std::ranges::sort(own_, {}, [this](int s) { return std::pair(-shown_.machine().alpha()[s], s); });
            folded_.assign(own_.begin() + mostNodes - 1, own_.end());
            own_.resize(mostNodes - 1);
        }
        std::ranges::sort(own_, {}, [this](int s) { return std::pair(-problem_.y[s], s); });
        counts_ = {2, static_cast<int>(own_.size()) + (folded_.empty() ? 0 : 1), 1};
    }

    /// Without its caption, so nothing in it depends on what is hovered.
    NetworkDiagram diagram() const {
        // Many edges meet at the output, so the more there are, the thinner they get.
        const double crowding = std::max(1.0, counts_[hiddenLayer] / 10.0);
        return {.layers = {inputs(), hidden(), output()},
                .fullWeight = crowding * std::ranges::max(shown_.machine().alpha())};
    }

    Formula caption() const {
        const Subject lit = showing_.hovered;
        const bool isEdge = lit.kind == Subject::Kind::Weight;
        const int point = isEdge ? lit.from : lit.index;
        const auto node = std::ranges::find(own_, point, [this](int s) { return pointAt(s); });
        if (node != own_.end() && (isEdge || hiddenNodeOf(lit, shown_.frame))) {
            return words(tr("%1 enters the sum with weight %2."),
                         {tex(u"K(\\mathbf{x}, #1)", {pointSymbol(point)}),
                          tex(u"\\alpha_{#1} y_{#1} = #2", {integer(point + 1), number(weightOf(*node))})});
        }
        const Formula b = number(shown_.machine().summary().b);
        if (lit == Subject::threshold(outputLayer, 0)) {
            return words(tr("The output adds the bias %1."), {tex(u"b = #1", {b})});
        }
        if (lit == foldedNode) {
            return words(tr("The weighted sum of the %L1 with the least α.").arg(folded_.size()));
        }
        const QString notes =
            sentences({shown_.pairNote(), input_ ? tr("Values at point %1.").arg(*input_ + 1) : QString()});
        return notes.isEmpty() ? tex(u"f(\\mathbf{x}) = #1",
                                     {sumOf({tex(u"\\sum \\alpha_s y_s K(\\mathbf{x}, \\mathbf{x}_s)"), b})})
                               : words(notes);
    }

private:
    int pointAt(int s) const { return shown_.userPoint(shown_.machine(), s); }
    double weightOf(int s) const { return shown_.machine().alpha()[s] * problem_.y[s]; }

    Grid gridOf(int layer) const {
        const int side = diagramPictureSize(counts_, layer, page_);
        const Scene& scene = shown_.frame.scene;
        return Viewport(QRectF(0, 0, side, side), showing_.view.extent.value_or(scene.home),
                        scene.calibration.scaling)
            .grid(1);
    }

    NetworkDiagram::Node nodeOf(Subject subject, const Formula& name, const Classifier& function,
                                const Grid& grid, const std::vector<QColor>& colours) const {
        std::vector<float> values(static_cast<std::size_t>(grid.width) * grid.height);
        function.onGrid(grid)->fill(0, grid.height, values);
        return {subject, name,
                input_
                    ? briefNumber(function.evaluate(std::array{shown_.frame.modelPosition(*input_)}).front())
                    : QString(),
                heatMap(values, grid.width, function.rule(), colours, page_.theme)};
    }

    std::vector<QColor> signColours() const { return {page_.theme.negative(), page_.theme.positive()}; }

    Layer inputs() const {
        Layer layer{words(tr("inputs"))};
        const Grid grid = gridOf(0);
        for (const int k : {0, 1}) {
            const auto coordinate = sectionOn(grid, {{KernelType::Linear}}, k == 0 ? Vec2{1, 0} : Vec2{0, 1});
            layer.nodes.push_back(nodeOf(Subject::unit(0, k), tex(u"x_{#1}", {integer(k + 1)}), *coordinate,
                                         grid, signColours()));
        }
        return layer;
    }

    KernelSum sumOver(std::span<const int> supportVectors, double bias) const {
        KernelSum sum{{}, bias};
        for (const int s : supportVectors) {
            sum.terms.push_back({s, weightOf(s)});
        }
        return sum;
    }

    Layer hidden() const {
        const std::size_t count = own_.size() + folded_.size();
        Layer layer{words(count == 1 ? tr("1 support vector") : tr("%L1 support vectors").arg(count))};
        layer.weightless = true;
        const Grid grid = gridOf(hiddenLayer);
        for (const int s : own_) {
            layer.nodes.push_back(nodeOf(Subject::unit(hiddenLayer, pointAt(s)),
                                         tex(u"K_{#1}", {integer(pointAt(s) + 1)}),
                                         *sectionOn(grid, shown_.kernel(), problem_.x[s]), grid,
                                         sectionColours(shown_, pointAt(s), page_.theme)));
        }
        if (!folded_.empty()) {
            layer.nodes.push_back(nodeOf(foldedNode, words(QStringLiteral("+%1").arg(folded_.size())),
                                         *shadedOn(grid, shown_.kernel(), problem_.x, sumOver(folded_, 0)),
                                         grid, signColours()));
        }
        for (int node = 0; node < std::ssize(layer.nodes); ++node) {
            layer.edges.insert(layer.edges.end(), {{{}, 0, node}, {{}, 1, node}});
        }
        return layer;
    }

    Layer output() const {
        const double b = shown_.machine().summary().b;
        const KernelExpansion f(shown_.kernel(), problem_.x, {sumOver(shown_.machine().supportVectors(), b)});
        const auto colourOf = [this](int c) {
            return page_.theme.classes.at(shown_.frame.problem->labels[c]);
        };
        Layer layer{words(tr("output"))};
        layer.nodes.push_back(nodeOf(Subject::unit(outputLayer, 0), tex(u"f"), f, gridOf(outputLayer),
                                     {colourOf(problem_.negativeClass), colourOf(problem_.positiveClass)}));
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
    const DualProblem& problem_;
    const Showing& showing_;
    const Page& page_;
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

FigureMaker gramMaker() {
    using Key = std::pair<std::shared_ptr<const Problem>, KernelParameters>;
    return [kept = Kept<Key, std::shared_ptr<const OrderedGram>>()](const Showing& showing, const Page& page,
                                                                    const std::stop_token& stop) mutable {
        const std::optional<ShownMachine> shown = ShownMachine::of(showing);
        if (!shown) {
            return noteFigure(ShownMachine::absence(), page);
        }
        const std::shared_ptr<const Problem>& problem = shown->frame.problem;
        const auto& matrix = kept.get({problem, shown->kernel()}, stop,
                                      [&] { return OrderedGram::of(shown->kernel(), problem->training); });
        return matrix ? gramFigure(matrix, showing, page) : noteFigure(ShownMachine::overflow(), page);
    };
}

QWidget* kernelPanel(Session& session) {
    auto* panel = new TheoryPanel(session);
    panel->announceAs(sectionKey);
    panel->addFigure(new FigureWidget(session, gramMaker()), KernelViews::tr("Gram matrix"));
    panel->addRow().addWidget(plainLabel(KernelViews::tr("Select a point to see K(·, x)."), "soft"), 1);
    QPushButton& setUp = panel->addSetUp(KernelViews::tr("Try a sigmoid"),
                                         {{"kernel", std::string("sigmoid")}, {"hard-margin", false}});
    panel->follow([&setUp](const Showing& showing) {
        const std::optional<ShownMachine> shown = ShownMachine::of(showing);
        setUp.setVisible(shown && shown->kernel().type != KernelType::Sigmoid);
    });
    return panel;
}

std::optional<int> sectionPoint(const Showing& showing) {
    for (const Subject lit : {showing.hovered, showing.view.selected}) {
        if (const std::optional<int> point = hiddenNodeOf(lit, *showing.frame)) {
            return point;
        }
    }
    return showing.view.setting(sectionKey, 0) != 0 ? pointOf(showing.view.selected, *showing.frame)
                                                    : std::nullopt;
}

} // namespace

ModelView svmNetworkView() {
    return {"network", KernelViews::tr("Network"), networkMaker};
}

ModelView kernelView() {
    return {"kernel", KernelViews::tr("Kernel"), gramMaker, kernelPanel};
}

void addKernelSection(Overlay& overlay, const Showing& showing, const Viewport& viewport,
                      const Theme& theme) {
    const std::optional<ShownMachine> shown = ShownMachine::of(showing);
    const std::optional<int> point = sectionPoint(showing);
    if (!shown || !point) {
        return;
    }
    // Contours belong to the shaded function, so the margins go; the machine's boundary stays.
    std::erase_if(overlay.legend, [&](const Overlay::LegendEntry& entry) {
        const auto* stroke = std::get_if<Stroke>(&entry.sample);
        return stroke && std::ranges::any_of(overlay.contours, [stroke](const Overlay::Contour& contour) {
                   return contour.stroke.style == stroke->style && contour.stroke.width == stroke->width;
               });
    });
    overlay.contours.clear();
    if (overlay.shaded) {
        overlay.boundaries.push_back({overlay.shaded, overlay.boundaryStroke});
    }
    overlay.boundaryStroke = {};

    const Vec2 centre = shown->frame.modelPosition(*point);
    overlay.shaded = sectionOn(viewport.grid(1), shown->kernel(), centre);
    overlay.shadeColours = sectionColours(*shown, *point, theme);
    overlay.labels.push_back({centre, pointSymbol(*point), theme.ink});
    const Formula section = tex(u"K(\\mathbf{x}, #1)", {pointSymbol(*point)});
    const auto swatch = [&](const QColor& colour) {
        return Stroke{theme.tint(colour, theme.regionOpacity), 9};
    };
    if (shown->kernel().type == KernelType::Gaussian) {
        overlay.legend.push_back({swatch(overlay.shadeColours[1]), section});
    } else {
        overlay.legend.push_back({swatch(theme.positive()), tex(u"#1 > 0", {section})});
        overlay.legend.push_back({swatch(theme.negative()), tex(u"#1 < 0", {section})});
    }
}

} // namespace halfplane
