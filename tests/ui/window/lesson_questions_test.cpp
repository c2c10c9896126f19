#include "tests/ui/window/student.h"
#include "ui/lessons/progress.h"
#include "ui/models/card_choice.h"
#include "ui/models/plot_figure.h"
#include "ui/scene/staging.h"
#include "ui/window/details/card_view.h"
#include "ui/window/details/chart_panel.h"
#include "ui/window/details/detail_tabs.h"
#include "ui/window/details/points_table.h"
#include "ui/window/files/file_actions.h"
#include "ui/window/stage/plot_widget.h"
#include "ui/window/stage/sentence_bar.h"
#include "ui/window/stage/timeline.h"
#include "ui/window/stage/transport.h"

#include <QApplication>
#include <QHelpEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSlider>
#include <QTemporaryDir>

using namespace halfplane;
using testing::sampleLesson;
using testing::Student;

namespace {

QString rowOf(const Student& user, const QString& name) {
    return user.find<QWidget>(name).accessibleName();
}

/// What the Lessons menu says at the right of an entry.
QString remarkBeside(Student& user, const QString& title) {
    for (QMenu* menu : user.window().findChildren<QMenu*>()) {
        emit menu->aboutToShow();
        for (const QAction* action : menu->actions()) {
            if (action->text().section('\t', 0, 0).endsWith(". " + title)) {
                return action->text().section('\t', 1);
            }
        }
    }
    return "no such entry";
}

} // namespace

class LessonQuestionsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { forgetAllProgress(); }

    void nothingGivesAPredictionAway() {
        Student user;
        const auto telling = [&] {
            const View& view = user.session().view();
            return QList{user.sees<SentenceBar>(),
                         user.sees<Timeline>(),
                         user.sees<ChartPanel>(),
                         user.sees<DetailTabs>(),
                         showsLegend(view),
                         showsScore(view),
                         user.cardText().contains("Press Step")};
        };
        user.take(sampleLesson());
        QCOMPARE(telling(), QList<bool>(7, false));
        user.click("Two");
        QCOMPARE(telling(), QList<bool>(7, false));
        user.click("One");
        QCOMPARE(telling(), QList<bool>(7, true));
        QCOMPARE(levelOf(user.session().view()), CardLevel::Formulas);

        user.click("Next page"); // only the legend, which its question needs
        QCOMPARE(telling(), QList({false, false, false, false, true, false, false}));
        user.type("Your answer", "4.24");
        QCOMPARE(telling(), QList({false, false, false, false, true, false, false}));
        user.click("Continue");
        QVERIFY(user.sees<PointsTable>() && user.sees<PlotWidget>() && !user.sees<DetailTabs>());
        user.choose("Leave and Keep This Scene");
        QVERIFY(showsLegend(user.session().view()) && showsScore(user.session().view()));
        QVERIFY(user.sees<SentenceBar>() && user.sees<Timeline>());
    }

    void stepAndDetailsWaitForTheAnswer() {
        Student user;
        Lesson lesson = sampleLesson();
        user.take(lesson);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_End, Qt::Key_Space, Qt::Key_D}) {
            user.press(key);
        }
        QVERIFY(user.frame().step == 0 && !user.sees<Transport>() && !user.sees<DetailTabs>());
        user.click("One");
        user.press(Qt::Key_Right);
        QVERIFY(user.frame().step == 1 && user.sees<Transport>() && user.sees<DetailTabs>());

        user.click("Next page");
        user.click("Leave"); // with a question open
        user.press(Qt::Key_Home);
        user.press(Qt::Key_Right);
        QCOMPARE(user.frame().step, 1);

        lesson.pages.first().prediction->show << part::run;
        user.take(lessonFromBytes(lessonToBytes(lesson)));
        user.click("Step");
        QVERIFY(user.frame().step == 1 && user.course().predicting());
    }

    void backpropagationAsksBesideItsNetwork() {
        Student user;
        for (const int page : {2, 4}) {
            user.take(lessonEntry("backprop")->read(), page);
            QCOMPARE(Staging::of(user.session().view()).view, "network");
            QVERIFY(!user.sees<CardView>());
            user.answerWrongly();
            QVERIFY(user.sees<CardView>());
        }
    }

    void thePointerTellsNoValueUntilTheAnswer() {
        Student user;
        user.take(lessonEntry("line")->read());
        user.hoverPlot({4, 1});
        QCOMPARE(user.plot().readout(), "Point 2 (4, 1)");
        user.answerWrongly();
        user.hoverPlot({4, 1});
        QVERIFY2(user.plot().readout().contains("= 6"), qPrintable(user.plot().readout()));
    }

    void theKernelViewDoesNotDoTheTask() {
        Student user;
        Lesson lesson = lessonEntry("kernels")->read();
        user.take(lesson, 4);
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, user.button("Try a sigmoid"));
        lesson.pages[3].show << part::advice;
        user.take(lesson, 4);
        user.click("Try a sigmoid");
        QVERIFY(user.course().taskDone());
    }

    void aLessonsAxesFollowTheLanguage() {
        Student user;
        user.take(lessonEntry("backprop")->read(), 2);
        user.answerWrongly();
        user.click("Step");
        const Position position = user.session().player().position();
        user.choose("简体中文");
        QTRY_COMPARE(QString::fromStdString(user.scene().data.schema[0].name), "密度");
        QVERIFY(!user.course().predicting() && user.session().player().position() == position);
        user.choose("English");
        QTRY_COMPARE(QString::fromStdString(user.scene().data.schema[0].name), "density");
    }

    void aPageCanShowTheScoreAlone() {
        Lesson lesson = sampleLesson();
        lesson.pages[1].prediction.reset();
        lesson.pages[1].show = QStringList{part::score};
        Student user;
        user.take(lesson, 2);
        QStringList texts;
        for (const QLabel* label : user.find<Timeline>().findChildren<QLabel*>()) {
            texts << (label->isVisible() ? label->text() : QString());
        }
        QVERIFY2(texts.join("").startsWith("2 of 3"), qPrintable(texts.join('|')));
        QVERIFY(!user.sees<QSlider>());
    }

    void choicesStayInViewWithASecondTry() {
        Student user;
        user.take(sampleLesson());
        QVERIFY(!user.cardText().contains("They go in order."));
        user.click("Three");
        QCOMPARE(rowOf(user, "choice3"), "✗ Three");
        QVERIFY(user.cardText().contains("They go in order.") &&
                !user.cardText().contains("first in the list"));
        user.click("Two");
        QCOMPARE(QStringList({rowOf(user, "choice1"), rowOf(user, "choice2"), rowOf(user, "choice3")}),
                 QStringList({"✓ One", "✗ Two", "✗ Three"}));
        QVERIFY(user.cardText().contains("first in the list") && !user.cardText().contains("RIGHT"));

        user.take(sampleLesson(), 3); // a second try at yes or no could not fail
        user.click("No");
        QCOMPARE(rowOf(user, "choice1"), "✓ Yes");
    }

    void aTypedAnswerIsMarked() {
        Student user;
        user.take(sampleLesson(), 2);
        QVERIFY(user.cardText().contains("To 2 decimal places."));
        user.type("Your answer", "long");
        user.type("Your answer", "4.2");
        QVERIFY(user.cardText().contains("Give more digits") && user.course().answersOn(1).empty());
        user.type("Your answer", "9 + 9");
        QCOMPARE(rowOf(user, "wrongAnswer"), "✗ 9 + 9\nThe root is missing.");
        QVERIFY(!user.cardText().contains("4.24"));
        QCOMPARE(QApplication::focusWidget(), &user.find<QLineEdit>("answer"));
        QTest::keyClicks(QApplication::focusWidget(), "3*sqrt(2)");
        user.click("Check");
        QVERIFY(user.cardText().contains("✓ RIGHT"));
        QCOMPARE(rowOf(user, "rightAnswer"), "✓ 4.24");
    }

    void whatIsAskedIsTheLargestText() {
        Student user;
        user.take(sampleLesson());
        user.click("One");
        const Prose& task = user.find<Prose>("ask");
        QCOMPARE(task.accessibleName(), "Press Step.");
        for (const QLabel* label : user.window().findChildren<QLabel*>()) {
            QVERIFY2(!label->isVisible() || label->fontInfo().pixelSize() < task.pixels(),
                     qPrintable(label->text()));
        }
    }

    void adviceIsOfferedOnlyIfThePageSaysSo() {
        Lesson lesson = lessonFromBytes(R"({"format": "halfplane-lesson", "version": 2, "pages": [{"scene": {
            "points": [[0, 0, 0], [1, 1, 0], [0, 1, 1], [1, 0, 1]], "position": {"step": "end"},
            "model": {"kind": "svm", "options": {"svm": {"kernel": "linear", "hard-margin": true}}}}}]})");
        Student user;
        const auto advised = [&] {
            return std::ranges::any_of(user.find<SentenceBar>().findChildren<QPushButton*>(),
                                       &QWidget::isVisible);
        };
        user.take(lesson);
        QVERIFY(!advised());
        lesson.pages.first().show << part::advice;
        user.take(lesson);
        QVERIFY(advised());

        QHelpEvent hover(QEvent::ToolTip, {}, {});
        QApplication::sendEvent(&user.find<SentenceBar>(), &hover);
        QVERIFY2(user.find<SentenceBar>().toolTip().contains("margin"), qPrintable(user.sentence()));
    }

    void theKeyboardReachesTheFirstAnswerAtOnce() {
        Student user;
        user.take(sampleLesson());
        user.press(Qt::Key_Tab);
        QCOMPARE(QApplication::focusWidget(), &user.button("One"));
        user.plot().setFocus();
        user.press(Qt::Key_Tab);
        QCOMPARE(QApplication::focusWidget(), &user.button("One"));
        user.press(Qt::Key_Return);
        QVERIFY(!user.course().predicting());
        user.press(Qt::Key_Tab);
        QCOMPARE(QApplication::focusWidget(), &user.button("Show me"));
        user.press(Qt::Key_Right);
        QVERIFY(user.frame().step == 1 && user.course().taskDone());
        user.press(Qt::Key_Tab);
        user.press(Qt::Key_Return);
        user.press(Qt::Key_Tab);
        QCOMPARE(QApplication::focusWidget(), &user.find<QLineEdit>("answer"));
    }

    void aLessonEndsWithARecapAndWhatWasMissed() {
        Student user;
        user.take(sampleLesson());
        user.click("Two");
        user.click("One");
        user.click("Step");
        user.click("Continue");
        user.click("Next page");
        user.click("Yes");
        user.click("Continue");
        const QString recap = user.cardText();
        QVERIFY(recap.contains("A mistake moves the line.") && recap.contains("FIRST TRY: 1 OF 2"));
        QVERIFY(recap.contains("Which point comes first?\nThe answer: One") &&
                !recap.contains("Will it stop?"));
        user.click("Go to page 2");
        user.type("Your answer", "4.243");
        user.press(Qt::CTRL | Qt::Key_PageDown);
        user.press(Qt::CTRL | Qt::Key_PageDown);
        QVERIFY(!user.cardText().contains("STILL TO DO"));
        user.click("Try page 1 again");
        QVERIFY(user.course().predicting() && user.frame().step == 0);

        const std::vector<LessonEntry> entries = courseContents();
        user.take(entries.front().read(), maxLessonPages);
        user.click("Next page");
        user.click("Next lesson");
        QCOMPARE(user.course().lesson().id, entries.at(1).id);
    }

    void progressIsTickedKeptAndResumed() {
        const Lesson lesson = lessonEntry("perceptron")->read();
        const QString choice = QString::number(lesson.pages.first().prediction->answer + 1);
        {
            Student earlier;
            earlier.course().keepProgress();
            earlier.pick("perceptron");
            earlier.click("choice" + choice);
            earlier.click("Show me");
            earlier.click("Continue");
        }
        Student user;
        user.course().keepProgress();
        QCOMPARE(remarkBeside(user, lesson.title.en), QString("page 2 of %1").arg(lesson.pageCount()));
        user.choose("Resume “" + lesson.title.en + "”");
        QVERIFY(user.course().pageIndex() == 1 && user.course().pageDone(0) && !user.course().pageDone(1));
        for (int press = 0; press < 200 && !user.course().inRecap(); ++press) {
            user.press(Qt::Key_PageDown);
        }
        QCOMPARE(remarkBeside(user, lesson.title.en), "✓");
        QVERIFY(!lastLessonPlace());

        user.course().start(lesson); // afresh, and still ticked
        QVERIFY(user.course().pageIndex() == 0 && user.course().predicting());
        QCOMPARE(remarkBeside(user, lesson.title.en), "✓");
        user.choose("Forget My Progress…");
        user.answer("Forget");
        QCOMPARE(remarkBeside(user, lesson.title.en), "");
    }

    void aFileIsResumedUnlessItsQuestionsHaveChanged() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("week.halfplane-lesson");
        Lesson lesson = sampleLesson();
        saveLesson(path, lesson);
        Student user;
        user.course().keepProgress();
        const auto open = [&] {
            user.window().files().open(path);
            user.settle();
        };
        open();
        user.click("Next page");
        user.type("Your answer", "18");
        user.click("Leave");
        open();
        QCOMPARE(rowOf(user, "wrongAnswer"), "✗ 18\nThe root is missing.");
        user.click("Leave");
        lesson.pages[1].prediction->number = "3";
        saveLesson(path, lesson);
        open();
        QVERIFY(user.course().pageIndex() == 0 && user.course().answersOn(1).empty());
    }

    void aVersion1LessonShowsWhatItShowed() {
        Student user;
        user.take(lessonFromBytes(R"({"format": "halfplane-lesson", "version": 1, "title": "Old", "pages": [{
            "scene": {"points": [[3, 3, 1], [4, 3, 1], [1, 1, 0]], "model": {"kind": "perceptron"}, "position": {"step": 1}},
            "prediction": {"question": "What do the cards say?", "choices": ["A", "B"], "answer": 2},
            "task": {"text": "Finish.", "goal": {"at_end": true}, "solution": {"position": {"step": "end"}}}}]})"));
        const View& view = user.session().view();
        QVERIFY(user.sees<SentenceBar>() && user.sees<Timeline>() && user.sees<CardView>());
        QVERIFY(showsLegend(view) && showsScore(view) && !user.sees<ChartPanel>());
        user.click("B");
        QVERIFY(user.sees<ChartPanel>());
        user.click("Show me");
        QVERIFY(levelOf(view) == CardLevel::Derivation && !foldsCards(view));
        user.click("Continue");
        user.click("End the lesson");
        QVERIFY(!user.course().active());
    }

    void theEditorWritesEveryKey() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("mine.halfplane-lesson");
        Student user;
        user.choose("Add This Scene as a Page…");
        user.click("Prediction");
        user.click("A typed number");
        user.type("The answer", "-2.x5");
        user.type("Its fact, such as margin or w.1", "b");
        user.type("Slip 2", "3.");
        user.type("What to say to slip 2", "Mind the sign.");
        user.type("A hint, shown after a wrong try", "Look left.");
        user.click("Check the fact at a later step");
        user.click("Shown");
        const QString rule = user.find<QAbstractButton>("rule").text();
        QVERIFY2(rule.contains(' '), qPrintable(rule)); // the card's title, and not its topic
        for (const char* box :
             {"The timeline", "Advice buttons, even while predicting", "On the stage", "rule"}) {
            user.click(box);
        }
        user.click("Recap…");
        user.type("The chapter that the lesson belongs to", "Lines");
        user.click("Done");
        user.click("Save");
        user.nameFile(path);

        Student reader;
        reader.window().files().open(path);
        const LessonPage& page = reader.course().page();
        const Prediction& asked = *page.prediction;
        QCOMPARE(QStringList({asked.number, asked.fact, asked.hint.en, reader.course().lesson().chapter.en}),
                 QStringList({"-2.5", "b", "Look left.", "Lines"}));
        QVERIFY(asked.after && asked.slips.size() == 1);
        QVERIFY(asked.slips.front() == Prediction::WrongNumber({"3", {"Mind the sign."}}));
        QVERIFY(page.shows(part::advice, true) && !page.shows(part::timeline) && page.shows(part::legend));
        QVERIFY(page.place == LessonPage::Place::Stage && page.cards == QStringList{"rule"});
    }
};

HALFPLANE_TEST(LessonQuestionsTest);
#include "lesson_questions_test.moc"
