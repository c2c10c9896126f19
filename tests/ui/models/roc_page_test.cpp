#include "tests/support/test.h"
#include "tests/ui/window/window_user.h"
#include "ui/files/atomic_write.h"
#include "ui/files/read_file.h"
#include "ui/models/testing/confusion_figure.h"
#include "ui/models/testing/roc_figure.h"
#include "ui/models/testing/roc_widget.h"
#include "ui/window/stage/plot_widget.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QTemporaryDir>

namespace halfplane {
namespace {

using testing::WindowUser;

/// Its machine is f(x) = x₁. From the top, the held-out points rank + − + − −, so five of their six pairs are
/// in order.
Scene ranked() {
    Scene scene =
        testing::sceneOf({{{-1, 0}, 0}, {{1, 0}, 1}}, "svm", {{"kernel", "linear"}, {"hard-margin", true}});
    scene.editPoints() += QList<Row>{
        {{3, 1}, 1, true}, {{2, 1}, 0, true}, {{0.5, 1}, 1, true}, {{-2, 1}, 0, true}, {{-3, 1}, 0, true}};
    scene.data.schema = {{"u"}, {"v"}};
    scene.home = scene.aroundPoints();
    return scene;
}

RocWidget& openRoc(WindowUser& user) {
    user.click("Finish »");
    user.click("Test");
    user.click("ROC");
    return user.find<RocWidget>();
}

void drag(WindowUser& user, RocWidget& widget, const RocPoint& from, const RocPoint& to) {
    const QPoint end = widget.roc()->pixelOf(to).toPoint();
    QTest::mousePress(&widget, Qt::LeftButton, {}, widget.roc()->pixelOf(from).toPoint());
    testing::moveMouse(widget, end, Qt::LeftButton);
    QTest::mouseRelease(&widget, Qt::LeftButton, {}, end);
    user.settle();
}

Confusion heldOutCounts(const WindowUser& user) {
    return dynamic_cast<const ConfusionFigure&>(*user.find<FigureWidget>("confusion").figure())
        .matrices()
        .at(1)
        .counts;
}

} // namespace

class RocPageTest : public QObject {
    Q_OBJECT

private slots:
    void theCurveSaysWhosePointsItRanks() {
        WindowUser user(ranked());
        const RocWidget& widget = openRoc(user);
        QCOMPARE(widget.roc()->title(), "Held-out points");
        QCOMPARE(widget.roc()->curve()->area(), 5.0 / 6);
        QCOMPARE(widget.roc()->readings().at(2), "False positives: 33.3% (1 of 3 in Class 0)");

        user.session().document().edit({}, [](Scene& scene) { scene.editPoints().resize(3); });
        user.click("Finish »");
        QCOMPARE(widget.roc()->title(), "Training points"); // one held-out class makes no curve
        QCOMPARE(widget.roc()->curve()->area(), 1);
    }

    void draggingMovesTheBoundaryAndTheMatricesUntilReset() {
        WindowUser user(ranked());
        RocWidget& widget = openRoc(user);
        const auto isPositive = [&](Vec2 place) {
            const QColor colour = user.plot().grab().toImage().pixelColor(user.pixelOf(place));
            const auto leansToBlue = [](const QColor& each) { return each.blue() > each.red(); };
            return leansToBlue(colour) == leansToBlue(Theme::light().positive());
        };
        QVERIFY(isPositive({1.6, 0.4}));
        QVERIFY(!user.button("Reset threshold").isEnabled());

        drag(user, widget, {0, 1.0 / 3, 1}, {0, 0, 0.5});
        QCOMPARE(user.session().view().threshold, 2.5);
        QVERIFY(!isPositive({1.6, 0.4}));
        user.click("Confusion");
        QCOMPARE(heldOutCounts(user).precision(1), 1);
        QCOMPARE(heldOutCounts(user).recall(1), 0.5);
        QCOMPARE(heldOutCounts(user).balancedAccuracy(), 0.75);

        user.click("Reset threshold");
        QVERIFY(!user.session().view().threshold);
        QVERIFY(isPositive({1.6, 0.4}));
        QCOMPARE(heldOutCounts(user).count(0, 1), 1);
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, user.button("Reset threshold"));
    }

    void keysMoveTheThresholdAndNotTheRun() {
        WindowUser user(ranked());
        openRoc(user).setFocus();
        const Step step = user.frame().step;
        const std::optional<double>& threshold = user.session().view().threshold;
        user.press(Qt::Key_Left);
        QCOMPARE(threshold, 1.25);
        user.press(Qt::Key_Right);
        QVERIFY(!threshold);
        for (int press = 0; press < 3; ++press) {
            user.press(Qt::Key_Up);
        }
        QCOMPARE(threshold, -3);
        user.press(Qt::Key_Home);
        QVERIFY(!threshold);
        QCOMPARE(user.frame().step, step);

        user.press(Qt::Key_Down);
        user.press(Qt::CTRL | Qt::Key_1); // another model, whose outputs are in other units
        QVERIFY(!threshold);
    }

    void tenClassesHaveNoCurveAndScrollInsteadOfShrinking() {
        QList<Row> points;
        for (int label = 0; label < maxClasses; ++label) {
            points << Row{{1.0 * label, 0}, label} << Row{{1.0 * label, 1}, label, true};
        }
        Scene scene = testing::sceneOf(points);
        scene.editPoints() = points; // with their own split
        WindowUser user(scene);
        user.window().resize(1280, 720);
        user.click("Test");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, user.button("ROC"));
        const FigureWidget& matrices = user.find<FigureWidget>("confusion");
        QTRY_VERIFY(matrices.height() >= 2 * (maxClasses + 4) * 15);
    }

    void theMenuPredictsAFileAtTheThreshold() {
        const QTemporaryDir folder;
        writeAtomically(folder.filePath("new.csv"), "\xCD\xF5,u,v\nA,1,0\nB,4,0\nC,,0\n"); // 王 in GB18030
        WindowUser user(ranked());
        drag(user, openRoc(user), {0, 1.0 / 3, 1}, {0, 0, 0.5});
        const auto name = [&](const QString& file) {
            user.find<QLineEdit>("fileNameEdit").setText(folder.filePath(file));
            user.nameFile({});
        };
        user.choose("Predict a File's Rows…");
        name("new.csv");
        user.answer("Read as Chinese (GB18030)");
        name("out.csv");
        QCOMPARE(readFile(folder.filePath("out.csv")),
                 "\xEF\xBB\xBF王,u,v,prediction,value\r\nA,1,0,0,1\r\nB,4,0,1,4\r\nC,,0,,\r\n");
    }
};

HALFPLANE_TEST(RocPageTest);

} // namespace halfplane

#include "roc_page_test.moc"
