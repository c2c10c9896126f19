#include "ui/window/workspace.h"

#include "ui/lessons/course.h"
#include "ui/models/comparisons.h"
#include "ui/models/registry.h"
#include "ui/models/remove_points.h"
#include "ui/models/task_switch.h"
#include "ui/scene/session.h"
#include "ui/widgets/segmented.h"
#include "ui/widgets/style.h"
#include "ui/window/details/chart_panel.h"
#include "ui/window/details/detail_tabs.h"
#include "ui/window/details/view_tabs.h"
#include "ui/window/export/export_actions.h"
#include "ui/window/folds.h"
#include "ui/window/lessons/lesson_layout.h"
#include "ui/window/new_run.h"
#include "ui/window/sidebar/model_panel.h"
#include "ui/window/sidebar/names_dialog.h"
#include "ui/window/sidebar/points_panel.h"
#include "ui/window/stage/panes.h"
#include "ui/window/stage/stage.h"
#include "ui/window/stage/tool_choice.h"
#include "ui/window/stage/transport.h"
#include "ui/window/welcome/welcome.h"

#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QShortcut>
#include <QSplitter>
#include <QVBoxLayout>

#include <algorithm>

namespace halfplane {
namespace {

constexpr int detailsWidth = 394;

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

Workspace::Workspace(Session& session, Folds& folds, bool presenting)
    : session_(session), folds_(folds), choice_(new ToolChoice), details_(new DetailTabs(session)),
      stage_(new Stage(session, *choice_)), points_(new PointsPanel(session, *choice_, folds)),
      options_(new ModelPanel(session, folds)), transport_(new Transport(session)),
      exports_(new ExportActions(session, stage_->panes())), splitter_(new QSplitter) {
    splitter_->setHandleWidth(1);
    splitter_->addWidget(stage_);
    splitter_->addWidget(makeDetails());
    splitter_->setChildrenCollapsible(false);
    splitter_->setStretchFactor(0, 5);
    splitter_->setStretchFactor(1, 3);
    splitter_->setSizes({636, detailsWidth});

    // The sidebar's width is fixed, and a splitter would leave a strip beside it when that changes.
    QWidget* sidebar = makeSidebar();
    auto* row = new QHBoxLayout;
    row->addWidget(sidebar);
    row->addWidget(splitter_, 1);
    row->addWidget(makeWelcome());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeTopBar());
    column->addLayout(row, 1);
    choice_->setParent(this); // last, so that it outlives the panels
    stage_->shareViewsWith(*details_);
    stage_->offerViews(presenting);

