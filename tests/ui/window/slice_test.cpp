#include "core/data/random.h"
#include "tests/support/test.h"
#include "tests/ui/window/window_user.h"
#include "ui/explain/number_text.h"
#include "ui/figures/pairs/pair_columns.h"
#include "ui/figures/pairs/pairs_figure.h"
#include "ui/models/shown_plane.h"
#include "ui/widgets/figure_widget.h"
#include "ui/window/stage/held_inputs.h"
#include "ui/window/stage/plane_controls.h"
#include "ui/window/stage/plot_widget.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QSlider>

#include <algorithm>
#include <numeric>
#include <set>

namespace halfplane {
namespace {

using testing::WindowUser;

Scene sceneFor(const Dataset& data, const std::string& kind = "svm", const OptionValues& options = {}) {
    Scene scene{.model = {kind, {{kind, options}}}};
    scene.load("test", data);
    return scene;
}

/// All four measurements, with the petal's along the axes.
Dataset iris() {
    Dataset data = Dataset::builtIn({DatasetId::Iris});
    data.chooseColumns({0, 1, 2, 3});
    data.axisInputs = {2, 3};
    return data;
}

/// The two species that overlap, along the sepal's measurements, which tell little about them.
Dataset twoIrises() {
    Dataset data = iris();
    data.points.remove(0, 50);
    data.classNames.removeFirst();
    for (Row& row : data.points) {
        --row.label;
    }
    data.axisInputs = {0, 1};
    return data;
}

OptionValues linear() {
    return {{"kernel", std::string("linear")}};
}

/// Noise, but for column 700, which parts the classes.
Dataset wideTable() {
    Dataset data{.schema = Schema(784), .columns = std::vector<int>(784)};
    std::iota(data.columns.begin(), data.columns.end(), 0);
    Random random(1);
    for (int point = 0; point < 20; ++point) {
        std::vector<double> values(784);
        std::ranges::generate(values, [&] { return random.uniform(); });
        values[700] += 5 * (point % 2);
        data.points.append({Values(values), point % 2});
    }
    return data;
}

class SliceUser : public WindowUser {
public:
    explicit SliceUser(const Scene& scene) : WindowUser(scene) { press(Qt::Key_End); }

    const ModelLayer& layer() const { return *plot().live().layer(); }
    const Viewport& viewport() const { return plot().live().viewport(); }
    QPoint pixelOfPoint(int point) const { return plot().live().plot().centreOf(point).toPoint(); }

    void pick(const QString& list, const QString& entry) { pick(find<QComboBox>(list), entry); }

    void pick(QComboBox& list, const QString& entry) {
        QTest::mouseClick(&list, Qt::LeftButton);
        list.view()->setCurrentIndex(list.model()->index(list.findText(entry), 0));
        QTest::keyClick(list.view(), Qt::Key_Return);
        settle();
    }

    template <class Control>
    Control& held(const QString& column) const {
        for (Control* control : find<HeldInputs>().findChildren<Control*>()) {
            if (control->isVisible() && control->accessibleName() == column) {
                return *control;
            }
        }
        throw std::runtime_error("no control for " + column.toStdString());
    }

    void clickPair(int across, int up) {
        click("Pairs");
        FigureWidget& widget = *QApplication::activePopupWidget()->findChild<FigureWidget*>();
        QVERIFY(QTest::qWaitFor([&] { return widget.figure() && widget.settled(); }, 60'000));
        for (const PairsFigure::Cell& cell : dynamic_cast<const PairsFigure&>(*widget.figure()).cells()) {
            if (cell.across == across && cell.up == up) {
                QTest::mouseClick(&widget, Qt::LeftButton, {}, cell.rect.center().toPoint());
                break;
            }
        }
        settle();
    }

    /// Of the whole model, for a row in the data's own units.
    std::vector<double> outputsFor(const std::vector<double>& row) {
        Matrix x;
        x.appendRow(scene().calibration.scaling.toModel(row));
        return frame().model->evaluate(x);
    }

    std::set<int> crossed() const {
        std::set<int> points;
        for (const auto& [point, mark] : layer().overlay.marks) {
            if (mark == Mark::Mistake) {
                points.insert(point);
            }
        }
        return points;
    }

    QString legend() const {
        QStringList texts;
        for (const Overlay::LegendEntry& entry : layer().overlay.legend) {
            texts << entry.text.toText();
        }
        return texts.join('\n');
    }
};

std::vector<double> valuesOf(const Row& row) {
    return {row.values.all().begin(), row.values.all().end()};
}

/// The class whose shades hold a colour, or −1 for none, and for the palest, which classes share.
int classOfShade(QRgb colour) {
    const Theme theme = Theme::light();
    std::vector<int> labels;
    for (int label = 0; label < 3; ++label) {
        if (std::ranges::count(regionPalette({theme.classes.at(label)}, theme), colour) > 0) {
            labels.push_back(label);
        }
    }
    return labels.size() == 1 ? labels.front() : -1;
}

} // namespace

class SliceTest : public QObject {
    Q_OBJECT

private slots:
    void twoInputsShowNothingNew() {
        SliceUser user(MainWindow::startingScene());
        QVERIFY(!user.window().findChild<PlaneControls*>()->isVisible());
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, user.button("Pairs"));
        QVERIFY(!user.layer().projection && !user.layer().overlay.axisTitles);
    }

