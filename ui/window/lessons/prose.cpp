#include "ui/window/lessons/prose.h"

#include "ui/explain/typesetting/formula_box.h"
#include "ui/widgets/style.h"

#include <QPainter>

namespace halfplane {

using Kind = TextParagraph::Kind;

Prose::Prose(const QString& text, double pixels) : pixels_(pixels) {
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setText(text);
}

void Prose::setText(const QString& text) {
    paragraphs_ = paragraphsOf(text);
    QStringList spoken;
    for (const TextParagraph& paragraph : paragraphs_) {
        spoken << paragraph.content.toText();
    }
    setAccessibleName(spoken.join('\n'));
    updateGeometry();
    update();
}

double Prose::layOut(int width, const std::function<void(const FormulaBox&, QPointF, Kind)>& place) const {
    const double scale = currentTheme().scale;
    const double gap = 6 * scale;
    double top = 0;
    for (const auto& [content, kind] : paragraphs_) {
        const FormulaBox box(content, pixels_ * scale, std::max(width, 40));
        place(box, {centres_ && kind == Kind::Display ? (width - box.width()) / 2 : 0, std::round(top)},
              kind);
        top += box.height() + gap;
    }
    return std::max(0.0, top - gap);
}

int Prose::heightForWidth(int width) const {
    return static_cast<int>(std::ceil(layOut(width, [](const auto&... /*placed*/) {}))) + 1;
}

QSize Prose::sizeHint() const {
    const int usualWidth = qRound(260 * currentTheme().scale);
    return {usualWidth, heightForWidth(usualWidth)};
}

void Prose::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor ink = soft_ ? currentTheme().softInk : currentTheme().ink;
    layOut(width(), [&](const FormulaBox& box, QPointF corner, Kind kind) {
        box.paint(painter, corner, kind == Kind::Problem ? currentTheme().warning : ink);
    });
}

} // namespace halfplane
