#include "ui/window/step_panel.h"

#include "ui/models/registry.h"
#include "ui/scene/session.h"
#include "ui/widgets/figure_widget.h"
#include "ui/widgets/segmented.h"
#include "ui/window/card_view.h"

#include <QVBoxLayout>

namespace halfplane {

StepPanel::StepPanel(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), heading_(new QFrame), phases_(new Segmented),
      cards_(new CardView(session)) {
    heading_->setObjectName("card");
    (new QVBoxLayout(heading_))->setContentsMargins(4, 4, 4, 4);
    phases_->setAccessibleName(tr("Phase"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(8);
    layout->addWidget(heading_, 2);
    layout->addWidget(phases_);
    layout->addWidget(cards_, 3);

    connect(phases_, &Segmented::chosen, this, &StepPanel::seekPhase);
    connect(&session.player(), &Player::kindAboutToChange, this,
            [this] { delete heading_->findChild<FigureWidget*>(); });
    connect(&session.player(), &Player::frameChanged, this, &StepPanel::followFrame);
    followFrame();
}

void StepPanel::followFrame() {

    const Frame& frame = *session_.player().frame();
    if (std::exchange(presenter_, &presenterOf(frame)) != &presenterOf(frame)) {
        addHeading();
        phases_->setLabels(presenter_->phases());
    }
    const qsizetype count = presenter_->phases().size();
    heading_->setVisible(frame.model && heading_->layout()->count() > 0);
    phases_->setVisible(frame.model && count > 1);
    phases_->setEnabled(frame.step > 0 || frame.status == Status::Running);
    phases_->setCurrent(phaseOf(frame, count));
}

void StepPanel::addHeading() {
    const std::vector<ModelView> views = presenter_->views();
    if (const auto found = std::ranges::find(views, true, &ModelView::headsStepPanel); found != views.end()) {
        heading_->layout()->addWidget(new FigureWidget(session_, found->figure()));
    }
}

void StepPanel::seekPhase(int phase) {
    const int count = static_cast<int>(presenter_->phases().size());
    session_.player().seek({std::max<Step>(1, session_.player().frame()->progress.step), count - 1 - phase});
    cards_->scrollToPhase(phase);
}

void StepPanel::resizeEvent(QResizeEvent* /*event*/) {
    heading_->setMaximumHeight(width() * 2 / 3);
}

} // namespace halfplane
