#include "tests/ui/window/student.h"
#include "ui/files/read_file.h"
#include "ui/widgets/figure_widget.h"
#include "ui/widgets/style.h"
#include "ui/window/details/card_view.h"
#include "ui/window/present/pen_layer.h"
#include "ui/window/stage/plot_widget.h"

#include <QFileInfo>
#include <QPushButton>
#include <QTemporaryDir>
#include <QWindow>

using namespace halfplane;
using testing::sampleLesson;
using testing::Student;

namespace {

class Presenting : public Student {
public:
    explicit Presenting(const Lesson& lesson) {
        take(lesson);
        togglePresent();
    }

    PenLayer& pen() { return *window().findChild<PenLayer*>(); }

    /// Through the window, so that whatever lies on top gets the mouse.
    void drag(const QWidget& widget, QPoint from, QPoint to) {
        QWindow* handle = window().windowHandle();
        QTest::mousePress(handle, Qt::LeftButton, {}, widget.mapTo(&window(), from));
        QTest::mouseMove(handle, widget.mapTo(&window(), (from + to) / 2));
        QTest::mouseMove(handle, widget.mapTo(&window(), to));
        QTest::mouseRelease(handle, Qt::LeftButton, {}, widget.mapTo(&window(), to));
        settle();
    }

    /// How far the first mark starts from a place on the plot, in pixels.
    double markOff(Vec2 place) {
        const QPointF start = pen().lines().at(0).first();
        return QLineF(start, plot().mapTo(pen().parentWidget(), pixelOf(place))).length();
    }
};

} // namespace

class PresentTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { applyTheme(Theme::light()); }

    void aPageKeepsItsNetworkAndCards() {
        Presenting user(lessonFromBytes(R"({"format": "halfplane-lesson", "version": 2, "pages": [{"scene": {
            "points": [[0, 0, 0], [1, 1, 0], [0, 1, 1], [1, 0, 1]], "model": {"kind": "bp"}, "position": {"step": 1}}}]})"));
        QVERIFY(user.sees<CardView>() && user.sees<FigureWidget>() && user.sees<PlotWidget>());
    }

    void thereIsOneLeave() {
        Presenting user(sampleLesson());
        QCOMPARE(std::ranges::count_if(
                     user.window().findChildren<QPushButton*>(),
                     [](const QPushButton* each) { return each->isVisible() && each->text() == "Leave"; }),
                 1);
        user.click("Leave");
        QVERIFY(!user.window().isFullScreen() && user.course().active());
    }

    void aClickerWalksThroughALesson() {
        Presenting user(sampleLesson());
        user.press(Qt::Key_PageDown);
        QVERIFY(user.frame().step == 0 && user.find<QWidget>("choice1").accessibleName() == "✓ One");
        user.press(Qt::Key_PageDown);
        QVERIFY(user.course().taskDone() && user.frame().step == 1);
        user.press(Qt::Key_PageDown);
        QCOMPARE(user.course().pageIndex(), 1);
        user.press(Qt::Key_PageUp);
        QCOMPARE(user.course().pageIndex(), 0);
        for (int press = 0; press < 8; ++press) {
            user.press(Qt::Key_PageDown);
        }
        QVERIFY(user.cardText().contains("A mistake moves the line.") &&
                !user.cardText().contains("FIRST TRY"));
        user.press(Qt::Key_PageUp);
        QVERIFY(user.course().onLastPage() && !user.course().inRecap());
    }

    void marksStayWithWhatTheyMark() {
        Presenting user(sampleLesson());
        const Scene before = user.scene();
        user.click("Pen");
        user.drag(user.plot(), user.pixelOf({3, 3}), user.pixelOf({2, 2}));
        QVERIFY(user.scene() == before);
        const QPoint drawnAt = user.plot().mapTo(&user.window(), user.pixelOf({3, 3}));
        user.press(Qt::Key_PageDown); // the panel opens, and the plot narrows
        user.press(Qt::Key_Minus);
        QVERIFY((user.plot().mapTo(&user.window(), user.pixelOf({3, 3})) - drawnAt).manhattanLength() > 20);
        QVERIFY(user.markOff({3, 3}) < 2);

        user.press(Qt::CTRL | Qt::Key_PageDown);
        QVERIFY(user.pen().lines().isEmpty());
        user.press(Qt::CTRL | Qt::Key_PageUp);
        user.togglePresent();
        user.togglePresent();
        QVERIFY(user.markOff({3, 3}) < 2);

        user.drag(user.plot(), user.pixelOf({3, 3}), user.pixelOf({2, 2})); // the pen is not in hand
        QVERIFY(user.scene() != before && user.pen().lines().size() == 1);
    }

    void marksAreUndoneAndCleared() {
        Presenting user(sampleLesson());
        user.press(Qt::Key_P);
        user.drag(user.plot(), user.pixelOf({3, 3}), user.pixelOf({2, 2}));
        user.drag(user.find<LessonCard>(), {20, 90}, {150, 90});
        user.click("Clear");
        QCOMPARE(user.pen().lines().size(), 0);
        user.click("Undo");
        QCOMPARE(user.pen().lines().size(), 2);
        user.press(Qt::Key_U);
        QVERIFY(user.pen().lines().size() == 1 && user.markOff({3, 3}) < 2);
        user.press(Qt::Key_Escape);
        QVERIFY(!user.pen().inHand() && user.window().isFullScreen());
    }

    void marksAreExported() {
        const QTemporaryDir folder;
        Presenting user(sampleLesson());
        user.click("Pen");
        const QPoint middle = user.pixelOf({2, 2});
        user.drag(user.plot(), middle - QPoint(40, 0), middle + QPoint(40, 0));
        const auto exported = [&](const QString& name) {
            user.click("Export…");
            user.nameFile(folder.filePath(name));
            user.returnToWindow();
            user.settle();
            return readFile(folder.filePath(name));
        };
        const QImage picture = QImage::fromData(exported("marks.png"));
        const double zoom = static_cast<double>(picture.width()) / user.window().width();
        const QPoint inWindow = user.plot().mapTo(&user.window(), middle);
        QCOMPARE(
            picture.pixelColor(qRound(zoom * inWindow.x()),
                               picture.height() - qRound(zoom * (user.window().height() - inWindow.y()))),
            currentTheme().warning);
        const QByteArray svg = exported("marks.svg");
        QVERIFY(svg.last(2000).contains(currentTheme().warning.name().toUtf8()));
        QVERIFY(exported("marks.pdf").startsWith("%PDF"));
    }
};

HALFPLANE_TEST(PresentTest);
#include "present_test.moc"
