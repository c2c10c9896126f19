#include "tests/support/test.h"
#include "tests/ui/explain/card_check.h"
#include "tests/ui/window/window_user.h"
#include "ui/export/picture.h"
#include "ui/figures/heat_map.h"
#include "ui/models/shown_plane.h"
#include "ui/models/svm/theory/lift_scene.h"
#include "ui/models/svm/theory/routes.h"
#include "ui/models/svm/theory/views.h"
#include "ui/models/theory/sheet.h"
#include "ui/widgets/figure_widget.h"
#include "ui/window/stage/plot_widget.h"

#include <QComboBox>
#include <QPushButton>
#include <QSlider>

#include <set>

using namespace halfplane;
using namespace std::string_literals;

namespace {

const QList<Row> exclusiveOr{{{-1, -1}, 0}, {{-1, 1}, 1}, {{1, -1}, 1}, {{1, 1}, 0}};
const OptionValues square{{"kernel", "poly"s}, {"degree", 2.0}, {"coef0", 0.0}, {"gamma", 1.0}};

QList<Row> planePoints(const Recipe& recipe) {
    QList<Row> rows;
    for (const Point& point : generate(recipe)) {
        rows << Row{point.position, point.label};
    }
    return rows;
}

Scene sceneOf(DatasetId dataset, int points, const OptionValues& options = {},
              const std::string& kind = "svm") {
    return testing::sceneOf(planePoints({dataset, points}), kind, options);
}

/// What a view says in place of a picture, or nothing if it has one. A note leaves the middle of a page
/// blank.
QString noteOf(const ModelView& view, const Showing& showing) {
    const std::shared_ptr<const Figure> figure = view.figure()(showing, {{400, 400}}, {});
    const QImage middle = Canvas{.size = {400, 400}}
                              .image([&figure](QPainter& painter) { figure->paint(painter); })
                              .copy(0, 120, 400, 160);
    QImage blank = middle;
    blank.fill(Qt::white);
    if (middle != blank) {
        return {};
    }
    const auto* note = dynamic_cast<const Sheet*>(figure.get());
    return note && !note->description().isEmpty() ? note->description().trimmed() : "blank";
}

/// The window at the end of its run, with a tab open.
struct Viewer : testing::WindowUser {
    Viewer(const Scene& scene, const QString& tab) : WindowUser(scene) {
        session().player().seek({Position::end});
        settle();
        click(tab);
        settle();
    }

    FigureWidget& figure() { return find<FigureWidget>(); }
    QString caption() { return figure().accessibleDescription(); }
    const Overlay& overlay() { return plot().live().layer()->overlay; }

    /// Where the figure shows a subject.
    QPoint placeOf(Subject subject) {
        const auto& shown = *figure().figure();
        for (int y = 0; y < figure().height(); y += 2) {
            for (int x = 0; x < figure().width(); x += 2) {
                if (shown.subjectAt(QPointF(x, y)) == subject) {
                    return {x, y};
                }
            }
        }
        throw std::runtime_error("the subject is not shown");
    }

    void chooseNext(const QString& list) {
        QTest::keyClick(&find<QComboBox>(list), Qt::Key_Down);
        settle();
    }
};

LiftScene liftOf(const Showing& showing, LiftChoice choice) {
    const ShownMachine shown = *ShownMachine::of(showing);
    const Plane plane = planeOf(showing);
    return {choice, *LiftChooser().choose(choice, shown, plane, {}), shown, plane, Theme::light()};
}

double valueAt(const Space::Plane& plane, const Vec3& position) {
    return dot(plane.normal, position) + plane.offset;
}

QString routesText(const Scene& scene, Position position = {Position::end}) {
    return testing::cardText(Routes().cards({frameAt(scene, position)}, {}));
}

} // namespace

