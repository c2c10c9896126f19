#include "tests/support/test.h"
#include "tests/ui/explain/card_check.h"
#include "tests/ui/export/handout_text.h"
#include "tests/ui/window/window_user.h"
#include "ui/export/solution/exact_numbers.h"
#include "ui/export/solution/solution.h"
#include "ui/models/card_choice.h"
#include "ui/models/medium.h"
#include "ui/window/export/export_dialog.h"

#include <numbers>

namespace halfplane::testing {
namespace {

using Road = Solution::Road;

const QList<Row> example21{{{3, 3}, 1}, {{4, 3}, 1}, {{1, 1}, 0}};
const QList<Row> exercise72{{{1, 2}, 1}, {{2, 3}, 1}, {{3, 3}, 1}, {{2, 1}, 0}, {{3, 2}, 0}};
const OptionValues hardLinear{{"kernel", std::string("linear")}, {"hard-margin", true}};

Handout solutionOf(const Scene& scene, Road road, Step last = Position::end) {
    RunWalk run(scene, onMedium({}, Medium::Paper), {});
    return Solution::of(run, run.reachable({0, 1, last}, Position::end), road, {}, {});
}

Handout watermelonSolution(const std::string& kind, Road road) {
    Scene scene{.scaleMode = ScaleMode::Standard, .model = {kind}};
    scene.load(Recipe{DatasetId::Watermelon3});
    return solutionOf(scene, road, 2);
}

/// Those of the pieces that the solution lacks, and then all that it has.
QString missingFrom(const Handout& solution, const std::vector<Formula>& pieces) {
    const QString text = handoutText(solution);
    QString missing;
    for (const Formula& piece : pieces) {
        missing += text.contains(piece.toText()) ? QString() : piece.toText() + '\n';
    }
    return missing.isEmpty() ? missing : missing + "in\n" + text;
}

} // namespace

class SolutionTest : public QObject {
    Q_OBJECT

private slots:
    void statesTheCodingAndTheScaling() {
        const Handout solution = watermelonSolution("perceptron", Road::Long);
        const QString problem = cardText(solution.sections.front().cards);
        QVERIFY2(problem.contains("colour (green, dark, light)"), qPrintable(problem));
        QVERIFY2(problem.contains("1\ngreen\ncurly\nmuffled\nclear\nhollow\nhard\n"), qPrintable(problem));
        // Only density and sugar are scaled. The 17 densities add up to 9.055.
        QCOMPARE(problem.count(u'←'), 2);
        QVERIFY2(problem.contains("0.532647"), qPrintable(problem));
    }

    void manyInputsFitAPage() {
        for (const char* kind : {"perceptron", "bp", "rbf", "svm"}) {
            for (const Road road : {Road::Long, Road::Short}) {
                const Handout solution = watermelonSolution(kind, road);
                QVERIFY2(!solution.sections.front().text.empty(), kind);
                for (const Handout::Section& section : solution.sections) {
                    QCOMPARE(cardFaults(section.cards), QStringList());
                    for (const Card& card : section.cards) {
                        for (const Block& block : card.blocks) {
                            const auto* table = std::get_if<CardTable>(&block);
                            QVERIFY2(!table || table->columnCount() <= 12, qPrintable(card.title));
                        }
                    }
                }
            }
        }
    }

    void liHangsExercise72TakesOnePage() {
        const Handout solution = solutionOf(sceneOf(exercise72, "svm", hardLinear), Road::Short);
        // Point 1's equation has x₁·x₁ = 5, x₃·x₁ = 9 and x₅·x₁ = 7. Point 2 has f = −2 + 6 − 2.
        const QString missing = missingFrom(
            solution, {words("The margin is hard."), words("Take points 1, 3, 5 "),
                       tex(u"5 \\alpha_1 + 9 \\alpha_3 - 7 \\alpha_5 + b = 1"),
                       tex(u"\\alpha_1 + \\alpha_3 - \\alpha_5 = 0"), tex(u"\\alpha_1 = \\tfrac12"),
                       tex(u"\\alpha_3 = 2"), tex(u"\\alpha_5 = \\tfrac52"), tex(u"b = -2"),
                       tex(u"f(\\mathbf{x}) = -x_1 + 2 x_2 - 2"), tex(u"2 / \\sqrt{5} = 0.8944"),
                       words("\n2\n0\n2\n≥ 1\n")});
        QVERIFY2(missing.isEmpty(), qPrintable(missing));
        QCOMPARE(pagesOf(solution, handoutCanvas(Theme::light()), {}).size(), 1);
        QCOMPARE(solutionOf(sceneOf(exercise72, "svm", hardLinear), Road::Long).sections.at(1).heading,
                 "The short road");
    }

