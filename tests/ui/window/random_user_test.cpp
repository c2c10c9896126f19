#include "tests/support/test.h"
#include "tests/ui/explain/card_check.h"
#include "tests/ui/window/window_user.h"
#include "ui/lessons/course.h"
#include "ui/models/registry.h"
#include "ui/widgets/language.h"
#include "ui/window/stage/plot_widget.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QSlider>

namespace halfplane {
namespace {

/// Does anything that the window offers, without waiting for it, except to leave or to touch files.
class RandomUser {
public:
    RandomUser(testing::WindowUser& user, Seed seed) : user_(user), random_(seed) {}

    void act() {
        constexpr std::array actions{
            &RandomUser::clickButton,  &RandomUser::clickButton,  &RandomUser::clickButton,
            &RandomUser::useMenu,      &RandomUser::useMenu,      &RandomUser::dragOnPlot,
            &RandomUser::dragAnywhere, &RandomUser::typeValue,    &RandomUser::slide,
            &RandomUser::turnWheel,    &RandomUser::pickFromList, &RandomUser::loadHardPoints};
        (this->*actions.at(random_.below(actions.size())))();
        QTest::qWait(random_.below(4) == 0 ? 8 : 0);
        while (QWidget* popup = QApplication::activePopupWidget()) {
            popup->close();
        }
        for (QDialog* dialog : user_.window().findChildren<QDialog*>()) {
            dialog->reject();
        }
    }

private:
    template <class Item>
    Item pick(const QList<Item>& items) {
        return items.isEmpty() ? Item() : items[random_.below(static_cast<int>(items.size()))];
    }

    template <class Widget>
    Widget* any() {
        QList<Widget*> widgets = user_.window().findChildren<Widget*>();
        widgets.removeIf([](const Widget* each) {
            return !each->isVisible() || !each->isEnabled() || each->size().isEmpty();
        });
        return pick(widgets);
    }

    QPoint inside(const QWidget& widget) {
        return {random_.below(widget.width()), random_.below(widget.height())};
    }

    void clickButton() {
        auto* button = any<QAbstractButton>();
        if (const auto* push = qobject_cast<QPushButton*>(button); button && !(push && push->menu())) {
            button->click();
        }
    }

    void useMenu() {
        QMenu* menu = pick(user_.window().findChildren<QMenu*>());
        emit menu->aboutToShow();
        static const QRegularExpression leaves("Quit|About|Quick|退出|关于|快速");
        if (QAction* action = pick(menu->actions());
            action && action->isEnabled() && !action->iconText().contains(leaves)) {
            action->trigger();
        }
    }

    void drag(QWidget* widget, Qt::MouseButton button) {
        if (!widget) {
            return;
        }
        const QPointer<QWidget> alive = widget;
        QTest::mousePress(widget, button, {}, inside(*widget));
        for (int moves = random_.below(4); moves > 0 && alive; --moves) {
            testing::moveMouse(*widget, inside(*widget), button);
            QCoreApplication::processEvents();
        }
        if (alive) {
            QTest::mouseRelease(widget, button);
        }
    }

    void dragOnPlot() {
        drag(any<PlotWidget>(), pick<Qt::MouseButton>({Qt::LeftButton, Qt::RightButton, Qt::MiddleButton}));
    }

    void dragAnywhere() {
        QWidget* widget = user_.window().childAt(inside(user_.window()));
        if (widget && !qobject_cast<QAbstractButton*>(widget) && !widget->inherits("QMenuBar")) {
            testing::moveMouse(*widget, inside(*widget));
            drag(widget, Qt::LeftButton);
        }
    }

    void typeValue() {
        if (auto* field = any<QLineEdit>()) {
            field->selectAll();
            QTest::keyClicks(field, pick<QString>({"0", "1", "2", "-1", "0.5", "10", "64", "1e-9", "1e9",
                                                   "1e12", "4,3", "nan", "<b>"}));
            QTest::keyClick(field, Qt::Key_Return);
        }
    }

