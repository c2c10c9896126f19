#include "core/data/datasets.h"
#include "tests/support/test.h"
#include "tests/ui/window/window_user.h"
#include "ui/explain/glossary.h"
#include "ui/figures/space3d.h"
#include "ui/models/chart_words.h"
#include "ui/models/comparisons.h"
#include "ui/scene/staging.h"
#include "ui/widgets/space_widget.h"
#include "ui/window/details/card_view.h"
#include "ui/window/stage/plot_widget.h"

#include <QComboBox>
#include <QHelpEvent>
#include <QToolTip>
#include <QVariantAnimation>

namespace halfplane {
namespace {

using testing::WindowUser;

Scene moonsFor(const std::string& kind, const OptionValues& options = {}) {
    Scene scene{.model = comparedModel(kind, options)};
    scene.load(Recipe{DatasetId::Moons, 12});
    return scene;
}

QStringList labelsOf(WindowUser& user) {
    QStringList texts;
    for (const auto& label : user.plot().live().layer()->overlay.labels) {
        texts << label.text.toText();
    }
    return texts;
}

} // namespace

/// What a beginner meets on the way from one model, view or level to another.
class FindingTheWayTest : public QObject {
    Q_OBJECT

private slots:
    void anotherModelIsShownTrainedUnlessAtTheStart() {
        WindowUser user(moonsFor("svm"));
        user.click("Perceptron");
        QCOMPARE(user.frame().step, 0);
        user.press(Qt::Key_Right);
        user.click("Perceptron");
        QCOMPARE(user.frame().step, 1);
        user.click("SVM");
        QVERIFY(user.frame().progress.atEnd && user.frame().step > 1);
    }

    void otherDataIsShownTrained() {
        WindowUser user(moonsFor("svm"));
        user.press(Qt::Key_Right);
        user.click(Dataset::builtInTitle(DatasetId::Circles));
        QVERIFY(user.frame().progress.atEnd && user.frame().step > 1);
    }

    void escapeBringsThePlotBack() {
        WindowUser user(moonsFor("svm"));
        user.click("Enlarge");
        user.press(Qt::Key_F5);
        user.press(Qt::Key_Escape); // which only leaves Present
        QCOMPARE(Staging::of(user.session().view()).view, "step");
        user.press(Qt::Key_Escape);
        QCOMPARE(Staging::of(user.session().view()), Staging());
    }

    void inWordsThePerceptronHasNoSymbols() {
        WindowUser user(moonsFor("perceptron"));
        user.press(Qt::Key_Right);
        QVERIFY(user.window().findChild<QComboBox*>("perceptron.notation"));
        user.click("In words");
        QVERIFY(!user.window().findChild<QComboBox*>("perceptron.notation"));
        QVERIFY(labelsOf(user).at(0).startsWith("point "));
        QCOMPARE(labelsOf(user).mid(1), (QStringList{"change", "weights"}));
        user.press(Qt::Key_End); // the result alone, without the last step's marks
        QCOMPARE(labelsOf(user), QStringList{"weights"});
    }

    void inWordsTheChartHasNoPrimal() {
        WindowUser user(moonsFor("svm"));
        QCOMPARE(chartOf(user.session().showing()).series.at(0).name, "primal");
        user.click("In words");
        const QString name = chartOf(user.session().showing()).series.at(0).name;
        QCOMPARE(name, "ceiling");
        QVERIFY(glossaryTip(name, "svm").contains("primal"));
    }

    void formulasGetTheWholeOfALowPanel() {
        WindowUser user(moonsFor("bp", {{"epochs", 3.0}}));
        user.click("Formulas");
        QVERIFY(user.find<CardView>().height() > 270);
        user.window().resize(1280, 1000);
        user.settle();
        user.click("Enlarge the network");
    }

    void theBoxKeepsStillWhileTheModelLearns() {
        WindowUser user(moonsFor("svm"));
        user.press(Qt::Key_End);
        user.session().setSetting("lift.map", 3);
        user.click("Feature space");
        const auto yaw = [&] {
            return dynamic_cast<const Turnable&>(*user.find<SpaceWidget>().figure()).camera().yaw;
        };
        QTRY_COMPARE(user.window().findChild<QVariantAnimation*>("rising")->state(),
                     QAbstractAnimation::Stopped);
        user.settle();
        const double trained = yaw();
        user.press(Qt::Key_Home);
        for (int step = 0; step < 3; ++step) {
            user.press(Qt::Key_Right);
            QTRY_COMPARE(yaw(), trained);
        }
    }

    void theTwoRoutesExplainTheirSymbols() {
        WindowUser user(moonsFor("svm"));
        user.press(Qt::Key_End);
        user.click("Feature space");
        user.click("Two routes, one answer");
        auto& cards = user.find<FigureWidget>();
        QString tips;
        for (int y = 10; y < 200; y += 14) {
            for (int x = 10; x < cards.width(); x += 20) {
                QHelpEvent rest(QEvent::ToolTip, {x, y}, cards.mapToGlobal(QPoint(x, y)));
                QCoreApplication::sendEvent(&cards, &rest);
                tips += QToolTip::text();
            }
        }
        QVERIFY(tips.contains(glossaryTip("kernel", "svm")));
    }
};

HALFPLANE_TEST(FindingTheWayTest);

} // namespace halfplane

#include "finding_the_way_test.moc"
