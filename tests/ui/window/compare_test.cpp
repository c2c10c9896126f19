#include "tests/support/test.h"
#include "tests/ui/window/window_user.h"
#include "ui/figures/chart/run_chart.h"
#include "ui/figures/plot/axes.h"
#include "ui/files/scene_file.h"
#include "ui/models/comparisons.h"
#include "ui/models/plot_figure.h"
#include "ui/models/registry.h"
#include "ui/window/details/chart_panel.h"
#include "ui/window/stage/panes.h"
#include "ui/window/stage/plot_widget.h"
#include "ui/window/stage/shared_legend.h"

#include <QLabel>
#include <QPushButton>

#include <algorithm>

namespace halfplane {
namespace {

using testing::WindowUser;

/// The largest difference between a frame's model and its ghost, over the plot.
double distanceToGhost(const Frame& frame) {
    std::vector<Vec2> places;
    for (int node = 0; node < 441; ++node) {
        const auto [row, column] = std::div(node, 21);
        places.push_back({0.2 * column - 2, 0.2 * row - 2});
    }
    const std::vector<double> now = frame.model->evaluate(places);
    const std::vector<double> then = frame.ghost->on({})->evaluate(places);
    double largest = 0;
    for (std::size_t index = 0; index < now.size(); ++index) {
        largest = std::max(largest, std::abs(now[index] - then[index]));
    }
    return largest;
}

} // namespace

class CompareTest : public QObject {
    Q_OBJECT

private slots:
    void onlySupportVectorsMatter() {
        Scene scene = MainWindow::startingScene();
        scene.model.set("tol", 1e-9);
        WindowUser user(scene);
        user.click("Finish");
        user.choose("Keep only the support vectors");
        QVERIFY(user.scene().data.points.size() < 20);
        COMPARE_NEAR(distanceToGhost(user.frame()), 0, 1e-6);
        QCOMPARE(user.plot().live().layer()->boundaries.size(), 1U);
        user.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.scene() == scene);
    }

    void removingASupportVectorLeavesAGhost() {
        // Li Hang's example 7.1: without (3, 3), the widest margin lies between (1, 1) and (4, 3).
        WindowUser user(testing::sceneOf({{{3, 3}, 1}, {{4, 3}, 1}, {{1, 1}, 0}}, "svm",
                                         {{"kernel", std::string("linear")}, {"hard-margin", true}}));
        user.click("Finish");
        user.clickPlot({4, 3});
        user.press(Qt::Key_Delete);
        QVERIFY(!user.frame().ghost);
        user.press(Qt::CTRL | Qt::Key_Z);

        user.clickPlot({3, 3});
        user.choose("Remove the selected support vector");
        const std::vector<Vec2> places{{2, 2}, {2.5, 2}};
        COMPARE_NEAR(user.frame().ghost->on({})->evaluate(places)[0], 0, 1e-9);
        COMPARE_NEAR(user.frame().model->evaluate(places)[1], 0, 1e-9);
        user.clickPlot({2, 3});
        QVERIFY(!user.frame().ghost);
    }

    void aPinnedRunOutlastsAChangeOfModel() {
        WindowUser user;
        user.click("Finish");
        const std::vector<Vec2> places{{0, 0}, {1, -1}};
        const std::vector<double> pinned = user.frame().model->evaluate(places);
        user.choose("Keep as a ghost, to compare with");
        user.click("BP network");
        user.clickPlot({-1, -1});
        QVERIFY(user.frame().ghost->on({})->evaluate(places) == pinned);
        QVERIFY(sceneFromBytes(sceneToBytes({user.scene()})).scene == user.scene());
        user.choose("Remove the ghost");
        QVERIFY(user.plot().live().layer()->boundaries.empty());
    }

