#include "ui/figures/network_diagram.h"

#include "ui/explain/number_text.h"
#include "ui/explain/typesetting/formula_box.h"
#include "ui/figures/diagram_key.h"
#include "ui/figures/diagram_layout.h"
#include "ui/figures/diagram_texts.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>

namespace halfplane {
namespace {

using Layout = DiagramLayout;

// Between two layers.
constexpr int mostEdges = 80;
constexpr int mostRoomyEdges = 160;
constexpr int alwaysNumbered = 6;

// In pixels before the theme's scale.
constexpr double labelPixels = 11;
constexpr double labelGap = 4;

/// The number of nodes left out takes the place of one more.
std::vector<int> countsOf(const NetworkDiagram& diagram) {
    std::vector<int> counts;
    counts.reserve(diagram.layers.size());
    for (const NetworkDiagram::Layer& layer : diagram.layers) {
        counts.push_back(static_cast<int>(layer.nodes.size()) + (layer.leftOut > 0 ? 1 : 0));
    }
    return counts;
}

double widestLabel(const NetworkDiagram::Layer& layer, double scale) {
    double width = 0;
    for (const NetworkDiagram::Node& node : layer.nodes) {
        if (!node.label.isEmpty()) {
            width = std::max(width, FormulaBox(words(node.label), labelPixels * scale).width() +
                                        (labelGap + 1) * scale);
        }
    }
    return width;
}

Layout layoutOf(const NetworkDiagram& diagram, const Page& page, bool numbered) {
    if (diagram.layers.empty()) {
        return {{}, page};
    }
    // If the first layer leaves nodes out, the others need at least their symbols.
    const double scale = page.theme.scale;
    const NetworkDiagram::Layer& first = diagram.layers.front();
    return {countsOf(diagram), page, std::max(first.leftOut > 0 ? 28 * scale : 0, widestLabel(first, scale)),
            widestLabel(diagram.layers.back(), scale),
            numbered && diagram.layers.size() <= 3 ? 60 * scale : 0};
}

class DrawnDiagram : public DiagramFigure {
    Q_DECLARE_TR_FUNCTIONS(NetworkDiagram)

public:
    DrawnDiagram(NetworkDiagram diagram, const Showing& showing, const Page& page)
        : diagram_(std::move(diagram)), theme_(page.theme), size_(page.size),
          allNumbers_(showing.view.setting(diagramWeightsKey, 0) != 0),
          layout_(layoutOf(diagram_, page, allNumbers_)), hovered_(showing.hovered),
          selected_(showing.view.selected), texts_(page) {
        for (const NetworkDiagram::Layer& layer : diagram_.layers) {
            for (const NetworkDiagram::Edge& edge : layer.edges) {
                diagram_.fullWeight = std::max(diagram_.fullWeight, std::abs(edge.weight));
            }
            crowd_ = std::max(crowd_, layer.weightless ? 0 : static_cast<int>(layer.edges.size()));
        }
        for (int layer = 0; layer < std::ssize(diagram_.layers); ++layer) {
            addNodes(layer);
            addWires(layer);
        }
        addCaption();
    }

    void paint(QPainter& painter) const override {
        painter.save();
        for (const DiagramWire& wire : wires_) {
            wire.paint(painter, theme_);
        }
        painter.setPen(QPen(theme_.tint(theme_.softInk, 0.7), theme_.scale));
        painter.drawLines(stubs_);
        for (const Placed& placed : nodes_) {
            paintNode(painter, placed);
        }
        texts_.paint(painter);
        if (key_) {
            key_->paint(painter);
        }
        painter.restore();
    }

    Subject subjectAt(QPointF position) const override {
        for (const Placed& placed : nodes_) {
            if (placed.knobRadius > 0 && QLineF(placed.knob(), position).length() <= placed.knobRadius + 2) {
                return placed.node->knob->subject;
            }
            if (placed.rect.contains(position)) {
                return placed.node->subject;
            }
        }
        Subject nearest;
        double least = 5 * theme_.scale;
        for (const DiagramWire& wire : wires_) {
            if (const double distance = wire.distanceTo(position); distance < least) {
                least = distance;
                nearest = wire.edge.subject;
            }
        }
        return nearest;
    }

    std::optional<QRectF> titleRect(int layer) const override {
        return layout_.roomy() && layer < std::ssize(titles_) ? std::optional(titles_[layer]) : std::nullopt;
    }

    std::vector<Subject> numbered() const override { return numbered_; }

private:
    struct Placed {
        const NetworkDiagram::Node* node;
        QRectF rect;
        double knobRadius = 0;
        bool output = false;