    void pixelsAreThoseOfTheWholeModel_data() {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"svm", "bp", "perceptron"}) {
            QTest::newRow(kind) << QString(kind);
        }
    }

    void pixelsAreThoseOfTheWholeModel() {
        QFETCH(QString, kind);
        SliceUser user(sceneFor(iris(), kind.toStdString()));
        user.pick("hold", "Others by sliders…");
        user.type("sepal length (cm)", "6.5");
        QVERIFY(user.legend().contains("sepal length (cm) = 6.5"));

        const QImage& regions = user.layer().field->regions;
        std::set<int> seen;
        for (int y = 3; y < regions.height(); y += 17) {
            for (int x = 3; x < regions.width(); x += 17) {
                const Vec2 place =
                    user.viewport().toData(user.viewport().area().topLeft() + QPointF(x + 0.5, y + 0.5));
                if (const int painted = classOfShade(regions.pixel(x, y)); painted >= 0) {
                    // The median sepal width is 3.
                    QCOMPARE(painted, user.frame().rule.decide(user.outputsFor({6.5, 3, place.x, place.y})));
                    seen.insert(painted);
                }
            }
        }
        QCOMPARE(seen.size(), 3U);
    }

    void theReadoutTellsTheSliceFromAPoint() {
        SliceUser user(sceneFor(twoIrises()));
        user.hoverPlot({7.6, 2.2});
        const Vec2 place = user.viewport().toData(user.pixelOf({7.6, 2.2}));
        const std::vector<double> typical = user.scene().data.typicalValues();
        QVERIFY(user.plot().readout().startsWith("On the slice"));
        QVERIFY(user.plot().readout().contains(
            "= " + numberText(user.outputsFor({place.x, place.y, typical[2], typical[3]})[0])));
        user.hoverPlot({7.9, 3.8});
        QVERIFY(user.plot().readout().startsWith("Point 82 "));
        QVERIFY(user.plot().readout().contains("= " + numberText(user.outputsFor({7.9, 3.8, 6.4, 2})[0])));
    }

    void aSelectedPointLiesOnThePicture() {
        SliceUser user(sceneFor(twoIrises()));
        user.pick("hold", "Through selected point");
        for (const char* plane : {"Two inputs", "Principal components"}) {
            user.pick("plane", plane);
            for (const int point : {81, 10}) {
                QTest::mouseClick(&user.plot(), Qt::LeftButton, {}, user.pixelOfPoint(point));
                user.settle();
                const ProjectedPoint shown = user.layer().projection->points().at(point);
                COMPARE_NEAR(user.layer().overlay.shaded.field->evaluate(std::array{shown.place})[0],
                             user.frame().outputs[point], 1e-9);
                COMPARE_NEAR(shown.opacity, 1, 1e-9);
                QVERIFY(user.legend().contains(QString("Slice through point %1.").arg(point + 1)));
            }
        }
    }

    void fartherPointsAreFainter() {
        SliceUser user(sceneFor(twoIrises(), "svm", linear()));
        std::vector<std::pair<double, double>> fading;
        fading.reserve(100);
        for (int point = 0; point < 100; ++point) {
            fading.emplace_back(user.layer().overlay.plane.slice.distanceOf(user.frame().inputsOf(point)),
                                -user.layer().projection->points()[point].opacity);
        }
        std::ranges::sort(fading);
        QVERIFY(std::ranges::is_sorted(fading, {}, &std::pair<double, double>::second));
        QVERIFY(-fading.front().second > 0.95 && -fading.back().second < 0.4);

        // Along w nothing fades, and every place has its point's own value.
        user.pick("plane", "Along w");
        QVERIFY(user.layer().overlay.axisTitles.value()[0].toText().startsWith("along"));
        for (int point = 0; point < 100; ++point) {
            const ProjectedPoint shown = user.layer().projection->points()[point];
            QCOMPARE(shown.opacity, 1.0);
            COMPARE_NEAR(user.layer().overlay.shaded.field->evaluate(std::array{shown.place})[0],
                         user.frame().outputs[point], 1e-9);
        }
    }

