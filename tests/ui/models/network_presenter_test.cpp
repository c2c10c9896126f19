#include "tests/support/test.h"
#include "tests/ui/explain/card_check.h"
#include "tests/ui/window/window_user.h"
#include "ui/figures/space3d.h"
#include "ui/models/advice.h"
#include "ui/models/comparisons.h"
#include "ui/models/frame_display.h"
#include "ui/models/network/focus.h"
#include "ui/models/registry.h"
#include "ui/report/report.h"
#include "ui/widgets/space_widget.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QJsonArray>
#include <QJsonObject>
#include <QLabel>
#include <QPainter>
#include <QTableView>

using namespace halfplane;
using namespace std::string_literals;

namespace {

using List = std::vector<double>;

const QList<Row> twoMelons{{{0.697, 0.460}, 1}, {{0.666, 0.091}, 0}};
const List workedWeights{0.1, -0.2, 0.3, 0.4, 0.1, -0.1, 0.5, -0.6, 0.2};

Scene workedScene() {
    return testing::sceneOf(twoMelons, "bp",
                            {{"hidden", List{2}}, {"order", "cyclic"s}, {"weights", workedWeights}});
}

Scene moons(const OptionValues& options = {}) {
    return testing::sceneOf(Dataset::builtIn({}).points, "bp", options);
}

const Presenter& network() {
    return presenterOf(ModelSetup{"bp"});
}

Sentence sentenceAt(const Scene& scene, Position position = {Position::end}) {
    const FramePtr frame = frameAt(scene, position);
    return withAdvice(sentenceOf({frame}), *frame);
}

FramePtr afterFirstRemedy(Scene scene) {
    sentenceAt(scene).remedies.at(0).apply(scene);
    return frameAt(scene);
}

QString textOfCards(const Showing& showing) {
    return testing::cardText(network().explainer.cards(showing)).remove(' ');
}

/// A pixel at which a figure shows a subject.
std::optional<QPoint> placeOf(const Figure& figure, QSize size, Subject subject) {
    for (int y = 0; y < size.height(); y += 3) {
        for (int x = 0; x < size.width(); x += 3) {
            if (figure.subjectAt(QPoint(x, y)) == subject) {
                return QPoint(x, y);
            }
        }
    }
    return std::nullopt;
}

OptionValues randomOptions(Random& random) {
    OptionValues options{{"epochs", 30.0},
                         {"eta", std::pow(10, random.uniform(-2, random.below(4) == 0 ? 5 : 1))}};
    for (const OptionSpec& spec : network().kind.options) {
        if (spec.kind == OptionSpec::Kind::Choice) {
            options[std::string(spec.key)] =
                std::string(spec.choices[random.below(static_cast<int>(spec.choices.size()))]);
        }
    }
    List hidden(random.below(2) == 0 ? 1 : 1 + random.below(4));
    std::ranges::generate(hidden, [&] { return 1 + random.below(12); });
    options["hidden"] = random.below(6) == 0 ? List{0} : hidden;
    const OptionValues extras{{"batch", 5.0},      {"momentum", 0.9},
                              {"lambda", 0.95},    {"early-stopping", true},
                              {"init-range", 4.0}, {"features", std::vector{"x1^2"s, "x1x2"s, "sin-x2"s}}};
    std::ranges::copy_if(extras, std::inserter(options, options.end()),
                         [&](const auto& /*extra*/) { return random.below(3) == 0; });
    return options;
}

/// A fit has its target in a column after the inputs.
Scene randomNetworkScene(Random& random, int inputs, Task task) {
    const int columns = task == Task::Fit ? inputs + 1 : inputs;
    const int classes = random.below(2) == 0 ? 2 : 3 + random.below(maxClasses - 2);
    const double size = random.below(4) == 0 ? std::pow(10, random.below(19) - 6) : 1;
    Dataset data{.schema = Schema(columns),
                 .columns = firstRows(inputs),
                 .axisInputs = {0, inputs > 1 ? 1 : Slice::noInput}};
    while (data.classNames.size() < classes) {
        data.addClass();
    }
    data.points.resize(5 * classes + random.below(20));
    List values(columns);
    for (int index = 0; index < data.points.size(); ++index) {
        const int label = index < 5 * classes ? index % classes : 0;
        std::ranges::generate(values, [&] { return size * random.normal(); });
        values[0] += size * label;
        data.points[index] = {Values(values), label};
    }
    if (task == Task::Fit) {
        data.target = inputs;
    }
    Scene scene;
    scene.load("random", data);
    scene.model = comparedModel("bp", randomOptions(random));
    if (inputs != 2) {
        scene.model.unset("features");
    }
    scene.model.seed = random.below(1000);
    scene.setScaleMode(random.below(2) == 0 ? ScaleMode::Auto : ScaleMode::None);
    scene.setTestFraction(0.2 * random.below(2));
    return scene;
}

/// Often one that the network does not have.
Subject randomSubject(Random& random) {
    return {static_cast<Subject::Kind>(random.below(5)), random.below(3), random.below(4), random.below(3)};
}

} // namespace