    void panesShareThePointsAndTheTransport() {
        WindowUser user;
        user.click("Compare");
        const QList<PlotWidget*> plots = user.window().findChildren<PlotWidget*>();
        QCOMPARE(plots.size(), 4);
        QCOMPARE(paneTitles(user.frame()),
                 (QStringList{"A  SVM · Linear", "B  SVM · Poly", "C  SVM · Gauss", "D  SVM · Sigmoid"}));
        QCOMPARE(user.scene().comparison.ownPane, 2); // the user's own Gaussian

        QTest::mouseClick(plots[3], Qt::RightButton);
        user.press(Qt::Key_Right);
        user.press(Qt::Key_Right);
        for (int pane = 0; pane < 4; ++pane) {
            const Frame& shown = *plots[pane]->live().layer()->frame;
            QCOMPARE(shown.scene.data.points.size(), 61);
            QCOMPARE(shown.step, 2);
            QVERIFY(shown.scene.model == user.scene().panes()[pane]);
        }

        user.click("paneTitle");
        user.type("C", "0.5");
        QCOMPARE(user.scene().panes()[0].options().at("C"), OptionValue(0.5));
        QVERIFY(!user.scene().panes()[1].options().contains("C"));
        QVERIFY(sceneFromBytes(sceneToBytes({user.scene()})).scene == user.scene());
        user.click("SVM");
        QCOMPARE(user.window().findChildren<PlotWidget*>().size(), 1);
    }

