#include "core/data/datasets.h"
#include "tests/support/test.h"
#include "tests/ui/window/window_user.h"
#include "ui/figures/diagram_layout.h"
#include "ui/figures/network_diagram.h"
#include "ui/figures/space_surface.h"
#include "ui/models/comparisons.h"
#include "ui/report/network_frame.h"
#include "ui/widgets/figure_widget.h"

#include <QAbstractButton>
#include <QTableView>

using namespace halfplane;

namespace {

using List = std::vector<double>;
using Counts = std::vector<int>;

Scene sceneOf(DatasetId dataset, const std::string& kind, const OptionValues& options) {
    Scene scene{.model = comparedModel(kind, options)};
    scene.load(Recipe{dataset, 24});
    return scene;
}

/// The window at the end of its run, with a view on the stage.
struct Viewer : testing::WindowUser {
    Viewer(const Scene& scene, const QString& tab) : WindowUser(scene) {
        session().player().seek({Position::end});
        settle();
        click(tab);
        click("Enlarge");
    }

    Counts units() { return shownNetwork(frame()).network.architecture.units; }
    FigureWidget& widget() { return find<FigureWidget>(); }
    const DiagramFigure& diagram() { return dynamic_cast<const DiagramFigure&>(*widget().figure()); }

    /// The first pixel at which the figure shows a subject.
    std::optional<QPoint> placeOf(Subject subject) {
        const std::shared_ptr<const Figure> figure = widget().figure();
        for (int y = 0; y < widget().height(); y += 6) {
            for (int x = 0; x < widget().width(); x += 6) {
                if (figure->subjectAt(QPointF(x, y)) == subject) {
                    return QPoint(x, y);
                }
            }
        }
        return std::nullopt;
    }
};

/// z = x on the square from −1 to 1, which is negative where y is.
Space ramp() {
    Space space{.axes = {{{{}, -1, 1}, {{}, -1, 1}, {{}, -1, 1}}}};
    space.surface = {
        1, {{-1, -1, -1}, {1, -1, 1}, {-1, 1, -1}, {1, 1, 1}}, {-1, -1, 3, 3}, {Qt::red, Qt::blue}};
    return space;
}

} // namespace

class LargeViewsTest : public QObject {
    Q_OBJECT

private slots:
    void nodesAreLargeAndApart_data() {
        QTest::addColumn<Counts>("counts");
        QTest::addColumn<double>("leastSide");
        QTest::newRow("no hidden layer") << Counts{2, 1} << 80.0;
        QTest::newRow("1 unit") << Counts{2, 1, 1} << 60.0;
        QTest::newRow("8 units") << Counts{2, 8, 1} << 36.0;
        QTest::newRow("16 units") << Counts{2, 16, 1} << 30.0;
        QTest::newRow("two layers") << Counts{2, 8, 8, 1} << 36.0;
        QTest::newRow("three layers") << Counts{2, 8, 8, 8, 1} << 30.0;
        QTest::newRow("many inputs and classes") << Counts{11, 8, 10} << 24.0;
        QTest::newRow("the largest") << Counts{12, 64, 64, 64, 64, 10} << 5.0;
    }

    /// On the stage of a 1280×720 window.
    void nodesAreLargeAndApart() {
        QFETCH(Counts, counts);
        QFETCH(double, leastSide);
        const Page page{{610, 400}};
        const DiagramLayout layout(counts, page);
        std::vector<QRectF> nodes;
        for (int layer = 0; layer < std::ssize(counts); ++layer) {
            QVERIFY2(layout.side(layer) >= leastSide, qPrintable(QString::number(layout.side(layer))));
            for (int index = 0; index < counts[layer]; ++index) {
                const QRectF node = layout.node(layer, index);
                QVERIFY(QRectF({}, page.size).contains(node));
                QVERIFY(
                    std::ranges::none_of(nodes, [&](const QRectF& other) { return other.intersects(node); }));
                nodes.push_back(node);
            }
        }
    }

