#include "tests/support/test.h"
#include "tests/ui/window/window_user.h"
#include "ui/files/read_file.h"
#include "ui/lessons/course.h"
#include "ui/lessons/lesson_file.h"
#include "ui/lessons/slides.h"

#include <QInputDialog>
#include <QListView>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

namespace halfplane::testing {
namespace {

QString textOf(const Slides::Slide& slide) {
    QString text;
    for (const SlideParagraph& paragraph : slide.text) {
        text += paragraph.content.toText();
    }
    return text;
}

Lesson smallLesson() {
    const Scene scene = sceneOf({{{3, 3}, 1}, {{4, 3}, 1}, {{1, 1}, 0}}, "perceptron");
    LessonPage page{.title = {"Page"}, .text = {"Text."}, .start = {scene, {0}}, .cards = {"update"}};
    page.prediction = Prediction{.question = {"Which?"},
                                 .choices = {{"One"}, {"Two"}},
                                 .answer = 1,
                                 .explanation = {"Because."},
                                 .after = SavedScene{scene, {1}}};
    page.task = LessonTask{.text = {"Finish."}, .solution = SavedScene{scene, {2}}, .done = {"Finished."}};
    return {.title = {"Lesson"}, .pages = {page}, .recap = {"First.\nSecond."}};
}

} // namespace

class SlidesTest : public QObject {
    Q_OBJECT

private slots:
    void anAnswerFollowsItsQuestion() {
        const std::vector slides = Slides(smallLesson(), Theme::light(), {}).slides();
        QStringList texts;
        for (const Slides::Slide& slide : slides) {
            texts << textOf(slide) + (slide.scene ? QString::number(slide.scene->frame->step) : QString());
        }
        QCOMPARE(texts, (QStringList{"Text.QuestionWhich?OneTwo0", "Which?AnswerTwoBecause.0", "TaskFinish.0",
                                     "Finish.SolutionFinished.2", "First.Second."}));
        QVERIFY(slides[0].views == QStringList{"plot"} && slides[0].caption.isEmpty() && !slides[0].legend);
        QVERIFY(slides[1].views.contains("step") && !slides[1].caption.isEmpty() && slides[1].legend);

        Lesson withoutTask = smallLesson();
        withoutTask.pages[0].task.reset();
        QCOMPARE(Slides(withoutTask, Theme::light(), {}).slides().at(1).scene->frame->step, 1);
    }

    void aLongTextGoesOnOverSlidesAndLosesNothing() {
        for (const QString& piece : {QString("Many words go on. "), QString("很长的一段话没有标点")}) {
            Lesson lesson = smallLesson();
            lesson.recap = {};
            lesson.pages = {{.text = {piece.repeated(200).trimmed()}, .start = lesson.pages[0].start}};
            const Slides deck(lesson, Theme::light(), {});
            QString all;
            for (const Slides::Slide& slide : deck.slides()) {
                all += textOf(slide);
            }
            QVERIFY(deck.slides().size() > 3);
            QCOMPARE(all, lesson.pages[0].text.en);
            const QImage page = Canvas{{1280, 720}}.image(deck.pages({}).at(1));
            for (int x = 0; x < 500; ++x) { // between the text and the foot
                QCOMPARE(page.pixelColor(x, 676), Theme::light().paper);
            }
        }
    }

    void theMenuExportsTheOpenLessonOrAsksWhich() {
        const QTemporaryDir folder;
        QSettings().setValue("files/folder", folder.path());
        WindowUser user;
        user.choose("Export a Lesson as Slides…");
        auto* list = user.find<QInputDialog>().findChild<QListView*>();
        QCOMPARE(list->model()->rowCount(), std::ssize(builtInLessons()));
        QTest::keyClick(list, Qt::Key_Down);
        user.click("OK");
        user.nameFile("second.pdf");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(folder.filePath("second.pdf")), 60'000);
        user.settle();

        Course::of(user.session()).start(smallLesson());
        user.window().activateWindow();
        user.settle();
        user.choose("Export a Lesson as Slides…");
        user.nameFile({});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(folder.filePath("Lesson.pdf")), 60'000);
        QCOMPARE(readFile(folder.filePath("Lesson.pdf")).count("/Type /Page\n"), 6);
    }
};

HALFPLANE_TEST(SlidesTest);

} // namespace halfplane::testing

#include "slides_test.moc"