class TheoryViewsTest : public QObject {
    Q_OBJECT

private slots:
    void thePlaneThatIsDrawnIsTheMachines() {
        const Showing showing{frameAt(sceneOf(DatasetId::Circles, 60, square))};
        for (const LiftChoice choice : {LiftChoice::Height, LiftChoice::Square, LiftChoice::TurnedSquare}) {
            const Space space = liftOf(showing, choice).at(1);
            QCOMPARE(space.dots.size(), 60U);
            for (const Space::Dot& each : space.dots) {
                const double f = showing.frame->outputs[each.subject.index];
                COMPARE_NEAR(valueAt(space.planes.at(0), each.position), f, 1e-9);
                COMPARE_NEAR(valueAt(space.planes.at(2), each.position), f - 1, 1e-9);
                QVERIFY(each.mark != Mark::Ring || std::abs(std::abs(f) - 1) < 2e-3);
            }
        }
    }

    void noOtherPlaneIsPassedOffAsTheMachines() {
        const Showing showing{frameAt(sceneOf(DatasetId::Circles, 60))};
        for (const LiftChoice choice : {LiftChoice::Square, LiftChoice::Paraboloid}) {
            QVERIFY(
                liftOf(showing, choice).caption().contains("separate linear SVM. It gets 60 of 60 right."));
        }
        const LiftScene components = liftOf(showing, LiftChoice::Components);
        QVERIFY(components.caption().contains("projection"));
        QVERIFY(components.at(1).planes.empty());
        QVERIFY(liftOf(showing, LiftChoice::Height).at(0.9).planes.empty());
    }

    void pointsRiseFromWhereTheyLie() {
        const Showing showing{frameAt(sceneOf(DatasetId::Circles, 20, square))};
        const Space flat = liftOf(showing, LiftChoice::TurnedSquare).at(0);
        for (const Space::Dot& each : flat.dots) {
            COMPARE_NEAR(each.position[0], showing.frame->inputsOf(each.subject.index)[0], 1e-12);
            COMPARE_NEAR(each.position[1], showing.frame->inputsOf(each.subject.index)[1], 1e-12);
            QCOMPARE(each.position[2], flat.axes[2].low);
        }
    }

    void featureSpaceIsSetUpTurnedAndLinked() {
        Viewer user(sceneOf(DatasetId::Circles, 12), "Feature space");
        QVERIFY(user.caption().contains("The height is f(x)"));
        user.click("Use (xᵀz)²");
        QVERIFY(user.caption().contains("your machine is a plane"));

        QTest::mouseClick(&user.figure(), Qt::LeftButton, {}, user.placeOf(Subject::point(4)));
        QCOMPARE(user.session().view().selected, Subject::point(4));

        user.session().setSetting("lift.yaw", 1); // the rise may still be moving the usual angle
        QTest::mousePress(&user.figure(), Qt::LeftButton, {}, {5, 5});
        testing::moveMouse(user.figure(), {45, 5}, Qt::LeftButton);
        QTest::mouseRelease(&user.figure(), Qt::LeftButton, {}, {45, 5});
        COMPARE_NEAR(Camera::of(user.session().view(), "lift").yaw, 1.4, 1e-12);
        user.click("Edge on");
        QCOMPARE(user.session().view().setting("lift.pitch", 1), 0.0);

        user.find<QSlider>("lift.rise").triggerAction(QSlider::SliderToMinimum);
        QCOMPARE(user.session().view().setting("lift.rise", 1), 0.0);
        for (int choice = 2; choice <= 5; ++choice) {
            user.chooseNext("lift.map");
            QCOMPARE(user.session().view().setting("lift.map", 0), choice);
        }
        QCOMPARE(user.figure().accessibleName(), "Two routes, one answer");
        user.session().document().undoStack().undo();
        QVERIFY(!user.scene().model.options().contains("kernel"));
    }

    void theRoutesShowHaykinsWeightTwice() {
        const QString text = routesText(testing::sceneOf(
            exclusiveOr, "svm", {{"kernel", "poly"s}, {"degree", 2.0}, {"gamma", 1.0}, {"tol", 1e-9}}));
        QCOMPARE(text.count("−0.7071"), 2);
        QVERIFY(text.contains("4 of 4 points on the same side"));
    }

