#include "ui/figures/diagram_texts.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace halfplane {

void DiagramTexts::place(const FormulaBox& box, QPointF topLeft, const QColor& colour) {
    texts_.push_back({box, topLeft, colour});
}

QRectF DiagramTexts::centre(const Formula& formula, double pixels, QPointF middle, const QColor& colour,
                            double width) {
    FormulaBox box(formula, pixels * theme_.scale);
    if (box.width() > width) {
        box = FormulaBox(formula, std::max(1.0, std::floor(pixels * theme_.scale * width / box.width())));
    }
    const double left = std::max(0.0, std::min(middle.x() - box.width() / 2, pageWidth_ - box.width()));
    place(box, {left, middle.y() - box.height() / 2}, colour);
    return texts_.back().rect();
}

bool DiagramTexts::squeezeIn(const FormulaBox& box, std::span<const QPointF> middles) {
    for (const QPointF middle : middles) {
        const Text text{box, middle - QPointF(box.width(), box.height()) / 2, theme_.ink, true};
        const QRectF needed = text.rect().adjusted(-3, 0, 3, 0);
        if (std::ranges::none_of(texts_,
                                 [&](const Text& other) { return other.rect().intersects(needed); })) {
            texts_.push_back(text);
            return true;
        }
    }
    return false;
}

void DiagramTexts::paint(QPainter& painter) const {
    for (const Text& text : texts_) {
        if (text.backed) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(withAlpha(theme_.paper, 0.88));
            painter.drawRoundedRect(text.rect().adjusted(-2, -1, 2, 1), 3, 3);
        }
        text.box.paint(painter, text.at, text.colour, theme_.accent);
    }
}

FormulaBox DiagramTexts::fitted(const QString& label, double pixels, double width) {
    FormulaBox box(words(label), pixels);
    if (const qsizetype unit = label.lastIndexOf(" (");
        unit > 0 && label.endsWith(')') && box.width() > width) {
        return fitted(label.first(unit), pixels, width);
    }
    for (qsizetype kept = label.size(); box.width() > width && kept > 1;) {
        kept =
            std::max<qsizetype>(1, static_cast<qsizetype>(static_cast<double>(kept) * width / box.width()));
        box = FormulaBox(words(label.first(kept / 2) + u'…' + label.last(kept - kept / 2)), pixels);
    }
    return box;
}

} // namespace halfplane
