#include "ui/figures/network_diagram.h"

#include "ui/explain/number_text.h"
#include "ui/explain/typesetting/formula_box.h"
#include "ui/figures/diagram_layout.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>

namespace halfplane {
namespace {

using Layout = DiagramLayout;

constexpr int mostEdges = 80; ///< Between two layers.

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

/// What the first layer would like on its left. If it leaves nodes out, the others need at least their
/// symbols.
double labelWidthOf(const NetworkDiagram& diagram, double scale) {
    if (diagram.layers.empty()) {
        return 0;
    }
    double width = diagram.layers[0].leftOut > 0 ? 28 * scale : 0;
    for (const NetworkDiagram::Node& node : diagram.layers[0].nodes) {
        if (!node.label.isEmpty()) {
            width = std::max(width, FormulaBox(words(node.label), labelPixels * scale).width() +
                                        (labelGap + 1) * scale);
        }
    }
    return width;
}

/// Without its middle if it is too wide, since names such as "colour = green" differ at either end.
FormulaBox fittedLabel(const QString& label, double pixels, double width) {
    FormulaBox box(words(label), pixels);
    for (qsizetype kept = label.size(); box.width() > width && kept > 1;) {
        kept =
            std::max<qsizetype>(1, static_cast<qsizetype>(static_cast<double>(kept) * width / box.width()));
        box = FormulaBox(words(label.first(kept / 2) + u'…' + label.last(kept - kept / 2)), pixels);
    }
    return box;
}

double distanceTo(const QLineF& line, QPointF position) {
    const QPointF along = line.p2() - line.p1();
    const double share = QPointF::dotProduct(position - line.p1(), along) / QPointF::dotProduct(along, along);
    return QLineF(line.pointAt(std::clamp(share, 0.0, 1.0)), position).length();
}

class DiagramFigure : public Figure {
    Q_DECLARE_TR_FUNCTIONS(NetworkDiagram)

public:
    DiagramFigure(NetworkDiagram diagram, const Showing& showing, const Page& page)
        : diagram_(std::move(diagram)), theme_(page.theme), size_(page.size),
          layout_(countsOf(diagram_), page, labelWidthOf(diagram_, theme_.scale)), hovered_(showing.hovered),
          selected_(showing.view.selected) {
        for (int layer = 0; layer < std::ssize(diagram_.layers); ++layer) {
            addWires(layer);
            addNodes(layer);
        }
        addCaption();
    }