    void aSoftMarginHoldsItsMultipliersAtC() {
        // Unbounded, both α would be 2/‖(2, 2)‖² = 1/4.
        const Scene scene =
            sceneOf({{{3, 3}, 1}, {{1, 1}, 0}}, "svm", {{"kernel", std::string("linear")}, {"C", 0.125}});
        const QString missing = missingFrom(solutionOf(scene, Road::Short),
                                            {tex(u"\\alpha_1 = \\tfrac18"), tex(u"(\\tfrac14, \\tfrac14)"),
                                             words("No equation fixes"), words("≤ 1")});
        QVERIFY2(missing.isEmpty(), qPrintable(missing));
    }

    void anUnfinishedRunClaimsNoOptimum() {
        QVERIFY(!handoutText(solutionOf(sceneOf(exercise72, "svm", hardLinear), Road::Short, 2))
                     .contains("KKT check"));
    }

    void onlyExactNumbersBecomeFractions() {
        QCOMPARE(exactNumber(-1.0 / 3 + 1e-12).toLatex(), "- \\tfrac{1}{3}");
        QCOMPARE(exactNumber(0.3333).toText(), "0.3333");
        QCOMPARE(exactNumber(std::numbers::pi).toText(), "3.142"); // not 355/113
        QCOMPARE(exactNumber(1e-12).toText(), "1×10⁻¹²");
        QCOMPARE(exactNumbers(std::array{0.5, std::numbers::sqrt2}).front().toText(), "0.5");
    }

    void thePerceptronHasTheBooksTables() {
        OptionValues options{
            {"order", std::string("cyclic")}, {"on-line", std::string("mistake")}, {"eta", 1.0}};
        const auto lastRow = [&options] {
            const Handout solution = solutionOf(sceneOf(example21, "perceptron", options), Road::Short);
            QStringList cells;
            for (const Formula& cell :
                 std::get<CardTable>(solution.sections.at(1).cards.at(0).blocks.at(0)).rows.back()) {
                cells << cell.toText();
            }
            return cells.join(" | ");
        };
        QCOMPARE(lastRow(), "7 | x_3 | (1, 1) | −3 | x_1 + x_2 − 3");
        options["form"] = std::string("dual");
        QCOMPARE(lastRow(), "7 | x_3 | 2 | 0 | 5 | (1, 1) | −3");
    }

    void aNetworkIsDrawnWithItsWeights() {
        const Scene scene =
            sceneOf(example21, "bp",
                    {{"hidden", std::vector{1.0}}, {"weights", std::vector{0.1, -0.2, 0.3, 0.4, 0.5}}});
        const Handout solution = solutionOf(scene, Road::Short, 2);
        QVERIFY(solution.sections.front().figure);
        const QString missing = missingFrom(solution, {words("Train a 2–1–1 network"), tex(u"\\theta = 0.5"),
                                                       words("The network at step 2")});
        QVERIFY2(missing.isEmpty(), qPrintable(missing));
    }

    void aPictureOfTheCardsHasThemAllUnlessALevelIsAskedFor() {
        const FramePtr frame = frameAt(sceneOf(exercise72, "svm", hardLinear), {1});
        const Showing inWords{.frame = frame, .view = {.settings = {{levelKey, 0}}}};
        Export request{.picture = {.view = "step"}};
        const QImage all = request.imaging({frame})({});
        QCOMPARE(request.imaging(inWords)({}), all);
        request.keepsLevel = true;
        QVERIFY(request.imaging(inWords)({}) != all);
    }

    void theDialogOffersTheShortRoad() {
        WindowUser user(sceneOf(exercise72, "svm", hardLinear));
        user.choose("Export a Worked Solution…");
        const auto& dialog = user.find<ExportDialog>();
        const bool before = dialog.request().shortRoad;
        user.click("Only the short road, as in a textbook");
        QCOMPARE(dialog.request().shortRoad, !before);
    }
};

HALFPLANE_TEST(SolutionTest);

} // namespace halfplane::testing

#include "solution_test.moc"