    void theRoutesSayWhenTheyCannotAgree() {
        QVERIFY(routesText(sceneOf(DatasetId::Moons, 30)).contains("infinitely many"));
        QVERIFY(routesText(sceneOf(DatasetId::Moons, 30, {{"kernel", "poly"s}, {"coef0", -1.0}}))
                    .contains("no inner product"));
        QVERIFY(routesText(sceneOf(DatasetId::Moons, 30, square), {1}).contains("still learning"));
        QVERIFY(routesText(sceneOf(DatasetId::Circles, 1500, square)).contains("solved anew on a sample"));
    }

    void theKernelTabJudgesAndShowsASection() {
        Viewer user(sceneOf(DatasetId::Moons, 20), "Kernel");
        QVERIFY(user.caption().contains("meets Mercer's condition"));
        QTest::mouseClick(&user.figure(), Qt::LeftButton, {}, user.placeOf(Subject::point(7)));
        user.settle();
        const Vec2 x = Slice().placeOf(user.frame().inputsOf(7));
        const double gamma = std::get<double>(user.frame().options.at("gamma"));
        COMPARE_NEAR(user.overlay().shaded.field->evaluate(std::array{x + Vec2{1, 0}}).front(),
                     std::exp(-gamma), 1e-12);
        QVERIFY(user.overlay().contours.empty());

        user.click("Try a sigmoid");
        QVERIFY(user.caption().contains("Mercer's condition fails"));
        user.click("This step");
        user.settle();
        QCOMPARE(user.overlay().shaded.field, user.frame().field->on({}));
    }

    void aLargeGramMatrixSaysThatItIsASample() {
        Viewer user(sceneOf(DatasetId::Blobs, 900), "Kernel");
        QVERIFY(user.caption().contains("sample of 240 of the 900"));
    }

