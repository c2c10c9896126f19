#include "tests/ui/window/survival/random_user.h"

#include "ui/lessons/course.h"
#include "ui/lessons/lesson_file.h"
#include "ui/window/details/view_tabs.h"
#include "ui/window/export/export_actions.h"
#include "ui/window/files/file_actions.h"
#include "ui/window/practice/practice.h"
#include "ui/window/present/present_mode.h"
#include "ui/window/stage/plot_widget.h"
#include "ui/window/workspace.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QHelpEvent>
#include <QLineEdit>
#include <QMenu>
#include <QProgressDialog>

#include "ui/models/task_switch.h"
#include <QAbstractButton>
#include <QRegularExpression>
#include <QSettings>
#include <QSlider>
#include <QTest>
#include <numeric>

namespace halfplane::testing {
namespace {

void write(const QString& path, const QByteArray& text) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(text) != text.size()) {
        throw std::runtime_error("cannot write " + path.toStdString());
    }
}

void closePopups() {
    while (QWidget* popup = QApplication::activePopupWidget()) {
        popup->close();
    }
}

} // namespace

RandomUser::RandomUser(WindowUser& user, Random& random, const QDir& folder)
    : user_(user), random_(random), folder_(folder) {
    QSettings().setValue("files/folder", folder.path());
    QObject::connect(&menuCloser_, &QTimer::timeout, closePopups);
    menuCloser_.start(100);
    write(folder.filePath("table.csv"),
          "id,长,width,kind\n1,1e-9,2,a\n2,1e9,,b\n3,4,1e9,<b>\n4,0,0,=1\n5,0,0,a\n");
    write(folder.filePath("line.libsvm"), "1 1:1 2:1\n-1 1:2 2:2\n1 1:3 2:3\n-1\n");
    write(folder.filePath("unlabelled.txt"), "1 2\n3 4\n5 7\n");
    write(folder.filePath("broken.halfplane"), "{\"format\":");
}

void RandomUser::act() {
    if (auto* files = qobject_cast<QFileDialog*>(&front())) {
        answer(*files);
    } else if (&front() != &user_.window()) {
        actInDialog();
    } else {
        actInWindow();
    }
    QTest::qWait(random_.below(4) == 0 ? 8 : 0);
    closePopups();
}

void RandomUser::clearTheDesk() {
    closePopups();
    while (&front() != &user_.window()) {
        if (!front().close()) { // it asks first
            clickButton();
        }
        QTest::qWait(0);
    }
    user_.window().findChild<Practice*>()->leave();
    QTest::qWait(0);
    for (QProgressDialog* notYetShown : user_.window().findChildren<QProgressDialog*>()) {
        emit notYetShown->canceled();
    }
}

/// The dialog that was opened last, or else the window.
QWidget& RandomUser::front() const {
    if (QWidget* modal = QApplication::activeModalWidget()) {
        return *modal;
    }
    for (QDialog* dialog : user_.window().findChildren<QDialog*>()) {
        if (dialog->isVisible()) {
            return *dialog;
        }
    }
    return user_.window();
}

template <class Widget>
Widget* RandomUser::any() {
    QList<Widget*> widgets = front().findChildren<Widget*>();
    widgets.removeIf([](const Widget* each) {
        return !each->isVisible() || !each->isEnabled() || each->size().isEmpty();
    });
    return pick(widgets);
}

QPoint RandomUser::inside(const QWidget& widget) {
    return {random_.below(widget.width()), random_.below(widget.height())};
}

QWidget* RandomUser::anywhere() {
    return front().childAt(inside(front()));
}

void RandomUser::actInWindow() {
    using R = RandomUser;
    const QList common{&R::clickButton,  &R::clickButton, &R::clickButton,  &R::useMenu,    &R::useMenu,
                       &R::dragOnPlot,   &R::dragOnPlot,  &R::dragAnywhere, &R::typeValue,  &R::slide,
                       &R::pickFromList, &R::turnWheel,   &R::pressKey,     &R::restPointer};
    const QList rare{&R::useContextMenu, &R::resize,         &R::paste,          &R::openFile,
                     &R::startExport,    &R::loadHardPoints, &R::loadManyInputs, &R::stageView,
                     &R::takeLesson,     &R::practise,       &R::drawWithThePen};
    (this->*pick(random_.below(10) == 0 ? rare : common))();
}

void RandomUser::actInDialog() {
    using R = RandomUser;
    if (random_.below(4) == 0) { // the dialog's own purpose, which one button among many would seldom reach
        QTest::keyClick(&front(), Qt::Key_Return);
    } else {
        (this->*pick<void (R::*)()>(
                    {&R::clickButton, &R::clickButton, &R::typeValue, &R::pickFromList, &R::dragAnywhere}))();
    }
}