        QPointF knob() const { return rect.bottomLeft() + QPointF(0, -knobRadius); }
    };

    bool isLit(Subject subject) const { return subject && (subject == hovered_ || subject == selected_); }

    void addNumber(Subject subject, const FormulaBox& box, std::span<const QPointF> places) {
        if (texts_.squeezeIn(box, places)) {
            numbered_.push_back(subject);
        } else {
            numbersLeftOut_ = true;
        }
    }

    /// In a roomy diagram all layers have one scale, which the key shows.
    double thinningOf(int edges, bool weightless) const {
        if (layout_.roomy()) {
            return std::clamp(40.0 / std::max(1, weightless ? edges : crowd_), 0.35, 1.0);
        }
        return std::clamp(30.0 / edges, 0.18, 1.0);
    }

    QLineF endsOf(int layer, const NetworkDiagram::Edge& edge) const {
        const QRectF start = layout_.node(layer - 1, edge.from);
        const QRectF end = layout_.node(layer, edge.to);
        return {(layout_.roomy() ? layout_.block(layer - 1) : start).right(), start.center().y(),
                (layout_.roomy() ? layout_.block(layer) : end).left(), end.center().y()};
    }

    void addWires(int layer) {
        std::vector<NetworkDiagram::Edge>& edges = diagram_.layers[layer].edges;
        std::ranges::sort(edges, {}, [](const auto& edge) {
            return std::tuple(std::abs(edge.weight), edge.from, edge.to);
        });
        const int count = static_cast<int>(edges.size());
        const bool weightless = diagram_.layers[layer].weightless;
        const int most = layout_.roomy() ? mostRoomyEdges : mostEdges;
        const int shown = weightless ? count : most;
        edgesLeftOut_ = edgesLeftOut_ || count > shown;
        std::vector<DiagramWire> singledOut;
        std::vector<DiagramWire> others;
        for (int rank = 0; rank < count; ++rank) {
            const NetworkDiagram::Edge& edge = edges[rank];
            const Subject from = diagram_.layers[layer - 1].nodes[edge.from].subject;
            const Subject to = diagram_.layers[layer].nodes[edge.to].subject;
            const bool lit = isLit(edge.subject) || isLit(from) || isLit(to);
            if (count - rank > shown && !lit) {
                continue;
            }
            const double thinning = thinningOf(count, weightless);
            wires_.push_back(
                {.edge = edge,
                 .ends = endsOf(layer, edge),
                 .curved = layout_.roomy(),
                 .strength = diagram_.fullWeight > 0 ? std::abs(edge.weight) / diagram_.fullWeight : 0,
                 .thinning = lit && !layout_.roomy() ? std::max(0.6, thinning) : thinning,
                 .lit = isLit(edge.subject),
                 .faded = hovered_.kind == Subject::Kind::Unit && from != hovered_ && to != hovered_,
                 .weightless = weightless});
            if (lit && layout_.roomy()) {
                singledOut.push_back(wires_.back());
            } else if ((allNumbers_ || count <= alwaysNumbered) && !wires_.back().faded) {
                others.push_back(wires_.back());
            }
        }
        addWeights(layer, std::move(singledOut));
        addWeights(layer, std::move(others));
    }

    /// The largest first, each towards the layer with more nodes, where the edges are furthest apart.
    void addWeights(int layer, std::vector<DiagramWire> wires) {
        std::ranges::reverse(wires);
        for (const DiagramWire& wire : wires) {
            if (!wire.edge.subject || wire.ends.dx() < (layout_.roomy() ? 44 : 64) * theme_.scale) {
                continue;
            }
            const bool spreading =
                diagram_.layers[layer].nodes.size() > diagram_.layers[layer - 1].nodes.size();
            const FormulaBox box(words(numberText(wire.edge.weight)), 11 * theme_.scale);
            const double clear = box.width() / 2 + 2 * theme_.scale;
            std::vector<QPointF> places;
            for (const double share : {layout_.roomy() ? 0.16 : 0.3, 0.22, 0.3, 0.38, 0.46, 0.62, 0.7}) {
                const QPointF at = wire.at(spreading ? 1 - share : share);
                if (at.x() - wire.ends.x1() >= clear && wire.ends.x2() - at.x() >= clear) {
                    places.push_back(at);
                }
            }
            addNumber(wire.edge.subject, box, places);
        }
    }

