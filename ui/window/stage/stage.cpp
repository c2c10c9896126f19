#include "ui/window/stage/stage.h"

#include "ui/figures/pairs/pairs_figure.h"
#include "ui/figures/plot/axes.h"
#include "ui/models/registry.h"
#include "ui/models/shown_model.h"
#include "ui/widgets/style.h"
#include "ui/window/details/detail_tabs.h"
#include "ui/window/stage/arena.h"
#include "ui/window/stage/pairs_popup.h"
#include "ui/window/stage/panes.h"
#include "ui/window/stage/plane_controls.h"
#include "ui/window/stage/plot_widget.h"
#include "ui/window/stage/sentence_bar.h"
#include "ui/window/stage/timeline.h"
#include "ui/window/stage/view_controls.h"

#include <QMenu>
#include <QPushButton>
#include <QVBoxLayout>

namespace halfplane {
namespace {

constexpr double zoomFactor = 1.4;

/// A row that lines up with the plot's frame, not with its labels. The first widget takes the spare room.
QLayout* alignedRow(std::initializer_list<QWidget*> widgets) {
    const QMargins inset = axisMargins(currentTheme()).toMargins();
    auto* row = new QHBoxLayout;
    row->setContentsMargins(inset.left(), 0, inset.right(), 0);
    for (QWidget* widget : widgets) {
        row->addWidget(widget, row->count() == 0 ? 1 : 0);
    }
    return row;
}

bool isPinned(const Scene& scene) {
    return scene.ghost && scene.ghost->pinned;
}

} // namespace

Stage::Stage(Session& session, const ToolChoice& choice, QWidget* parent)
    : QWidget(parent), session_(session), panes_(new Panes(session, choice)),
      arena_(new Arena(session, panes_)), sentence_(new SentenceBar(session)),
      timeline_(new Timeline(session)), switches_(new QWidget), viewControls_(new ViewControls(session)),
      plotSwitches_(new QWidget), experiments_(menuButton(tr("What if"), "quiet")),
      pairs_(
          plainButton(tr("Pairs"), "quiet", tr("See the columns two by two, and pick a pair for the plot."))),
      showAll_(plainButton(tr("Show all"), "quiet",
                           tr("Show all points (F). The wheel zooms, and Ctrl-drag pans."))) {
    auto* holder = new QHBoxLayout(plotSwitches_);
    holder->setContentsMargins({});
    holder->addWidget(viewControls_);
    switches_->setLayout(alignedRow({plotSwitches_, showAll_, pairs_, experiments_, arena_->chooser()}));
    switches_->layout()->setAlignment(arena_->chooser(), Qt::AlignRight);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2, 4, 4, 6);
    column->setSpacing(3);
    column->addLayout(alignedRow({sentence_}));
    column->addLayout(alignedRow({new CompareBar(session)}));
    column->addWidget(arena_, 1);
    column->addLayout(alignedRow({new PlaneControls(session, this)}));
    column->addLayout(alignedRow({timeline_}));
    column->addWidget(switches_);

    connect(showAll_, &QPushButton::clicked, &panes_->plot(), &PlotWidget::fit);
    connect(pairs_, &QPushButton::clicked, this, [this] { (new PairsPopup(session_, *this))->show(); });
    connect(experiments_->menu(), &QMenu::aboutToShow, this, &Stage::fillExperiments);
    connect(&session.player(), &Player::frameChanged, this, &Stage::refresh);
    connect(&session, &Session::viewChanged, this, &Stage::refresh);
    connect(arena_, &Arena::rearranged, this, &Stage::refresh);
    connect(arena_, &Arena::rearranged, this, &Stage::rearranged);
    refresh();
}

void Stage::shareViewsWith(DetailTabs& details) {
    arena_->setPlotRoom(details.plotRoom());
}

void Stage::offerViews(bool offered) {
    offersViews_ = offered;
    refresh();
}

void Stage::showParts(bool sentence, bool timeline, bool switches) {
    sentence_->setVisible(sentence);
    timeline_->setVisible(timeline);
    switches_->setVisible(switches);
}

bool Stage::isSplit() const {
    return arena_->shown().layout == Staging::Layout::SideBySide;
}

void Stage::addActionsTo(QMenu& menu) {
    PlotWidget* plot = &panes_->plot();
    menu.addAction(tr("Zoom &In"), plot, [plot] { plot->zoomBy(zoomFactor); })
        ->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    menu.addAction(tr("Zoom &Out"), Qt::Key_Minus, plot, [plot] { plot->zoomBy(1 / zoomFactor); });
    menu.addAction(tr("Show &All Points"), Qt::Key_F, plot, &PlotWidget::fit);
    menu.addAction(tr("Point with the &Keyboard"), Qt::Key_K, plot, &PlotWidget::toggleKeyboardPointer);
    menu.addAction(tr("Keep or Remove a &Ghost"), Qt::Key_G, this, &Stage::toggleGhost);
}

void Stage::toggleGhost() {
    const FramePtr frame = session_.player().frame();
    if (isPinned(session_.scene())) {
        session_.document().edit(tr("Remove the ghost"), [](Scene& scene) { scene.ghost.reset(); });
    } else if (const Dataset& now = session_.scene().data; frame->model &&
                                                           frame->scene.data.columns == now.columns &&
                                                           frame->scene.data.target == now.target) {
        session_.document().edit(tr("Keep as a ghost"),
                                 [&](Scene& scene) { scene.ghost = frame->asGhost(true); });
    }
}

void Stage::fillExperiments() {
    QMenu& menu = *experiments_->menu();
    menu.clear();
    const Showing showing = session_.showing();
    const bool kept = isPinned(session_.scene());
    menu.addAction(kept ? tr("Remove the ghost") : tr("Keep as a ghost, to compare with"), this,
                   &Stage::toggleGhost);
    if (!showing.frame->model) {
        return;
    }
    for (const Sentence::Remedy& experiment : presenterOf(*showing.frame).explainer.experiments(showing)) {
        QAction* action = menu.addAction(experiment.label, this, [this, experiment, frame = showing.frame] {
            applyRemedy(session_, *frame, experiment);
        });
        action->setEnabled(experiment.apply && showing.frame->scene == session_.scene());
    }
}

void Stage::refresh() {
    const Frame& frame = *session_.player().frame();
    const Staging::Layout staged = arena_->shown().layout;
    const bool plotHere = staged != Staging::Layout::Swapped;
    showAll_->setVisible(plotHere && session_.view().extent);
    pairs_->setVisible(plotHere && hasPairs(frame.scene.data));
    experiments_->setVisible(plotHere && (frame.model || isPinned(frame.scene)));
    arena_->chooser()->setVisible(offersViews_ || staged != Staging::Layout::Plot);

    // Where the row is too short for both, the choice of a view comes first.
    const QMargins inset = switches_->layout()->contentsMargins() + layout()->contentsMargins();
    int needed = viewControls_->sizeHint().width() + inset.left() + inset.right();
    for (const QWidget* other :
         std::initializer_list<QWidget*>{showAll_, pairs_, experiments_, arena_->chooser()}) {
        needed += other->isHidden() ? 0 : other->sizeHint().width() + 6;
    }
    plotSwitches_->setVisible(plotHere && (arena_->chooser()->isHidden() || needed <= width()));
}

void Stage::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

} // namespace halfplane
