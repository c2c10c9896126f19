#include "ui/window/stage/stage.h"

#include "ui/figures/pairs/pairs_figure.h"
#include "ui/figures/plot/axes.h"
#include "ui/models/registry.h"
#include "ui/models/shown_model.h"
#include "ui/widgets/style.h"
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
      experiments_(menuButton(tr("Try"), "quiet")),
      pin_(plainButton(
          {}, "quiet",
          tr("Keep this boundary or curve on the plot as a ghost, to see what a change does (G)."))),
      pairs_(plainButton(tr("Pairs"), "quiet",
                         tr("See the columns two by two, and pick a pair for the plot."))) {
    QPushButton* fit =
        plainButton(tr("Show all"), "quiet", tr("Show all points (F). The wheel zooms, and Ctrl-drag pans."));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2, 4, 4, 6);
    column->setSpacing(3);
    column->addLayout(alignedRow({new SentenceBar(session)}));
    column->addWidget(panes_, 1);
    column->addLayout(alignedRow({new PlaneControls(session, this)}));
    column->addLayout(alignedRow({new Timeline(session)}));
    column->addLayout(alignedRow({new ViewControls(session), experiments_, pairs_, pin_, fit}));
    column->insertLayout(1, alignedRow({new CompareBar(session)}));

    connect(fit, &QPushButton::clicked, &panes_->plot(), &PlotWidget::fit);
    connect(pairs_, &QPushButton::clicked, this, [this] { (new PairsPopup(session_, *this))->show(); });
    connect(pin_, &QPushButton::clicked, this, &Stage::togglePin);
    connect(experiments_->menu(), &QMenu::aboutToShow, this, &Stage::fillExperiments);
    connect(&session.player(), &Player::frameChanged, this, &Stage::refresh);
    refresh();
}

void Stage::addActionsTo(QMenu& menu) {
    PlotWidget* plot = &panes_->plot();
    menu.addAction(tr("Zoom &In"), plot, [plot] { plot->zoomBy(zoomFactor); })
        ->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    menu.addAction(tr("Zoom &Out"), Qt::Key_Minus, plot, [plot] { plot->zoomBy(1 / zoomFactor); });
    menu.addAction(tr("Show &All Points"), Qt::Key_F, plot, &PlotWidget::fit);
    menu.addAction(tr("Point with the &Keyboard"), Qt::Key_K, plot, &PlotWidget::toggleKeyboardPointer);
    menu.addAction(tr("Pin or Unpin a &Ghost"), Qt::Key_G, this, &Stage::togglePin);
}

void Stage::togglePin() {
    const FramePtr frame = session_.player().frame();
    if (isPinned(session_.scene())) {
        session_.document().edit(tr("Unpin the ghost"), [](Scene& scene) { scene.ghost.reset(); });
    } else if (const Dataset& now = session_.scene().data; frame->model &&
                                                           frame->scene.data.columns == now.columns &&
                                                           frame->scene.data.target == now.target) {
        session_.document().edit(tr("Pin a ghost"),
                                 [&](Scene& scene) { scene.ghost = frame->asGhost(true); });
    }
}

void Stage::fillExperiments() {
    QMenu& menu = *experiments_->menu();
    menu.clear();
    const Showing showing = session_.showing();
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
    const Showing showing = session_.showing();
    const Frame& frame = *showing.frame;
    experiments_->setVisible(frame.model && !presenterOf(frame).explainer.experiments(showing).empty());
    pairs_->setVisible(hasPairs(frame.scene.data));
    pin_->setText(isPinned(frame.scene) ? tr("Unpin") : tr("Pin"));
    pin_->setEnabled(frame.model || isPinned(frame.scene));
}

} // namespace halfplane
