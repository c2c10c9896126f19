#include "ui/window/main_window.h"

#include "ui/models/comparisons.h"
#include "ui/models/registry.h"
#include "ui/scene/session.h"
#include "ui/widgets/segmented.h"
#include "ui/widgets/style.h"
#include "ui/window/chart_panel.h"
#include "ui/window/detail_tabs.h"
#include "ui/window/export_actions.h"
#include "ui/window/file_actions.h"
#include "ui/window/model_panel.h"
#include "ui/window/panes.h"
#include "ui/window/plot_widget.h"
#include "ui/window/points_panel.h"
#include "ui/window/stage.h"
#include "ui/window/tool_choice.h"
#include "ui/window/transport.h"

#include <QEventLoop>
#include <QKeyEvent>
#include <QMenuBar>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QSplitter>
#include <QVBoxLayout>

#include <algorithm>

namespace halfplane {
namespace {

QFrame* frameNamed(const QString& name) {
    auto* frame = new QFrame;
    frame->setObjectName(name);
    return frame;
}

/// Among the models and, after them, Compare.
int indexOfModel(const Scene& scene) {
    if (scene.comparing()) {
        return static_cast<int>(presenters().size());
    }
    return static_cast<int>(std::ranges::find(presenters(), &presenterOf(scene.model)) -
                            presenters().begin());
}

} // namespace

MainWindow::MainWindow(Session& session)
    : session_(session), choice_(new ToolChoice), stage_(new Stage(session, *choice_)),
      points_(new PointsPanel(session, *choice_)), transport_(new Transport(session)),
      details_(new DetailTabs(session)), files_(new FileActions(session, *this)),
      exports_(new ExportActions(session, stage_->panes())) {
    choice_->setParent(this);
    setWindowIcon(QIcon(":/icons/halfplane.png"));

    auto* splitter = new QSplitter;
    splitter->setHandleWidth(1);
    splitter->addWidget(makeSidebar());
    splitter->addWidget(stage_);
    splitter->addWidget(makeDetails());
    splitter->setCollapsible(1, false);
    splitter->setStretchFactor(1, 5);
    splitter->setStretchFactor(2, 3);
    splitter->setSizes({244, 640, 394});

    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeTopBar());
    column->addWidget(splitter, 1);

    addFileMenu();
    addEditMenu();
    addViewMenu();
    addRunMenu();
    resize(QSize(1440, 900).boundedTo(screen()->availableSize()));
    stage_->panes().plot().setFocus();
}

Scene MainWindow::startingScene() {
    Scene scene;
    scene.load(Recipe{DatasetId::Moons, 60, 0.2});
    for (const Presenter* presenter : presenters()) {
        scene.model.optionsByKind[std::string(presenter->kind().id)] = presenter->windowDefaults();
    }
    return scene;
}

bool MainWindow::settled() const {
    return stage_->panes().settled() && !LatestJob::anyBusy();
}

QImage MainWindow::finishedPicture() {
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
    return grab().toImage();
}

bool MainWindow::event(QEvent* event) {
    // A control that was reached with Tab keeps the keys that work it. Otherwise they work the transport.
    if (event->type() == QEvent::ShortcutOverride && focusWidget()) {
        const std::array keys{Qt::Key_Space, Qt::Key_Left, Qt::Key_Right, Qt::Key_Home, Qt::Key_End};
        if (std::ranges::count(keys, static_cast<QKeyEvent*>(event)->key()) > 0 &&
            focusWidget()->focusPolicy() == Qt::TabFocus) {
            event->accept();
            return true;
        }
    }
    return QMainWindow::event(event);
}

QStringList MainWindow::modelTitles() {
    QStringList titles;
    for (const Presenter* presenter : presenters()) {
        titles << presenter->title();
    }
    return titles << tr("Compare");
}

QWidget* MainWindow::makeTopBar() {
    auto* models = new Segmented(modelTitles());
    models->setAccessibleName(tr("Model"));
    models->setPadding(13);
    const auto showModel = [this, models] { models->setCurrent(indexOfModel(session_.scene())); };
    connect(models, &Segmented::chosen, this, &MainWindow::chooseModel);
    connect(&session_.document(), &Document::changed, models, showModel);
    showModel();

    QPushButton* exportButton = menuButton(tr("Export"));
    exports_->addActionsTo(*exportButton->menu());
    exportButton->menu()->addAction(files_->exportAction());

    QFrame* bar = frameNamed("topBar");
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(12, 4, 12, 8);
    row->addWidget(models);
    row->addStretch(1);
    row->addWidget(transport_);
    row->addStretch(2);
    row->addWidget(exportButton);
    return bar;
}

