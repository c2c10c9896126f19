#include "tests/support/test.h"
#include "tests/ui/window/legibility/walk.h"
#include "ui/models/card_choice.h"
#include "ui/models/comparisons.h"

namespace halfplane {

class LegibleRunsTest : public QObject {
    Q_OBJECT

private slots:
    void everyLevelOfMathematics_data() { testing::addModelRows(); }

    void everyLevelOfMathematics() {
        QFETCH(const QString, kind);
        QFETCH(const Task, task);
        QFETCH(const QString, language);
        testing::Walk walk(language, [&] { return testing::usualScene(kind, task); });
        for (const Step step : {Step{0}, Step{2}, Position::end}) {
            walk.session().player().seek({step});
            for (const CardLevel level : {CardLevel::Words, CardLevel::Formulas, CardLevel::Derivation}) {
                walk.session().setSetting(levelKey, static_cast<int>(level));
                walk.look(QString("level %1 at step %2")
                              .arg(static_cast<int>(level))
                              .arg(step == Position::end ? "end" : QString::number(step)));
            }
        }
        QVERIFY2(walk.faults().isEmpty(), qPrintable(walk.faults()));
    }

    void everyComparison_data() {
        QTest::addColumn<QString>("language");
        QTest::newRow("en") << "en";
        QTest::newRow("zh") << "zh";
    }

    void everyComparison() {
        QFETCH(const QString, language);
        testing::Walk walk(language);
        for (const ReadyComparison& ready : readyComparisons()) {
            walk.session().document().edit(ready.title, [&](Scene& scene) { ready.applyTo(scene); });
            walk.session().player().finish();
            walk.look(QString::fromUtf8(ready.id));
        }
        QVERIFY2(walk.faults().isEmpty(), qPrintable(walk.faults()));
    }
};

HALFPLANE_TEST(LegibleRunsTest);

} // namespace halfplane

#include "legible_runs_test.moc"