    void paint(QPainter& painter) const override {
        painter.save();
        for (const Wire& wire : wires_) {
            paintWire(painter, wire);
        }
        for (const Placed& placed : nodes_) {
            paintNode(painter, placed);
        }
        for (const Text& text : texts_) {
            if (text.backed) {
                painter.fillRect(QRectF(text.at, text.box.size()).adjusted(-2, -1, 2, 1),
                                 withAlpha(theme_.paper, 0.9));
            }
            text.box.paint(painter, text.at, text.colour, theme_.accent);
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
        const auto distance = [position](const Wire& wire) { return distanceTo(wire.line, position); };
        const auto nearest = std::ranges::min_element(wires_, {}, distance);
        return nearest != wires_.end() && distance(*nearest) <= 5 * theme_.scale ? nearest->edge.subject
                                                                                 : Subject();
    }

private:
    struct Wire {
        NetworkDiagram::Edge edge;
        QLineF line;
        double thinning = 1; ///< Under 1 in a crowd.
        bool faded = false;
        bool weightless = false;
    };
    struct Placed {
        const NetworkDiagram::Node* node;
        QRectF rect;
        double knobRadius = 0;

        QPointF knob() const { return rect.bottomLeft() + QPointF(0, -knobRadius); }
    };
    struct Text {
        FormulaBox box;
        QPointF at;
        QColor colour;
        bool backed = false;
    };

    bool isLit(Subject subject) const { return subject && (subject == hovered_ || subject == selected_); }

    /// One line, in smaller type if it is wider than `width`.
    void addText(const Formula& formula, double pixels, QPointF centre, const QColor& colour, double width,
                 bool backed = false) {
        FormulaBox box(formula, pixels * theme_.scale);
        if (box.width() > width) {
            box = FormulaBox(formula, std::max(1.0, std::floor(pixels * theme_.scale * width / box.width())));
        }
        const double left =
            std::max(0.0, std::min(centre.x() - box.width() / 2, size_.width() - box.width()));
        texts_.push_back({box, {left, centre.y() - box.height() / 2}, colour, backed});
    }

    void addWires(int layer) {
        std::vector<NetworkDiagram::Edge>& edges = diagram_.layers[layer].edges;
        std::ranges::sort(edges, {}, [](const auto& edge) {
            return std::tuple(std::abs(edge.weight), edge.from, edge.to);
        });
        const int count = static_cast<int>(edges.size());
        const bool nodeHovered = hovered_.kind == Subject::Kind::Unit;
        const bool weightless = diagram_.layers[layer].weightless;
        const int shown = weightless ? count : mostEdges;
        leftOut_ = leftOut_ || count > shown;
        for (int rank = 0; rank < count; ++rank) {
            const NetworkDiagram::Edge& edge = edges[rank];
            diagram_.fullWeight = std::max(diagram_.fullWeight, std::abs(edge.weight));
            const Subject from = diagram_.layers[layer - 1].nodes[edge.from].subject;
            const Subject to = diagram_.layers[layer].nodes[edge.to].subject;
            const bool lit = isLit(edge.subject) || isLit(from) || isLit(to);
            if (count - rank > shown && !lit) {
                continue;
            }
            const QRectF start = layout_.node(layer - 1, edge.from);
            const QRectF end = layout_.node(layer, edge.to);
            const QLineF line(start.right(), start.center().y(), end.left(), end.center().y());
            wires_.push_back({edge, line, std::clamp(30.0 / count, lit ? 0.6 : 0.18, 1.0),
                              nodeHovered && from != hovered_ && to != hovered_, weightless});
            if (!weightless && count <= 6 && line.dx() >= 64 * theme_.scale) {
                addText(words(numberText(edge.weight)), 11, line.pointAt(0.3), theme_.ink, line.dx(), true);
            }
        }
    }

    void addNodes(int layer) {
        const double scale = theme_.scale;
        const NetworkDiagram::Layer& content = diagram_.layers[layer];
        if (layout_.hasTitles()) {
            addText(content.title, 11.5, {layout_.block(layer).center().x(), Layout::titleHeight / 2 * scale},
                    theme_.softInk, size_.width() / static_cast<double>(diagram_.layers.size()));
        }
        for (int index = 0; index < std::ssize(content.nodes); ++index) {
            const NetworkDiagram::Node& node = content.nodes[index];
            const QRectF rect = layout_.node(layer, index);
            const double side = rect.height() / scale;
            const bool roomForKnob = side >= 18 || layout_.hasText(layer);
            nodes_.push_back(
                {&node, rect, node.knob && roomForKnob ? std::clamp(side / 7.5, 2.8, 5.0) * scale : 0});
            if (layout_.hasText(layer)) {
                addNodeText(node, rect.adjusted(rect.height(), 0, 0, 0));
            }
            if (layer == 0 && layout_.labelWidth() > 0) {
                addLabel(node, rect);
            }
        }
        if (content.leftOut > 0) {
            const QRectF rect = layout_.node(layer, static_cast<int>(content.nodes.size()));
            const FormulaBox box(words(tr("⋮ %L1 more").arg(content.leftOut)), labelPixels * scale);
            // It stands under the labels if they are all that the layer says.
            const double left =
                layout_.hasText(layer) ? rect.left() : std::max(0.0, rect.right() - box.width());
            texts_.push_back({box, {left, rect.center().y() - box.height() / 2 + scale}, theme_.softInk});
        }
    }

    void addLabel(const NetworkDiagram::Node& node, const QRectF& rect) {
        const double pixels = std::min(labelPixels * theme_.scale, std::max(1.0, std::floor(rect.height())));
        const double gap = labelGap * theme_.scale;
        const FormulaBox box = node.label.isEmpty() && !layout_.hasText(0)
                                   ? FormulaBox(node.name, pixels)
                                   : fittedLabel(node.label, pixels, layout_.labelWidth() - gap);
        texts_.push_back(
            {box, {rect.left() - gap - box.width(), rect.center().y() - box.height() / 2}, theme_.softInk});
    }

    void addNodeText(const NetworkDiagram::Node& node, const QRectF& room) {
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
        addText(node.name, pixels, node.value.isEmpty() ? room.center() : nameAt, theme_.ink,
                squeezed ? Layout::nameWidth * scale : width);
        addText(words(node.value), std::min(pixels, 11.5), valueAt, theme_.ink, width);
    }

    void addCaption() {
        const Formula caption =
            leftOut_ && !hovered_
                ? words(tr("Only the strongest edges show. Point at a unit for all of its own."))
                : diagram_.caption;
        addText(caption, 12, {size_.width() / 2, size_.height() - Layout::captionHeight / 2 * theme_.scale},
                theme_.softInk, size_.width() - 4);
    }

    QColor colourOf(double weight) const { return weight < 0 ? theme_.negative() : theme_.positive(); }

    void paintWire(QPainter& painter, const Wire& wire) const {
        const auto stroke = [&](const QColor& ink, double pixels) {
            painter.setPen(QPen(ink, pixels * theme_.scale, Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(wire.line);
        };
        const NetworkDiagram::Edge& edge = wire.edge;
        const double size = diagram_.fullWeight > 0 ? std::abs(edge.weight) / diagram_.fullWeight : 0;
        const double width = 0.6 + 4 * size * wire.thinning;
        if (isLit(edge.subject)) {
            stroke(theme_.lit, width + 8);
        } else if (edge.glow > 0.3 && !wire.faded) {
            stroke(withAlpha(theme_.accent, 0.28 * edge.glow * wire.thinning), width + 7 * wire.thinning);
        }
        const QColor colour = theme_.tint(wire.weightless ? theme_.softInk : colourOf(edge.weight),
                                          (0.6 + 0.4 * size) * std::sqrt(wire.thinning));
        stroke(withAlpha(colour, wire.faded ? 0.15 : 1), width);
        if (std::abs(edge.flow) > 0.05 && !wire.faded) {
            const double reach = (2 + 3.5 * std::abs(edge.flow) * wire.thinning) * theme_.scale;
            const QPointF ahead =
                (wire.line.p2() - wire.line.p1()) * std::copysign(reach / wire.line.length(), edge.flow);
            const QPointF aside = 0.8 * QPointF(ahead.y(), -ahead.x());
            const QPointF at = wire.line.pointAt(0.62);
            painter.setPen(QPen(theme_.paper, 0.7 * theme_.scale));
            painter.setBrush(theme_.accent);
            painter.drawPolygon(QPolygonF({at + ahead, at - ahead + aside, at - ahead - aside}));
        }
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
            painter.setBrush(theme_.tint(colourOf(node.knob->value), std::sqrt(size)));
            painter.drawEllipse(placed.knob(), placed.knobRadius, placed.knobRadius);
        }
    }

    NetworkDiagram diagram_;
    Theme theme_;
    QSizeF size_;
    Layout layout_;
    Subject hovered_;
    Subject selected_;
    bool leftOut_ = false;
    std::vector<Wire> wires_;
    std::vector<Placed> nodes_;
    std::vector<Text> texts_;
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
    return std::make_shared<DiagramFigure>(std::move(diagram), showing, page);
}

} // namespace halfplane