    void aMixedComparisonSaysWhatItShows() {
        WindowUser user;
        user.type("Held out for testing", "30");
        user.click("Compare");
        user.choose("Perceptron, BP network and SVM");
        QVERIFY(user.sentence().startsWith("Pane C: "));
        QTRY_VERIFY(user.find<ChartPanel>().settled());
        QVERIFY(user.button("Training error (%)").isChecked());
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, user.button("log scale"));
    }

    void threePanesStandInARowOverOneLegend() {
        WindowUser user;
        user.click("Blobs");
        user.click("Compare");
        user.choose("Perceptron, BP network and SVM");
        user.press(Qt::Key_End);
        auto& panes = user.find<Panes>();
        const QList<PlotWidget*> plots = panes.findChildren<PlotWidget*>();
        QCOMPARE(plots.size(), 3);
        QVERIFY(panes.width() > 1000); // the details have made way, and left their chart
        QVERIFY(panes.isAncestorOf(&user.find<ChartPanel>()));
        for (const PlotWidget* plot : plots) {
            QCOMPARE(plot->mapTo(&panes, QPoint()).y(), plots[0]->mapTo(&panes, QPoint()).y());
            QCOMPARE(plot->live().viewport(), plots[0]->live().viewport());
        }
        QStringList listed;
        for (const Overlay::LegendEntry& entry : user.find<SharedLegend>().entries()) {
            listed << entry.text.toText();
        }
        QVERIFY(listed.contains("hidden unit") && !listed.contains("earlier steps"));
        QCOMPARE(listed.count("boundary"), 1);

        user.click("Details");
        QVERIFY(!panes.isAncestorOf(&user.find<ChartPanel>()));
        QCOMPARE(plots[2]->mapTo(&panes, QPoint()).y(), plots[0]->mapTo(&panes, QPoint()).y());
        QCOMPARE(paneRects(3, {1200, 900}).back(), QRect(800, 0, 400, 900));
    }

    void twoPanesHaveTheirChartBesideThem() {
        WindowUser user;
        user.click("BP network");
        user.click("Compare");
        const auto& chart = user.find<ChartPanel>();
        QVERIFY(chart.parentWidget() == &user.find<Panes>() && chart.y() < 10);
        QVERIFY(user.plot().height() > 300 && user.plot().width() > 300);
    }

    void aLessonCanHideWhatGivesItsAnswerAway() {
        WindowUser user;
        user.click("Compare");
        const auto scores = [&] {
            return std::ranges::count_if(user.window().findChildren<QLabel*>(), [](const QLabel* label) {
                return label->isVisible() && label->text().contains(" of 60 right");
            });
        };
        QCOMPARE(scores(), 4);
        for (const char* key : {"plot.score", "plot.legend", "compare.bar"}) {
            user.session().setSetting(key, 0);
        }
        user.settle();
        QCOMPARE(scores(), 0);
        QVERIFY(user.window().findChild<SharedLegend*>()->isHidden());
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, user.button("+ Pane"));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, user.button("⋯"));
    }

    void aRunThatHasEndedShowsNoStep() {
        WindowUser user;
        user.click("Blobs");
        user.click("Compare");
        user.choose("Three perceptrons and the widest margin");
        const auto panesWithAChosenPoint = [&] {
            return std::ranges::count_if(
                user.window().findChildren<PlotWidget*>(), [](const PlotWidget* plot) {
                    return std::ranges::count(plot->live().layer()->overlay.marks, Mark::Chosen,
                                              &Overlay::MarkedPoint::mark) > 0;
                });
        };
        user.press(Qt::Key_Right);
        QVERIFY(panesWithAChosenPoint() >= 2);
        user.press(Qt::Key_End);
        QCOMPARE(panesWithAChosenPoint(), 0);
    }

    void theTwoModesRaceOverEqualEpochs() {
        // Exercise 5.5: epoch for epoch, standard BP has the lower error on the melons.
        Scene melons{.model = {"bp"}};
        melons.load({DatasetId::Watermelon});
        WindowUser user(melons);
        user.click("Compare");
        user.choose("Standard and accumulated BP, from the same weights");
        user.press(Qt::Key_End);
        QCOMPARE(paneTitles(user.frame()),
                 (QStringList{"A  BP network · Standard · η = 0.5", "B  BP network · Accumulated · η = 5"}));
        QCOMPARE(user.frame().progress.step, 2000);
        QCOMPARE(user.frame().step, 2000 * 17);
        QCOMPARE(user.frame().rivals.at(0)->step, 2000);
        const Showing showing = user.session().showing();
        QVERIFY(showing.history->samples.back().measures[0] <
                showing.rivalHistories.at(0)->samples.back().measures[0]);

        // A pane that the user lets end sooner says so.
        user.session().document().edit("Epochs", [](Scene& scene) { scene.model.set("epochs", 50.0); });
        user.settle();
        QStringList places;
        for (const QLabel* label : user.window().findChildren<QLabel*>()) {
            if (label->isVisible() && label->text().contains(" of 17 right")) {
                places << label->text().section(" · ", 0, 0);
            }
        }
        QCOMPARE(places, (QStringList{"Epoch 50", "Epoch " + QLocale().toString(2000)}));
    }

    void fourKernelsCanBeReadInASmallWindow() {
        WindowUser user;
        user.click("Compare");
        user.choose("Four kernels");
        user.press(Qt::Key_End);
        QTRY_VERIFY(user.find<ChartPanel>().settled());
        QVERIFY(user.button("log scale").isChecked()); // the sigmoid's dual is hundreds of times the others'
        const Viewport& pane = user.plot().live().viewport();
        const Extent shown = pane.extentOf(pane.area());
        QVERIFY(shown.high.y - shown.low.y > 2 * gridStep(pane, user.plot().live().theme()).y);
    }

    void everyReadyComparisonRunsAndChartsEachPane() {
        WindowUser user;
        user.click("Blobs");
        user.click("Compare");
        for (const ReadyComparison& ready : readyComparisons()) {
            user.choose(ready.title);
            user.press(Qt::Key_End);
            QVERIFY(user.frame().progress.atEnd);
            const Showing showing = user.session().showing();
            const ChartChoice chart(presenterOf(user.frame()).pictures.chart(user.frame()), showing);
            QCOMPARE(chart.spec.series.size(), ready.panes.size());
            QCOMPARE(chart.history->furthest, user.frame().progress.step * chart.stepsPerTick);
            QStringList titles = paneTitles(user.frame());
            std::ranges::for_each(titles, [](QString& title) { title.remove(0, 1); });
            QCOMPARE(titles.removeDuplicates(), 0);
        }
    }
};

HALFPLANE_TEST(CompareTest);

} // namespace halfplane

#include "compare_test.moc"
