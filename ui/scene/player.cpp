#include "ui/scene/player.h"

#include "ui/scene/step_scale.h"

#include <algorithm>

namespace halfplane {
namespace {

/// It has no frames of rivals yet, so its scene must have no rivals either.
FramePtr firstFrame(Scene scene) {
    scene.comparison = {};
    return std::make_shared<Frame>(untrainedFrame(scene));
}

} // namespace

Player::Player(Scene scene)
    : scene_(std::move(scene)), frame_(firstFrame(scene_)), trainer_([this](const Trainer::Report& report) {
          QMetaObject::invokeMethod(this, [this, report] { receive(report); }, Qt::QueuedConnection);
      }) {
    ticker_.setTimerType(Qt::PreciseTimer);
    ticker_.setInterval(16);
    connect(&ticker_, &QTimer::timeout, this, &Player::tick);
    setScene(scene_);
}

void Player::setScene(const Scene& scene) {
    // The position keeps its place in the scene's own model when the transport changes between updates and
    // epochs.
    if (scene.comparison.byEpoch != scene_.comparison.byEpoch && position_.step != Position::end) {
        position_ = {scene.comparison.byEpoch ? frame_->step / std::max<Step>(1, frame_->stepsPerEpoch)
                                              : frame_->step};
    }
    scene_ = scene;
    ask(position_);
    sceneSince_ = asked_;
}

void Player::seek(Position position) {
    setPlaying(false);
    seeking_ = true;
    ask({std::max<Step>(0, position.step), std::clamp(position.phasesLeft, 0, phaseCount_ - 1)});
}

void Player::finish() {
    seek({Position::end});
    setPlaying(true); // so that Pause can stop a long training
    ticker_.stop();
}

void Player::step() {
    seek(shifted(1));
}

void Player::back() {
    seek(shifted(-1));
}

void Player::play() {
    const bool fromStart = upToDate() && settled() && frame_->progress.atEnd;
    if (fromStart) {
        seek({0});
    }
    stridesDue_ = fromStart ? 0 : 1;
    sinceTick_.start();
    setPlaying(true);
    tick();
}

void Player::pause() {
    if (playing_ && !settled() && position_.step - frame_->progress.step > 1) {
        seek({frame_->progress.step, frame_->phasesLeft});
    }
    setPlaying(false);
}

void Player::setSpeed(double stridesPerSecond) {
    // Flat out, the position asked for is the end. A slower speed goes on from where that has got to.
    if (std::exchange(speed_, stridesPerSecond) == flatOut && playing_) {
        pause();
        play();
    }
    emit transportChanged();
}

double Player::pace() const {
    if (speed_ != gathering) {
        return speed_;
    }
    if (stride_ == Stride::Phase) {
        return 1; // phases are there to be read
    }
    return gatheringSpeed(frame_->progress.step / stepsPerStride(), outline_.length / stepsPerStride());
}

void Player::setStride(Stride stride) {
    stride_ = stride;
    emit transportChanged();
}

void Player::setPhaseCount(int count) {
    phaseCount_ = std::max(1, count);
    if (position_.phasesLeft >= phaseCount_) {
        ask({position_.step});
    }
}

void Player::setDragging(bool dragging) {
    if (std::exchange(dragging_, dragging) && !dragging) {
        emit dragEnded();
    }
}

void Player::ask(Position position) {
    position_ = position;
    trainer_.ask({++asked_, scene_, position});
}

void Player::receive(const Trainer::Report& report) {
    if (report.frame && (report.frame->scene.model.kind != frame_->scene.model.kind ||
                         report.frame->answer != frame_->answer)) {
        emit kindAboutToChange();
    }
    const bool historyIsNew = std::exchange(outline_, report.outline) != report.outline;
    if (report.frame) {
        frame_ = report.frame;
        underWay_ = !report.arrived;
        if (report.arrived) {
            answered_ = report.request;
        }
        if (settled()) {
            // Only the user's own move makes "the end" stick. An edit that shortens the run for a moment does
            // not.
            if (std::exchange(seeking_, false) && frame_->progress.atEnd && position_.step > 0) {
                position_ = {Position::end};
            }
            if (frame_->progress.atEnd) {
                setPlaying(false);
            }
        }
        emit frameChanged();
    }
    if (historyIsNew) {
        emit historyChanged();
    }
}

void Player::tick() {
    if (speed_ == flatOut) {
        finish();
        return;
    }
    // A machine that cannot keep up plays more slowly, instead of piling up a debt.
    const double seconds = static_cast<double>(sinceTick_.nsecsElapsed()) * 1e-9;
    sinceTick_.start();
    stridesDue_ = std::min(stridesDue_ + seconds * pace(), std::max(1.5, 0.1 * pace()));
    if (const auto strides = static_cast<Step>(stridesDue_); strides > 0 && settled()) {
        stridesDue_ -= static_cast<double>(strides);
        seeking_ = true;
        ask(shifted(strides));
    }
}

void Player::setPlaying(bool playing) {
    playing ? ticker_.start() : ticker_.stop();
    if (std::exchange(playing_, playing) != playing) {
        emit transportChanged();
    }
}

Step Player::stepsPerStride() const {
    return stride_ == Stride::Epoch ? std::max<Step>(1, frame_->progress.perEpoch) : 1;
}

Position Player::shifted(Step strides) const {
    // Quick key presses add up from the position asked for, unless that lies beyond the end.
    Position from = position_;
    if (from.step == Position::end || (upToDate() && outline_.complete && from.step > outline_.length)) {
        from = {frame_->progress.step};
    }
    if (stride_ == Stride::Phase) {
        const Step phases = std::max<Step>(0, from.step * phaseCount_ - from.phasesLeft + strides);
        const Step step = divideUp(phases, phaseCount_);
        return {step, static_cast<int>(step * phaseCount_ - phases)};
    }
    const Step size = stepsPerStride();
    const Step finished = from.step - (from.phasesLeft > 0 ? 1 : 0);
    return {size * (strides + (strides > 0 ? finished / size : divideUp(from.step, size)))};
}

} // namespace halfplane
