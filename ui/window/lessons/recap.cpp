#include "ui/window/lessons/recap.h"

#include "ui/lessons/course.h"
#include "ui/lessons/lesson_file.h"
#include "ui/widgets/style.h"
#include "ui/window/lessons/card_pieces.h"
#include "ui/window/lessons/prose.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace halfplane {

Recap::Recap(Course& course) : course_(course) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    for (const QString& line : course.lesson().recap.shown().split('\n')) {
        if (!line.trimmed().isEmpty()) {
            auto* row = new QHBoxLayout;
            row->addWidget(plainLabel("•", "soft"), 0, Qt::AlignTop);
            row->addWidget(new Prose(line), 1);
            column->addLayout(row);
        }
    }
    addWayOn(*column); // before the lists, which may be long
    addScore(*column);
    addOpenPages(*column);
}

void Recap::addScore(QBoxLayout& column) {
    int answered = 0;
    QList<int> missed;
    for (int page = 0; page < course_.lesson().pageCount(); ++page) {
        if (const std::vector<MarkedAnswer>& answers = course_.answersOn(page); !answers.empty()) {
            ++answered;
            if (!answers.front().right) {
                missed << page;
            }
        }
    }
    if (answered == 0) {
        return;
    }
    auto* box =
        new AskBox(tr("RIGHT AT THE FIRST TRY: %1 OF %2").arg(answered - missed.size()).arg(answered), false);
    for (const int page : std::as_const(missed)) {
        addMissed(box->column(), page);
    }
    column.addWidget(box);
}

void Recap::addMissed(QBoxLayout& column, int page) {
    const LessonPage& missed = course_.lesson().pages.at(page);
    QPushButton* again = plainButton(tr("Try again"), "remedy");
    again->setAccessibleName(tr("Try page %1 again").arg(page + 1));
    connect(again, &QPushButton::clicked, this, [&course = course_, page] {
        course.turnTo(page);
        course.restartPage();
    });
    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel("✗", "warning"));
    row->addWidget(wrappedLabel(QString("%1. %2").arg(page + 1).arg(missed.title.shown()), "strong"), 1);
    row->addWidget(again);
    column.addSpacing(3);
    column.addLayout(row);
    addProse(column, missed.prediction->question);
    if (!course_.predictionOpen(page)) {
        auto* answer = new Prose(tr("The answer: %1").arg(missed.prediction->answerText().shown()));
        answer->setSoft(true);
        column.addWidget(answer);
    }
}

void Recap::addOpenPages(QBoxLayout& column) {
    constexpr int inRow = 6;
    auto* grid = new QGridLayout;
    grid->setColumnStretch(inRow, 1);
    auto box = std::make_unique<AskBox>(tr("PAGES STILL TO DO"), false);
    box->column().addLayout(grid);
    for (int page = 0; page < course_.lesson().pageCount(); ++page) {
        if (!course_.pageDone(page)) {
            QPushButton* button = plainButton(QString::number(page + 1), "remedy",
                                              course_.lesson().pages.at(page).title.shown());
            button->setAccessibleName(tr("Go to page %1").arg(page + 1));
            connect(button, &QPushButton::clicked, this, [this, page] { course_.turnTo(page); });
            grid->addWidget(button, grid->count() / inRow, grid->count() % inRow);
        }
    }
    if (grid->count() > 0) {
        column.addWidget(box.release());
    }
}

void Recap::addWayOn(QBoxLayout& column) {
    const std::optional<LessonEntry> next = lessonEntry(course_.lesson().id, 1);
    QPushButton* onward = plainButton(next ? tr("Next lesson") : tr("End the lesson"), "primary");
    connect(onward, &QPushButton::clicked, this,
            [this, next] { next ? course_.start(next->read()) : course_.leave(); });
    auto* row = new QHBoxLayout;
    row->addWidget(wrappedLabel(next ? next->title.shown() : QString(), "soft"), 1);
    row->addWidget(onward);
    column.addLayout(row);
}

} // namespace halfplane
