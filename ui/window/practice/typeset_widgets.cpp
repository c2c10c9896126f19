#include "ui/window/practice/typeset_widgets.h"

#include "ui/figures/cards/card_stack.h"
#include "ui/widgets/style.h"

#include <QPainter>
#include <QtMath>

namespace halfplane {
namespace {

void growWithWidth(QWidget& widget) {
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    widget.setSizePolicy(policy);
}

} // namespace

PromptLabel::PromptLabel(double pixels, bool wraps) : pixels_(pixels * currentTheme().scale), wraps_(wraps) {
    wraps ? growWithWidth(*this) : setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void PromptLabel::setFormula(const Formula& formula) {
    formula_ = formula;
    setAccessibleName(formula.toText());
    updateGeometry();
    update();
}

QSize PromptLabel::sizeHint() const {
    const FormulaBox box(formula_, pixels_);
    return {qCeil(box.width()) + 2, qCeil(box.height())};
}

int PromptLabel::heightForWidth(int width) const {
    return wraps_ ? qCeil(FormulaBox(formula_, pixels_, width).height()) : -1;
}

void PromptLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    FormulaBox(formula_, pixels_, wraps_ ? width() : 0).paint(painter, {}, currentTheme().ink);
}

CardColumn::CardColumn() {
    growWithWidth(*this);
}

void CardColumn::setCards(std::vector<Card> cards) {
    cards_ = std::move(cards);
    stack_.reset();
    QStringList lines;
    for (const Card& card : cards_) {
        lines << card.title;
        for (const Block& block : card.blocks) {
            lines << formulaOf(block).toText();
        }
    }
    setAccessibleDescription(lines.join('\n'));
    updateGeometry();
    update();
}

const CardStack& CardColumn::stackFor(int width) const {
    if (!stack_ || stackWidth_ != width) {
        stack_ = std::make_shared<CardStack>(cards_, Card::noPhase, width, currentTheme());
        stackWidth_ = width;
    }
    return *stack_;
}

int CardColumn::heightForWidth(int width) const {
    return qCeil(stackFor(width).size().height());
}

void CardColumn::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    stackFor(width()).paint(painter, rect());
}

} // namespace halfplane