    void theComponentsAreTitledWithTheirShares() {
        SliceUser user(sceneFor(iris()));
        user.session().document().edit({}, [](Scene& scene) { scene.setScaleMode(ScaleMode::None); });
        user.pick("plane", "Principal components");
        const std::array<Formula, 2> titles = user.layer().overlay.axisTitles.value();
        QVERIFY(titles[0].toText().contains("92.5%") && titles[1].toText().contains("5.3"));
    }

    void crossesMarkExactlyTheWrongPoints() {
        for (const char* kind : {"svm", "perceptron"}) {
            SliceUser user(sceneFor(twoIrises(), kind));
            for (const double level : {0.0, 0.9}) {
                View view = user.session().view();
                view.threshold = level == 0 ? std::nullopt : std::optional(level);
                user.session().setView(view);
                user.settle();
                std::set<int> wrong;
                for (int point = 0; point < 100; ++point) {
                    const Row& row = user.scene().data.points[point];
                    if ((user.outputsFor(valuesOf(row))[0] >= level) != (row.label == 1)) {
                        wrong.insert(point);
                    }
                }
                QVERIFY(!wrong.empty());
                QCOMPARE(user.crossed(), wrong);
                QCOMPARE(user.layer().overlay.shaded.rule.level, level);
                QCOMPARE(user.legend().contains("threshold 0.9"), level != 0);
            }
        }
    }

    void aRightPointNeverStandsOnTheOtherColour() {
        // The third input alone tells the classes apart. Its median is on the side of class 0.
        Dataset data{.schema = Schema(3), .columns = {0, 1, 2}};
        for (const auto& row :
             {std::array{-1.0, -1.0, -3.0}, {1, 1, -3}, {0, 0, -3}, {-1, 1, 3}, {1, -1, 3}}) {
            data.points.append({Values(row), row[2] > 0 ? 1 : 0});
        }
        SliceUser user(sceneFor(data, "bp"));
        QVERIFY(user.crossed().empty());
        const QImage picture = user.plot().grab().toImage();
        for (const int point : {3, 4}) {
            const QColor beside = picture.pixelColor(user.pixelOfPoint(point) + QPoint(0, 8));
            const QColor around = picture.pixelColor(user.pixelOfPoint(point) + QPoint(17, 17));
            QVERIFY(beside.blue() > beside.red());
            QVERIFY(around.red() > around.blue());
        }
    }

    void aPointIsNotShownOnTheDiscOfOneBeneathIt() {
        Dataset data{.schema = Schema(3), .columns = {0, 1, 2}};
        for (const auto& row :
             {std::array{-1.0, -1.0, -3.0}, {1, 1, -3}, {0, 0, -3}, {0, 0, 3}, {1, -1, 3}}) {
            data.points.append({Values(row), row[2] > 0 ? 1 : 0});
        }
        SliceUser user(sceneFor(data, "bp"));
        const QImage picture = user.plot().grab().toImage();
        QCOMPARE(picture.pixelColor(user.pixelOfPoint(2)), Theme::light().classes[0]);
        const QColor beside = picture.pixelColor(user.pixelOfPoint(2) + QPoint(0, 8));
        QVERIFY(beside.red() > beside.blue());
    }

    void aDragStaysInThePlane_data() {
        QTest::addColumn<QString>("plane");
        for (const char* plane : {"Two inputs", "Principal components", "Along w"}) {
            QTest::newRow(plane) << QString(plane);
        }
    }

    void aDragStaysInThePlane() {
        QFETCH(QString, plane);
        SliceUser user(sceneFor(twoIrises(), "svm", linear()));
        user.pick("plane", plane);
        constexpr int point = 81;
        const Slice slice = user.layer().overlay.plane.slice;
        const Slice own = slice.through(user.frame().inputsOf(point));
        const QPoint start = user.pixelOfPoint(point);
        const QPoint end = 2 * user.viewport().area().center().toPoint() - start;
        QTest::mousePress(&user.plot(), Qt::LeftButton, {}, start);
        for (int move = 1; move <= 4; ++move) {
            const QPoint pointer = start + (end - start) * move / 4;
            testing::moveMouse(user.plot(), pointer, Qt::LeftButton);
            user.settle();
            QVERIFY(user.layer().overlay.plane.slice == slice);
            QVERIFY((user.pixelOfPoint(point) - pointer).manhattanLength() <= 3);
            COMPARE_NEAR(own.distanceOf(user.frame().inputsOf(point)), 0, 1e-9);
        }
        // The plane is no longer along w, and must not claim to be.
        QVERIFY(!user.layer().overlay.plane.showsTrueDistances());
        QTest::mouseRelease(&user.plot(), Qt::LeftButton, {}, end);
        user.settle();
        QCOMPARE(user.layer().overlay.plane.slice.across != slice.across, plane != "Two inputs");

        const Slice later = user.layer().overlay.plane.slice;
        QTest::mouseClick(&user.plot(), Qt::RightButton, {}, user.viewport().area().center().toPoint());
        user.settle();
        COMPARE_NEAR(later.distanceOf(user.frame().inputsOf(100)), 0, 1e-9);
    }

