#include "core/svm/smo.h"

#include <algorithm>
#include <limits>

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
        choose();
        planMove();
    }
}

void Smo::advance(Step count) {
    while (count > 0 && status_ == Status::Running) {
        const Step untilReview = reviewInterval - steps_ % reviewInterval;
        const simd::StepsTaken taken =
            simd::takeSteps(active_.packed(), multipliers(), choice_, move_,
                            {static_cast<int>(std::min(count, untilReview)), target_, largestAlpha_});
        count -= taken.steps;
        steps_ += taken.steps;
        changedSinceAnchor_ += taken.departures;
        current_.reset();
        if (taken.steps == untilReview && (!active_.holdsAll() || mayShrink())) {
            reviewActiveSet();
        }
        planMove();
    }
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

simd::Multipliers Smo::multipliers() {
    return {problem_->y.data(), alpha_.data(), problem_->c, anchor_ ? anchor_->alpha.data() : nullptr};
}

void Smo::choose() {
    choice_ = simd::choosePair(active_.packed());
}

/// Points that are set aside must be caught up later, for every chart sample too. That pays only once the run
/// has done several times as much work as catching up can take.
bool Smo::mayShrink() const {
    const Step work = steps_ * problem_->size();
    if (problem_->size() <= smallProblem || work < workBeforeShrinking) {
        return false;
    }
    const simd::DualTotals totals =
        simd::dualTotals({problem_->y.data(), alpha_.data(), active_.u().data(), alpha_.size()}, problem_->c);
    return work >= 3 * ActiveSet::movingCost(*problem_, totals.freeCount + totals.boundedCount);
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
        choose();
    }
}

void Smo::restore() {
    active_.restore(*problem_, *current());
    anchor_.reset();
    choose();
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
    move_ = simd::solvePair(active_.packed(), multipliers(), choice_);

    // Under a hard margin, κ ≤ 0 is rounding: the two points are too close for the kernel to tell apart.
    const bool unresolved = move_.kappa <= 0 && std::isinf(move_.newAlphaJ);
    if (unresolved || !move_.changesAnything()) {
        stop(Status::StepLimit);
    } else if (move_.largestAlpha() > largestAlpha_) {
        stop(Status::Diverged);
    }
}

/// Each update leaves a little rounding in u, so convergence is judged on values computed afresh from α.
void Smo::verify() {
    const bool sawAll = active_.holdsAll();
    if (sawAll && problem_->kernel.type == KernelType::Sigmoid && !problem_->mapped && closeCasesMeetKkt()) {
        status_ = Status::Converged;
        return;
    }
    verifiedOnce_ = true;
    // Collapsed, a polynomial's rounding is nearly the same at every point, and so cancels in a violation.
    const DualPoint origin = DualPoint::origin(*problem_);
    current_ = std::make_shared<DualPoint>(problem_->kernel.isPolynomial()
                                               ? origin.movedTo(*problem_, alpha_)
                                               : active_.moved(*problem_, origin, alpha_));
    restore();
    if (meetsKkt(*problem_, *current_)) {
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

/// For a sigmoid, computing every u afresh takes as long as the whole run, in one piece. But only the points
/// near the ends of the interval can decide the matter; the others are clear of them by more than all the
/// rounding that they can have gathered.
bool Smo::closeCasesMeetKkt() {
    // Each update, and each term of a sum that catches up, rounds a number no larger than 1 + Σ α a few
    // times.
    const auto terms = static_cast<double>(2 * steps_);
    const double largestU = 1 + problem_->c * std::min<double>(terms, problem_->size());
    const double drift = 4 * terms * std::numeric_limits<double>::epsilon() * largestU;
    const std::vector<int> close = simd::possibleViolators(
        active_.packed(), {choice_.allowed.high + 2 * drift, choice_.allowed.low - 2 * drift},
        static_cast<int>(std::min<Step>(steps_, problem_->size())));
    if (close.empty()) {
        return false;
    }
    DualPoint point = *current();
    for (const int i : close) {
        const double* row = active_.packed().rows.row(i);
        point.u[i] = problem_->y[i];
        for (int s = 0; s < problem_->size(); ++s) {
            point.u[i] -= alpha_[s] * problem_->y[s] * row[s];
        }
    }
    return meetsKkt(*problem_, point);
}

void Smo::stop(Status status) {
    restore();
    status_ = status;
}

} // namespace halfplane
