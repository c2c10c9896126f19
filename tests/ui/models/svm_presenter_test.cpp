#include "tests/support/test.h"
#include "tests/ui/explain/card_check.h"
#include "tests/ui/window/window_user.h"
#include "ui/models/advice.h"
#include "ui/models/frame_display.h"
#include "ui/models/registry.h"
#include "ui/models/svm/focus.h"
#include "ui/report/report.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace halfplane;
using namespace std::string_literals;

namespace {

const QList<Row> liHang{{{3, 3}, 1}, {{4, 3}, 1}, {{1, 1}, 0}};
const QList<Row> haykinXor{{{-1, -1}, 0}, {{-1, 1}, 1}, {{1, -1}, 1}, {{1, 1}, 0}};
const QList<Row> inARow{{{0, 0}, 0}, {{1, 0}, 0}, {{2, 0}, 0}, {{3, 0}, 1}};
const OptionValues hardLine{{"kernel", "linear"s}, {"hard-margin", true}};

OptionValues softLine(double c) {
    return {{"kernel", "linear"s}, {"C", c}};
}

/// An SVM's scene at one position, and all that is shown of it.
struct Shown {
    explicit Shown(const Scene& scene, Position position = {Position::end})
        : showing{frameAt(scene, position)} {}
    Shown(const QList<Row>& points, const OptionValues& options, Position position = {Position::end})
        : Shown(testing::sceneOf(points, "svm", options), position) {}

    const Frame& frame() const { return *showing.frame; }
    const Presenter& presenter() const { return presenterOf(frame()); }
    QString sentence() const { return sentenceOf(showing).text; }
    QString cards() const { return testing::cardText(presenter().explainer.cards(showing)); }

    Overlay overlay() const {
        return overlayOf(showing, {{0, 0, 900, 400}, frame().scene.home, frame().scene.axisScaling()},
                         Theme::light(), 1);
    }

    QList<int> marked(Mark mark) const {
        QList<int> numbers;
        for (const auto& [point, kind] : overlay().marks) {
            numbers += kind == mark ? QList{point + 1} : QList<int>();
        }
        return numbers;
    }

    /// From the first corner to the last, of each path that ends so.
    std::vector<Vec2> spans(Overlay::Path::Ends ends) const {
        std::vector<Vec2> found;
        for (const Overlay::Path& path : overlay().paths) {
            if (path.ends == ends) {
                found.push_back(path.corners.back() - path.corners.front());
            }
        }
        return found;
    }

    Shown afterFirstRemedy() const {
        Scene scene = frame().scene;
        withAdvice(sentenceOf(showing), frame()).remedies.at(0).apply(scene);
        return Shown(scene);
    }

    Showing showing;
};

Scene randomSvmScene(Random& random) {
    const int classes = random.below(4) == 0 ? 3 + random.below(6) : 2;
    const double unit = random.below(5) == 0 ? std::pow(10, random.below(13) - 6) : 1;
    const double coarseness = random.below(3) == 0 ? 1 : 1e-3;
    const auto coordinate = [&](double mean) {
        return unit * coarseness * std::round((mean + random.normal()) / coarseness);
    };
    QList<Row> points(classes + random.below(random.below(2) == 0 ? 5 : 90));
    for (int index = 0; index < points.size(); ++index) {
        const int label = index % classes;
        points[index] = {{coordinate(2 * label), coordinate(0)}, label};
    }
    const std::string kernel(svmKind().option("kernel")->choices[random.below(4)]);
    const bool hard = kernel != "sigmoid" && random.below(4) == 0;
    Scene scene = testing::sceneOf(points, "svm",
                                   {{"kernel", kernel},
                                    {"hard-margin", hard},
                                    {"C", std::pow(10, random.uniform(-2, 3))},
                                    {"degree", 1.0 + random.below(5)},
                                    {"coef0", random.below(3) - (hard ? 0.0 : 1.0)},
                                    {"max-steps", 3000.0}});
    scene.setScaleMode(random.below(3) == 0 ? ScaleMode::Standard : ScaleMode::None);
    scene.setTestFraction(points.size() > 40 && random.below(2) == 0 ? 0.25 : 0);
    return scene;
}

} // namespace

#define VERIFY_SAYS(text, part) QVERIFY2((text).contains(part), qPrintable(text))

class SvmPresenterTest : public QObject {
    Q_OBJECT

private slots:
    void derivesLiHangsDualTermByTerm() {
        const Shown start(liHang, hardLine, {0});
        VERIFY_SAYS(start.sentence(), "no boundary yet");
        QVERIFY(start.overlay().contours.empty());
        const QString cards = start.cards().remove(' ');
        VERIFY_SAYS(cards, "4w_1+3w_2+b≥1");
        VERIFY_SAYS(cards, "α_1+α_2−α_3=0");
        VERIFY_SAYS(cards, "18α_1^2+25α_2^2+2α_3^2+42α_1α_2−12α_1α_3−14α_2α_3");
    }