    void categoriesStayCategories() {
        SliceUser user(sceneFor(Dataset::builtIn({DatasetId::Watermelon3})));
        const auto melon = [&](int point) { return valuesOf(user.scene().data.points[point]); };
        user.pick("hold", "Others by sliders…");
        user.pick(user.held<QComboBox>("colour"), "light");
        user.find<HeldInputs>().close();
        user.clickPlot({0.3, 0.45});
        QCOMPARE(melon(17)[0], 2.0);

        user.pick("across", "colour = green");
        std::vector<double> expected = melon(0); // green, with sugar 0.46
        user.dragPlot({1, 0.46}, {0.2, 0.46});
        expected[0] = 1;
        expected[7] = melon(0)[7];
        QCOMPARE(melon(0), expected);

        user.pick("plane", "Principal components");
        const Vec2 from = user.viewport().toData(user.pixelOfPoint(5));
        user.dragPlot(from, -1 * from);
        const Matrix inputs = user.scene().data.inputs();
        for (int point = 0; point < inputs.rows(); ++point) {
            QCOMPARE(std::ranges::count(inputs.row(point).first(17), 1.0), 6);
        }
    }

    void anInputWithNoKnownCategoryIsHeldAtNone() {
        Dataset data = Dataset::builtIn({DatasetId::Watermelon3});
        for (Row& row : data.points) {
            row.values = row.values.with(0, unknownCategory);
        }
        const Slice slice = planeOf({frameAt(sceneFor(data), {0})}).slice;
        QCOMPARE(std::ranges::count(std::span(slice.origin).first(3), 0.0), 3);
    }

    void oneInputLiesOnALine() {
        Dataset data = twoIrises();
        data.chooseColumns({3});
        SliceUser user(sceneFor(data));
        QTest::mouseClick(&user.plot(), Qt::LeftButton, {}, user.pixelOf({1.55, 0}) - QPoint(0, 60));
        user.settle();
        const Row added = user.scene().data.points.at(100);
        COMPARE_NEAR(added.values[3], 1.55, 0.01);
        QVERIFY(std::isnan(added.values[0]));
        QCOMPARE(user.pixelOfPoint(100).y(), user.pixelOfPoint(0).y());
    }

    void aFewSlidersServeManyInputs() {
        SliceUser user(sceneFor(wideTable(), "svm", linear()));
        user.pick("hold", "Others by sliders…");
        QCOMPARE(user.find<HeldInputs>().findChildren<QSlider*>().size(), 10);
        QTest::keyClicks(&user.held<QLineEdit>("Find a column"), "x701");
        user.settle();
        for (const int side : {1, -1}) {
            auto& slider = user.held<QSlider>("x701");
            QTest::mouseClick(&slider, Qt::LeftButton, {}, {side > 0 ? slider.width() - 1 : 1, 5});
            user.settle();
            QVERIFY(side * (user.session().view().plane.sliders.at(700) - 3) > 2.5);
        }
    }

    void pairsChooseTheAxesOrTheInputs() {
        SliceUser user(sceneFor(iris()));
        user.pick("plane", "Principal components");
        user.clickPair(3, 0);
        QCOMPARE(user.scene().data.axisInputs, (std::array{3, 0}));
        QCOMPARE(user.layer().overlay.plane.slice.across, (std::vector{0.0, 0.0, 0.0, 1.0}));
        QCOMPARE(user.scene().data.inputCount(), 4);

        user.session().document().edit({}, [](Scene& scene) { scene.load({DatasetId::Iris}); });
        user.settle();
        user.clickPair(1, 0);
        QCOMPARE(user.scene().data.columns, (std::vector{1, 0}));
    }

    void pairsShowTheColumnsThatPartTheClasses() {
        // The sums of squares in the analysis of variance of Fisher's irises.
        COMPARE_NEAR(partingShare(iris(), 0), 63.212 / (63.212 + 38.956), 1e-4);
        const std::vector<int> best = bestCandidates(wideTable(), 5);
        QCOMPARE(best.size(), 5U);
        QCOMPARE(std::ranges::count(best, 700), 1);
        QVERIFY(!hasPairs(Dataset::builtIn({DatasetId::Watermelon3})));
    }
};

HALFPLANE_TEST(SliceTest);

} // namespace halfplane

#include "slice_test.moc"
