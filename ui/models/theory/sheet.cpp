#include "ui/models/theory/sheet.h"

#include <QPainter>

#include <algorithm>

namespace halfplane {
namespace {

struct Note : Sheet {
    Note(const QString& text, const Page& page) : Sheet(page) {
        addParagraph(words(text), Qt::TopEdge, theme().softInk, 13);
    }
};

} // namespace

void Sheet::paint(QPainter& painter) const {
    painter.save();
    draw(painter);
    painter.restore();
    for (const Text& text : texts_) {
        text.box.paint(painter, text.at, text.colour);
    }
}

void Sheet::addParagraph(const Formula& text, Qt::Edge edge, const QColor& colour, double pixels) {
    QRectF& place = column_ ? *column_ : room_;
    const FormulaBox box(text, scaled(pixels), std::max(40.0, place.width() - scaled(8)));
    const bool top = edge == Qt::TopEdge;
    texts_.push_back(
        {box, {place.left() + scaled(4), top ? place.top() : place.bottom() - box.height()}, colour});
    const double taken = box.height() + scaled(4);
    place.adjust(0, top ? taken : 0, 0, top ? 0 : -taken);
    description_ += text.toText() + '\n';
}

void Sheet::openColumn(double width) {
    column_ = room_.adjusted(room_.width() - width, scaled(6), 0, -scaled(6));
    room_.setRight(column_->left() - scaled(4));
}

void Sheet::addLabel(const Formula& text, QPointF anchor, Qt::Alignment sides, const QColor& colour,
                     double pixels) {
    const FormulaBox box(text, scaled(pixels));
    const auto share = [sides](Qt::AlignmentFlag first, Qt::AlignmentFlag last) {
        return (1 - (sides.testFlag(first) ? 1 : 0) + (sides.testFlag(last) ? 1 : 0)) / 2.0;
    };
    const QPointF offset(share(Qt::AlignLeft, Qt::AlignRight) * box.width(),
                         share(Qt::AlignTop, Qt::AlignBottom) * box.height());
    texts_.push_back({box, anchor - offset, colour.isValid() ? colour : theme_.softInk});
}

std::shared_ptr<const Figure> noteFigure(const QString& text, const Page& page) {
    return std::make_shared<Note>(text, page);
}

} // namespace halfplane
