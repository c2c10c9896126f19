#include "ui/window/main_window.h"

#include "ui/lessons/course.h"
#include "ui/models/registry.h"
#include "ui/scene/session.h"
#include "ui/widgets/language.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/style.h"
#include "ui/window/details/detail_tabs.h"
#include "ui/window/export/export_actions.h"
#include "ui/window/files/file_actions.h"
#include "ui/window/folds.h"
#include "ui/window/help.h"
#include "ui/window/lessons/lesson_actions.h"
#include "ui/window/practice/practice.h"
#include "ui/window/practice/practice_page.h"
#include "ui/window/present/present_mode.h"
#include "ui/window/sidebar/thumbnails.h"
#include "ui/window/stage/panes.h"
#include "ui/window/stage/plot_widget.h"
#include "ui/window/stage/stage.h"
#include "ui/window/welcome/resume_bar.h"
#include "ui/window/workspace.h"

#include <QEventLoop>
#include <QKeyEvent>
#include <QMenuBar>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QSplitter>

#include <algorithm>

namespace halfplane {
namespace {

/// A table, and a control that was reached with Tab, keep the keys that work them. Otherwise those keys work
/// the transport and the tools.
bool keepsKey(const QWidget& focused, const QKeyEvent& press) {
    const std::array working{Qt::Key_Left, Qt::Key_Right, Qt::Key_Home, Qt::Key_End};
    const bool works = std::ranges::count(working, press.key()) > 0;
    if (focused.inherits("QTableView")) {
        const std::array editing{Qt::Key_F2, Qt::Key_Minus, Qt::Key_Plus};
        return works || std::ranges::count(editing, press.key()) > 0;
    }
    const bool loneButton =
        focused.inherits("QAbstractButton") && focused.parent()->objectName() != "segmented";
    return focused.focusPolicy() == Qt::TabFocus && ((works && !loneButton) || press.key() == Qt::Key_Space);
}

} // namespace

MainWindow::MainWindow(Session& session)
    : session_(session), folds_(new Folds(this)), files_(new FileActions(session, *this)),
      lessons_(new LessonActions(session, *this, [this] { return workspace_->details().currentView(); })),
      present_(new PresentMode(session, *this)), practice_(new Practice(session, *this)) {
    connect(practice_, &Practice::toggled, this, &MainWindow::rebuildSoon);
    connect(present_, &PresentMode::toggled, this, &MainWindow::rebuildSoon);
    setWindowIcon(QIcon(":/icons/halfplane.png"));
    resize(firstSize(screen()->availableSize()));
    connect(&session.document(), &Document::recalibrated, this, [this] {
        showNotice(*this, session_.scene().calibration.standardised
                              ? tr("The points have changed a lot, so their scaling and the default γ were "
                                   "worked out afresh.")
                              : tr("The points have changed a lot, so the default γ was worked out afresh."));
    });
    build();
}

Scene MainWindow::startingScene() {
    Scene scene;
    scene.load(startingRecipe);
    for (const Presenter* presenter : presenters()) {
        scene.model.optionsByKind[std::string(presenter->kind.id)] = presenter->words.windowDefaults();
    }
    return scene;
}

QSize MainWindow::firstSize(QSize available) {
    constexpr QMargins frame(8, 48, 8, 8); // the real one is not known until the window shows
    return (QSize(1440, 900) * currentTheme().scale).boundedTo(available.shrunkBy(frame));
}

void MainWindow::restoreLayout() {
    remembersLayout_ = true;
    folds_->recall();
    const QSettings settings;
    restoreGeometry(settings.value("window/geometry").toByteArray());
    workspace_->splitter().restoreState(settings.value("window/divider").toByteArray());
    // A scene that is opened brings its own view. A lesson's words are in the notation of its own.
    const auto recall = [this] {
        if (!Course::of(session_).active()) {
            session_.setView(withRememberedSettings(session_.view()));
        }
    };
    connect(&session_, &Session::viewChanged, this, [this, recall](const View& previous) {
        if (previous.settings != session_.view().settings) {
            QMetaObject::invokeMethod(this, recall, Qt::QueuedConnection);
        }
    });
    recall();
}

void MainWindow::greet() {
    folds_->welcome();
    if (QWidget* offer = remembersLayout_ ? ResumeBar::make(session_, *files_) : nullptr) {
        workspace_->addBanner(offer);
    }
}

bool MainWindow::settled() const {
    const auto* page = qobject_cast<const PracticePage*>(centralWidget());
    return !rebuildDue_ && (page ? page->settled() : workspace_->stage().panes().settled()) &&
           !LatestJob::anyBusy();
}

void MainWindow::waitUntilFinished() {
    QEventLoop loop;
    QTimer poll;
    int calmPolls = 0; // a view that throttles itself may start late
    connect(&poll, &QTimer::timeout, &loop, [&] {
        const Player& player = session_.player();
        calmPolls = settled() && player.outline().complete ? calmPolls + 1 : 0;
        if (calmPolls > 15) {
            loop.quit();
        }
    });
    poll.start(10);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && focusWidget() &&
        keepsKey(*focusWidget(), static_cast<QKeyEvent&>(*event))) {
        event->accept();
        return true;
    }
    // Qt would give the focus to the first button, which Space would then press instead of Play.
    if (event->type() == QEvent::WindowActivate && !practice_->active() &&
        !(focusWidget() && focusWidget()->isVisible())) {
        workspace_->stage().panes().plot().setFocus();
    }
    if (event->type() == QEvent::Close && remembersLayout_ && !present_->active()) {
        QSettings settings;
        settings.setValue("window/geometry", saveGeometry());
        settings.setValue("window/divider", workspace_->splitter().saveState());
    }
    if (event->type() == QEvent::ThemeChange && preferences_.chosenTheme().paper != currentTheme().paper) {
        rebuildSoon();
    }
    return QMainWindow::event(event);
}

