#include "ui/figures/network_diagram.h"

#include "ui/explain/number_text.h"
#include "ui/explain/typesetting/formula_box.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>
#include <numeric>

namespace halfplane {
namespace {

// Sizes are in pixels before the theme's scale.
constexpr double margin = 6;
constexpr double titleHeight = 18;
constexpr double captionHeight = 20;
constexpr double textWidth = 44;
constexpr double nameWidth = 20;
constexpr double twoLines = 24; ///< A node this high has its name over its value; a lower one, before it.
constexpr double pitch = 1.12;  ///< From one node to the next, in sides.
constexpr int mostEdges = 80;   ///< Between two layers.

/// A low page needs all its height for the nodes.
bool hasTitles(QSizeF size, double scale) {
    return size.height() >= 220 * scale;
}

/// Where the nodes go: each is a square picture, and where there is room, text to the right of it.
class Layout {
public:
    Layout(const std::vector<int>& counts, const Page& page)
        : counts_(counts), scale_(page.theme.scale),
          area_(QRectF({}, page.size).marginsRemoved(scale_ * QMarginsF(margin, 2, margin, captionHeight))) {
        if (hasTitles(page.size, scale_)) {
            area_.setTop(area_.top() + titleHeight * scale_);
        }
        if (!counts.empty() && !tryStyle(true, false, 11) && !tryStyle(false, false, 11)) {
            tryStyle(false, true, 2);
        }
    }

    bool hasText() const { return text_; }
    double side(int layer) const { return columns_[layer].side; }

    QRectF block(int layer) const {
        const double gap = (area_.width() - nodesWidth()) / static_cast<double>(counts_.size() - 1);
        double left = area_.left();
        for (int before = 0; before < layer; ++before) {
            left += columns_[before].width + gap;
        }
        return {left, area_.top(), columns_[layer].width, area_.height()};
    }

    QRectF node(int layer, int index) const {
        const Column& column = columns_[layer];
        const QRectF whole = block(layer);
        const bool folded = column.rows < counts_[layer];
        const double step = std::min(whole.height() / column.rows, column.side * (folded ? pitch : 1.9));
        const int across = index / column.rows;
        return {whole.left() + across * column.side * pitch,
                whole.center().y() + (index % column.rows - (column.rows - 1) / 2.0) * step - column.side / 2,
                folded ? column.side : column.width, column.side};
    }

private:
    struct Column {
        double side = 0;
        int rows = 1;
        double width = 0;
    };

    double nodesWidth() const {
        return std::transform_reduce(columns_.begin(), columns_.end(), 0.0, std::plus(),
                                     [](const Column& column) { return column.width; });
    }

    /// Takes the largest nodes that fit, down to `smallest`.
    bool tryStyle(bool text, bool folding, int smallest) {
        text_ = text;
        for (int pixels = 88; pixels >= smallest; --pixels) {
            const double side = pixels * scale_;
            const int rowsThatFit = std::max(1, static_cast<int>(area_.height() / (side * pitch)));
            columns_.clear();
            for (const int count : counts_) {
                const int across = (count + rowsThatFit - 1) / rowsThatFit;
                // A short layer's nodes need not be as small as those of a tall one.
                const double own = std::max(side, std::min(area_.height() / count / pitch, 30 * scale_));
                const double textSpace = own < twoLines * scale_ ? nameWidth + textWidth : textWidth;
                columns_.push_back(
                    {across > 1 ? side : own, (count + across - 1) / across,
                     across > 1 ? side * (1 + (across - 1) * pitch) : own + (text ? textSpace * scale_ : 0)});
            }
            const double gap = text ? std::max(48 * scale_, 1.3 * side) : std::max(24 * scale_, side);
            if ((folding || std::ranges::max(counts_) <= rowsThatFit) &&
                nodesWidth() + gap * static_cast<double>(counts_.size() - 1) <= area_.width()) {
                return true;
            }
        }
        return false;
    }

    std::vector<int> counts_;
    double scale_;
    QRectF area_;
    bool text_ = false;
    std::vector<Column> columns_;
};

std::vector<int> countsOf(const NetworkDiagram& diagram) {
    std::vector<int> counts;
    counts.reserve(diagram.layers.size());
    for (const NetworkDiagram::Layer& layer : diagram.layers) {
        counts.push_back(static_cast<int>(layer.nodes.size()));
    }
    return counts;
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
          layout_(countsOf(diagram_), page), hovered_(showing.hovered), selected_(showing.view.selected) {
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
        if (hasTitles(size_, scale)) {
            addText(content.title, 11.5, {layout_.block(layer).center().x(), titleHeight / 2 * scale},
                    theme_.softInk, size_.width() / static_cast<double>(diagram_.layers.size()));
        }
        for (int index = 0; index < std::ssize(content.nodes); ++index) {
            const NetworkDiagram::Node& node = content.nodes[index];
            const QRectF rect = layout_.node(layer, index);
            const double side = rect.height() / scale;
            const bool roomForKnob = side >= 18 || layout_.hasText();
            nodes_.push_back(
                {&node, rect, node.knob && roomForKnob ? std::clamp(side / 7.5, 2.8, 5.0) * scale : 0});
            if (layout_.hasText()) {
                addNodeText(node, rect.adjusted(rect.height(), 0, 0, 0));
            }
        }
    }

    void addNodeText(const NetworkDiagram::Node& node, const QRectF& room) {
        const double scale = theme_.scale;
        const double side = room.height() / scale;
        const double pixels = std::clamp(side / 2.5, 10.0, 12.5);
        QPointF nameAt = room.center();
        QPointF valueAt = room.center();
        if (side < twoLines) {
            nameAt.rx() -= (textWidth / 2 - 1) * scale;
            valueAt.rx() += nameWidth / 2 * scale;
        } else {
            nameAt.ry() -= std::min(side * 0.235, 9.0) * scale;
            valueAt.ry() += std::min(side * 0.235, 9.0) * scale;
        }
        const double width = (textWidth - 4) * scale;
        const bool squeezed = side < twoLines && !node.value.isEmpty();
        addText(node.name, pixels, node.value.isEmpty() ? room.center() : nameAt, theme_.ink,
                squeezed ? nameWidth * scale : width);
        addText(words(node.value), std::min(pixels, 11.5), valueAt, theme_.ink, width);
    }

    void addCaption() {
        const Formula caption =
            leftOut_ && !hovered_
                ? words(tr("Only the strongest edges show. Point at a unit for all of its own."))
                : diagram_.caption;
        addText(caption, 12, {size_.width() / 2, size_.height() - captionHeight / 2 * theme_.scale},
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
