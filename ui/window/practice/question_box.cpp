#include "ui/window/practice/question_box.h"

#include "ui/explain/number_text.h"
#include "ui/explain/prose_text.h"
#include "ui/practice/typed_number.h"
#include "ui/widgets/style.h"
#include "ui/window/practice/practice.h"
#include "ui/window/practice/typeset_widgets.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStyle>
#include <QVBoxLayout>

namespace halfplane {

QuestionBox::QuestionBox(Practice& practice)
    : practice_(practice), heading_(plainLabel({}, "heading")), prompt_(new PromptLabel(17, true)),
      answering_(new QWidget), symbol_(new PromptLabel(17, false)), field_(new QLineEdit),
      remark_(plainLabel()), next_(plainButton({}, "primary")) {
    setObjectName("card");
    field_->setAccessibleName(tr("Your answer"));
    field_->setFont(currentTheme().font(17));
    field_->setMinimumHeight(qRound(34 * currentTheme().scale));
    remark_->setWordWrap(true);
    remark_->setAlignment(Qt::AlignTop);
    remark_->setMinimumHeight(2 * remark_->fontMetrics().lineSpacing()); // so that the buttons seldom move
    QPushButton* check = plainButton(tr("Check"), "primary");
    QPushButton* show = plainButton(tr("Show me"), {}, tr("See how this one is worked out, and go on."));
    for (QPushButton* button : {check, show, next_}) {
        button->setAutoDefault(true); // so that Enter presses the one that has the focus
    }

    auto* line = new QHBoxLayout;
    line->addWidget(symbol_);
    line->addWidget(field_, 1);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(check);
    buttons->addWidget(show);
    buttons->addStretch();
    auto* form = new QVBoxLayout(answering_);
    form->setContentsMargins({});
    form->addLayout(line);
    form->addWidget(remark_);
    form->addLayout(buttons);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 12, 14, 14);
    column->setSpacing(10);
    column->addWidget(heading_);
    column->addWidget(prompt_);
    column->addWidget(answering_);
    column->addWidget(next_, 0, Qt::AlignLeft);

    const auto checkField = [this] { practice_.answer(field_->text()); };
    connect(field_, &QLineEdit::returnPressed, this, checkField);
    connect(field_, &QLineEdit::textEdited, this, &QuestionBox::showTyped);
    connect(check, &QPushButton::clicked, this, checkField);
    connect(show, &QPushButton::clicked, &practice, &Practice::giveUp);
    connect(next_, &QPushButton::clicked, &practice, &Practice::goOn);
    connect(&practice, &Practice::problemChanged, this, &QuestionBox::showQuestion);
    connect(&practice, &Practice::questionSettled, this, &QuestionBox::showQuestion);
    connect(&practice, &Practice::refused, this, &QuestionBox::showRefusal);
    showQuestion();
}

void QuestionBox::submit(const QString& text) {
    field_->setText(text);
    practice_.answer(text);
}

void QuestionBox::takeFocus() {
    if (const Attempt* attempt = practice_.attempt()) {
        attempt->solved() ? next_->setFocus() : field_->setFocus();
    }
}

void QuestionBox::showQuestion() {
    const Attempt* attempt = practice_.attempt();
    answering_->setVisible(attempt && !attempt->solved());
    next_->setVisible(attempt && attempt->solved());
    heading_->setVisible(attempt != nullptr);
    if (!attempt) {
        prompt_->setFormula(
            words(practice_.obstacle().isEmpty()
                      ? tr("Working it out…")
                      : sentences({practice_.obstacle(),
                                   tr("The list above has problems that are ready to be worked.")})));
        return;
    }
    const auto count = std::ssize(attempt->exercise().questions);
    if (attempt->solved()) {
        heading_->setText(tr("Finished"));
        prompt_->setFormula(
            words(tr("%1 of %2 right at the first try.").arg(attempt->rightAtOnce()).arg(count)));
        next_->setText(practice_.kind() ? tr("Next problem") : tr("Next step"));
        return;
    }
    heading_->setText(tr("Question %1 of %2").arg(attempt->settledCount() + 1).arg(count));
    prompt_->setFormula(attempt->question().prompt);
    symbol_->setFormula(tex(u"#1 =", {attempt->question().symbol}));
    field_->clear();
    showTyped();
}

void QuestionBox::showRefusal(const Marking& marking) {
    if (marking.counts()) {
        setRemark(
            "✗ " + sentences({marking.slip < 0 ? tr("That is not it.") : marking.message, tr("Try again.")}),
            "warning");
        field_->selectAll();
    } else {
        setRemark(marking.message, {});
    }
    field_->setFocus();
}

/// The field is a calculator too.
void QuestionBox::showTyped() {
    const Attempt* attempt = practice_.attempt();
    if (!attempt || attempt->solved()) { // the field can keep the keys while it is hidden
        return;
    }
    const ExerciseQuestion& question = attempt->question();
    const std::optional<double> value = TypedNumber::read(field_->text()).value;
    bool plain = false;
    field_->text().toDouble(&plain);
    if (question.pointCount > 0) {
        setRemark(tr("Type the point's number, or click it on the plot."), "soft");
    } else if (value && !plain) {
        setRemark("= " + numberText(*value, 6), "soft");
    } else {
        setRemark(tr("A number to %1 significant digits, or an expression such as 1/(1+e^-0.5).")
                      .arg(question.answer.digits),
                  "soft");
    }
}

void QuestionBox::setRemark(const QString& text, const QString& style) {
    remark_->setText(text);
    remark_->setObjectName(style);
    remark_->style()->unpolish(remark_);
    remark_->style()->polish(remark_);
    field_->setAccessibleDescription(text);
}

} // namespace halfplane