    void tellsEachPhaseOfAnUpdate() {
        VERIFY_SAYS(Shown(liHang, softLine(0.1), {1, 3}).sentence(), "Points 1 and 3 together break");
        VERIFY_SAYS(Shown(liHang, softLine(0.1), {1, 2}).sentence(), "point 3 has α = 0.25");
        VERIFY_SAYS(Shown(liHang, softLine(0.1), {1, 1}).sentence(), "cut short: point 1 gets α = 0.1");
        QCOMPARE(Shown(liHang, softLine(0.1), {1, 1}).marked(Mark::Chosen), (QList{1, 3}));
        VERIFY_SAYS(Shown(haykinXor, {}, {1}).sentence(), "raised the multipliers of points 2 and 1");
    }

    void worksOutEachKernelValue() {
        for (const auto& [kernel, value] : {std::pair{"linear"s, "=6"},
                                            {"poly"s, "=2.56"},
                                            {"gauss"s, "=0.449"},
                                            {"sigmoid"s, "=−0.885"}}) {
            const QString cards = Shown({{{3, 3}, 1}, {{1, 1}, 0}},
                                        {{"kernel", kernel}, {"gamma", 0.1}, {"degree", 2.0}}, {1, 2})
                                      .cards();
            const QString line = cards.split('\n').filter("K_ij").first().remove(' ');
            VERIFY_SAYS(line, "(3,3)");
            QVERIFY2(line.endsWith(value), qPrintable(line));
        }
    }

    void writesOutTheResult() {
        const QString line = Shown(liHang, hardLine).cards().remove(' ');
        VERIFY_SAYS(line, "0.5x_1+0.5x_2−2");
        VERIFY_SAYS(line, "0.25(3,3)−0.25(1,1)=(0.5,0.5)");
        VERIFY_SAYS(line, "=2.83");

        const Shown quadratic(
            haykinXor,
            {{"kernel", "poly"s}, {"degree", 2.0}, {"gamma", 1.0}, {"hard-margin", true}, {"tol", 1e-12}});
        VERIFY_SAYS(quadratic.cards().remove(' '), "−x_1x_2");
    }

    void drawsTheMarginAcrossTheLine() {
        const Shown shown({{{0, 0}, 0}, {{1, 2}, 1}}, softLine(100));
        QCOMPARE(shown.overlay().contours.size(), 2U);
        for (const Overlay::Contour& contour : shown.overlay().contours) {
            COMPARE_NEAR(shown.frame().outputs[contour.level.value > 0 ? 1 : 0], contour.level.value, 1e-12);
        }
        COMPARE_NEAR(length(shown.spans(Overlay::Path::Ends::BothArrows).at(0) - Vec2{1, 2}), 0, 1e-9);
        const Vec2 w = shown.spans(Overlay::Path::Ends::Arrow).at(0);
        COMPARE_NEAR(dot(w, {1, 2}), length(w) * std::sqrt(5), 1e-9);
        VERIFY_SAYS(shown.sentence(), "2.24 wide");
    }

    void ringsOnlySupportVectors() {
        const Shown shown({{{1, 0}, 0}, {{1, 2}, 0}, {{3, 0}, 1}, {{3, 2}, 1}, {{6, 1}, 1}, {{-2, 1}, 0}},
                          softLine(100));
        QCOMPARE_LE(shown.marked(Mark::Ring).last(), 4);
        QVERIFY(shown.marked(Mark::Box).isEmpty());
    }

    void saysThatASmallCIsWhy() {
        Shown shown(inARow, softLine(0.5));
        VERIFY_SAYS(withAdvice(sentenceOf(shown.showing), shown.frame()).text,
                    "It only ever names the majority class, “Class 0”. With C = 0.5, slack is too cheap.");
        QCOMPARE(shown.marked(Mark::Box), (QList{3, 4}));
        QCOMPARE(shown.afterFirstRemedy().frame().trainingRight, 4);

        // The margins are at x = 1.5 and x = 5.5.
        QVERIFY(shown.spans(Overlay::Path::Ends::Plain) == (std::vector<Vec2>{{-0.5, 0}, {2.5, 0}}));
        shown.showing.view.settings[SvmFocus::slackKey] = 0;
        QVERIFY(shown.spans(Overlay::Path::Ends::Plain).empty());
    }

    void explainsOddOptima() {
        const Shown indefinite({{{1, 0}, 0}, {{3, 0}, 1}},
                               {{"kernel", "sigmoid"s}, {"gamma", 1.0}, {"coef0", 0.0}, {"C", 1.0}});
        VERIFY_SAYS(indefinite.sentence(),
                    "2 training points are on the wrong side. The kernel breaks Mercer's");
        VERIFY_SAYS(indefinite.cards(), "−0.229");
        QCOMPARE(indefinite.afterFirstRemedy().frame().trainingRight, 2);

        const Shown samePlace({{{1, 1}, 1}, {{1, 1}, 0}}, softLine(1));
        VERIFY_SAYS(samePlace.sentence(), "w = 0: there is no boundary");
        QVERIFY(samePlace.overlay().contours.empty());
    }

