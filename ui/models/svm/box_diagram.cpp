#include "ui/explain/typesetting/formula_box.h"
#include "ui/figures/clipping.h"
#include "ui/figures/plot/overlay_painter.h"
#include "ui/models/svm/cards.h"

#include <QPainter>

namespace halfplane {
namespace {

/// The axis of one multiplier.
struct Side {
    double range = 0;    ///< The largest α in the picture.
    bool closed = false; ///< That is its bound, where the box has a wall.
    Formula end;
};

/// It runs up to the bound, unless the move would shrink to a dot in the corner of that box.
Side sideOf(const PairMove& move, double bound, const Formula& name) {
    const double largest = std::max({move.i.alpha, move.j.alpha, move.newAlphaI, move.newAlphaJ});
    if (largest > bound / 10) {
        return {bound, true, name};
    }
    const double unit = std::pow(10, std::floor(std::log10(1.2 * largest)));
    const double range = unit * std::ceil(1.2 * largest / unit);
    return {range, false, number(range)};
}

class BoxPainter {
public:
    BoxPainter(QPainter& painter, const QRectF& rect, const Theme& theme, const PairMove& move,
               const Formula& letter, const Side& across, const Side& up)
        : painter_(painter), theme_(theme), move_(move), letter_(letter), across_(across), up_(up),
          room_(rect.marginsRemoved(QMarginsF(4, 4, 4, 4) * theme.scale)),
          box_(rect.marginsRemoved(QMarginsF(30, 14, 18, 24) * theme.scale)) {}

    void paint() {
        paintBox();
        paintSegment();
        paintMove();
    }

private:
    /// The point of the constraint's line with this αⱼ, or one on the way to it beyond the picture.
    QPointF at(double alphaJ) const {
        const double near = std::clamp(alphaJ, -up_.range, 2 * up_.range);
        return box_.bottomLeft() + QPointF(move_.alphaIAt(near) * box_.width() / across_.range,
                                           -near * box_.height() / up_.range);
    }

    void stroke(const QLineF& line, const Stroke& style, const QRectF& within) {
        if (const std::optional<QLineF> part = clipSegment(line, within)) {
            painter_.setPen(penOf(style, theme_));
            painter_.drawLine(*part);
        }
    }

    /// `side` says, in halves of its size, where the label lies from its anchor.
    void write(const Formula& text, QPointF anchor, QPointF side, const QColor& ink) {
        const FormulaBox label(text, 11 * theme_.scale, 34 * theme_.scale);
        const QPointF half(label.width() / 2, label.height() / 2);
        const QPointF offset(side.x() * half.x(), side.y() * half.y());
        label.paint(painter_, anchor + offset + 5 * theme_.scale * side - half, ink);
    }

    void paintBox() {
        painter_.fillRect(box_, withAlpha(theme_.well, 0.6));
        painter_.setBrush(Qt::NoBrush);
        painter_.setPen(penOf({theme_.softInk, 1}, theme_));
        QPolygonF walls{box_.topLeft(), box_.bottomLeft(), box_.bottomRight()};
        if (across_.closed) {
            walls << box_.topRight();
        }
        if (up_.closed) {
            walls.prepend(box_.topRight());
        }
        painter_.drawPolyline(walls);

        write(tex(u"0"), box_.bottomLeft(), {-1, 1}, theme_.softInk);
        write(across_.end, box_.bottomRight(), {0, 1}, theme_.softInk);
        write(up_.end, box_.topLeft(), {-1, 0}, theme_.softInk);
        write(tex(u"#1_i", {letter_}), {box_.center().x(), box_.bottom()}, {0, 1}, theme_.ink);
        write(tex(u"#1_j", {letter_}), {box_.left(), box_.center().y()}, {-1, 0}, theme_.ink);
    }

    void paintSegment() {
        stroke({at(move_.low), at(move_.high)}, {theme_.ink, 1.6}, box_.adjusted(-1, -1, 1, 1));
        if (move_.eta > 0 && move_.unclipped != move_.newAlphaJ) {
            // What clipping cut off.
            stroke({at(move_.newAlphaJ), at(move_.unclipped)}, {theme_.accent, 1.4, Qt::DotLine}, room_);
        }
    }

    void paintMove() {
        const double radius = 3.5 * theme_.scale;
        stroke({at(move_.j.alpha), at(move_.newAlphaJ)}, {theme_.accent, 2.4}, room_);
        painter_.setPen(penOf({theme_.ink, 1.2}, theme_));
        painter_.setBrush(theme_.paper);
        painter_.drawEllipse(at(move_.j.alpha), radius, radius);
        painter_.setPen(penOf({theme_.accent, 1.2}, theme_));
        painter_.setBrush(theme_.accent);
        painter_.drawEllipse(at(move_.newAlphaJ), radius, radius);
    }

    QPainter& painter_;
    const Theme& theme_;
    const PairMove& move_;
    const Formula& letter_;
    const Side& across_;
    const Side& up_;
    QRectF room_;
    QRectF box_;
};

} // namespace

Diagram boxDiagram(const PairMove& move, const Formula& letter, const Formula& boundI,
                   const Formula& boundJ) {
    return {{140, 130},
            [move, letter, across = sideOf(move, move.i.c, boundI),
             up = sideOf(move, move.j.c, boundJ)](QPainter& painter, const QRectF& rect, const Theme& theme) {
                painter.save();
                BoxPainter(painter, rect, theme, move, letter, across, up).paint();
                painter.restore();
            }};
}

} // namespace halfplane