    void addNodes(int layer) {
        const double scale = theme_.scale;
        const NetworkDiagram::Layer& content = diagram_.layers[layer];
        const QRectF block = layout_.block(layer);
        const bool last = layer + 1 == std::ssize(diagram_.layers);
        if (layout_.titleHeight() > 0) {
            titles_.push_back(texts_.centre(content.title, layout_.roomy() ? 13 : 11.5,
                                            {block.center().x(), layout_.titleHeight() / 2},
                                            layout_.roomy() ? theme_.ink : theme_.softInk,
                                            size_.width() / static_cast<double>(diagram_.layers.size())));
        }
        for (int index = 0; index < std::ssize(content.nodes); ++index) {
            const NetworkDiagram::Node& node = content.nodes[index];
            const QRectF rect = layout_.node(layer, index);
            const double side = rect.height() / scale;
            const bool roomForKnob = side >= 18 || layout_.text(layer) != Layout::Text::None;
            nodes_.push_back(
                {&node, rect, node.knob && roomForKnob ? std::clamp(side / 7.5, 2.8, 5.0) * scale : 0, last});
            if (layout_.roomy() && rect.width() < block.width()) {
                stubs_.emplace_back(block.left(), rect.center().y(), block.right(), rect.center().y());
            }
            addNodeText(node, rect, layout_.text(layer));
            if (layer == 0 ? layout_.labelWidth() > 0 : last && layout_.endWidth() > 0) {
                addLabel(node, rect, layer);
            }
            if (layout_.roomy() && node.knob && isLit(node.knob->subject)) {
                const FormulaBox box(words(numberText(node.knob->value)), 11 * scale);
                addNumber(node.knob->subject, box,
                          std::array{nodes_.back().knob() - QPointF(box.width() / 2 + 9 * scale, 0)});
            }
        }
        if (content.leftOut > 0) {
            const QRectF rect = layout_.node(layer, static_cast<int>(content.nodes.size()));
            const FormulaBox box(words(tr("⋮ %L1 more").arg(content.leftOut)), labelPixels * scale);
            // It stands under the labels if they are all that the layer says.
            const double left = layout_.text(layer) == Layout::Text::Beside
                                    ? rect.left()
                                    : std::max(0.0, rect.right() - box.width());
            texts_.place(box, {left, rect.center().y() - box.height() / 2 + scale}, theme_.softInk);
        }
    }

    void addLabel(const NetworkDiagram::Node& node, const QRectF& rect, int layer) {
        const double pixels = std::min(labelPixels * theme_.scale, std::max(1.0, std::floor(rect.height())));
        const double gap = labelGap * theme_.scale;
        const double room = layer == 0 ? layout_.labelWidth() : layout_.endWidth();
        const FormulaBox box = node.label.isEmpty() && layout_.text(layer) == Layout::Text::None
                                   ? FormulaBox(node.name, pixels)
                                   : DiagramTexts::fitted(node.label, pixels, room - gap);
        const double left = layer == 0 ? rect.left() - gap - box.width() : rect.right() + gap;
        texts_.place(box, {left, rect.center().y() - box.height() / 2}, theme_.softInk);
    }

    void addNodeText(const NetworkDiagram::Node& node, const QRectF& rect, Layout::Text place) {
        const double scale = theme_.scale;
        if (place == Layout::Text::Beside) {
            addTextBeside(node, rect.adjusted(rect.height(), 0, 0, 0));
        } else if (place == Layout::Text::Below) {
            texts_.centre(node.value.isEmpty() ? node.name : tex(u"#1 = #2", {node.name, words(node.value)}),
                          12.5, {rect.center().x(), rect.bottom() + (Layout::lineHeight / 2 + 1) * scale},
                          theme_.ink, rect.width() + 24 * scale);
        } else if (place == Layout::Text::Inside) {
            texts_.place(FormulaBox(node.name, 10 * scale), rect.topLeft() + QPointF(2 * scale, 0),
                         theme_.ink);
        }
    }

    void addTextBeside(const NetworkDiagram::Node& node, const QRectF& room) {
        const double scale = theme_.scale;
        const double side = room.height() / scale;
        const double pixels = std::clamp(side / 2.5, 10.0, 12.5);
        QPointF nameAt = room.center();
        QPointF valueAt = room.center();
        if (side < Layout::twoLines) {
            nameAt.rx() -= (Layout::textWidth / 2 - 1) * scale;
            valueAt.rx() += Layout::nameWidth / 2 * scale;
        } else {
            nameAt.ry() -= std::min(side * 0.235, 9.0) * scale;
            valueAt.ry() += std::min(side * 0.235, 9.0) * scale;
        }
        const double width = (Layout::textWidth - 4) * scale;
        const bool squeezed = side < Layout::twoLines && !node.value.isEmpty();
        texts_.centre(node.name, pixels, node.value.isEmpty() ? room.center() : nameAt, theme_.ink,
                      squeezed ? Layout::nameWidth * scale : width);
        texts_.centre(words(node.value), std::min(pixels, 11.5), valueAt, theme_.ink, width);
    }