class NetworkPresenterTest : public QObject {
    Q_OBJECT

private slots:
    void theWindowReproducesTheWorkedStep() {
        testing::WindowUser user(testing::sceneOf(twoMelons, "bp"));
        user.type("hidden", "2");
        for (const char* button : {"More options", "Cyclic", "Network"}) {
            user.click(button);
        }
        auto& table = user.find<QTableView>("weightsTable");
        const QAbstractItemModelTester tester(table.model());
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(0, 1)).center());
        const auto type = [&](const QString& text) {
            QTest::keyClick(&table, Qt::Key_F2);
            QTest::keyClicks(table.indexWidget(table.currentIndex()), text);
            QTest::keyClick(table.indexWidget(table.currentIndex()), Qt::Key_Return);
            QApplication::processEvents();
            user.settle();
        };
        for (const double weight : workedWeights) {
            type(QString::number(weight));
        }
        type("many");
        QVERIFY(user.find<QLabel>("warning").text().startsWith("A weight must be a number"));
        QCOMPARE(std::get<List>(user.scene().model.options().at("weights")), workedWeights);

        user.click("Step");
        QCOMPARE(user.sentence(),
                 "Point 1 should give 1, and the network gives 0.436. The update takes its error "
                 "from 0.159 to 0.144.");
        const QString cards = textOfCards(user.session().showing());
        const QStringList expected{"0.106026",   "−0.207214", "0.303977",  "0.395239", "0.0913549",
                                   "−0.0896499", "0.536547",  "−0.562816", "0.130638"};
        for (int row = 0; row < expected.size(); ++row) {
            QCOMPARE(table.model()->index(row, 2).data().toString(), expected[row]);
            QVERIFY2(cards.contains('=' + expected[row]), qPrintable(cards));
        }
        QVERIFY(cards.contains("0.159158") && cards.contains("0.143778"));
    }

    void clickingAWeightShowsItsChainRule() {
        testing::WindowUser user(workedScene());
        user.click("Step");
        user.click("Network");
        auto& view = user.find<FigureWidget>();
        // By hand: g = 0.138724, b₁ = 0.526899 and e₁ = b₁ (1 − b₁) · 0.5 g = 0.017290.
        const std::vector<std::tuple<Subject, QString, QString>> cases{
            {Subject::weight(2, 0, 0), "w₁", "=−0.0731"},
            {Subject::threshold(2, 0), "θ", "=0.139"},
            {Subject::weight(1, 1, 0), "v₂₁", "=−0.00795"},
            {Subject::threshold(1, 0), "γ₁", "=0.0173"}};
        for (const auto& [subject, name, derivative] : cases) {
            QTRY_VERIFY(view.figure() && view.settled());
            QTest::mouseClick(&view, Qt::LeftButton, {},
                              placeOf(*view.figure(), view.size(), subject).value());
            const std::vector<Card> cards = network().explainer.cards(user.session().showing());
            QCOMPARE(cards[0].title, "Chain rule for " + name + ", at point 1");
            for (const Card& card : {cards[0], cards[1]}) {
                const QString line = formulaOf(card.blocks[0]).toText().remove(' ');
                QVERIFY2(line.endsWith(derivative), qPrintable(line));
            }
            QCOMPARE(
                user.find<QTableView>("weightsTable").currentIndex().siblingAtColumn(0).data().toString(),
                name);
        }
    }

    void aClassWeightIsAFactorOfTheWorkedStep() {
        Scene scene = workedScene();
        scene.editPoints() << Row{{0.243, 0.267}, 0};
        testing::WindowUser user(scene);
        for (const char* button : {"More options", "Balanced", "Step"}) {
            user.click(button);
        }
        // c = 3 / (2 · 1), times the unweighted E_k = 0.159158, g = 0.138724 and ∂E_k/∂w₁ = −0.073093.
        Showing showing = user.session().showing();
        showing.view.selected = Subject::weight(2, 0, 0);
        QCOMPARE(testing::cardFaults(network().explainer.cards(showing)), QStringList());
        const QString cards = textOfCards(showing);
        for (const char* result : {"=1.5\n", "=0.239\n", "=0.208\n", "=−0.11\n"}) {
            QVERIFY2(cards.contains(QString::fromUtf8(result)), qPrintable(cards));
        }
    }

    void hiddenSpaceTurnsAndTakesChosenUnits() {
        testing::WindowUser user(moons({{"epochs", 50.0}}));
        user.click("Finish");
        user.click("Hidden space");
        auto& view = dynamic_cast<SpaceWidget&>(user.find<FigureWidget>());
        const auto painted = [&] { return view.figure() && view.settled(); };
        QTRY_VERIFY_WITH_TIMEOUT(painted(), 60'000);
        const QImage first = view.grab().toImage();
        const Camera before = dynamic_cast<const Turnable&>(*view.figure()).camera();
        QTest::mousePress(&view, Qt::LeftButton, {}, {2, 2});
        testing::moveMouse(view, {52, 2}, Qt::LeftButton);
        QTest::mouseRelease(&view, Qt::LeftButton);
        COMPARE_NEAR(Camera::of(user.session().view(), "bp.space").yaw, before.turned({50, 0}).yaw, 1e-12);
        QTRY_VERIFY_WITH_TIMEOUT(painted(), 60'000);
        const QImage turned = view.grab().toImage();
        QVERIFY(turned != first);
        QTest::keyClick(&user.find<QComboBox>("bp.space.z"), Qt::Key_Down);
        QTRY_VERIFY_WITH_TIMEOUT(painted(), 60'000);
        QCOMPARE(view.size() * view.devicePixelRatio(), turned.size());
        QVERIFY(view.grab().toImage() != turned);
    }

    void spaceKeepsItsAxesRightHanded() {
        const Space space{
            .flat = true,
            .dots = {{{1, 0, 0}, 0, false, Subject::point(0)}, {{0, 1, 0}, 1, false, Subject::point(1)}}};
        const auto figure = spaceFigure(space, {}, {}, {{300, 300}});
        const QPoint right = placeOf(*figure, {300, 300}, Subject::point(0)).value();
        const QPoint up = placeOf(*figure, {300, 300}, Subject::point(1)).value();
        QVERIFY(right.x() > up.x() + 100 && right.y() > up.y() + 100);
    }

    void everyUnitOfTheLargestNetworkCanBePointedAt() {
        const Showing showing{frameAt(moons({{"hidden", List{64, 64, 64, 64}}}), {1})};
        const auto figure = network().pictures.views()[0].figure()(showing, {{400, 250}}, {});
        QSet<int> seen;
        for (int pixel = 0; pixel < 80 * 50; ++pixel) {
            const Subject subject = figure->subjectAt(5 * QPoint(pixel % 80, pixel / 80));
            if (subject.kind == Subject::Kind::Unit) {
                seen << 100 * subject.layer + subject.index;
            }
        }
        QCOMPARE(seen.size(), 2 + 4 * 64 + 1);
    }

    void overlayHasLinesPointAndHoveredUnit() {
        Showing showing{frameAt(workedScene(), {1, 1})};
        const Overlay overlay = overlayOf(showing, {}, Theme::light());
        QCOMPARE(overlay.shaded.rule.level, 0.5);
        QCOMPARE(overlay.lines.size(), 2);
        QCOMPARE(overlay.lines[1].w, (Vec2{-0.2, 0.4}));
        QCOMPARE(overlay.lines[1].b, 0.1);
        QCOMPARE(overlay.marks.at(0).point, 0);

        showing.hovered = Subject::unit(1, 0);
        const Overlay enlarged = overlayOf(showing, {}, Theme::light());
        COMPARE_NEAR(enlarged.shaded.field->evaluate(std::array{Vec2{0.697, 0.460}})[0], 0.526899, 1e-6);
        QCOMPARE(enlarged.boundaries.at(0).field, showing.frame->field->on({}));
    }

    void divergenceNamesItsCause() {
        const Scene scene = moons({{"activation", "relu"s}, {"eta", 1000.0}});
        QVERIFY(sentenceAt(scene).text.contains("diverged") &&
                sentenceAt(scene).text.contains("η is too large"));
        QCOMPARE(afterFirstRemedy(scene)->trainingRight, 200);
    }

    void longStepsAreBlamedAndNotTheUnits_data() {
        QTest::addColumn<OptionValues>("options");
        QTest::addColumn<QString>("cause");
        QTest::newRow("linear") << OptionValues{{"activation", "linear"s}, {"eta", 1000.0}} << "diverged";
        QTest::newRow("relu") << OptionValues{{"activation", "relu"s}, {"eta", 100.0}} << "too large";
        QTest::newRow("sigmoid") << OptionValues{{"eta", 1000.0}} << "too large";
        QTest::newRow("momentum") << OptionValues{{"momentum", 0.999}} << "momentum";
    }
    void longStepsAreBlamedAndNotTheUnits() {
        QFETCH(OptionValues, options);
        QFETCH(QString, cause);
        const QString text = sentenceAt(moons(options)).text;
        QVERIFY2(text.contains(cause), qPrintable(text));
        QVERIFY(afterFirstRemedy(moons(options))->trainingRight >= 170);
    }

    void everyOptionsHelpIsASentence() {
        for (const OptionText& option : network().words.options()) {
            QVERIFY2(option.help.endsWith('.'), qPrintable(option.help));
        }
    }

    void equalWeightsAreExplained() {
        const Scene scene = testing::sceneOf({{{0, 0}, 0}, {{0, 1}, 1}, {{1, 0}, 1}, {{1, 1}, 0}}, "bp",
                                             {{"hidden", List{2}},
                                              {"order", "cyclic"s},
                                              {"epochs", 10000.0},
                                              {"weights", List{0.5, 0.5, 0.5, 0.5, 0, 0, 0.5, 0.5, 0}}});
        QVERIFY(sentenceAt(scene, {0}).text.contains("equal weights"));
        QCOMPARE(sentenceAt(scene).text,
                 "After 10,000 epochs, 3 of 4 points are right and E = 0.0839. The hidden "
                 "units are all equal, so they do the work of one.");
        QVERIFY(!shownNetwork(*afterFirstRemedy(scene)).unitsAreEqual());
    }

    void saturationOffersStandardising() {
        QList<Row> points = Dataset::builtIn({}).points;
        for (Row& point : points) {
            point.values = Vec2{65, 65} + 15 * Vec2{point.values[0], point.values[1]};
        }
        const Scene scene = testing::sceneOf(points, "bp");
        QVERIFY(sentenceAt(scene).text.contains("saturate"));
        const FramePtr cured = afterFirstRemedy(scene);
        QCOMPARE(cured->trainingRight, 200);
        QVERIFY(sentenceOf({cured}).text.endsWith("Its inputs are standardised."));
    }

    void refusalsCanBeRemedied() {
        const Scene scene = moons({{"weights", workedWeights}});
        QCOMPARE(sentenceAt(scene).text, "This network has 33 weights and thresholds, but 9 were typed in.");
        QVERIFY(afterFirstRemedy(scene)->model);
        QVERIFY(afterFirstRemedy(testing::sceneOf(twoMelons, "bp", {{"early-stopping", true}}))->model);
    }

    void resultsUseTheBooksIndices() {
        const FramePtr frame = frameAt(workedScene(), {1});
        QJsonObject result;
        networkReport().addResult(result, *frame);
        COMPARE_NEAR(result.value("v")[0][1].toDouble(), -0.207214, 1e-6);
        COMPARE_NEAR(result.value("gamma")[1].toDouble(), -0.089650, 1e-6);
        COMPARE_NEAR(result.value("w")[1][0].toDouble(), -0.562816, 1e-6);
        COMPARE_NEAR(result.value("theta")[0].toDouble(), 0.130638, 1e-6);
        const std::vector<PointColumn> columns = network().explainer.pointColumns({frame});
        COMPARE_NEAR(columns[1].value(0).toDouble(), 0.143778, 1e-6);
        COMPARE_NEAR(result.value("loss").toDouble(), (0.143778 + columns[1].value(1).toDouble()) / 2, 1e-6);
        QCOMPARE(networkReport().traceColumns(*frame).mid(4).join(' '),
                 "v1_1 v1_2 v2_1 v2_2 gamma1 gamma2 w1 w2 theta");
    }

    void everyFormulaHoldsOnRandomScenes() {
        Random random(11);
        QImage canvas(320, 240, QImage::Format_RGB32);
        QPainter painter(&canvas);
        for (int trial = 0; trial < 200; ++trial) {
            constexpr std::array inputCounts{2, 1, 2, 3, 2, 7, 2, 13, 100};
            const Task task = trial % 5 < 2 ? Task::Fit : Task::Classify;
            const Scene scene = randomNetworkScene(random, inputCounts.at(trial % inputCounts.size()), task);
            for (const Position position :
                 {Position{0}, {1 + random.below(25), random.below(4)}, {Position::end}}) {
                Showing showing{frameAt(scene, position)};
                showing.view.selected = randomSubject(random);
                showing.hovered = randomSubject(random);
                QCOMPARE(testing::cardFaults(network().explainer.cards(showing)), QStringList());
                const QString text = sentenceOf(showing).text;
                QVERIFY2(text.size() <= 170 && !text.contains('%') && !text.contains(u'—'), qPrintable(text));
                QCOMPARE(!overlayOf(showing, {}, Theme::light()).shaded.field, scene.data.plotsTarget());
                QVERIFY(!network().words.setupFormulas(showing.frame->options, task, {}).empty());
                for (const PointColumn& column : network().explainer.pointColumns(showing)) {
                    QVERIFY(std::isfinite(column.value(1).toDouble()));
                }
                if (trial % 8 == 0) {
                    network()
                        .pictures.views()[trial / 8 % 2]
                        .figure()(showing, {canvas.size()}, {})
                        ->paint(painter);
                }
            }
        }
    }
};

HALFPLANE_TEST(NetworkPresenterTest);
#include "network_presenter_test.moc"
