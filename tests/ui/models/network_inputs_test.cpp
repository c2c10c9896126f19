#include "tests/support/test.h"
#include "tests/ui/explain/card_check.h"
#include "tests/ui/window/window_user.h"
#include "ui/models/comparisons.h"
#include "ui/models/frame_display.h"
#include "ui/models/network/focus.h"
#include "ui/models/network/network_view.h"
#include "ui/models/network/presenter.h"

#include <QTableView>

#include <set>

namespace halfplane {
namespace {

using List = std::vector<double>;

/// 40 points of ten classes, for a 784–64–10 network.
Scene pictures() {
    constexpr int inputs = 784;
    Random random(3);
    Dataset data{.schema = Schema(inputs), .columns = firstRows(inputs)};
    while (data.classNames.size() < 10) {
        data.addClass();
    }
    List values(inputs);
    for (int point = 0; point < 40; ++point) {
        std::ranges::generate(values, [&] { return random.normal(); });
        data.points << Row{Values(values), point % 10};
    }
    Scene scene;
    scene.load("pictures", data);
    scene.model = comparedModel("bp", {{"hidden", List{64}}, {"epochs", 1.0}});
    return scene;
}

Scene watermelons(const OptionValues& options = {}) {
    Scene scene;
    scene.load(Recipe{DatasetId::Watermelon3});
    scene.model = comparedModel("bp", options);
    return scene;
}

/// The units of a layer that can be pointed at in the diagram.
std::set<int> drawnUnits(const Showing& showing, int layer) {
    const auto figure = networkFigure(showing, {{400, 250}});
    std::set<int> units;
    for (int y = 0; y < 250; y += 6) {
        for (int x = 0; x < 400; x += 6) {
            if (const Subject subject = figure->subjectAt(QPoint(x, y));
                subject.kind == Subject::Kind::Unit && subject.layer == layer) {
                units.insert(subject.index);
            }
        }
    }
    return units;
}

} // namespace

class NetworkInputsTest : public QObject {
    Q_OBJECT

private slots:
    void exercise55ComparesBothModesOnWatermelon3() {
        testing::WindowUser user;
        for (const char* button : {"Watermelon 3.0α", "Watermelon 3.0α", "BP network", "Compare"}) {
            user.click(button);
        }
        const auto standard = [&]() -> const Frame& { return user.frame(); };
        const auto accumulated = [&]() -> const Frame& { return *user.frame().rivals.at(0); };
        QCOMPARE(shownNetwork(standard()).inputCount(), 19); // 17 categories, density and sugar
        QVERIFY(shownNetwork(standard()).network.weights == shownNetwork(accumulated()).network.weights);

        // An epoch is 17 updates of one, and a single update of the other.
        user.click("Step");
        QCOMPARE(standard().step, 17);
        QCOMPARE(accumulated().step, 1);
        user.click("Finish");
        QCOMPARE(standard().step, 17 * accumulated().step);
        for (const Frame* pane : {&standard(), &accumulated()}) {
            QCOMPARE(pane->trainingRight, 17);
            QVERIFY(shownNetwork(*pane).errors[0] < 1e-3);
        }
        QVERIFY2(user.sentence().contains("17 of 17 points are right"), qPrintable(user.sentence()));
    }

    void cardsAndTableNameTheInputs() {
        testing::WindowUser user(watermelons({{"epochs", 2.0}}));
        user.click("Step");
        user.click("Network");
        auto& table = user.find<QTableView>("weightsTable");
        QCOMPARE(table.model()->rowCount(), (19 + 1) * 8 + 8 + 1);
        const QModelIndex fromDensity = table.model()->index(17 * 8, 0);
        QVERIFY(fromDensity.data(Qt::ToolTipRole).toString().contains("density"));
        table.scrollTo(fromDensity);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(fromDensity).center());
        const QString cards = testing::cardText(networkExplainer().cards(user.session().showing()));
        QVERIFY2(cards.contains("v₁₈,₁") && cards.contains("15 more") && cards.contains("(density)"),
                 qPrintable(cards));
    }

    void theTableReachesTheLastOf50890Weights() {
        testing::WindowUser user(pictures());
        user.click("Step");
        user.click("Network");
        auto& table = user.find<QTableView>("weightsTable");
        QTest::keyClick(&table, Qt::Key_Down);
        QTest::keyClick(&table, Qt::Key_End, Qt::ControlModifier);
        QCOMPARE(table.currentIndex().row(), (784 + 1) * 64 + (64 + 1) * 10 - 1);
        QVERIFY(user.session().view().selected == Subject::threshold(2, 9));
    }

    void cardsStayFewAndShortWith784Inputs() {
        const std::vector<Card> cards = networkExplainer().cards({frameAt(pictures(), {3})});
        QCOMPARE(testing::cardFaults(cards), QStringList());
        const QString text = testing::cardText(cards);
        QVERIFY(cards.size() <= 12);
        QVERIFY2(text.size() < 4000 && text.contains("780 more"), qPrintable(text));
    }

    void theDiagramDrawsTheAxesTheStrongestAndTheSelected() {
        Scene scene = pictures();
        List weights = shownNetwork(*frameAt(scene, {0})).network.weights;
        weights.at(500 * 64 + 7) = -50;
        scene.model.set("weights", weights);
        scene.setAxes({20, 30});
        Showing showing{frameAt(scene, {1})};
        showing.view.selected = Subject::weight(1, 700, 3);
        const std::set<int> inputs = drawnUnits(showing, 0);
        QCOMPARE(inputs.size(), 10U);
        QVERIFY(std::ranges::includes(inputs, std::set{20, 30, 500, 700}));
        QCOMPARE(drawnUnits(showing, 2).size(), 10U);
    }

    void linesAndEnlargedUnitsAreThoseOfTheSlice() {
        Showing showing{frameAt(watermelons({{"epochs", 50.0}}))};
        showing.view.selected = Subject::point(6);
        showing.view.plane.hold = PlaneChoice::Hold::SelectedPoint;
        showing.hovered = Subject::unit(1, 2);
        const LayeredNetwork& network = shownNetwork(*showing.frame).network;
        const std::span<const double> x = showing.frame->inputsOf(6);
        double net = -network[{1, Parameter::threshold, 2}];
        for (int i = 0; i < std::ssize(x); ++i) {
            net += network[{1, i, 2}] * x[i];
        }
        for (const auto kind : {PlaneChoice::Kind::Inputs, PlaneChoice::Kind::Principal}) {
            showing.view.plane.kind = kind;
            const Overlay overlay = overlayOf(showing, {}, Theme::light());
            const Vec2 place = overlay.plane.slice.placeOf(x);
            const Overlay::Line& line = overlay.lines.at(2);
            COMPARE_NEAR(line.w.x * place.x + line.w.y * place.y + line.b, net, 1e-9);
            COMPARE_NEAR(overlay.shaded.field->evaluate(std::array{place})[0], 1 / (1 + std::exp(-net)),
                         1e-9);
        }
    }

    void extraInputsAreRefusedWithARemedy() {
        Scene scene = watermelons({{"features", std::vector<std::string>{"x1x2"}}});
        const Sentence refusal = sentenceOf({frameAt(scene, {0})});
        QVERIFY2(refusal.text.contains("exactly two inputs"), qPrintable(refusal.text));
        refusal.remedies.at(0).apply(scene);
        QVERIFY(frameAt(scene, {0})->model);
    }
};

HALFPLANE_TEST(NetworkInputsTest);

} // namespace halfplane

#include "network_inputs_test.moc"
