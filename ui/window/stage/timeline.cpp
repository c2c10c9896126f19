#include "ui/window/stage/timeline.h"

#include "ui/explain/position_text.h"
#include "ui/models/frame_display.h"
#include "ui/scene/session.h"
#include "ui/widgets/number_control.h"
#include "ui/widgets/style.h"

#include <QGridLayout>
#include <QLabel>
#include <QSlider>

namespace halfplane {
namespace {

constexpr Step maxTicks = 1'000'000;

} // namespace

Timeline::Timeline(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), position_(plainLabel({}, "strong")), score_(plainLabel({}, "soft")),
      slider_(makeSlider()) {
    slider_->setAccessibleName(tr("Timeline"));
    score_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    score_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    grid->addWidget(position_, 0, 0);
    grid->addWidget(score_, 0, 1);
    grid->addWidget(slider_, 1, 0, 1, 2);

    connect(slider_, &QSlider::valueChanged, this, &Timeline::scrubTo);
    connect(&session.player(), &Player::frameChanged, this, &Timeline::refresh);
    connect(&session.player(), &Player::historyChanged, this, &Timeline::refresh);
    connect(&session, &Session::viewChanged, this, &Timeline::refresh);
    refresh();
}

Step Timeline::lastStep() const {
    return std::max(session_.player().outline().length, session_.player().frame()->progress.step);
}

void Timeline::scrubTo(int tick) {
    session_.player().seek({lastStep() * tick / std::max(1, slider_->maximum())});
}

void Timeline::refresh() {
    const Frame& frame = *session_.player().frame();
    const bool runs = frame.model || !frame.rivals.empty();
    position_->setText(
        runs ? PositionText::of(frame.progress, lastStep(), session_.player().outline().complete)
             : QString());
    const QString score = frame.scene.comparing() ? QString() : shownScore(session_.showing());
    score_->setText(fittedScore(score, score_->fontMetrics(), width() - position_->sizeHint().width() - 12));
    score_->setToolTip(score_->text() == score ? QString() : plainToolTip(score));
    if (const Step last = lastStep(); !slider_->isSliderDown()) {
        const QSignalBlocker quiet(slider_);
        const Step ticks = std::min(last, maxTicks);
        slider_->setEnabled(last > 0);
        slider_->setRange(0, static_cast<int>(ticks));
        slider_->setValue(
            static_cast<int>(last > 0 ? session_.player().frame()->progress.step * ticks / last : 0));
    }
}

} // namespace halfplane
