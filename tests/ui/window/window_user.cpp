#include "tests/ui/window/window_user.h"

#include "ui/lessons/course.h"
#include "ui/widgets/style.h"
#include "ui/window/files/file_actions.h"
#include "ui/window/folds.h"
#include "ui/window/stage/plot_widget.h"
#include "ui/window/stage/sentence_bar.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QTest>

namespace halfplane::testing {
namespace {

Scene afterDressing(Scene scene) {
    if (qApp->styleSheet().isEmpty() || currentTheme() != Theme::light()) {
        applyTheme(Theme::light());
    }
    return scene;
}

bool isShownAs(const QAbstractButton& button, const QString& name) {
    return button.isVisible() &&
           (button.text() == name || button.accessibleName() == name || button.objectName() == name);
}

} // namespace

WindowUser::WindowUser(const Scene& scene) : session_(afterDressing(scene)), window_(session_) {
    window_.folds().setOpen(Fold::Points, true);
    open({1280, 720});
}

WindowUser::WindowUser(FromTheDesktop /*how*/, QSize size)
    : session_(afterDressing(MainWindow::startingScene())), window_(session_) {
    Course::of(session_).keepProgress();
    session_.player().seek({Position::end});
    window_.restoreLayout();
    window_.greet();
    open(size);
    window_.files().start();
}

void WindowUser::open(QSize size) {
    window_.resize(size);
    window_.show();
    window_.activateWindow();
    if (!QTest::qWaitForWindowActive(&window_)) {
        throw std::runtime_error("the window did not open");
    }
    settle();
}

PlotWidget& WindowUser::plot() const {
    return find<PlotWidget>();
}

QString WindowUser::sentence() const {
    return find<SentenceBar>().text();
}

QAbstractButton& WindowUser::button(const QString& name) const {
    for (QAbstractButton* each : window_.findChildren<QAbstractButton*>()) {
        if (isShownAs(*each, name)) {
            return *each;
        }
    }
    throw std::runtime_error("no visible button " + name.toStdString());
}

bool WindowUser::pickFromList(const QString& entry) {
    for (QComboBox* list : window_.findChildren<QComboBox*>()) {
        if (const int index = list->findText(entry); index >= 0 && list->isVisible()) {
            QTest::mouseClick(list, Qt::LeftButton);
            QTest::keyClick(list->view(), Qt::Key_Home);
            for (int row = 0; row < index; ++row) {
                QTest::keyClick(list->view(), Qt::Key_Down);
            }
            QTest::keyClick(list->view(), Qt::Key_Return);
            list->window()->activateWindow();
            settle();
            return true;
        }
    }
    return false;
}

void WindowUser::click(const QString& buttonName) {
    const QList<QAction*> foldedTabs = window_.findChild<QMenu*>("moreViews")->actions();
    if (std::ranges::count(foldedTabs, buttonName, &QAction::text) > 0) {
        choose(buttonName);
        return;
    }
    const bool isButton =
        std::ranges::any_of(window_.findChildren<QAbstractButton*>(),
                            [&](const QAbstractButton* each) { return isShownAs(*each, buttonName); });
    if (!isButton && pickFromList(buttonName)) {
        return;
    }
    QAbstractButton& target = button(buttonName);
    QTest::mouseClick(&target, Qt::LeftButton, {}, {std::min(8, target.width() / 2), target.height() / 2});
    settle();
}

void WindowUser::choose(const QString& entry) {
    const QString wanted = QAction(entry).iconText(); // later Qt drops an ellipsis from it
    for (QMenu* menu : window_.findChildren<QMenu*>()) {
        emit menu->aboutToShow(); // some are filled only then
        for (QAction* action : menu->actions()) {
            if (action->iconText() == wanted && action->isEnabled()) {
                const int index = static_cast<int>(menu->actions().indexOf(action));
                menu->popup({});
                QTest::mouseClick(menu, Qt::LeftButton, {},
                                  menu->actionGeometry(menu->actions().at(index)).center());
                window_.activateWindow();
                settle();
                return;
            }
        }
    }
    throw std::runtime_error("no menu entry " + entry.toStdString());
}

void WindowUser::press(QKeyCombination key) {
    QTest::keyClick(window_.windowHandle(), key.key(), key.keyboardModifiers());
    settle();
}

void WindowUser::type(const QString& field, const QString& text) {
    for (QLineEdit* edit : window_.findChildren<QLineEdit*>()) {
        if (edit->isVisible() &&
            (edit->accessibleName() == field || edit->parentWidget()->objectName() == field)) {
            edit->setFocus();
            edit->selectAll();
            QTest::keyClicks(edit, text);
            QTest::keyClick(edit, Qt::Key_Return);
            settle();
            return;
        }
    }
    throw std::runtime_error("no visible field " + field.toStdString());
}

void WindowUser::nameFile(const QString& path) {
    auto* field = find<QFileDialog>().findChild<QLineEdit*>("fileNameEdit");
    field->selectAll();
    QTest::keyClicks(field, path);
    QTest::keyClick(field, Qt::Key_Return);
    settle();
}

void WindowUser::answer(const QString& text) {
    for (QAbstractButton* each : find<QMessageBox>().buttons()) {
        if (each->text().remove('&') == text) {
            QTest::mouseClick(each, Qt::LeftButton);
        }
    }
    settle();
}

QPoint WindowUser::pixelOf(Vec2 place) const {
    return plot().live().viewport().dataToDevice(place).toPoint();
}

void WindowUser::clickPlot(Vec2 place, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    QTest::mouseClick(&plot(), button, modifiers, pixelOf(place));
    settle();
}

void WindowUser::dragPlot(Vec2 from, Vec2 to, Qt::MouseButton button) {
    constexpr int moves = 8;
    const QPoint start = pixelOf(from);
    const QPoint end = pixelOf(to);
    QTest::mousePress(&plot(), button, {}, start);
    for (int move = 1; move <= moves; ++move) {
        moveMouse(plot(), start + (end - start) * move / moves, button);
    }
    QTest::mouseRelease(&plot(), button, {}, end);
    settle();
}

void WindowUser::hoverPlot(Vec2 place) {
    moveMouse(plot(), pixelOf(place));
    settle();
}

void WindowUser::settle() {
    QCoreApplication::processEvents();
    if (!QTest::qWaitFor([this] { return window_.settled(); }, 120'000)) {
        throw std::runtime_error("the window did not settle");
    }
    QCoreApplication::processEvents();
}

Scene sceneOf(const QList<Row>& points, const std::string& kind, const OptionValues& options) {
    Dataset data{points};
    for (const Row& point : points) {
        while (point.label >= data.classNames.size()) {
            data.addClass();
        }
    }
    Scene scene{.scaleMode = ScaleMode::None};
    scene.load("test", data);
    scene.model = {kind, {{kind, options}}};
    return scene;
}

void moveMouse(QWidget& widget, QPoint position, Qt::MouseButtons buttons) {
    QMouseEvent move(QEvent::MouseMove, position, widget.mapToGlobal(position), Qt::NoButton, buttons, {});
    QCoreApplication::sendEvent(&widget, &move);
}

} // namespace halfplane::testing