    void offersStandardisingForHugeKernelValues() {
        const Shown shown({{{1000, 2000}, 1},
                           {{1010, 2030}, 1},
                           {{1020, 2010}, 0},
                           {{1030, 2040}, 0},
                           {{1005, 2025}, 0},
                           {{1025, 2015}, 1}},
                          {{"kernel", "poly"s}, {"gamma", 1.0}, {"C", 1.0}});
        VERIFY_SAYS(shown.sentence(), "Not converged");
        QCOMPARE(shown.afterFirstRemedy().frame().status, Status::Converged);
        QCOMPARE(shown.afterFirstRemedy().frame().trainingRight, 6);
    }

    void namesAnOverflow() {
        const Shown shown({{{1e15, 0}, 0}, {{0, 1e15}, 1}},
                          {{"kernel", "poly"s}, {"gamma", 10.0}, {"degree", 10.0}});
        VERIFY_SAYS(shown.sentence(), "overflow");
        QCOMPARE(testing::cardFaults(shown.presenter().explainer.cards(shown.showing)), QStringList());
    }

    void showsWhyAHardMarginIsImpossible() {
        for (const QList<Row>& points : {haykinXor, Dataset::builtIn({DatasetId::Watermelon}).points}) {
            const Shown shown(points, hardLine);
            VERIFY_SAYS(shown.sentence(), "convex hulls of the classes meet");
            QCOMPARE(shown.spans(Overlay::Path::Ends::Closed).size(), 3U);
            QCOMPARE(shown.afterFirstRemedy().frame().status, Status::Converged);
        }
        const Shown gaussian({{{1, 1}, 1}, {{0, 0}, 1}, {{1, 1}, 0}}, {{"hard-margin", true}});
        VERIFY_SAYS(gaussian.sentence(), "Points 1 and 3 lie in one place");

        const Shown sigmoid(liHang, {{"kernel", "sigmoid"s}, {"hard-margin", true}});
        VERIFY_SAYS(sigmoid.sentence(), "sigmoid kernel has no hard margin");
        QVERIFY(sigmoid.afterFirstRemedy().frame().model);
    }

    void showsTheChosenPairOfClasses() {
        Shown shown({{{0, 0}, 0}, {{2, 0}, 1}, {{0, 4}, 2}}, hardLine);
        QCOMPARE(shown.presenter().pictures.viewControls(shown.frame()).back().choices.size(), 4);
        shown.showing.view.settings[SvmFocus::pairKey] = 2;
        VERIFY_SAYS(shown.sentence(), "Class 2 against Class 0");
        QCOMPARE(shown.marked(Mark::Ring), (QList{1, 3}));
        QCOMPARE(shown.overlay().contours.front().level.output, 1);
        COMPARE_NEAR(shown.spans(Overlay::Path::Ends::BothArrows).at(0).y, 4, 1e-9);
    }

    void numbersPointsAsTheUserDoes() {
        QList<Row> points = liHang;
        points.prepend({{9, 9}, 0, true});
        Scene scene = testing::sceneOf(liHang, "svm", softLine(1));
        scene.editPoints() = points;
        const Shown shown(scene);

        QJsonObject result;
        svmReport().addResult(result, shown.frame());
        QCOMPARE(result["alpha"].toArray(), (QJsonArray{0.25, 0, 0.25}));
        QCOMPARE(result["support_vectors"].toArray(), (QJsonArray{2, 4}));
        QCOMPARE(result["w"].toArray(), (QJsonArray{0.5, 0.5}));

        const auto cells = [&](int point) {
            QVariantList row;
            for (const PointColumn& column : shown.presenter().explainer.pointColumns(shown.showing)) {
                row << column.value(point);
            }
            return row;
        };
        QCOMPARE(cells(0), (QVariantList{7.0, {}, {}, {}, {}}));
        QCOMPARE(cells(3), (QVariantList{-1.0, 0.25, 1.0, 0.0, "✓"}));

        const QVariantList trace = svmReport().traceRow(shown.frame(), shown.frame().record);
        QCOMPARE(trace.size(), svmReport().traceColumns(shown.frame()).size());
        QCOMPARE(trace.first(6), (QVariantList{2, 4, 2.0, -1.0, 1.0, 8.0}));
    }

    void everyShownFormulaGivesItsResult() {
        for (Seed seed = 0; seed < 250; ++seed) {
            Random random(seed);
            const Scene scene = randomSvmScene(random);
            for (const Position position : {Position{0},
                                            {1 + random.below(4), random.below(4)},
                                            {1 + random.below(800)},
                                            {Position::end}}) {
                const Shown shown(scene, position);
                const QStringList faults =
                    testing::cardFaults(shown.presenter().explainer.cards(shown.showing));
                QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
                const QString sentence = shown.sentence();
                QVERIFY2(!sentence.contains('%') && !sentence.contains(u'—') && sentence.size() < 190,
                         qPrintable(sentence));
            }
        }
    }
};

HALFPLANE_TEST(SvmPresenterTest);
#include "svm_presenter_test.moc"
