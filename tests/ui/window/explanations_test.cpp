#include "tests/support/test.h"
#include "tests/ui/explain/card_check.h"
#include "tests/ui/window/window_user.h"
#include "ui/explain/glossary.h"
#include "ui/explain/typesetting/typeset.h"
#include "ui/models/card_choice.h"
#include "ui/models/registry.h"
#include "ui/scene/staging.h"
#include "ui/widgets/segmented.h"
#include "ui/window/details/card_view.h"
#include "ui/window/details/step_panel.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QHelpEvent>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QSettings>
#include <QTextBrowser>
#include <QToolTip>

using namespace halfplane;

namespace {

using Fold = CardBox::Fold;
using testing::WindowUser;

/// The points of Li Hang's examples 2.1 and 7.1.
Scene liHang(const std::string& kind, const OptionValues& options = {}) {
    return testing::sceneOf({{{3, 3}, 1}, {{4, 3}, 1}, {{1, 1}, 0}}, kind, options);
}

Scene liHangsPerceptron() {
    return liHang("perceptron", {{"order", std::string("cyclic")}, {"on-line", std::string("mistake")}});
}

Scene liHangsSvm() {
    return liHang("svm", {{"kernel", std::string("linear")}, {"hard-margin", true}});
}

QString wordsAt(const Scene& scene, Position position) {
    return testing::cardText(
        chosenCards({.frame = frameAt(scene, position), .view = {.settings = {{levelKey, 0}}}}));
}

QStringList topicsOn(const CardView& cards) {
    QStringList topics;
    for (int index = 0; index < cards.stack().count(); ++index) {
        topics << QString::fromStdString(cards.stack().card(index).topic);
    }
    return topics;
}

QRectF inViewport(const CardView& cards, int index) {
    return cards.stack().rect(index).translated(0, -cards.verticalScrollBar()->value());
}

/// What appears when the pointer rests on the first symbol or word that reads like this.
QString hintOn(const CardView& cards, const QString& shown) {
    for (int index = 0; index < cards.stack().count(); ++index) {
        for (const Spot& spot : cards.stack().box(index).spots()) {
            const QString text = spot.item.toText();
            if ((spot.length > 0 ? text.mid(spot.from, spot.length) : text) == shown) {
                cards.verticalScrollBar()->setValue(
                    qRound(cards.stack().rect(index).top() + spot.rect.top()));
                const QPoint place = (inViewport(cards, index).topLeft() + spot.rect.center()).toPoint();
                testing::moveMouse(*cards.viewport(), place);
                QHelpEvent rest(QEvent::ToolTip, place, cards.viewport()->mapToGlobal(place));
                QApplication::sendEvent(cards.viewport(), &rest);
                return QToolTip::text();
            }
        }
    }
    return "not on any card";
}

void choosePhase(WindowUser& user, int phase) {
    QTest::mouseClick(user.find<StepPanel>().findChild<Segmented*>()->button(phase), Qt::LeftButton);
    user.settle();
}

void chooseInContextMenu(CardView& cards, const QString& entry) {
    QContextMenuEvent event(QContextMenuEvent::Mouse, {20, 20}, {});
    QApplication::sendEvent(cards.viewport(), &event);
    QMenu& menu = *cards.findChildren<QMenu*>().constLast();
    for (QAction* action : menu.actions()) {
        if (action->text() == entry) {
            QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(action).center());
        }
    }
}

} // namespace

#define VERIFY_HAS(text, part) QVERIFY2((text).contains(QString::fromUtf8(part)), qPrintable(text))

class ExplanationsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }
    void cleanup() { QSettings().clear(); }

    void aNewcomerStartsInWordsAndTheChoiceIsKept() {
        {
            WindowUser user(WindowUser::FromTheDesktop{});
            user.press(Qt::Key_D);
            const auto& cards = user.find<CardView>();
            QCOMPARE(topicsOn(cards), (QStringList{"result", "support"}));
            QCOMPARE(cards.stack().card(0).level, CardLevel::Words);
            QVERIFY(user.sentence().startsWith("The SVM has learnt a boundary"));
            QCOMPARE(user.sentence().count('.'), 1);
            user.click("Formulas");
            QVERIFY(topicsOn(cards).contains("bias") && !topicsOn(cards).contains("lagrangian"));
            user.click("Derivation");
            QVERIFY(topicsOn(cards).contains("bias") && topicsOn(cards).contains("lagrangian"));
            const int first = static_cast<int>(topicsOn(cards).indexOf("why"));
            QVERIFY(std::abs(inViewport(cards, first).top()) < 1);
            user.click("Formulas");
        }
        WindowUser again(WindowUser::FromTheDesktop{});
        if (!again.window().findChild<CardView*>() || !again.window().findChild<CardView*>()->isVisible()) {
            again.press(Qt::Key_D);
        }
        QVERIFY(again.button("Formulas").isChecked());
        QCOMPARE(again.find<CardView>().stack().card(0).level, CardLevel::Formulas);
    }

    void wordsGiveThePerceptronsOwnNumbers() {
        // Example 2.1: the second update takes w = (3, 3), b = 1 to (2, 2), 0 for x₃ = (1, 1), which is 7/√18
        // away.
        const QString second = wordsAt(liHangsPerceptron(), {2});
        VERIFY_HAS(second, "Point 3 is the only mistake.");
        VERIFY_HAS(second, "It lies 1.65 beyond the boundary");
        VERIFY_HAS(second, "away from point 3, which lowers its score from 7 to 4.");
        VERIFY_HAS(second, "it is still wrong");
        VERIFY_HAS(wordsAt(liHangsPerceptron(), {0}), "It gets 3 of the 3 training points wrong.");
        VERIFY_HAS(wordsAt(liHangsPerceptron(), {7}), "It gets all 3 training points right.");
    }

    void wordsGiveTheSvmsOwnNumbers() {
        // Example 7.2: α = (¼, 0, ¼) and Q = ¼, which one step reaches.
        const QString step = wordsAt(liHangsSvm(), {1, 1});
        VERIFY_HAS(step, "The pull of point 1 goes from 0 to 0.25, and that of point 3 from 0 to 0.25.");
        VERIFY_HAS(step, "They pull in opposite ways");
        VERIFY_HAS(wordsAt(liHangsSvm(), {Position::end}), "just 2 of the 3 points, the support vectors");
    }

    void wordsGiveTheNetworksOwnNumbers() {
        // By hand: ŷ = 0.435806 and E = 0.159158, which the update takes to 0.143778.
        const Scene scene =
            testing::sceneOf({{{0.697, 0.460}, 1}, {{0.666, 0.091}, 0}}, "bp",
                             {{"hidden", std::vector{2.0}},
                              {"eta", 0.5},
                              {"order", std::string("cyclic")},
                              {"weights", std::vector{0.1, -0.2, 0.3, 0.4, 0.1, -0.1, 0.5, -0.6, 0.2}}});
        const QString step = wordsAt(scene, {1});
        VERIFY_HAS(step, "the output should be 1. It was 0.436.");
        VERIFY_HAS(step, "The output was too low.");
        VERIFY_HAS(step, "the error on point 1 from 0.159 to 0.144.");
    }

    void thePanelFollowsTheStep_data() {
        QTest::addColumn<QString>("kind");
        for (const Presenter* presenter : presenters()) {
            const std::string kind(presenter->kind.id);
            QTest::newRow(kind.c_str()) << QString::fromStdString(kind);
        }
    }

    void thePanelFollowsTheStep() {
        QFETCH(const QString, kind);
        Scene scene = MainWindow::startingScene();
        scene.model.kind = kind.toStdString();
        if (kind == "bp" || kind == "rbf") {
            scene.model.set("epochs", 3.0);
        }
        WindowUser user(scene);
        const auto& cards = user.find<CardView>();
        const QStringList phases = presenterOf(scene.model).explainer.phases();
        for (const QString level : {"Derivation", "Formulas", "In words"}) {
            user.click(level);
            for (const QString& button : {QString("Step"), phases[1], phases.back()}) {
                // The sidebar has a Move too.
                button == "Step" ? user.click(button)
                                 : choosePhase(user, static_cast<int>(phases.indexOf(button)));
                const CardStack& stack = cards.stack();
                QCOMPARE(stack.phase(), button == phases[1] ? 1 : phases.size() - 1);
                std::vector<int> current;
                for (int index = 0; index < stack.count(); ++index) {
                    const int phase = stack.card(index).phase;
                    QCOMPARE(stack.box(index).fold() == Fold::Shut,
                             phase != stack.phase() && phase != Card::noPhase);
                    QVERIFY(stack.box(index).fold() != Fold::Shut || !stack.card(index).result().empty());
                    if (phase == stack.phase()) {
                        current.push_back(index);
                    }
                }
                QVERIFY(!current.empty());
                const QRectF first = inViewport(cards, current.front());
                QVERIFY(first.top() > -1);
                QVERIFY(first.top() < 1 ||
                        inViewport(cards, current.back()).bottom() < cards.viewport()->height() + 1);
            }
        }
    }

    void aClickUnfoldsACardForTheStepsToCome() {
        WindowUser user(liHangsPerceptron());
        user.click("Formulas");
        user.click("Step");
        user.click("Step");
        const auto& cards = user.find<CardView>();
        const auto clickHeading = [&] {
            cards.verticalScrollBar()->setValue(0);
            QTest::mouseClick(cards.viewport(), Qt::LeftButton, {},
                              inViewport(cards, 1).topLeft().toPoint() + QPoint(40, 12));
            user.settle();
        };
        QCOMPARE(cards.stack().box(1).fold(), Fold::Shut);
        QVERIFY(cards.stack().card(1).result().toText().endsWith("= 1"));
        const double folded = cards.stack().rect(1).height();
        clickHeading();
        QVERIFY(cards.stack().rect(1).height() > 2 * folded);
        user.click("Step");
        QCOMPARE(cards.stack().box(1).fold(), Fold::Open);
        clickHeading();
        QCOMPARE(cards.stack().box(1).fold(), Fold::Shut);
        chooseInContextMenu(user.find<CardView>(), "Fold the other phases");
        user.settle();
        QCOMPARE(cards.stack().box(1).fold(), Fold::Never);
    }

    void aViewPicksItsCardsOrHidesThem() {
        WindowUser user(liHangsSvm());
        const auto& cards = user.find<CardView>();
        user.session().setView({.settings = {{levelKey, 0}, {topicKey("primal"), 1}, {topicKey("kkt"), 1}}});
        user.settle();
        QCOMPARE(topicsOn(cards), (QStringList{"primal", "kkt"}));
        QCOMPARE(cards.stack().card(0).level, CardLevel::Words);
        user.session().setSetting(cardsHiddenKey, 1);
        user.settle();
        QCOMPARE(cards.stack().count(), 0);
        QVERIFY(QSettings().value("view/cards.level").isNull());
    }

    void aSymbolMeansWhatItDoesInItsModel() {
        {
            WindowUser user(liHang("svm"));
            const auto& cards = user.find<CardView>();
            VERIFY_HAS(hintOn(cards, "ξ"), "slack");
            VERIFY_HAS(hintOn(cards, "α"), "multiplier");
            VERIFY_HAS(hintOn(cards, "γ"), "kernel");
            VERIFY_HAS(hintOn(cards, "SMO"), "two multipliers at a time");
        }
        WindowUser user(liHang("bp", {{"epochs", 3.0}}));
        const auto& cards = user.find<CardView>();
        VERIFY_HAS(hintOn(cards, "α"), "a hidden unit's sum");
        VERIFY_HAS(hintOn(cards, "γ"), "threshold");
        VERIFY_HAS(hintOn(cards, "ŷ"), "prediction");
    }

    void termsAreFoundAsWholeWordsAndTextStaysText() {
        const Glossary glossary("svm");
        QStringList found;
        for (const Glossary::Mention& mention :
             glossary.mentionsIn("The class's marginal hulls: 2 free support vectors, ξ and C.")) {
            found << mention.entry->names.front();
        }
        QCOMPARE(found, (QStringList{"convex hull", "free support vector", "slack", "penalty"}));
        QCOMPARE(glossaryTip("Nothing to explain", "svm"), "");
        QCOMPARE(glossaryTip("", "svm", "<img>"), "<p>&lt;img&gt;</p>");
    }

    void noSymbolHasTwoEntriesInOneModel() {
        const std::vector<GlossaryEntry> entries = glossaryEntries();
        for (const Presenter* presenter : presenters()) {
            const Glossary glossary(presenter->kind.id);
            for (const GlossaryEntry& entry : entries) {
                const bool applies =
                    entry.models.isEmpty() ||
                    entry.models.contains(QString::fromStdString(std::string(presenter->kind.id)));
                for (const QString& symbol : applies ? entry.symbols : QStringList()) {
                    QCOMPARE(glossary.ofSymbol(symbol)->meaning, entry.meaning);
                }
            }
        }
    }

    void theGlossaryIsSearched() {
        WindowUser user(liHangsSvm());
        chooseInContextMenu(user.find<CardView>(), "Glossary…");
        const auto& dialog = user.find<QDialog>("glossary");
        auto* search = dialog.findChild<QLineEdit*>();
        const auto found = [&](const QString& keys) {
            QTest::keyClick(search, Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(search, keys);
            return dialog.findChild<QTextBrowser*>()->toPlainText().simplified();
        };
        QVERIFY(found("xi").startsWith("ξ slack"));
        QVERIFY(found("kkt").startsWith("KKT"));
        QVERIFY(found("momentum").startsWith("μ momentum")); // though an SVM has none
        QCOMPARE(found("zebra"), "No symbol or term fits this search.");
        QVERIFY(!found("gamma").contains("threshold"));
        QTest::keyClick(dialog.findChild<QComboBox*>(), Qt::Key_Home);
        QVERIFY(found("gamma").contains("threshold") && found("gamma").contains("geometric margin"));
    }

    void anEquationNumberNamesItsBook() {
        Showing showing{frameAt(liHangsPerceptron(), {1})};
        QCOMPARE(perceptronUpdate(showing).citation(), "Zhou (5.1, 5.2)");
        showing.view.settings["perceptron.notation"] = 1;
        QCOMPARE(perceptronUpdate(showing).citation(), "Li Hang (2.6, 2.7)");
        VERIFY_HAS(perceptronUpdate(showing).fullCitation(), "Statistical Learning Methods");
    }

    void aNumberInWordsIsNeverBroken() {
        QCOMPARE(typeset(words("−0.00535"), 14).size(), 1);
        QCOMPARE(typeset(words("0.139"), 14).size(), 1);
    }

    void theDiagramAboveTheCardsEnlarges() {
        WindowUser user(liHang("bp", {{"epochs", 3.0}}));
        user.click("In words");
        const int cramped = user.find<CardView>().height();
        user.click("Enlarge the network");
        QCOMPARE(Staging::of(user.session().view()).view, "network");
        user.click("This step");
        QVERIFY(user.find<CardView>().height() > cramped);
    }

    void aCoefficientStaysWithItsVector() {
        // 0.5 · (−1) · (3, 4) must start a line of its own rather than lose its vector to the next.
        const Formula update = tex(u"#1 + #2 \\cdot #3 \\cdot #4",
                                   {tuple(Vec2{1, 2}), number(0.5), integer(-1), tuple(Vec2{3, 4})});
        const auto breaksInProducts = [](const Formula& formula) {
            return std::ranges::count(typeset(formula, 14), Piece::Start::Factor, &Piece::start);
        };
        QCOMPARE(breaksInProducts(update), 0);
        QCOMPARE(breaksInProducts(tex(u"\\eta (y - \\hat{y}) \\, \\hat{\\mathbf{x}}_i")), 0);
        QCOMPARE(breaksInProducts(tex(u"2 \\cdot 3 + 4 \\cdot #1", {column({integer(1), integer(2)})})), 1);
    }

private:
    static Card perceptronUpdate(const Showing& showing) {
        return presenterOf(*showing.frame).explainer.cards(showing).at(3);
    }
};

HALFPLANE_TEST(ExplanationsTest);
#include "explanations_test.moc"
