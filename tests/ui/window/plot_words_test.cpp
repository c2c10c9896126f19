#include "tests/support/test.h"
#include "tests/ui/window/window_user.h"
#include "ui/explain/glossary.h"
#include "ui/models/card_choice.h"
#include "ui/window/stage/plot_widget.h"
#include "ui/window/stage/shared_legend.h"

#include <QHelpEvent>
#include <QToolTip>

namespace halfplane {
namespace {

using testing::WindowUser;

/// All that the widget says while the pointer rests here and there along these rows.
QString tipsAlong(QWidget& widget, int top, int bottom) {
    QStringList tips;
    for (int y = top; y < bottom; y += 12) {
        for (int x = 0; x < widget.width(); x += 30) {
            QHelpEvent rest(QEvent::ToolTip, {x, y}, widget.mapToGlobal(QPoint(x, y)));
            QCoreApplication::sendEvent(&widget, &rest);
            tips << QToolTip::text();
        }
    }
    return tips.join('\n');
}

QStringList legendOf(WindowUser& user) {
    QStringList texts;
    for (const Overlay::LegendEntry& entry : user.plot().live().layer()->overlay.legend) {
        texts << entry.text.toText();
    }
    return texts;
}

} // namespace

class PlotWordsTest : public QObject {
    Q_OBJECT

private slots:
    void aLegendExplainsItsSymbols() {
        WindowUser user;
        user.press(Qt::Key_End);
        const QString alpha = Glossary("svm").ofSymbol("α")->html();
        QVERIFY(tipsAlong(user.plot(), 0, user.plot().height()).contains(alpha));

        // Beside a network, whose α is another thing, it is still the SVM's.
        user.click("BP network");
        user.click("Compare");
        user.choose("Perceptron, BP network and SVM");
        user.press(Qt::Key_End);
        QCOMPARE(user.scene().model.kind, "bp");
        auto& legend = user.find<SharedLegend>();
        QVERIFY(tipsAlong(legend, 6, legend.height()).contains(alpha));
    }

    void inWordsThePlotHasNoSymbols() {
        WindowUser user;
        user.press(Qt::Key_End);
        QCOMPARE(legendOf(user).size(), 4);
        user.session().setSetting(levelKey, static_cast<int>(CardLevel::Words));
        user.settle();
        QCOMPARE(legendOf(user), (QStringList{"boundary", "edge of the margin", "support vector"}));
        QVERIFY(user.plot().live().layer()->overlay.labels.empty());
    }

    void theTubesHandleSaysWhatItSets() {
        Scene scene;
        scene.load(Recipe{DatasetId::Sine, 30});
        scene.setScaleMode(ScaleMode::Standard); // ε is still in the target's own units
        scene.model.set("epsilon", 0.25);
        WindowUser user(scene);
        user.press(Qt::Key_End);
        const auto label = [&] { return user.plot().live().layer()->overlay.labels.at(0); };
        QVERIFY(label().anchor == user.plot().live().layer()->overlay.handles.at(0));
        QVERIFY2(label().text.toText().endsWith("= 0.25"), qPrintable(label().text.toText()));
    }
};

HALFPLANE_TEST(PlotWordsTest);

} // namespace halfplane

#include "plot_words_test.moc"
