#include "core/svm/smo.h"

#include "core/svm/convergence.h"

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
    : problem_(std::move(problem)), alpha_(problem_->start), active_(*problem_, cacheBytes),
      target_(problem_->tolerance),
      largestAlpha_(largestReach / std::max(1.0, std::ranges::max(problem_->reach))),
      wayBack_(problem_->inPlane() || collapses(*problem_) ? WayBack::Afresh : WayBack::CatchUp) {
    if (largestAlpha_ < 1) {
        status_ = Status::Diverged;
    } else if (!problem_->obstacle.empty()) {
        status_ = Status::NotSeparable;
    } else {
        choose();
        decideNext();
    }
}

void Smo::advance(Step count) {
    while (count > 0 && status_ == Status::Running) {
        const Step untilReview = reviewInterval - steps_ % reviewInterval;
        const simd::StepsTaken taken =
            simd::takeSteps(active_.packed(), multipliers(), choice_, move_,
                            {static_cast<int>(std::min(count, untilReview)), target_ * unit_, largestAlpha_});
        count -= taken.steps;
        steps_ += taken.steps;
        changedSinceAnchor_ += taken.departures;
        current_.reset();
        if (taken.steps == untilReview && (!active_.holdsAll() || mayShrink())) {
            reviewActiveSet();
        }
        decideNext();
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

Smo::Objectives Smo::objectives() const {
    if (objectivesStep_ != steps_) {
        const MachineSummary now = summary();
        objectives_ = {now.primal.value_or(std::numeric_limits<double>::quiet_NaN()), now.dual};
        objectivesStep_ = steps_;
    }
    return objectives_;
}

Step Smo::summaryCost() const {
    return active_.holdsAll() ? problem_->size() : ActiveSet::movingCost(*problem_, changedSinceAnchor_);
}

std::size_t Smo::bytes() const {
    const std::size_t vectors = 1 + (anchor_ ? 2 : 0) + (current_ ? 2 : 0);
    return sizeof(Smo) + active_.bytes() + vectors * alpha_.size() * sizeof(double);
}

simd::Multipliers Smo::multipliers() {
    return {problem_->y.data(), alpha_.data(), problem_->bound.data(),
            anchor_ ? anchor_->alpha.data() : nullptr};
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
    const simd::DualTotals totals = simd::dualTotals(problem_->view(alpha_, active_.u()));
    return work >= 3 * ActiveSet::movingCost(*problem_, totals.freeCount + totals.boundedCount);
}

void Smo::reviewActiveSet() {
    // Points that were set aside can come to break KKT, and steps that ignore them are wasted. So all are
    // looked at again whenever that is cheap beside the work done since.
    workSinceAnchor_ += reviewInterval * stepCost();
    if (!active_.holdsAll() && workSinceAnchor_ > 24 * summaryCost()) {
        restore();
    }
    if (looksConverged()) {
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

/// Takes every point back, with its u computed afresh.
void Smo::refresh() {
    current_ = std::make_shared<DualPoint>(freshPoint(*problem_, active_, alpha_));
    restore();
    wayBack_ = WayBack::CatchUp;
}

/// Ends the run, or plans its next move.
void Smo::decideNext() {
    if (problem_->keepsSum && looksConverged()) {
        unit_ = toleranceUnit(*problem_, *current());
    }
    if (looksConverged()) {
        status_ = judgeConvergence();
    }
    if (status_ == Status::Converged && problem_->keepsSum &&
        MachineSummary::of(*problem_, *current()).rho <= problem_->leastRho()) {
        status_ = Status::NotSeparable;
    }
    if (status_ == Status::Running) {
        status_ = planMove();
    }
    if (status_ != Status::Running && !active_.holdsAll()) {
        restore();
    }
}

/// The active points look converged. But one that was set aside may break KKT, and rounding may hide another.
Status Smo::judgeConvergence() {
    if (!active_.holdsAll() && wayBack_ == WayBack::Afresh) {
        refresh();
        if (meetsKkt(*problem_, *current())) {
            return Status::Converged;
        }
        return looksConverged() ? aimLower() : Status::Running;
    }
    if (!active_.holdsAll()) {
        restore();
        if (!looksConverged()) {
            return Status::Running;
        }
    }
    if (freshPointIsSlow(*problem_) &&
        closeCasesMeetKkt(*problem_, active_, *current(), choice_.allowed, steps_)) {
        return Status::Converged;
    }
    refresh();
    return meetsKkt(*problem_, *current()) ? Status::Converged : aimLower();
}

/// Leaves more room for the rounding. If a hundredth of the tolerance is not enough, nothing will be.
Status Smo::aimLower() {
    target_ /= 2;
    return target_ < problem_->tolerance / 100 ? Status::StepLimit : Status::Running;
}

/// Running, if the chosen pair has a move that double precision can make.
Status Smo::planMove() {
    if (choice_.j < 0) {
        return Status::StepLimit;
    }
    // In place, since copying numbers that were stored a moment ago would stall the processor.
    new (&move_) PairMove(simd::solvePair(active_.packed(), multipliers(), choice_));

    // Under a hard margin, η ≤ 0 is rounding: the two points are too close for the kernel to tell apart.
    const bool unresolved = move_.eta <= 0 && std::isinf(move_.newAlphaJ);
    if (unresolved || !move_.changesAnything()) {
        return Status::StepLimit;
    }
    return move_.largestAlpha() > largestAlpha_ ? Status::Diverged : Status::Running;
}

} // namespace halfplane
