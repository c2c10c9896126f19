#include "ui/window/lessons/lesson_card.h"

#include "ui/lessons/course.h"
#include "ui/widgets/style.h"
#include "ui/window/lessons/prediction_box.h"
#include "ui/window/lessons/recap.h"

#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>

namespace halfplane {
namespace {

/// A dash for each page: dark once it is done, and thick while it is open.
class PageTicks : public QWidget {
public:
    explicit PageTicks(const Course& course) : current_(course.inRecap() ? -1 : course.pageIndex()) {
        for (int page = 0; page < course.lesson().pageCount(); ++page) {
            done_ << course.pageDone(page);
        }
        setFixedHeight(qRound(5 * currentTheme().scale));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = currentTheme();
        const double share = width() / static_cast<double>(done_.size());
        const double gap = std::min(4.0, share / 4);
        const double pitch = (width() + gap) / static_cast<double>(done_.size());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        for (int page = 0; page < done_.size(); ++page) {
            const double inset = page == current_ ? 0 : 1;
            painter.setBrush(done_[page] ? theme.ink : theme.tint(theme.ink, page == current_ ? 0.45 : 0.15));
            painter.drawRoundedRect(QRectF(page * pitch, inset, pitch - gap, height() - 2 * inset), 1.5, 1.5);
        }
    }

private:
    QList<bool> done_;
    int current_;
};

} // namespace

LessonCard::LessonCard(Course& course, QWidget& plot, bool presenting, QWidget* parent)
    : QFrame(parent), course_(course), plot_(plot), presenting_(presenting) {
    setObjectName("card");
    setAccessibleName(tr("Lesson"));
    setFocusPolicy(Qt::ClickFocus);
    (new QVBoxLayout(this))->setContentsMargins(11, 8, 11, 10);
    connect(&course, &Course::pageChanged, this, &LessonCard::showPage);
    connect(&course, &Course::progressChanged, this, &LessonCard::showProgress);
    rebuild();
}

void LessonCard::showPage() {
    rebuild();
    if (course_.active()) {
        setFocus();
    }
}

void LessonCard::showProgress() {
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    const auto* oldField = body_->findChild<QLineEdit*>();
    const QString typed = oldField ? oldField->text() : QString();
    if (hadFocus) {
        setFocus(); // or it would pass to some control when the old body goes
    }
    rebuild();
    if (auto* field = body_->findChild<QLineEdit*>()) {
        field->setText(typed);
        field->selectAll();
        if (hadFocus) {
            field->setFocus();
        }
    }
    emit advanced(lastPart_);
}

void LessonCard::rebuild() {
    if (body_) {
        if (!course_.active() && isAncestorOf(window()->focusWidget())) {
            plot_.setFocus();
        }
        body_->hide();
        std::exchange(body_, nullptr)->deleteLater(); // one of its buttons may have asked for this
    }
    if (!course_.active()) {
        hide();
        return;
    }
    body_ = new QWidget(this);
    auto* column = new QVBoxLayout(body_);
    column->setContentsMargins({});
    column->setSpacing(5);
    addHeading(*column);
    lastPart_ = body_;
    QWidget* contents = course_.inRecap() ? new Recap(course_) : makePage();
    column->addWidget(contents);
    layout()->addWidget(body_);
    body_->show();
    show();
    orderTabs(*contents);
}

void LessonCard::orderTabs(QWidget& contents) {
    QList<QWidget*> stops = contents.findChildren<QWidget*>();
    for (QPushButton* button : body_->findChildren<QPushButton*>(Qt::FindDirectChildrenOnly)) {
        stops << button;
    }
    stops.prepend(this);
    QWidget* previous = &plot_;
    for (QWidget* stop : std::as_const(stops)) {
        if (auto* button = qobject_cast<QPushButton*>(stop)) {
            button->setAutoDefault(true); // Enter presses it too
        }
        if (stop->focusPolicy() != Qt::NoFocus) {
            setTabOrder(std::exchange(previous, stop), stop);
        }
    }
}

void LessonCard::addHeading(QBoxLayout& column) {
    auto* row = new QHBoxLayout;
    column.addLayout(row);
    row->setSpacing(4);
    const auto addButton = [&](const QString& sign, const QString& help, auto action) {
        QPushButton* button = plainButton(sign, "remedy", help);
        button->setAccessibleName(help);
        connect(button, &QPushButton::clicked, &course_, action);
        row->addWidget(button);
        return button;
    };
    const Lesson& lesson = course_.lesson();
    const bool recap = course_.inRecap();
    addButton("‹", tr("Previous page"), &Course::previousPage)->setEnabled(recap || course_.pageIndex() > 0);
    row->addWidget(plainLabel(
        recap ? tr("The end") : tr("%1 of %2").arg(course_.pageIndex() + 1).arg(lesson.pageCount()), "soft"));
    addButton("›", tr("Next page"), &Course::goOn)->setEnabled(!recap);
    row->addStretch();
    if (recap) {
        addButton(tr("Again"), tr("Start the lesson again"), &Course::restartLesson);
    } else {
        addButton(tr("Again"), tr("Start the page again"), &Course::restartPage);
    }
    if (!presenting_) {
        addButton(tr("Leave"), tr("Leave the lesson, and return to your own work"), &Course::leave);
    }
    column.addWidget(new PageTicks(course_));
    column.addWidget(wrappedLabel(lesson.title.shown(), "small"));
    if (const QString title = recap ? tr("Recap") : course_.page().title.shown(); !title.isEmpty()) {
        column.addWidget(wrappedLabel(title, "strong"));
    }
}

QWidget* LessonCard::makePage() {
    const LessonPage& page = course_.page();
    auto* contents = new QWidget;
    auto* column = new QVBoxLayout(contents);
    column->setContentsMargins({});
    column->setSpacing(8);
    const auto addPart = [&](QWidget* part) { column->addWidget(lastPart_ = part); };
    addProse(*column, page.text);
    if (page.prediction) {
        addPart(new PredictionBox(course_));
    }
    if (page.task && !course_.predicting()) { // it would give the answer away
        addPart(makeTask());
    }
    if (course_.pageDone(course_.pageIndex()) && !presenting_) {
        QPushButton* onward = plainButton(tr("Continue"), "primary");
        connect(onward, &QPushButton::clicked, &course_, &Course::goOn);
        column->addWidget(lastPart_ = onward, 0, Qt::AlignRight);
    }
    return contents;
}

QWidget* LessonCard::makeTask() {
    const LessonTask& task = *course_.page().task;
    const bool done = course_.taskDone();
    auto* box = new AskBox(done ? tr("✓ DONE") : tr("YOUR TURN"), !done);
    box->addAsk(course_.doneAsClaimed() && !task.done.empty() ? task.done : task.text);
    if (task.solution && !done) {
        QPushButton* solve = plainButton(tr("Show me"), "remedy", tr("Show one way to do it."));
        connect(solve, &QPushButton::clicked, &course_, &Course::showSolution);
        box->column().addWidget(solve, 0, Qt::AlignRight);
    }
    return box;
}

} // namespace halfplane
