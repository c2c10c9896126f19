#include "ui/window/lessons/lesson_card.h"

#include "ui/lessons/course.h"
#include "ui/lessons/lesson_file.h"
#include "ui/widgets/style.h"
#include "ui/window/lessons/prose.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace halfplane {
namespace {

/// A button whose text wraps and may hold formulas.
class ChoiceButton : public QPushButton {
public:
    explicit ChoiceButton(const QString& text) {
        auto* prose = new Prose(text);
        prose->setAttribute(Qt::WA_TransparentForMouseEvents);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(9, 4, 6, 4);
        row->addWidget(prose);
        setAccessibleName(prose->accessibleName());
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    }

    QSize sizeHint() const override { return layout()->sizeHint(); }
    QSize minimumSizeHint() const override { return layout()->minimumSize(); }
};

QLabel* wrappedLabel(const QString& text, const QString& name) {
    QLabel* label = plainLabel(text, name);
    label->setWordWrap(true);
    label->setMinimumWidth(1); // a long word must not widen the card
    return label;
}

void addRule(QBoxLayout& column) {
    auto* rule = new QFrame;
    rule->setObjectName("rule");
    rule->setFixedHeight(1);
    column.addWidget(rule);
}

void addProse(QBoxLayout& column, const LessonText& text) {
    if (!text.empty()) {
        column.addWidget(new Prose(text.shown()));
    }
}

} // namespace

LessonCard::LessonCard(Course& course, QWidget* parent) : QFrame(parent), course_(course) {
    setObjectName("card");
    setAccessibleName(tr("Lesson"));
    (new QVBoxLayout(this))->setContentsMargins(11, 6, 11, 10);
    connect(&course, &Course::pageChanged, this, &LessonCard::rebuild);
    connect(&course, &Course::progressChanged, this, &LessonCard::rebuild);
    rebuild();
}

void LessonCard::rebuild() {
    const QWidget* focused =
        body_ && body_->isAncestorOf(window()->focusWidget()) ? window()->focusWidget() : nullptr;
    const QString focusedName = focused ? focused->accessibleName() : QString();
    if (body_) {
        body_->hide();
        std::exchange(body_, nullptr)->deleteLater(); // one of its buttons may have asked for this
    }
    if (!course_.active()) {
        hide();
        return;
    }
    body_ = new QWidget;
    auto* column = new QVBoxLayout(body_);
    column->setContentsMargins({});
    column->setSpacing(5);
    const LessonPage& page = course_.page();
    addHeading(*column);
    addProse(*column, page.text);
    if (page.prediction) {
        addPrediction(*column);
    }
    // The task would give the answer away.
    if (!course_.predicting()) {
        if (page.task) {
            addTask(*column);
        }
        addEnding(*column);
    }
    layout()->addWidget(body_);
    body_->show();
    if (parentWidget()) { // or it would open as a window
        show();
    }
    for (QPushButton* button : body_->findChildren<QPushButton*>()) {
        if (!focusedName.isEmpty() && button->accessibleName() == focusedName) {
            button->setFocus();
        }
    }
}

void LessonCard::addHeading(QBoxLayout& column) {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    const auto addButton = [&](const QString& sign, const QString& style, const QString& help, auto action) {
        QPushButton* button = plainButton(sign, style, help);
        button->setAccessibleName(help);
        connect(button, &QPushButton::clicked, &course_, action);
        row->addWidget(button);
        return button;
    };
    const Lesson& lesson = course_.lesson();
    addButton("‹", "remedy", tr("Previous page"), &Course::previousPage)->setEnabled(course_.pageIndex() > 0);
    row->addSpacing(4);
    row->addWidget(plainLabel(tr("%1 of %2").arg(course_.pageIndex() + 1).arg(lesson.pageCount()), "soft"));
    row->addSpacing(4);
    addButton("›", "remedy", tr("Next page"), &Course::nextPage)->setEnabled(!course_.onLastPage());
    row->addStretch();
    addButton(tr("Again"), "quiet", tr("Start the page again"), &Course::restartPage);
    addButton(tr("Leave"), "quiet", tr("Leave the lesson, and return to your own work"), &Course::leave);
    column.addLayout(row);
    column.addWidget(wrappedLabel(lesson.title.shown(), "small"));
    if (const LessonText& title = course_.page().title; !title.empty()) {
        column.addWidget(wrappedLabel(title.shown(), "strong"));
    }
}

void LessonCard::addPrediction(QBoxLayout& column) {
    const Prediction& prediction = *course_.page().prediction;
    addRule(column);
    if (const std::optional<int> chosen = course_.choice()) {
        const bool right = chosen == prediction.answer;
        column.addWidget(right ? plainLabel(tr("✓ RIGHT"), "heading")
                               : plainLabel(tr("NOT QUITE"), "heading"));
        // A class whose teacher has revealed the answer with a clicker has chosen nothing, so both stay.
        addProse(column, prediction.question);
        column.addWidget(new Prose(tr("The answer: %1").arg(prediction.answerText().shown())));
        addProse(column, prediction.explanation);
        return;
    }
    column.addWidget(plainLabel(tr("PREDICT"), "heading"));
    addProse(column, prediction.question);
    for (int index = 0; index < std::ssize(prediction.choices); ++index) {
        auto* button = new ChoiceButton(prediction.choices[index].shown());
        button->setObjectName(QString("choice%1").arg(index + 1));
        connect(button, &QPushButton::clicked, this, [this, index] { course_.choose(index); });
        column.addWidget(button);
    }
}

void LessonCard::addTask(QBoxLayout& column) {
    const LessonTask& task = *course_.page().task;
    const bool done = course_.taskDone();
    addRule(column);
    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(done ? tr("✓ DONE") : tr("YOUR TURN"), "heading"), 1);
    if (task.solution && !done) {
        QPushButton* solve = plainButton(tr("Show me"), "quiet", tr("Show one way to do it."));
        connect(solve, &QPushButton::clicked, &course_, &Course::showSolution);
        row->addWidget(solve);
    }
    column.addLayout(row);
    addProse(column, course_.doneAsClaimed() && !task.done.empty() ? task.done : task.text);
}

/// Once a page has nothing left to ask, one button leads on.
void LessonCard::addEnding(QBoxLayout& column) {
    if (course_.page().task && !course_.taskDone()) {
        return;
    }
    QPushButton* onward = plainButton(tr("Continue"), "remedy");
    column.addWidget(onward, 0, Qt::AlignRight);
    if (!course_.onLastPage()) {
        connect(onward, &QPushButton::clicked, &course_, &Course::nextPage);
        return;
    }
    const std::vector<Lesson> lessons = builtInLessons();
    const auto current = std::ranges::find(lessons, course_.lesson().id, &Lesson::id);
    if (lessons.end() - current > 1) {
        onward->setText(tr("Next lesson"));
        connect(onward, &QPushButton::clicked, this, [this, next = current[1]] { course_.start(next); });
    } else {
        onward->setText(tr("End the lesson"));
        connect(onward, &QPushButton::clicked, &course_, &Course::leave);
    }
}

} // namespace halfplane