void RandomUser::answer(QFileDialog& dialog) {
    const QString name = dialog.acceptMode() == QFileDialog::AcceptOpen
                             ? pick(folder_.entryList(QDir::Files))
                             : QString("saved-%1").arg(random_.below(4));
    dialog.setOption(QFileDialog::DontConfirmOverwrite); // Qt's question would wait for its answer
    auto* field = dialog.findChild<QLineEdit*>("fileNameEdit");
    field->setText(folder_.filePath(name));
    QTest::keyClick(field, random_.below(8) == 0 ? Qt::Key_Escape : Qt::Key_Return);
    QTest::qWait(0);
    if (random_.below(2) == 0) { // or else an export would seldom get to its end
        std::ignore = QTest::qWaitFor([] { return !LatestJob::anyBusy(); }, 1000);
    }
}

void RandomUser::clickButton() {
    if (auto* button = any<QAbstractButton>()) {
        button->click();
    }
}

void RandomUser::useMenu() {
    QMenu* menu = pick(user_.window().findChildren<QMenu*>());
    emit menu->aboutToShow();
    static const QRegularExpression waitsOrLeaves("Quit|About|退出|关于");
    if (QAction* action = pick(menu->actions());
        action && action->isEnabled() && !action->iconText().contains(waitsOrLeaves)) {
        action->trigger();
    }
}

void RandomUser::useContextMenu() {
    if (QWidget* widget = anywhere()) {
        QContextMenuEvent event(QContextMenuEvent::Mouse, inside(*widget), {});
        QCoreApplication::sendEvent(widget, &event);
        if (const QWidget* menu = QApplication::activePopupWidget(); menu && !menu->actions().isEmpty()) {
            pick(menu->actions())->trigger();
        }
    }
}

void RandomUser::drag(QWidget* widget, Qt::MouseButton button) {
    if (!widget) {
        return;
    }
    const QPointer<QWidget> alive = widget;
    QTest::mousePress(widget, button, {}, inside(*widget));
    for (int moves = random_.below(4); moves > 0 && alive; --moves) {
        moveMouse(*widget, inside(*widget), button);
        QCoreApplication::processEvents();
    }
    if (alive) {
        QTest::mouseRelease(widget, button);
    }
}

void RandomUser::dragOnPlot() {
    drag(any<PlotWidget>(), pick<Qt::MouseButton>({Qt::LeftButton, Qt::RightButton, Qt::MiddleButton}));
}

void RandomUser::dragAnywhere() {
    if (const QPointer widget = anywhere()) {
        moveMouse(*widget, inside(*widget));
        drag(widget, Qt::LeftButton);
    }
}

void RandomUser::pressKey() {
    QTest::keyClick(user_.window().windowHandle(),
                    pick<Qt::Key>({Qt::Key_Left, Qt::Key_Right, Qt::Key_Down, Qt::Key_Return, Qt::Key_Delete,
                                   Qt::Key_Tab, Qt::Key_F2, Qt::Key_End, Qt::Key_Escape, Qt::Key_PageDown,
                                   Qt::Key_Space, Qt::Key_BracketRight, Qt::Key_D}));
}

void RandomUser::typeValue() {
    if (const QPointer field = any<QLineEdit>()) {
        field->selectAll();
        QTest::keyClicks(field, pick<QString>({"0", "1", "2", "-1", "0.5", "10", "64", "300", "1e-9", "1e9",
                                               "1e12", "4,3", "nan!", "<b>", "1/0", "sqrt(2)*(3", "-1/3"}));
        if (field) {
            QTest::keyClick(field, Qt::Key_Return);
        }
    }
}

void RandomUser::slide() {
    if (auto* slider = any<QSlider>()) {
        QTest::mouseClick(slider, Qt::LeftButton, {},
                          pick<QPoint>({{1, 1}, {slider->width() - 1, 1}, inside(*slider)}));
    }
}

void RandomUser::turnWheel() {
    if (QWidget* widget = random_.below(2) == 0 ? any<PlotWidget>() : anywhere()) {
        const QPoint at = inside(*widget);
        QWheelEvent wheel(at, at, {}, {0, pick<int>({120, -120, 12'000, -12'000})}, {}, {}, Qt::NoScrollPhase,
                          false);
        QCoreApplication::sendEvent(widget, &wheel);
    }
}

