#include "ui/window/timeline.h"

#include "ui/models/registry.h"
#include "ui/scene/session.h"
#include "ui/widgets/number_control.h"
#include "ui/widgets/style.h"

#include <QGridLayout>
#include <QLabel>
#include <QLocale>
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
    refresh();
}

Step Timeline::lastStep() const {
    return std::max(session_.player().history()->furthest, session_.player().frame()->step);
}

void Timeline::scrubTo(int tick) {
    session_.player().seek({lastStep() * tick / std::max(1, slider_->maximum())});
}

void Timeline::refresh() {
    position_->setText(positionText());
    score_->setText(score_->fontMetrics().elidedText(scoreText(), Qt::ElideRight,
                                                     width() - position_->sizeHint().width() - 12));
    if (const Step last = lastStep(); !slider_->isSliderDown()) {
        const QSignalBlocker quiet(slider_);
        const Step ticks = std::min(last, maxTicks);
        slider_->setEnabled(last > 0);
        slider_->setRange(0, static_cast<int>(ticks));
        slider_->setValue(static_cast<int>(last > 0 ? session_.player().frame()->step * ticks / last : 0));
    }
}

QString Timeline::positionText() const {
    const Frame& frame = *session_.player().frame();
    if (!frame.model) {
        return {};
    }
    const bool complete = session_.player().history()->complete();
    const Step perEpoch = std::max<Step>(1, frame.stepsPerEpoch);
    const auto count = [&](Step step) {
        return locale().toString(static_cast<qint64>((step + perEpoch - 1) / perEpoch));
    };
    const QString last = complete ? count(lastStep()) : count(lastStep()) + "…";
    if (frame.stepsPerEpoch == 0) {
        return tr("Step %1 of %2").arg(count(frame.step), last);
    }
    if (frame.step % perEpoch == 0) {
        return tr("Epoch %1 of %2").arg(count(frame.step), last);
    }
    return tr("Epoch %1 of %2, update %L3").arg(count(frame.step), last).arg(frame.step % perEpoch);
}

QString Timeline::scoreText() const {
    const Frame& frame = *session_.player().frame();
    if (!frame.model) {
        return {};
    }
    QStringList parts{tr("%L1 of %L2 right").arg(frame.trainingRight).arg(frame.problem->training.size())};
    if (const int heldOut = frame.problem->heldOut.size(); heldOut > 0) {
        parts << tr("held out: %L1 of %L2").arg(frame.heldOutRight).arg(heldOut);
    }
    parts << presenterOf(frame).summary(frame);
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace halfplane
