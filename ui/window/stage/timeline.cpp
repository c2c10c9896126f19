#include "ui/window/stage/timeline.h"

#include "ui/explain/position_text.h"
#include "ui/models/frame_display.h"
#include "ui/models/plot_figure.h"
#include "ui/scene/session.h"
#include "ui/widgets/number_control.h"
#include "ui/widgets/style.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QSlider>

#include <cmath>

namespace halfplane {
namespace {

constexpr int stretchedNotches = 10'000;
constexpr double handleRadius = 7;
constexpr double tickSize = 11;

} // namespace

Timeline::Timeline(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), position_(plainLabel({}, "strong")), score_(plainLabel({}, "soft")),
      slider_(makeSlider()) {
    slider_->setAccessibleName(tr("Timeline"));
    score_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    score_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* grid = new QGridLayout(this);
    grid->setVerticalSpacing(1);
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

int Timeline::notchOf(Step step) const {
    return qRound(slider_->maximum() *
                  StepScale(static_cast<double>(lastStep())).shareOf(static_cast<double>(step)));
}

void Timeline::scrubTo(int notch) {
    const double share = static_cast<double>(notch) / std::max(1, slider_->maximum());
    Step step = std::llround(StepScale(static_cast<double>(lastStep())).stepAt(share));
    // Where a step is wider than a key's move, the key must still get somewhere.
    if (step == session_.player().frame()->progress.step && !slider_->isSliderDown()) {
        step += notch > notchOf(step) ? 1 : -1;
    }
    session_.player().seek({step});
}

/// What the middle of the slider's handle runs along.
QRectF Timeline::track() const {
    return QRectF(slider_->geometry()).adjusted(handleRadius, 0, -handleRadius, 0);
}

std::vector<ChartScale::Tick> Timeline::ticks() const {
    if (lastStep() == 0 || slider_->isHidden()) {
        return {};
    }
    const auto perEpoch =
        static_cast<double>(std::max<Step>(1, session_.player().frame()->progress.perEpoch));
    return ChartScale::ticksAlong(StepScale(static_cast<double>(lastStep())), perEpoch, track().width(),
                                  QFontMetricsF(currentTheme().font(tickSize)));
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setFont(currentTheme().font(tickSize));
    painter.setPen(currentTheme().softInk);
    const QFontMetricsF metrics(painter.font());
    for (const auto& [share, label] : ticks()) {
        const double x = track().left() + share * track().width();
        const double breadth = metrics.horizontalAdvance(label);
        painter.fillRect(QRectF(std::floor(x), track().center().y() + 3, 1, 4), currentTheme().softInk);
        painter.drawText(QPointF(std::max(0.0, std::min(x - breadth / 2, width() - breadth)), height() - 2),
                         label);
    }
}

void Timeline::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

void Timeline::refresh() {
    const Frame& frame = *session_.player().frame();
    const bool slides =
        session_.view().setting("timeline.slider", 1) != 0; // a lesson may want the score alone
    slider_->setVisible(slides);
    layout()->setContentsMargins(0, 0, 0, slides ? qRound(tickSize * currentTheme().scale) : 0);
    const bool runs = slides && (frame.model || !frame.rivals.empty());
    position_->setText(
        runs ? PositionText::of(frame.progress, lastStep(), session_.player().outline().complete)
             : QString());
    const bool scored = !frame.scene.comparing() && showsScore(session_.view());
    const QString score = scored ? shownScore(session_.showing()) : QString();
    score_->setText(fittedScore(score, score_->fontMetrics(), width() - position_->sizeHint().width() - 12));
    score_->setToolTip(score_->text() == score ? QString() : plainToolTip(score));
    if (const Step last = lastStep(); !slider_->isSliderDown()) {
        const QSignalBlocker quiet(slider_);
        const bool stretched = StepScale(static_cast<double>(last)).stretched();
        slider_->setEnabled(last > 0);
        slider_->setRange(0, stretched ? stretchedNotches : static_cast<int>(last));
        slider_->setSingleStep(stretched ? stretchedNotches / 100 : 1);
        slider_->setPageStep(std::max(1, slider_->maximum() / 10));
        slider_->setValue(notchOf(frame.progress.step));
    }
    update();
}

} // namespace halfplane