void MainWindow::build() {
    builtToPresent_ = present_->active();
    workspace_ = new Workspace(session_, *folds_, present_->active());
    connect(workspace_, &Workspace::fileWanted, files_, &FileActions::chooseFile);
    if (practice_->active()) {
        buildPractice();
        return;
    }
    setCentralWidget(workspace_);
    workspace_->setVisible(true);
    addFileMenu();
    addEditMenu();
    addViewMenu();
    workspace_->addRunActionsTo(*menuBar()->addMenu(tr("&Run")));
    QMenu& lessons = *menuBar()->addMenu(tr("&Lessons"));
    practice_->addActionsTo(lessons);
    lessons.addSeparator();
    lessons_->addActionsTo(lessons);
    present_->attach(*menuBar()->addMenu(tr("&Present")), *workspace_);
    Help::addActionsTo(*menuBar()->addMenu(tr("&Help")), *menuBar(), session_);
    if (present_->active()) {
        menuBar()->setFixedHeight(0); // a hidden bar would lose its keys
    } else {
        addTopButtons(lessons);
    }
    workspace_->stage().panes().plot().setFocus();
}

/// The workspace waits out of sight, and no menu reaches it.
void MainWindow::buildPractice() {
    workspace_->setParent(this);
    workspace_->hide();
    setCentralWidget(new PracticePage(*practice_));
    centralWidget()->show();
    menuBar()->addMenu(tr("&File"))->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    addPreferencesTo(*menuBar()->addMenu(tr("&View")));
    Help::addActionsTo(*menuBar()->addMenu(tr("&Help")), *menuBar(), session_);
}

void MainWindow::rebuildSoon() {
    // Not at once: the menu or button that asked for it is about to be deleted.
    if (!std::exchange(rebuildDue_, true)) {
        QMetaObject::invokeMethod(this, &MainWindow::rebuild, Qt::QueuedConnection);
    }
}

