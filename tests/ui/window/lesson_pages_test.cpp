#include "tests/ui/window/student.h"
#include "ui/widgets/language.h"
#include "ui/window/details/detail_tabs.h"

#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

using namespace halfplane;
using testing::Student;

namespace {

/// How far the sidebar with the card would have to scroll.
int overflow(const Student& user) {
    QWidget* widget = &user.find<LessonCard>();
    while (!qobject_cast<QScrollArea*>(widget)) {
        widget = widget->parentWidget();
    }
    const auto* scroller = static_cast<QScrollArea*>(widget);
    return scroller->verticalScrollBar()->maximum() + scroller->horizontalScrollBar()->maximum();
}

/// What the student must read or press next needs no scrolling.
void checkInSight(Student& user, const QWidget& widget) {
    QTRY_COMPARE(widget.visibleRegion().boundingRect(), widget.rect());
    QCOMPARE(user.window().size(), QSize(1280, 720));
}

void playPage(Student& user) {
    const LessonPage page = user.course().page();
    QCOMPARE(overflow(user), 0);
    if (page.prediction) {
        user.answerWrongly();
    }
    if (page.place == LessonPage::Place::Panel && page.shows(part::panel)) {
        QCOMPARE(user.find<DetailTabs>().currentView(), page.view);
    }
    if (page.task) {
        QVERIFY(!user.course().taskDone());
        checkInSight(user, user.find<Prose>("ask"));
        user.course().showSolution();
        user.settle();
        QVERIFY(user.course().doneAsClaimed());
    }
    checkInSight(user, *user.find<LessonCard>().findChildren<QPushButton*>("primary").last());
}

} // namespace

class LessonPagesTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { setLanguage("en"); }

    void everyPageFitsAndCanBeDone_data() {
        QTest::addColumn<Lesson>("lesson");
        QTest::addColumn<QString>("language");
        for (const Lesson& lesson : builtInLessons()) {
            QTest::addRow("%s en", qPrintable(lesson.id)) << lesson << "en";
            QTest::addRow("%s zh", qPrintable(lesson.id)) << lesson << "zh";
        }
    }

    void everyPageFitsAndCanBeDone() {
        QFETCH(Lesson, lesson);
        QFETCH(QString, language);
        setLanguage(language);
        Student user;
        user.course().start(lesson);
        do {
            user.settle();
            playPage(user);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(user.course().page().title.en));
        } while (user.course().nextPage());
        user.course().goOn();
        user.settle();
        checkInSight(user, *user.find<LessonCard>().findChildren<QPushButton*>("primary").last());
    }
};

HALFPLANE_TEST(LessonPagesTest);
#include "lesson_pages_test.moc"
