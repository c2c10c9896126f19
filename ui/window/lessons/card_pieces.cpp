#include "ui/window/lessons/card_pieces.h"

#include "ui/widgets/style.h"
#include "ui/window/lessons/prose.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace halfplane {

AskBox::AskBox(const QString& heading, bool waiting) : waiting_(waiting), column_(new QVBoxLayout(this)) {
    column_->setContentsMargins(waiting ? QMargins(10, 8, 10, 10) : QMargins(0, 7, 0, 0));
    column_->setSpacing(waiting ? 6 : 4);
    column_->addWidget(plainLabel(heading, "heading"));
}

void AskBox::addAsk(const LessonText& text) {
    auto* prose = new Prose(text.shown(), waiting_ ? askingPixels : readingPixels);
    prose->setObjectName(waiting_ ? "ask" : "asked");
    column_->addWidget(prose);
}

void AskBox::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    QPainter painter(this);
    if (!waiting_) {
        painter.fillRect(0, 0, width(), 1, theme.border);
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.ink, 1.5));
    painter.setBrush(theme.panel);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.75, 0.75, -0.75, -0.75), 8, 8);
}

QLabel* wrappedLabel(const QString& text, const QString& objectName) {
    QLabel* label = plainLabel(text, objectName);
    label->setWordWrap(true);
    label->setMinimumWidth(1); // a long word must not widen the card
    return label;
}

void addProse(QBoxLayout& column, const LessonText& text) {
    if (!text.empty()) {
        column.addWidget(new Prose(text.shown()));
    }
}

} // namespace halfplane