void MainWindow::rebuild() {
    rebuildDue_ = false;
    const QString view = workspace_->details().currentView();
    const double speed = session_.player().speed();
    if (!builtToPresent_) {
        panelWidths_ = workspace_->splitter().saveState();
    }
    delete menuBar();
    delete workspace_;

    Theme theme = preferences_.chosenTheme();
    if (present_->active()) {
        theme.scale = present_->textScale();
    }
    applyTheme(theme);
    build();
    if (!present_->active()) {
        workspace_->splitter().restoreState(panelWidths_);
    }
    workspace_->details().showView(view);
    session_.player().setSpeed(speed);
    if (present_->active() != isFullScreen()) {
        setWindowState(windowState() ^ Qt::WindowFullScreen);
    }
}

void MainWindow::addTopButtons(QMenu& lessons) {
    QPushButton* button = menuButton(tr("Lessons"));
    button->setMenu(&lessons);
    workspace_->addTopButton(button);
    QPushButton* exports = menuButton(tr("Export"));
    workspace_->exports().addActionsTo(*exports->menu());
    files_->addExportActionTo(*exports->menu());
    workspace_->addTopButton(exports);
}

void MainWindow::addFileMenu() {
    QMenu& menu = *menuBar()->addMenu(tr("&File"));
    files_->addActionsTo(menu);
    menu.addSeparator();
    workspace_->exports().addActionsTo(menu);
    menu.addSeparator();
    menu.addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::addEditMenu() {
    QMenu& menu = *menuBar()->addMenu(tr("&Edit"));
    const QUndoStack& history = session_.document().undoStack();
    QAction* undo = history.createUndoAction(&menu, tr("Undo"));
    undo->setIconText(tr("Undo"));
    undo->setShortcut(QKeySequence::Undo);
    QAction* redo = history.createRedoAction(&menu, tr("Redo"));
    redo->setIconText(tr("Redo"));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu.addActions({undo, redo});
    menu.addSeparator();
    files_->addPasteActionTo(menu);
    workspace_->addEditActionsTo(menu);
}

void MainWindow::addViewMenu() {
    QMenu& menu = *menuBar()->addMenu(tr("&View"));
    workspace_->stage().addActionsTo(menu);
    menu.addAction(tr("Show or Hide the &Details"), Qt::Key_D, workspace_, &Workspace::toggleDetails);
    menu.addSeparator();
    addPreferencesTo(menu);
}

void MainWindow::addPreferencesTo(QMenu& menu) {
    const auto addChoice = [this](QMenu* list, const QString& text, auto Preferences::* member,
                                  const auto& value) {
        QAction* action = list->addAction(text, this, [=, this] {
            preferences_.*member = value;
            preferences_.save();
            if (list->objectName() == "languages") {
                setLanguage(preferences_.language);
            }
            rebuildSoon();
        });
        action->setCheckable(true);
        action->setChecked(preferences_.*member == value);
    };
    QMenu* themes = menu.addMenu(tr("&Theme"));
    addChoice(themes, tr("As the System"), &Preferences::theme, QString("system"));
    addChoice(themes, tr("Light"), &Preferences::theme, QString("light"));
    addChoice(themes, tr("Dark"), &Preferences::theme, QString("dark"));
    QMenu* sizes = menu.addMenu(tr("Text &Size"));
    for (const int percent : {90, 100, 115, 130, 150}) {
        addChoice(sizes, QString("%1%").arg(percent), &Preferences::textPercent, percent);
    }
    // Each language is named in itself, so that it can be found from any other.
    QMenu* languages = menu.addMenu(tr("&Language / 语言"));
    languages->setObjectName("languages");
    addChoice(languages, tr("As the System"), &Preferences::language, QString("system"));
    addChoice(languages, "English", &Preferences::language, QString("en"));
    addChoice(languages, "简体中文", &Preferences::language, QString("zh"));
}

} // namespace halfplane
