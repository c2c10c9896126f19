#include "ui/window/details/step_panel.h"

#include "ui/models/registry.h"
#include "ui/scene/session.h"
#include "ui/widgets/figure_widget.h"
#include "ui/widgets/segmented.h"
#include "ui/window/details/card_view.h"

#include <QSplitter>
#include <QVBoxLayout>

namespace halfplane {

StepPanel::StepPanel(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), heading_(new QFrame), phases_(new Segmented),
      cards_(new CardView(session)) {
    heading_->setObjectName("card");
    (new QVBoxLayout(heading_))->setContentsMargins(4, 4, 4, 4);
    phases_->setAccessibleName(tr("Phase"));

    auto* working = new QWidget;
    auto* column = new QVBoxLayout(working);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(phases_);
    column->addWidget(cards_, 1);

    // On a low screen the heading can be dragged smaller, or away, to make room for the cards.
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setHandleWidth(8);
    splitter->setStyleSheet("QSplitter::handle { background: transparent; }");
    splitter->addWidget(heading_);
    splitter->addWidget(working);
    splitter->setCollapsible(1, false);
    splitter->setSizes({3600, 6400});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);

    connect(phases_, &Segmented::chosen, this, &StepPanel::seekPhase);
    connect(&session.player(), &Player::kindAboutToChange, this,
            [this] { delete heading_->findChild<FigureWidget*>(); });
    connect(&session.player(), &Player::frameChanged, this, &StepPanel::followFrame);
    followFrame();
}

void StepPanel::followFrame() {
    const Frame& frame = *session_.player().frame();
    if (std::exchange(presenter_, &presenterOf(frame)) != &presenterOf(frame)) {
        phases_->setLabels(presenter_->explainer.phases());
    }
    addHeading();
    const qsizetype count = presenter_->explainer.phases().size();
    heading_->setVisible(frame.model && heading_->layout()->count() > 0);
    phases_->setVisible(frame.model && count > 1);
    phases_->setEnabled(frame.step > 0 || frame.status == Status::Running);
    phases_->setCurrent(phaseOf(frame, count));
}

/// Unless it is there, or the model has none for this frame.
void StepPanel::addHeading() {
    if (heading_->layout()->count() > 0) {
        return;
    }
    for (const ModelView& view : presenter_->pictures.views()) {
        if (view.headsStepPanel && (!view.applies || view.applies(*session_.player().frame()))) {
            heading_->layout()->addWidget(new FigureWidget(session_, view.figure()));
            return;
        }
    }
}

void StepPanel::seekPhase(int phase) {
    const int count = static_cast<int>(presenter_->explainer.phases().size());
    session_.player().seek({std::max<Step>(1, session_.player().frame()->progress.step), count - 1 - phase});
    cards_->scrollToPhase(phase);
}

void StepPanel::resizeEvent(QResizeEvent* /*event*/) {
    heading_->setMaximumHeight(width() * 2 / 3);
}

} // namespace halfplane