    void slide() {
        if (auto* slider = any<QSlider>()) {
            QTest::mouseClick(slider, Qt::LeftButton, {},
                              pick<QPoint>({{1, 1}, {slider->width() - 1, 1}, inside(*slider)}));
        }
    }

    void turnWheel() {
        auto* plot = user_.window().findChild<PlotWidget*>();
        const QPoint at = inside(*plot);
        QWheelEvent wheel(at, at, {}, {0, pick<int>({120, -120, 12'000, -12'000})}, {}, {}, Qt::NoScrollPhase,
                          false);
        QCoreApplication::sendEvent(plot, &wheel);
    }

    void pickFromList() {
        if (auto* list = any<QComboBox>()) {
            QTest::keyClick(list, pick<Qt::Key>({Qt::Key_Up, Qt::Key_Down}));
        }
    }

    /// Identical or collinear points, of any magnitude and up to eight classes.
    void loadHardPoints() {
        if (random_.below(4) > 0) {
            return;
        }
        const auto size = pick<double>({1e-9, 1, 1e9});
        const int classes = 2 + random_.below(maxClasses - 1);
        const int rows = 1 + random_.below(2);
        QList<Point> points(1 + random_.below(16));
        for (Point& point : points) {
            point = {{size * random_.below(3), size * random_.below(rows)}, random_.below(classes)};
        }
        user_.session().document().edit(
            "hard points", [&](Scene& scene) { scene.load("hard", testing::sceneOf(points).data); });
    }

    testing::WindowUser& user_;
    Random random_;
};

QStringList warnings;

void noteWarning(QtMsgType /*type*/, const QMessageLogContext& /*context*/, const QString& message) {
    if (!message.startsWith("This plugin does not support")) { // the offscreen platform, about itself
        warnings << message;
    }
}

} // namespace

/// HALFPLANE_ACTIONS and HALFPLANE_SEED make a longer run, or another.
class RandomUserTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() {
        QSettings().clear();
        setLanguage("en");
    }

    void theWindowSurvives() {
        const int actions = qEnvironmentVariable("HALFPLANE_ACTIONS", "400").toInt();
        testing::WindowUser user;
        const Scene first = user.scene();
        Player& player = user.session().player();
        RandomUser random(user, qEnvironmentVariable("HALFPLANE_SEED", "1").toULongLong());
        const QtMessageHandler usual = qInstallMessageHandler(noteWarning);
        const auto restore = qScopeGuard([usual] { qInstallMessageHandler(usual); });

        for (int count = 1; count <= actions; ++count) {
            random.act();
            if (count % 20 != 0) {
                continue;
            }
            // Some options ask for hours of training, so the check is made near the start.
            player.seek({std::min<Step>(player.frame()->progress.step, 30)});
            user.settle();
            const FramePtr frame = player.frame();
            QVERIFY(frame->scene == user.scene());
            QVERIFY(frame->outputs == frameAt(user.scene(), {frame->progress.step})->outputs);
            QVERIFY(user.plot().live().layer()->frame == user.plot().live().showing().frame);
            static const QRegularExpression notANumber(R"(\b(nan|inf)\b)",
                                                       QRegularExpression::CaseInsensitiveOption);
            for (const QLabel* label : user.window().findChildren<QLabel*>()) {
                QVERIFY2(!label->isVisible() || label->inherits("QTipLabel") ||
                             !label->text().contains(notANumber),
                         qPrintable(label->text()));
            }
            if (frame->model) {
                const QStringList faults =
                    testing::cardFaults(presenterOf(*frame).cards(user.session().showing()));
                QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
            }
            QVERIFY2(warnings.isEmpty(), qPrintable(warnings.join('\n')));
        }
        Course::of(user.session()).leave();
        user.session().document().undoStack().setIndex(0);
        QVERIFY(user.scene() == first);
        player.finish(); // and the window closes in the middle of it
    }
};

HALFPLANE_TEST(RandomUserTest);

} // namespace halfplane

#include "random_user_test.moc"
