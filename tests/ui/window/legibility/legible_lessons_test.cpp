#include "tests/support/test.h"
#include "tests/ui/window/legibility/walk.h"
#include "ui/lessons/course.h"
#include "ui/lessons/lesson_file.h"

namespace halfplane {

class LegibleLessonsTest : public QObject {
    Q_OBJECT

private slots:
    void everyPage_data() {
        QTest::addColumn<int>("index");
        QTest::addColumn<QString>("language");
        int index = 0;
        for (const LessonEntry& entry : courseContents()) {
            for (const char* language : {"en", "zh"}) {
                QTest::addRow("%s-%s", qPrintable(entry.id), language) << index << language;
            }
            ++index;
        }
    }

    /// As it opens, and again with its answer and its task's solution, which show more.
    void everyPage() {
        QFETCH(const int, index);
        QFETCH(const QString, language);
        testing::Walk walk(language);
        Course& course = Course::of(walk.session());
        course.start(courseContents().at(index).read());
        for (int page = 0; page < course.lesson().pageCount(); ++page) {
            course.turnTo(page);
            walk.look(QString("page %1").arg(page + 1));
            if (course.predicting() || course.page().task) {
                if (course.predicting()) {
                    course.forward();
                }
                course.showSolution();
                walk.look(QString("page %1, solved").arg(page + 1));
            }
        }
        course.goOn();
        walk.look("recap");
        QCOMPARE(walk.faultCount(), 0);
    }
};

HALFPLANE_TEST(LegibleLessonsTest);

} // namespace halfplane

#include "legible_lessons_test.moc"
