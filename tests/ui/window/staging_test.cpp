#include "core/data/datasets.h"
#include "tests/support/test.h"
#include "tests/ui/window/window_user.h"
#include "ui/export/picture.h"
#include "ui/models/comparisons.h"
#include "ui/scene/staging.h"
#include "ui/widgets/figure_widget.h"
#include "ui/window/details/card_view.h"
#include "ui/window/details/detail_tabs.h"
#include "ui/window/details/view_pages.h"
#include "ui/window/stage/plot_widget.h"
#include "ui/window/stage/stage.h"

#include <QAbstractButton>

using namespace halfplane;
using Layout = Staging::Layout;

namespace {

Scene moonsFor(const std::string& kind, const OptionValues& options = {}) {
    Scene scene{.model = comparedModel(kind, options)};
    scene.load(Recipe{DatasetId::Moons, 12});
    return scene;
}

struct User : testing::WindowUser {
    using WindowUser::WindowUser;

    Staging staging() { return Staging::of(session().view()); }
    Stage& stage() const { return find<Stage>(); }
    QWidget& stagedView() const { return *find<ViewPages>("stagedView").currentWidget(); }
    QRect rectOf(const QWidget& widget) { return {widget.mapTo(&window(), QPoint()), widget.size()}; }

    /// In the stage's own row, whose names the tabs share.
    void clickOnStage(const QString& name) {
        for (QAbstractButton* each : stage().findChildren<QAbstractButton*>()) {
            if (each->isVisible() && (each->text() == name || each->accessibleName() == name)) {
                QTest::mouseClick(each, Qt::LeftButton);
                settle();
                return;
            }
        }
        throw std::runtime_error("not on the stage: " + name.toStdString());
    }
};

} // namespace

class StagingTest : public QObject {
    Q_OBJECT

private slots:
    void everyTabSwapsWithThePlotAndBack_data() {
        QTest::addColumn<Scene>("scene");
        QTest::addColumn<QStringList>("ids");
        QTest::newRow("perceptron") << moonsFor("perceptron", {{"form", std::string("dual")}})
                                    << QStringList{"step",   "gram", "surface", "cover",
                                                   "losses", "test", "points"};
        QTest::newRow("bp") << moonsFor("bp", {{"epochs", 5.0}})
                            << QStringList{"step", "network", "lift", "surface", "losses", "test", "points"};
        QTest::newRow("svm") << moonsFor("svm")
                             << QStringList{"step", "lift", "network", "kernel", "losses", "test", "points"};
        QTest::newRow("rbf") << moonsFor("rbf") << QStringList{"step", "network", "test", "points"};
    }

    void everyTabSwapsWithThePlotAndBack() {
        QFETCH(Scene, scene);
        QFETCH(QStringList, ids);
        User user(scene);
        auto& tabs = user.find<DetailTabs>();
        const QRect home = user.rectOf(user.plot());
        for (const QString& id : ids) {
            tabs.showView(id);
            user.click("Enlarge");
            QCOMPARE(user.staging(), (Staging{Layout::Swapped, id}));
            QVERIFY2(user.stagedView().width() > 550 && user.stagedView().height() > 350, qPrintable(id));
            QVERIFY(tabs.isAncestorOf(&user.plot()));
            user.click("Enlarge");
            QCOMPARE(user.staging(), Staging());
            QCOMPARE(tabs.currentView(), id);
        }
        QCOMPARE(user.rectOf(user.plot()), home);
        QCOMPARE(user.session().document().undoStack().count(), 0);
    }

    void theSwappedPlotStillTakesPointsAndThisStepIsAClickAway() {
        User user(moonsFor("svm"));
        user.click("Feature space");
        user.click("Enlarge");
        user.clickPlot({0, -1.3});
        QCOMPARE(user.scene().data.points.size(), 13);

        auto& tabs = user.find<DetailTabs>();
        const QList<QAbstractButton*> buttons = tabs.findChildren<QAbstractButton*>();
        QTest::mouseClick(*std::ranges::find_if(buttons,
                                                [](const QAbstractButton* each) {
                                                    return each->isVisible() && each->text() == "This step";
                                                }),
                          Qt::LeftButton);
        user.settle();
        QVERIFY(tabs.isAncestorOf(&user.find<CardView>()));
        QCOMPARE(user.staging().view, "lift");

        user.clickOnStage("Plot");
        QVERIFY(user.stage().isAncestorOf(&user.plot()));
    }

    void sideBySideSharesTheStageEvenly() {
        User user(moonsFor("bp", {{"epochs", 5.0}}));
        user.click("Network");
        user.click("Side by side");
        const QRect plot = user.rectOf(user.plot());
        const QRect view = user.rectOf(user.stagedView());
        QVERIFY(plot.right() < view.left() && std::abs(plot.width() - view.width()) <= 2);
        QVERIFY(view.width() >= 450);

        user.clickOnStage("This step");
        QCOMPARE(user.staging(), (Staging{Layout::SideBySide, "step"}));
        QVERIFY(user.stage().isAncestorOf(&user.find<CardView>()));
    }

    void presentKeepsTheViewAndSwitchesInOneClick() {
        User user(moonsFor("bp", {{"epochs", 5.0}}));
        user.click("Network");
        user.click("Enlarge");
        user.press(Qt::Key_F5);
        QVERIFY(user.stage().isAncestorOf(&user.find<FigureWidget>("diagram")));
        user.clickOnStage("Plot");
        QCOMPARE(user.staging(), Staging());
        user.clickOnStage("Side by side");
        QCOMPARE(user.staging(), (Staging{Layout::SideBySide, "network"}));
        user.click("Leave");
        QVERIFY(user.stage().isSplit());
    }

    void aViewThatDoesNotApplyLeavesThePlot() {
        User user(moonsFor("svm"));
        user.click("Kernel");
        user.click("Enlarge");
        user.click("Perceptron");
        QVERIFY(user.stage().isAncestorOf(&user.plot()));
        QCOMPARE(Picture::stagedView(user.session().showing()), "plot");
        user.click("SVM");
        QVERIFY(user.find<DetailTabs>().isAncestorOf(&user.plot()));
        QCOMPARE(Picture::stagedView(user.session().showing()), "kernel");
    }

    void aPairIsExportedAsItsTwoHalves() {
        User user(moonsFor("rbf"));
        user.click("Network");
        user.click("Side by side");
        const Showing showing = user.session().showing();
        QCOMPARE(Picture::stagedView(showing), "plot+network");
        QCOMPARE(Picture::viewsOf(showing).at(1).title, "Plot and Network");
        QVERIFY(!Picture::offers(*showing.frame, "plot+kernel"));
        const QImage pair = renderPicture(showing, "plot+network", {{1016, 400}});
        QCOMPARE(pair.copy(0, 0, 500, 400), renderPicture(showing, "plot", {{500, 400}}));
        const QImage half = pair.copy(516, 0, 500, 400).scaled(10, 8, {}, Qt::SmoothTransformation);
        const QImage alone =
            renderPicture(showing, "network", {{500, 400}}).scaled(10, 8, {}, Qt::SmoothTransformation);
        for (int pixel = 0; pixel < 80; ++pixel) {
            COMPARE_NEAR(qBlue(half.pixel(pixel % 10, pixel / 10)),
                         qBlue(alone.pixel(pixel % 10, pixel / 10)), 2);
        }
    }
};

HALFPLANE_TEST(StagingTest);
#include "staging_test.moc"