QWidget* MainWindow::makeSidebar() {
    auto* contents = new QWidget;
    auto* column = new QVBoxLayout(contents);
    column->setContentsMargins(12, 6, 12, 6);
    column->setSpacing(8);
    column->addWidget(points_);
    column->addWidget(new ModelPanel(session_));
    column->addStretch();

    auto* scroller = new QScrollArea;
    scroller->setWidget(contents);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    QFrame* sidebar = frameNamed("sidebar");
    sidebar->setFixedWidth(qRound(248 * currentTheme().scale));
    auto* layout = new QVBoxLayout(sidebar);
    layout->setContentsMargins({});
    layout->addWidget(scroller);
    return sidebar;
}

QWidget* MainWindow::makeDetails() {
    QFrame* sidebar = frameNamed("sidebar");
    sidebar->setMinimumWidth(340);
    auto* column = new QVBoxLayout(sidebar);
    column->setContentsMargins(12, 10, 12, 12);
    column->setSpacing(8);
    column->addWidget(details_, 5);
    column->addWidget(new ChartPanel(session_), 2);
    return sidebar;
}

void MainWindow::addFileMenu() {
    QMenu& menu = *menuBar()->addMenu(tr("&File"));
    files_->addActionsTo(menu);
    menu.addSeparator();
    exports_->addActionsTo(menu);
    menu.addSeparator();
    menu.addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::addEditMenu() {
    QMenu& menu = *menuBar()->addMenu(tr("&Edit"));
    const QUndoStack& history = session_.document().undoStack();
    QAction* undo = history.createUndoAction(this);
    undo->setShortcut(QKeySequence::Undo);
    QAction* redo = history.createRedoAction(this);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu.addActions({undo, redo});
    menu.addSeparator();
    menu.addAction(files_->pasteAction());
    menu.addAction(tr("&Delete the Selected Point"), QKeySequence::Delete, this,
                   &MainWindow::deleteSelectedPoint);
    menu.addAction(tr("C&lear the Points"), Qt::CTRL | Qt::Key_N, points_, &PointsPanel::clearPoints);
    menu.addSeparator();

    QMenu& tools = *menu.addMenu(tr("&Tool"));
    for (int index = 0; index < std::ssize(choice_->tools()); ++index) {
        const Tool& tool = choice_->tools()[index];
        tools.addAction(tool.title, tool.shortcut, this, [this, index] { choice_->setTool(index); });
    }
    menu.addAction(tr("&Next Class"), Qt::Key_C, this, [this] {
        choice_->setLabel((choice_->label() + 1) % static_cast<int>(session_.scene().data.classNames.size()));
    });
}

void MainWindow::addViewMenu() {
    QMenu& menu = *menuBar()->addMenu(tr("&View"));
    stage_->addActionsTo(menu);
}

void MainWindow::addRunMenu() {
    QMenu& menu = *menuBar()->addMenu(tr("&Run"));
    for (int index = 0; index < modelTitles().size(); ++index) {
        menu.addAction(modelTitles().at(index), Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index), this,
                       [this, index] { chooseModel(index); });
    }
    menu.addSeparator();
    transport_->addActionsTo(menu);
}

void MainWindow::chooseModel(int index) {
    session_.document().edit(modelTitles().at(index), [index](Scene& scene) {
        if (index < std::ssize(presenters())) {
            scene.setPanes({scene.model}, 0);
            scene.model.kind = presenters()[index]->kind().id;
        } else if (!scene.comparing()) {
            const std::vector<ReadyComparison> ready = readyComparisons();
            const auto fitting = std::ranges::find(
                ready, scene.model.kind, [](const ReadyComparison& each) { return each.panes.front().kind; });
            (fitting == ready.end() ? ready.front() : *fitting).applyTo(scene);
        }
    });
}

void MainWindow::deleteSelectedPoint() {
    const Subject selected = session_.view().selected;
    if (selected.kind == Subject::Kind::Point && selected.index < session_.scene().data.points.size()) {
        session_.document().edit(tr("Delete a point"), [&](Scene& scene) {
            removePoints(scene, *session_.player().frame(), {selected.index});
        });
    }
}

} // namespace halfplane