    connect(points_, &PointsPanel::fileWanted, this, &Workspace::fileWanted);
    connect(&folds, &Folds::changed, this, &Workspace::arrange);
    connect(&session.document(), &Document::changed, this, &Workspace::arrange);
    connect(stage_, &Stage::rearranged, this, &Workspace::arrange);
    const auto showDetails = [this](std::optional<bool> shown) {
        detailsByPage_ = shown;
        detailsByHand_.reset();
        arrange();
    };
    if (presenting) {
        delete std::exchange(detailsToggle_, nullptr);
    } else { // Present has its own use for the key
        auto* escape = new QShortcut(Qt::Key_Escape, this, [this] { putOnStage(session_, {}); });
        const auto offerEscape = [this, escape] {
            escape->setEnabled(Staging::of(session_.view()) != Staging() && !Course::of(session_).active());
        };
        connect(&session, &Session::viewChanged, escape, offerEscape);
        offerEscape();
    }
    new LessonLayout(session,
                     {*models_, *transport_, *sidebar, *points_, *options_, *choice_, *stage_, *details_,
                      *chart_, showDetails},
                     presenting, this);
}

void Workspace::addTopButton(QWidget* button) {
    topRow_->insertWidget(topRow_->count() - (detailsToggle_ ? 1 : 0), button);
}

void Workspace::addBanner(QWidget* banner) {
    static_cast<QBoxLayout*>(layout())->insertWidget(1, banner);
}

void Workspace::toggleDetails() {
    const bool wanted = splitter_->widget(1)->isHidden();
    if (detailsByPage_ || detailsByStage_) {
        detailsByHand_ = wanted;
        arrange();
    } else {
        folds_.setOpen(Fold::Details, wanted);
    }
}

void Workspace::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

std::optional<bool> Workspace::detailsForStage() const {
    if (details_->isAncestorOf(&stage_->panes())) {
        return true; // a view has swapped places with the plot
    }
    constexpr int roomForThree = 2200;
    const bool crowded =
        session_.scene().comparing() || (stage_->isSplit() && width() < roomForThree * currentTheme().scale);
    return crowded ? std::optional(false) : std::nullopt;
}

void Workspace::arrange() {
    if (const std::optional<bool> wanted = detailsForStage();
        std::exchange(detailsByStage_, wanted) != wanted) {
        detailsByHand_.reset();
    }
    const bool detailed = detailsByHand_.value_or(
        detailsByPage_.value_or(detailsByStage_.value_or(folds_.isOpen(Fold::Details))));
    const bool welcoming = folds_.welcoming() && !detailsByPage_ && !detailsByStage_;
    if (!welcoming) {
        welcome_->hide(); // first, or both together would widen the window
    }
    splitter_->widget(1)->setVisible(detailed);
    welcome_->setVisible(welcoming);
    stage_->panes().offerChart(!detailed && !chart_->isHidden());
    if (detailsToggle_) {
        detailsToggle_->setChecked(detailed);
        detailsToggle_->setVisible(!welcoming); // the welcome has its own
        // Its room is kept, or Play would move away under the pointer when it comes.
        toggleRoom_->changeSize(welcoming ? detailsToggle_->sizeHint().width() + topRow_->spacing() : 0, 0,
                                QSizePolicy::Fixed);
        topRow_->invalidate();
    }
}

QStringList Workspace::modelTitles() {
    QStringList titles;
    for (const Presenter* presenter : presenters()) {
        titles << presenter->words.title();
    }
    return titles << tr("Compare");
}

QWidget* Workspace::makeTopBar() {
    auto* models = new Segmented(modelTitles());
    models->setAccessibleName(tr("Model"));
    models->setPadding(7);
    const auto showModel = [this, models] {
        models->setCurrent(indexOfModel(session_.scene()));
        const Task task = session_.scene().data.task();
        for (int index = 0; index < std::ssize(presenters()); ++index) {
            const bool offered = task == Task::Classify || offers(*presenters()[index], task);
            models->button(index)->setEnabled(offered);
            models->button(index)->setToolTip(
                offered ? QString() : tr("It tells classes apart, and cannot fit a number."));
        }
    };
    connect(models, &Segmented::chosen, this, &Workspace::chooseModel);
    connect(&session_.document(), &Document::changed, models, showModel);
    showModel();

    QFrame* bar = frameNamed("topBar");
    topRow_ = new QHBoxLayout(bar);
    topRow_->setContentsMargins(12, 4, 12, 8);
    topRow_->addWidget(models);
    topRow_->addStretch(1);
    topRow_->addWidget(transport_);
    topRow_->addStretch(1);
    toggleRoom_ = new QSpacerItem(0, 0);
    topRow_->addSpacerItem(toggleRoom_);
    detailsToggle_ = plainButton(tr("Details"), "details",
                                 tr("Each step in words and in formulas, and the model's insides (D)"));
    detailsToggle_->setCheckable(true);
    connect(detailsToggle_, &QPushButton::clicked, this, &Workspace::toggleDetails);
    topRow_->addWidget(detailsToggle_);
    models_ = models;
    return bar;
}

QWidget* Workspace::makeSidebar() {
    auto* contents = new QWidget;
    auto* column = new QVBoxLayout(contents);
    column->setContentsMargins(12, 6, 12, 6);
    column->setSpacing(8);
    column->addWidget(points_);
    column->addWidget(options_);
    column->addStretch();

    auto* scroller = new QScrollArea;
    scroller->setWidget(contents);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    QFrame* sidebar = frameNamed("sidebar");
    auto* layout = new QVBoxLayout(sidebar);
    layout->setContentsMargins({});
    layout->addWidget(scroller);
    return sidebar;
}

QWidget* Workspace::makeDetails() {
    QFrame* sidebar = frameNamed("sidebar");
    auto* column = new QVBoxLayout(sidebar);
    sidebar->setMinimumWidth(qRound(388 * currentTheme().scale));
    column->setContentsMargins(12, 10, 12, 12);
    column->setSpacing(8);
    column->addWidget(details_, 8);
    chart_ = new ChartPanel(session_);
    column->addWidget(chart_, 3);
    return sidebar;
}

QWidget* Workspace::makeWelcome() {
    auto* welcome = new Welcome(session_);
    connect(welcome, &Welcome::detailsWanted, this, &Workspace::toggleDetails);
    connect(welcome, &Welcome::blankPlotWanted, this, [this] {
        points_->clearPoints();
        choice_->setTool(0); // the one that adds points
    });
    welcome_ = welcome;
    return welcome;
}

void Workspace::addEditActionsTo(QMenu& menu) {
    menu.addAction(tr("&Delete the Selected Point"), QKeySequence::Delete, this,
                   &Workspace::deleteSelectedPoint);
    menu.addAction(tr("C&lear the Points"), Qt::CTRL | Qt::Key_N, points_, &PointsPanel::clearPoints);
    menu.addAction(tr("Na&mes…"), Qt::Key_F2, this, [this] { editNames(session_.document(), *window()); });
    menu.addSeparator();

    QMenu& tools = *menu.addMenu(tr("&Tool"));
    for (int index = 0; index < std::ssize(choice_->tools()); ++index) {
        const Tool& tool = choice_->tools()[index];
        tools.addAction(tool.title, tool.shortcut, this, [this, index] {
            if (choice_->tools()[index].applies(session_.scene().data)) {
                choice_->setTool(index);
            }
        });
    }
    menu.addAction(tr("&Next Class"), Qt::Key_C, this, [this] {
        choice_->setLabel((choice_->label() + 1) % static_cast<int>(session_.scene().data.classNames.size()));
    });
}

void Workspace::addRunActionsTo(QMenu& menu) {
    for (int index = 0; index < modelTitles().size(); ++index) {
        menu.addAction(modelTitles().at(index), Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index), this,
                       [this, index] { chooseModel(index); });
    }
    menu.addSeparator();
    transport_->addActionsTo(menu);
}

void Workspace::chooseModel(int index) {
    const std::string before = session_.scene().model.kind;
    session_.document().edit(modelTitles().at(index), [index](Scene& scene) {
        if (index < std::ssize(presenters())) {
            scene.setPanes({scene.model}, 0);
            scene.model.kind = presenters()[index]->kind.id;
        } else if (!scene.comparing()) {
            usualComparison(scene).applyTo(scene);
        }
    });
    if (session_.scene().model.kind != before) {
        showNewRun(session_);
    }
}

void Workspace::deleteSelectedPoint() {
    const Subject selected = session_.view().selected;
    if (selected.kind == Subject::Kind::Point && selected.index < session_.scene().data.points.size()) {
        session_.document().edit(tr("Delete a point"), [&](Scene& scene) {
            removePoints(scene, *session_.player().frame(), {selected.index});
        });
    }
}

} // namespace halfplane