    void eachSupportVectorIsAHiddenNode() {
        // Li Hang's example 7.2, whose second point is no support vector.
        Viewer user(testing::sceneOf({{{3, 3}, 1}, {{4, 3}, 1}, {{1, 1}, 0}}, "svm", {{"kernel", "linear"s}}),
                    "Network");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, user.placeOf(Subject::unit(1, 1)));
        user.placeOf(Subject::weight(2, 2, 0));
        testing::moveMouse(user.figure(), user.placeOf(Subject::unit(1, 0)));
        user.settle();
        COMPARE_NEAR(user.overlay().shaded.field->evaluate(std::array{Vec2{1, 2}}).front(), 9, 1e-12);
    }

    void manySupportVectorsShareTheLastNode() {
        Viewer user(sceneOf(DatasetId::Overlap, 300), "Network");
        std::set<int> nodes;
        for (int y = 0; y < user.figure().height(); ++y) {
            if (const Subject subject =
                    user.figure().figure()->subjectAt(QPointF(user.figure().width() / 2.0, y));
                subject.kind == Subject::Kind::Unit) {
                nodes.insert(subject.index);
            }
        }
        QVERIFY(nodes.size() > 6 && nodes.size() <= 40);
        QVERIFY(*nodes.rbegin() >= 300); // it is no point's own
    }

    void coversExperimentRunsOnTheUsersPoints() {
        Viewer user(sceneOf(DatasetId::Moons, 40, {}, "perceptron"), "Capacity");
        const auto ringed = [&user] {
            std::vector<int> points;
            for (const auto& [point, mark] : user.overlay().marks) {
                if (mark == Mark::Ring) {
                    points.push_back(point);
                }
            }
            return points;
        };
        QVERIFY(user.caption().contains("random labellings of 20 of your 40"));
        const std::vector<int> first = ringed();
        QCOMPARE(first.size(), 20U);
        user.click("Draw again");
        QVERIFY(ringed() != first);
        user.session().setSetting("cover.size", 0);
        user.chooseNext("cover.size");
        QVERIFY(user.caption().contains("All 64 labellings of 6"));
    }

    void everyViewCopesWithHardScenes() {
        const QList<Row> onePlace{{{1, 1}, 0}, {{1, 1}, 1}};
        const QList<Row> huge{{{1e15, 0}, 0}, {{0, -1e15}, 1}};
        const OptionValues steep{{"kernel", "poly"s}, {"degree", 10.0}, {"gamma", 1e18}};
        const std::map<QString, Scene> scenes{
            {"one place", testing::sceneOf(onePlace)},
            {"one place, squared", testing::sceneOf(onePlace, "svm", square)},
            {"overflow", testing::sceneOf(huge, "svm", steep)},
            {"origin", testing::sceneOf({{{0, 0}, 0}, {{0, 0}, 1}}, "svm", {{"kernel", "linear"s}})},
            {"no margin",
             testing::sceneOf(exclusiveOr, "svm", {{"kernel", "linear"s}, {"hard-margin", true}})},
            {"three classes", sceneOf(DatasetId::Iris, 150, {{"kernel", "sigmoid"s}})},
            {"all bounded", sceneOf(DatasetId::Overlap, 300, {{"C", 0.01}})},
            {"not Mercer", sceneOf(DatasetId::Moons, 30, {{"kernel", "poly"s}, {"coef0", -1.0}})},
            {"xor", sceneOf(DatasetId::Xor, 30, square)}};
        QStringList faults;
        for (const auto& [name, scene] : scenes) {
            for (const Position position : {Position{0}, Position{Position::end}}) {
                Showing showing{frameAt(scene, position)};
                showing.view.selected = Subject::point(1);
                showing.hovered = Subject::unit(1, 999);
                const auto expect = [&](const ModelView& view, const QString& note) {
                    if (const QString found = noteOf(view, showing); found != note) {
                        faults
                            << QString("%1 at %2, %3: “%4”").arg(name).arg(position.step).arg(view.id, found);
                    }
                };
                const QString overflow = name == "overflow" ? ShownMachine::overflow() : QString();
                const bool noAlphas = ShownMachine::of(showing).value().machine().supportVectors().empty();
                expect(svmNetworkView(),
                       noAlphas
                           ? "Every α is 0, so there is no hidden node yet. Each support vector will add one."
                           : "");
                expect(kernelView(), overflow);
                for (int map = 0; map < static_cast<int>(LiftChoice::Routes); ++map) {
                    showing.view.settings["lift.map"] = map;
                    // Of the lifts, only the components need the kernel between the points.
                    expect(liftView(),
                           map == static_cast<int>(LiftChoice::Components) ? overflow : QString());
                }
                const std::vector<Card> routes = Routes().cards(showing, {});
                QVERIFY(!routes.empty());
                QCOMPARE(testing::cardFaults(routes), QStringList());
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void labelsTheEndsOfAnAxisTruly() {
        QCOMPARE((Space::Axis{{}, 0.7, 1.25}.textOf(1.25)), "1.25");
        QCOMPARE((Space::Axis{{}, 100.2, 100.85}.textOf(100.85)), "100.85");
        QCOMPARE((Space::Axis{{}, -0.1 * 3, 0}.textOf(-0.1 * 3)), "−0.3");
    }

    void aHeatMapTakesValuesThatOverflowed() {
        const Theme theme = Theme::light();
        const std::array values{std::numeric_limits<float>::quiet_NaN(), 0.0F, HUGE_VALF, 1.0F};
        const QImage map = heatMap(values, 2, {}, {theme.negative(), theme.positive()}, theme);
        QCOMPARE(map.pixel(0, 0), theme.paper.rgb());
        QCOMPARE(map.pixel(0, 1), map.pixel(1, 1));
    }
};

HALFPLANE_TEST(TheoryViewsTest);
#include "theory_views_test.moc"
