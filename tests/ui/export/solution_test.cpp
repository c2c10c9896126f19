#include "tests/support/test.h"
#include "tests/ui/explain/card_check.h"
#include "ui/export/solution/solution.h"
#include "ui/models/medium.h"

using namespace halfplane;

namespace {

Solution watermelonSolution(const std::string& kind, bool worksheet) {
    Scene scene{.scaleMode = ScaleMode::Standard, .model = {kind}};
    scene.load(Recipe{DatasetId::Watermelon3});
    RunWalk run(scene, onMedium({}, worksheet ? Medium::Worksheet : Medium::Paper), {});
    return Solution::of(run, {0, 1, 2}, worksheet, {}, {});
}

} // namespace

class SolutionTest : public QObject {
    Q_OBJECT

private slots:
    void statesTheCodingAndTheScaling() {
        const Solution solution = watermelonSolution("perceptron", false);
        const QString problem = testing::cardText(solution.sections.front().cards);
        QVERIFY2(problem.contains("colour (green, dark, light)"), qPrintable(problem));
        QVERIFY2(problem.contains("1\ngreen\ncurly\nmuffled\nclear\nhollow\nhard\n"), qPrintable(problem));
        // Only density and sugar are scaled. The 17 densities add up to 9.055.
        QCOMPARE(problem.count(u'←'), 2);
        QVERIFY2(problem.contains("0.532647"), qPrintable(problem));
    }

    void manyInputsFitAPage() {
        for (const char* kind : {"perceptron", "bp", "svm"}) {
            for (const bool worksheet : {false, true}) {
                for (const Solution::Section& section : watermelonSolution(kind, worksheet).sections) {
                    QCOMPARE(testing::cardFaults(section.cards), QStringList());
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
};

HALFPLANE_TEST(SolutionTest);
#include "solution_test.moc"
