#include "ui/window/lessons/prediction_box.h"

#include "ui/lessons/course.h"
#include "ui/widgets/style.h"
#include "ui/window/lessons/prose.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <algorithm>

namespace halfplane {
namespace {

constexpr int longestAnswer = 100;

QString signFor(bool right) {
    return right ? "✓" : "✗";
}

/// A button whose text wraps and may hold formulas.
class ChoiceButton : public QPushButton {
public:
    explicit ChoiceButton(const QString& text) {
        auto* prose = new Prose(text);
        prose->alignLeft();
        prose->setAttribute(Qt::WA_TransparentForMouseEvents);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(9, 5, 6, 5);
        row->addWidget(prose);
        setAccessibleName(prose->accessibleName());
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    }

    QSize sizeHint() const override { return layout()->sizeHint(); }
    QSize minimumSizeHint() const override { return layout()->minimumSize(); }
};

/// An answer that can no longer be given: with ✓ or ✗, or faded if it was neither right nor tried.
QWidget* answerRow(const QString& text, std::optional<bool> right, const QString& objectName) {
    const QString sign = right ? signFor(*right) : QString();
    QLabel* mark = plainLabel(sign, right == false ? "warning" : "strong");
    mark->setFont(currentTheme().font(readingPixels + 1, QFont::Bold));
    mark->setFixedWidth(qRound(18 * currentTheme().scale));
    auto* prose = new Prose(text);
    prose->alignLeft();
    prose->setSoft(!right.has_value());

    auto* widget = new QWidget;
    widget->setObjectName(objectName);
    widget->setAccessibleName((sign + ' ' + prose->accessibleName()).trimmed());
    auto* row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    row->setSpacing(3);
    row->addWidget(mark, 0, Qt::AlignTop);
    row->addWidget(prose, 1);
    return widget;
}

} // namespace

PredictionBox::PredictionBox(Course& course)
    : AskBox(headingFor(course), course.predicting()), course_(course) {
    const Prediction& prediction = *course.page().prediction;
    addAsk(prediction.question);
    if (prediction.typed()) {
        addTypedAnswers();
    } else {
        addChoices();
    }
    if (!course.predicting()) {
        addProse(column(), prediction.explanation);
    } else if (!course.answersOn(course.pageIndex()).empty()) {
        addProse(column(), prediction.hint);
    }
}

QString PredictionBox::headingFor(const Course& course) {
    const std::vector<MarkedAnswer>& answers = course.answersOn(course.pageIndex());
    if (!course.predicting()) {
        return !answers.empty() && answers.back().right ? tr("✓ RIGHT") : tr("THE ANSWER");
    }
    if (!answers.empty()) {
        return tr("NOT QUITE. TRY ONCE MORE");
    }
    return course.page().prediction->typed() ? tr("WORK IT OUT") : tr("PREDICT");
}

void PredictionBox::addChoices() {
    const Prediction& prediction = *course_.page().prediction;
    const std::vector<MarkedAnswer>& answers = course_.answersOn(course_.pageIndex());
    for (int index = 0; index < std::ssize(prediction.choices); ++index) {
        const QString& text = prediction.choices[index].shown();
        const QString given = QString::number(index);
        const QString name = QString("choice%1").arg(index + 1);
        const bool tried = std::ranges::count(answers, given, &MarkedAnswer::given) > 0;
        if (course_.predicting() && !tried) {
            auto* button = new ChoiceButton(text);
            button->setObjectName(name);
            connect(button, &QPushButton::clicked, this, [this, given] { course_.answer(given); });
            column().addWidget(button);
        } else {
            const bool right = index == prediction.answer;
            column().addWidget(answerRow(text, right || tried ? std::optional(right) : std::nullopt, name));
        }
    }
}

void PredictionBox::addTypedAnswers() {
    const std::vector<MarkedAnswer>& answers = course_.answersOn(course_.pageIndex());
    for (const MarkedAnswer& answer : answers) {
        if (!answer.right) {
            column().addWidget(answerRow(answer.given + '\n' + answer.remark, false, "wrongAnswer"));
        }
    }
    if (course_.predicting()) {
        addField();
    } else {
        column().addWidget(answerRow(course_.page().prediction->answerText().shown(), true, "rightAnswer"));
    }
}

void PredictionBox::addField() {
    auto* field = new QLineEdit;
    field->setObjectName("answer");
    field->setAccessibleName(tr("Your answer"));
    field->setPlaceholderText(tr("A number, or 3/4 or sqrt(2)"));
    field->setMaxLength(longestAnswer);
    field->setFont(currentTheme().font());
    QPushButton* check = plainButton(tr("Check"), "primary");
    auto* row = new QHBoxLayout;
    row->addWidget(field, 1);
    row->addWidget(check);
    column().addLayout(row);

    if (const int decimals = course_.page().prediction->decimals(); decimals > 0) {
        column().addWidget(wrappedLabel(
            decimals == 1 ? tr("To one decimal place.") : tr("To %1 decimal places.").arg(decimals), "soft"));
    }
    auto* remark = new Prose;
    column().addWidget(remark);
    remark->hide();
    const auto submit = [this, field, remark] {
        if (const MarkedAnswer marked = course_.answer(field->text()); !marked.counts) {
            remark->setText(marked.remark);
            remark->show();
        }
    };
    connect(field, &QLineEdit::returnPressed, this, submit);
    connect(check, &QPushButton::clicked, this, submit);
}

} // namespace halfplane
