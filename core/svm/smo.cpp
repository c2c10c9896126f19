#include "core/svm/smo.h"

#include <algorithm>

namespace halfplane {
namespace {

/// Up to this many points nothing is set aside, so that every choice of a pair can be checked by hand.
constexpr int smallProblem = 64;
/// Steps times points. A run shorter than this would not earn back what shrinking costs.
constexpr Step workBeforeShrinking = 60'000;
constexpr Step reviewInterval = 32;

/// Kernel values beyond its square leave no room for the sums over them.
constexpr double largestReach = 1e140;

} // namespace

Smo::Smo(std::shared_ptr<const DualProblem> problem, std::size_t cacheBytes)
    : problem_(std::move(problem)), alpha_(problem_->size()), active_(*problem_, cacheBytes),
      target_(problem_->tolerance),
      largestAlpha_(largestReach / std::max(1.0, std::ranges::max(problem_->reach))) {
    if (largestAlpha_ < 1) {
        status_ = Status::Diverged;
    } else if (!problem_->obstacle.empty()) {
        status_ = Status::NotSeparable;
    } else {
        choice_ = active_.choose();
        planMove();
    }
}

void Smo::step() {
    setAlpha(move_.i.index, move_.newAlphaI);
    setAlpha(move_.j.index, move_.newAlphaJ);
    active_.apply(*problem_, choice_, move_);
    current_.reset();
    ++steps_;

    choice_ = active_.choose();
    if (steps_ % reviewInterval == 0 && (!active_.holdsAll() || mayShrink())) {
        reviewActiveSet();
    }
    planMove();
}

std::shared_ptr<const DualPoint> Smo::current() const {
    if (!current_) {
        const std::span<const double> u = active_.u();
        current_ =
            std::make_shared<DualPoint>(active_.holdsAll() ? DualPoint{alpha_, {u.begin(), u.end()}}
                                                           : active_.moved(*problem_, *anchor_, alpha_));
    }
    return current_;
}

MachineSummary Smo::summary() const {
    return active_.holdsAll() ? MachineSummary::of(*problem_, alpha_, active_.u(), choice_.allowed)
                              : MachineSummary::of(*problem_, *current());
}

Step Smo::summaryCost() const {
    return active_.holdsAll() ? problem_->size() : ActiveSet::movingCost(*problem_, changedSinceAnchor_);
}

std::size_t Smo::bytes() const {
    const std::size_t vectors = 1 + (anchor_ ? 2 : 0) + (current_ ? 2 : 0);
    return sizeof(Smo) + active_.bytes() + vectors * alpha_.size() * sizeof(double);
}

void Smo::setAlpha(int index, double alpha) {
    if (anchor_ && alpha_[index] == anchor_->alpha[index]) {
        ++changedSinceAnchor_;
    }
    supportCount_ += static_cast<int>(alpha > 0) - static_cast<int>(alpha_[index] > 0);
    alpha_[index] = alpha;
}

/// Points that are set aside must be caught up later, for every chart sample too. That pays only once the run
/// has done several times as much work as catching up can take.
bool Smo::mayShrink() const {
    const Step work = steps_ * problem_->size();
    return problem_->size() > smallProblem && work >= workBeforeShrinking &&
           work >= 3 * ActiveSet::movingCost(*problem_, supportCount_);
}

void Smo::reviewActiveSet() {
    // Points that were set aside can come to break KKT, and steps that ignore them are wasted. So all are
    // looked at again whenever that is cheap beside the work done since.
    workSinceAnchor_ += reviewInterval * stepCost();
    if (!active_.holdsAll() && workSinceAnchor_ > 24 * summaryCost()) {
        restore();
    }
    if (choice_.allowed.violation() < target_) {
        return;
    }
    if (const std::vector<int> kept = active_.worthKeeping(choice_.allowed); !kept.empty()) {
        if (active_.holdsAll()) {
            anchor_ = current();
            changedSinceAnchor_ = 0;
            workSinceAnchor_ = 0;
        }
        active_.shrink(kept);
        choice_ = active_.choose();
    }
}

void Smo::restore() {
    active_.restore(*problem_, *current());
    anchor_.reset();
    choice_ = active_.choose();
}

void Smo::planMove() {
    // The first check takes every point back by itself. If the run goes on, catching up is the cheaper way.
    if (choice_.allowed.violation() < target_ && !active_.holdsAll() && verifiedOnce_) {
        restore();
    }
    if (choice_.allowed.violation() < target_) {
        verify();
    }
    if (status_ != Status::Running) {
        return;
    }
    if (choice_.j < 0) {
        stop(Status::StepLimit);
        return;
    }
    active_.solve(*problem_, choice_, alpha_, move_);

    // Under a hard margin, κ ≤ 0 is rounding: the two points are too close for the kernel to tell apart.
    const bool unresolved = move_.kappa <= 0 && std::isinf(move_.newAlphaJ);
    if (unresolved || (move_.newAlphaI == move_.i.alpha && move_.newAlphaJ == move_.j.alpha)) {
        stop(Status::StepLimit);
    } else if (std::max(move_.newAlphaI, move_.newAlphaJ) > largestAlpha_) {
        stop(Status::Diverged);
    }
}

/// Each update leaves a little rounding in u, so convergence is judged on values computed afresh from α. It
/// must hold even if their own rounding has all gone the wrong way.
void Smo::verify() {
    const bool sawAll = active_.holdsAll();
    verifiedOnce_ = true;
    // Collapsed, a polynomial's rounding is nearly the same at every point, and so cancels in a violation.
    const DualPoint origin = DualPoint::origin(*problem_);
    current_ = std::make_shared<DualPoint>(problem_->kernel.isPolynomial()
                                               ? origin.movedTo(*problem_, alpha_)
                                               : active_.moved(*problem_, origin, alpha_));
    restore();
    if (allowedBiases(*problem_, *current_, roundingDoubt(*problem_, *current_)).violation() <
        problem_->tolerance) {
        status_ = Status::Converged;
        return;
    }
    if (!sawAll && choice_.allowed.violation() >= target_) {
        return; // a point that was set aside breaks KKT
    }
    // Aim lower, to leave room for the rounding; if that does not help either, nothing will.
    target_ /= 2;
    if (target_ < problem_->tolerance / 100) {
        status_ = Status::StepLimit;
    }
}

void Smo::stop(Status status) {
    restore();
    status_ = status;
}

} // namespace halfplane