void RandomUser::pickFromList() {
    if (auto* list = any<QComboBox>()) {
        QTest::keyClick(list, pick<Qt::Key>({Qt::Key_Up, Qt::Key_Down}));
    }
}

void RandomUser::resize() {
    user_.window().resize(pick<QSize>({{1, 1}, {1024, 600}, {1280, 720}}));
}

void RandomUser::paste() {
    QGuiApplication::clipboard()->setText(
        pick<QString>({"1\t2\t是\n3\t4\t否\n1\t2\t否\n", "no table", "5\t5\t1\n"}));
    QTest::keyClick(user_.window().windowHandle(), Qt::Key_V, Qt::ControlModifier);
}

/// Whatever has been saved or exported is among the files.
void RandomUser::openFile() {
    user_.window().findChild<FileActions*>()->open(folder_.filePath(pick(folder_.entryList(QDir::Files))));
}

void RandomUser::startExport() {
    if (const Workspace& workspace = user_.window().workspace();
        workspace.isVisible()) { // not while practising
        pick(workspace.exports().findChildren<QAction*>())->trigger();
    }
}

void RandomUser::restPointer() {
    if (QWidget* widget = random_.below(2) == 0 ? any<PlotWidget>() : anywhere()) {
        const QPoint at = inside(*widget);
        QHelpEvent rest(QEvent::ToolTip, at, widget->mapToGlobal(at));
        QCoreApplication::sendEvent(widget, &rest);
    }
}

// One entry of one menu among many would seldom lead to what follows.

void RandomUser::stageView() {
    if (const auto* pages = user_.window().findChild<ViewPages*>()) {
        const QList views(pages->offered().begin(), pages->offered().end());
        putOnStage(
            user_.session(),
            {pick<Staging::Layout>({Staging::Layout::Swapped, Staging::Layout::SideBySide}), pick(views).id});
    }
}

void RandomUser::takeLesson() {
    const std::vector<LessonEntry> entries = courseContents();
    const Lesson lesson = pick(QList(entries.begin(), entries.end())).read();
    user_.window().findChild<Practice*>()->leave();
    Course::of(user_.session()).start(lesson, random_.below(lesson.pageCount()));
}

/// Goes to practice, or leaves it.
void RandomUser::practise() {
    auto& practice = *user_.window().findChild<Practice*>();
    if (practice.active()) {
        practice.leave();
        return;
    }
    QMenu ways;
    practice.addActionsTo(ways);
    pick(ways.actions())->trigger();
}

void RandomUser::drawWithThePen() {
    if (!user_.window().findChild<PresentMode*>()->active()) {
        QTest::keyClick(user_.window().windowHandle(), Qt::Key_F5);
        QTest::qWait(0);
    }
    QTest::keyClick(user_.window().windowHandle(), Qt::Key_P);
    dragAnywhere();
    QTest::keyClick(user_.window().windowHandle(),
                    pick<Qt::Key>({Qt::Key_U, Qt::Key_Escape, Qt::Key_F5, Qt::Key_F5}));
}

/// Identical or collinear points, of any magnitude and any number of classes.
void RandomUser::loadHardPoints() {
    const auto size = pick<double>({1e-9, 1, 1e9});
    const int classes = 2 + random_.below(maxClasses - 1);
    const int rows = 1 + random_.below(2);
    QList<Row> points(1 + random_.below(16));
    for (Row& point : points) {
        point = {{size * random_.below(3), size * random_.below(rows)}, random_.below(classes)};
    }
    user_.session().document().edit("hard points", [&](Scene& scene) {
        scene.load("hard", sceneOf(points).data);
        switchTask(scene, pick<Task>({Task::Classify, Task::Fit}));
    });
}

/// Any of the columns of a table that has numbers and categories, or numbers and three classes, for either
/// task.
void RandomUser::loadManyInputs() {
    user_.session().document().edit("many inputs", [&](Scene& scene) {
        scene.load(Recipe{pick<DatasetId>({DatasetId::Watermelon3, DatasetId::Iris})});
        std::vector<int> columns(scene.data.schema.size());
        std::iota(columns.begin(), columns.end(), 0);
        random_.shuffle(std::span(columns));
        columns.resize(1 + random_.below(static_cast<int>(columns.size())));
        const int last = columns.back();
        const bool fits =
            columns.size() > 1 && !scene.data.schema[last].isCategorical() && random_.below(2) == 0;
        columns.resize(columns.size() - (fits ? 1 : 0));
        scene.setColumns(columns, fits ? std::optional(last) : std::nullopt);
    });
}

} // namespace halfplane::testing
