#include "ui/explain/typesetting/formula_box.h"
#include "ui/figures/clipping.h"
#include "ui/figures/plot/overlay_painter.h"
#include "ui/models/svm/cards.h"

#include <QPainter>

namespace halfplane {
namespace {

/// The largest α in the picture: C, unless the move would shrink to a dot in the corner of that box.
double shownRange(const PairMove& move, double c) {
    const double largest = std::max({move.i.alpha, move.j.alpha, move.newAlphaI, move.newAlphaJ});
    if (largest > c / 10) {
        return c;
    }
    const double unit = std::pow(10, std::floor(std::log10(1.2 * largest)));
    return unit * std::ceil(1.2 * largest / unit);
}

class BoxPainter {
public:
    BoxPainter(QPainter& painter, const QRectF& rect, const Theme& theme, const PairMove& move, double c)
        : painter_(painter), theme_(theme), move_(move), range_(shownRange(move, c)), closed_(range_ == c),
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
        const double near = std::clamp(alphaJ, -range_, 2 * range_);
        return box_.bottomLeft() +
               QPointF(move_.alphaIAt(near) * box_.width(), -near * box_.height()) / range_;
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
        if (closed_) {
            walls << box_.topRight() << box_.topLeft();
        }
        painter_.drawPolyline(walls);

        const Formula end = closed_ ? tex(u"C") : number(range_);
        write(tex(u"0"), box_.bottomLeft(), {-1, 1}, theme_.softInk);
        write(end, box_.bottomRight(), {0, 1}, theme_.softInk);
        write(end, box_.topLeft(), {-1, 0}, theme_.softInk);
        write(tex(u"\\alpha_i"), {box_.center().x(), box_.bottom()}, {0, 1}, theme_.ink);
        write(tex(u"\\alpha_j"), {box_.left(), box_.center().y()}, {-1, 0}, theme_.ink);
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
    double range_;
    bool closed_; ///< The walls at C are in the picture.
    QRectF room_;
    QRectF box_;
};

} // namespace

Diagram boxDiagram(const PairMove& move, double c) {
    return {{140, 130}, [move, c](QPainter& painter, const QRectF& rect, const Theme& theme) {
                painter.save();
                BoxPainter(painter, rect, theme, move, c).paint();
                painter.restore();
            }};
}

} // namespace halfplane