    void addCaption() {
        Formula caption = diagram_.caption;
        if (edgesLeftOut_ && !hovered_) {
            caption = words(tr("Only the strongest edges show. Point at a unit for all of its own."));
        } else if (allNumbers_ && numbersLeftOut_ && !hovered_) {
            caption = words(tr("Only the largest weights have room. Point at a unit for its own."));
        }
        const double top = size_.height() - Layout::captionHeight * theme_.scale;
        texts_.centre(caption, 12, {size_.width() / 2, (top + size_.height()) / 2}, theme_.softInk,
                      size_.width() - 4);
        if (const double height = Layout::keyHeight * theme_.scale; layout_.roomy() && !wires_.empty()) {
            key_.emplace(diagram_, thinningOf(crowd_, false),
                         QRectF(2, top - height + 2, size_.width() - 4, height), theme_);
        }
    }

    void paintPoints(QPainter& painter, const QRectF& picture) const {
        painter.fillRect(picture,
                         withAlpha(theme_.paper, 0.42)); // as pale as the plot, for the points to show
        std::vector<Marker> markers = diagram_.points;
        for (Marker& marker : markers) {
            marker.centre = picture.topLeft() + picture.height() * marker.centre;
        }
        paintMarkers(painter, markers,
                     std::min(picture.height() / (markers.size() <= 20 ? 36 : 60),
                              markerRadius(std::ssize(markers)) * theme_.scale),
                     theme_);
    }

    void paintNode(QPainter& painter, const Placed& placed) const {
        const NetworkDiagram::Node& node = *placed.node;
        const QRectF& rect = placed.rect;
        const double scale = theme_.scale;
        if (isLit(node.subject)) {
            painter.fillRect(rect + 4 * scale * QMarginsF(1, 1, 1, 1), theme_.lit);
        }
        painter.fillRect(rect, theme_.paper);
        painter.drawImage(QRectF(rect.topLeft(), QSizeF(rect.height(), rect.height())), node.picture);
        if (placed.output && !diagram_.points.empty() && rect.height() >= 80 * scale) {
            paintPoints(painter, rect);
        }
        painter.setBrush(Qt::NoBrush);
        painter.setPen(node.accent ? QPen(theme_.accent, 2 * scale)
                                   : QPen(theme_.softInk, (rect.height() < 16 * scale ? 0.5 : 0.9) * scale));
        painter.drawRoundedRect(rect, 1.5 * scale, 1.5 * scale);
        if (placed.knobRadius > 0) {
            if (isLit(node.knob->subject)) {
                painter.setPen(QPen(theme_.lit, 9 * scale));
                painter.drawEllipse(placed.knob(), placed.knobRadius, placed.knobRadius);
            }
            const double size =
                std::min(1.0, std::abs(node.knob->value) / std::max(diagram_.fullWeight, 1e-9));
            painter.setPen(QPen(theme_.softInk, 0.8 * scale));
            painter.setBrush(theme_.tint(signColour(node.knob->value, theme_), std::sqrt(size)));
            painter.drawEllipse(placed.knob(), placed.knobRadius, placed.knobRadius);
        }
    }

    NetworkDiagram diagram_;
    Theme theme_;
    QSizeF size_;
    bool allNumbers_;
    Layout layout_;
    Subject hovered_;
    Subject selected_;
    int crowd_ = 0; ///< The most weighted edges between two layers.
    bool edgesLeftOut_ = false;
    bool numbersLeftOut_ = false;
    std::vector<DiagramWire> wires_;
    QList<QLineF> stubs_; ///< Through a layer of several lanes, from its edges to a node.
    std::vector<QRectF> titles_;
    std::vector<Subject> numbered_;
    std::optional<DiagramKey> key_;
    std::vector<Placed> nodes_;
    DiagramTexts texts_;
};

} // namespace

QString briefNumber(double value) {
    const double size = std::abs(value);
    if (size < 1e-9 && size > 0) {
        return QStringLiteral("≈0");
    }
    return size < 1e-3 ? numberText(value, 1) : numberText(value, size < 0.1 ? 2 : 3);
}

int diagramPictureSize(const std::vector<int>& nodeCounts, int layer, const Page& page) {
    return static_cast<int>(std::ceil(Layout(nodeCounts, page).side(layer) * page.pixelRatio));
}

std::shared_ptr<const Figure> diagramFigure(NetworkDiagram diagram, const Showing& showing,
                                            const Page& page) {
    return std::make_shared<DrawnDiagram>(std::move(diagram), showing, page);
}

} // namespace halfplane
