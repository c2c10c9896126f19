#include "ui/window/workspace.h"

#include "ui/lessons/course.h"
#include "ui/models/comparisons.h"
#include "ui/models/registry.h"
#include "ui/models/remove_points.h"
#include "ui/scene/session.h"
#include "ui/widgets/segmented.h"
#include "ui/widgets/style.h"
#include "ui/window/details/chart_panel.h"
#include "ui/window/details/detail_tabs.h"
#include "ui/window/export/export_actions.h"
#include "ui/window/lessons/lesson_card.h"
#include "ui/window/sidebar/model_panel.h"
#include "ui/window/sidebar/names_dialog.h"
#include "ui/window/sidebar/points_panel.h"
#include "ui/window/stage/panes.h"
#include "ui/window/stage/stage.h"
#include "ui/window/stage/tool_choice.h"
#include "ui/window/stage/transport.h"

#include <QMenu>
#include <QScrollArea>
#include <QSplitter>
#include <QVBoxLayout>

#include "ui/models/task_switch.h"
#include <QAbstractButton>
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

Workspace::Workspace(Session& session, bool presenting)
    : session_(session), presenting_(presenting), choice_(new ToolChoice),
      stage_(new Stage(session, *choice_)), points_(new PointsPanel(session, *choice_)),
      options_(new ModelPanel(session)), transport_(new Transport(session)),
      details_(new DetailTabs(session)), exports_(new ExportActions(session, stage_->panes())),
      splitter_(new QSplitter) {
    splitter_->setHandleWidth(1);
    splitter_->addWidget(makeSidebar());
    splitter_->addWidget(stage_);
    splitter_->addWidget(makeDetails());
    splitter_->setCollapsible(1, false);
    splitter_->setStretchFactor(1, 5);
    splitter_->setStretchFactor(2, 3);
    splitter_->setSizes({248, 636, detailsWidth});

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeTopBar());
    column->addWidget(splitter_, 1);
    choice_->setParent(this); // last, so that it outlives the panels

    connect(points_, &PointsPanel::fileWanted, this, &Workspace::fileWanted);
    connect(&Course::of(session), &Course::pageChanged, this, &Workspace::followLesson);
    connect(&Course::of(session), &Course::progressChanged, this, &Workspace::showChart);
    connect(&session.player(), &Player::frameChanged, this, &Workspace::openLessonView);
    followLesson();
}

void Workspace::addTopButton(QWidget* button) {
    topRow_->addWidget(button);
}

void Workspace::addBanner(QWidget* banner) {
    static_cast<QBoxLayout*>(layout())->insertWidget(1, banner);
}

void Workspace::toggleDetails() {
    QWidget* sidebar = splitter_->widget(2);
    sidebar->setVisible(sidebar->isHidden());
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
    models_ = models;
    return bar;
}

QWidget* Workspace::makeSidebar() {
    auto* contents = new QWidget;
    auto* column = new QVBoxLayout(contents);
    column->setContentsMargins(12, 6, 12, 6);
    column->setSpacing(8);
    column->addWidget(new LessonCard(Course::of(session_)));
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
    column->setContentsMargins(12, 10, 12, 12);
    column->setSpacing(8);
    column->addWidget(details_, 8);
    chart_ = new ChartPanel(session_);
    column->addWidget(chart_, 3);
    return sidebar;
}

void Workspace::followLesson() {
    const Course& course = Course::of(session_);
    const QStringList controls = course.active() ? course.page().controls : LessonPage().controls;
    models_->setVisible(controls.contains(control::models) && !presenting_);
    transport_->setVisible(controls.contains(control::run));
    showChart();
    points_->setVisible(controls.contains(control::tools) || controls.contains(control::data));
    points_->showDataControls(controls.contains(control::data));
    options_->showOnly(controls.contains(control::options) ? std::nullopt : std::optional(controls));

    QWidget* sidebar = splitter_->widget(0);
    sidebar->setHidden(presenting_ && !course.active());
    const int lessonWidth = presenting_ ? 290 : 330;
    sidebar->setFixedWidth(qRound((course.active() ? lessonWidth : 248) * currentTheme().scale));
    // The card takes its room from the plot, since a page may be about the details.
    QWidget* details = splitter_->widget(2);
    details->setMinimumWidth(
        std::max(qRound(388 * currentTheme().scale), course.active() ? detailsWidth : 0));
    if (presenting_) {
        details->setVisible(course.active() && course.page().view != LessonPage().view);
    }
    if (course.active()) {
        sidebar->findChild<QScrollArea*>()->ensureVisible(0, 0);
        choice_->setTool(0); // the one that drags points, in case the tools are hidden
        lessonView_ = course.page().view;
        openLessonView();
    }
}

void Workspace::showChart() {
    // It shows the whole run, which would give a prediction's answer away.
    const Course& course = Course::of(session_);
    chart_->setVisible(!course.active() ||
                       (course.page().controls.contains(control::chart) && !course.predicting()));
}

void Workspace::openLessonView() {
    if (!lessonView_.isEmpty() &&
        session_.player().frame()->scene.model.kind == session_.scene().model.kind) {
        details_->showView(std::exchange(lessonView_, {}));
    }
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
    session_.document().edit(modelTitles().at(index), [index](Scene& scene) {
        if (index < std::ssize(presenters())) {
            scene.setPanes({scene.model}, 0);
            scene.model.kind = presenters()[index]->kind.id;
        } else if (!scene.comparing()) {
            usualComparison(scene).applyTo(scene);
        }
    });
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