    void buttonsReshapeTheNetworkAndUndoRestoresIt() {
        const List typed{1, 2, 3, 4, 5};
        Scene start = sceneOf(DatasetId::Xor, "bp", {{"hidden", List{1}}, {"epochs", 5.0}});
        start.model.set("weights", typed);
        Viewer user(start, "Network");
        QVERIFY(!user.button("Remove a unit from layer 1").isEnabled());
        user.click("Add a unit to layer 1");
        QCOMPARE(user.units(), (Counts{2, 2, 1}));
        user.click("Add a layer");
        user.click("Add a unit to layer 2");
        user.click("Remove a unit from layer 1");
        QCOMPARE(user.units(), (Counts{2, 1, 3, 1}));
        user.click("Remove a layer");
        user.click("Remove a layer");
        QCOMPARE(user.units(), (Counts{2, 1}));
        QVERIFY(!user.button("Remove a layer").isEnabled());
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, user.button("Add a unit to layer 1"));
        for (int edit = 0; edit < 6; ++edit) {
            user.press(Qt::CTRL | Qt::Key_Z);
        }
        QCOMPARE(user.units(), (Counts{2, 1, 1}));
        QCOMPARE(std::get<List>(user.scene().model.options().at("weights")), typed);
    }

    void weightsShowOnDemand() {
        Viewer user(sceneOf(DatasetId::Moons, "bp", {{"hidden", List{7}}, {"epochs", 5.0}}), "Network");
        QVERIFY(user.diagram().numbered().empty());

        testing::moveMouse(user.widget(), user.placeOf(Subject::unit(1, 2)).value() + QPoint(3, 3));
        user.settle();
        QVERIFY(std::ranges::is_permutation(
            user.diagram().numbered(),
            std::array{Subject::weight(1, 0, 2), Subject::weight(1, 1, 2), Subject::weight(2, 2, 0)}));
        testing::moveMouse(user.widget(), {1, 1});

        user.click("Weights on the edges");
        QVERIFY(user.diagram().numbered().size() >= 19); // of 2·7 + 7
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, user.find<QTableView>("weightsTable"));
        user.click("Table");
        QCOMPARE(user.find<QTableView>("weightsTable").model()->rowCount(), 29);
    }

    void theFirstAngleLooksAlmostAlongThePlane() {
        for (const Vec3& normal :
             {Vec3{0, 0, 1}, Vec3{1, 0, 0}, Vec3{1, 0, 1}, Vec3{-3, 2, -1}, Vec3{0.2, 0, -1}}) {
            Space space = ramp();
            space.planes = {{normal}};
            const Camera camera = Camera::separating(space);
            const double sine = dot(normal, camera.axes().towards) / std::sqrt(dot(normal, normal));
            COMPARE_NEAR(std::abs(sine), 0.15, 0.05);
            QVERIFY(camera.pitch > 0.1);
        }
    }

    void aSavedAngleWins() {
        Viewer user(sceneOf(DatasetId::Circles, "bp", {{"hidden", List{3}}, {"epochs", 50.0}}),
                    "Hidden space");
        const auto camera = [&user] {
            return dynamic_cast<const Turnable&>(*user.widget().figure()).camera();
        };
        const Camera first = camera();
        QVERIFY(first.pitch != Camera().pitch);
        QTest::keyClick(&user.widget(), Qt::Key_Right);
        user.settle();
        COMPARE_NEAR(camera().yaw, first.turned({10, 0}).yaw, 1e-12);
        QCOMPARE(camera().pitch, first.pitch);

        View view = user.session().view();
        Camera{2, 0.9}.store(view, "bp.space");
        user.session().setView(view);
        user.settle();
        QCOMPARE(camera().yaw, 2.0);
        QCOMPARE(camera().pitch, 0.9);
    }

    void aSurfaceChangesColourWhereItsSideIsZero() {
        const Camera::Axes above{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
        const SurfaceMesh mesh(ramp(), above, Theme::light());
        QCOMPARE(mesh.facets().size(), 2U);
        for (const SurfaceMesh::Facet& facet : mesh.facets()) { // from −1 to 3, zero is a quarter of the way
            const bool red = facet.colour.red() > facet.colour.blue();
            QCOMPARE(facet.corners.boundingRect(), red ? QRectF(-1, -1, 2, 0.5) : QRectF(-1, -0.5, 2, 1.5));
        }
        QVERIFY(mesh.hides({0, 0, -0.8}));
        QVERIFY(!mesh.hides({0, 0, 0.8}));
    }
};

HALFPLANE_TEST(LargeViewsTest);
#include "large_views_test.moc"
