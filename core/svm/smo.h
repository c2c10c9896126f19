#pragma once

#include "core/svm/active_set.h"
#include "core/svm/summary.h"

namespace halfplane {

/// Sequential minimal optimisation of one dual problem, by the rule in smo_rule.h. A copy is a checkpoint.
class Smo {
public:
    Smo(std::shared_ptr<const DualProblem> problem, std::size_t cacheBytes);

    Step steps() const { return steps_; }

    /// StepLimit means that double precision can take it no further; the cap on steps is the caller's.
    /// A ν-SVM whose optimum has no margin is NotSeparable.
    Status status() const { return status_; }

    /// While running: the update that advance() will make, and among how many points it was chosen.
    const PairMove& nextMove() const { return move_; }
    int activeCount() const { return active_.size(); }

    /// Makes `count` updates, or as many as are left.
    void advance(Step count);

    /// α and u of every point, also those set aside, worked out beside the state.
    std::shared_ptr<const DualPoint> current() const;

    MachineSummary summary() const;

    struct Objectives {
        double primal = 0; ///< NaN while no multiple of (w, b) is feasible.
        double dual = 0;
    };

    /// Kept until the next step, since a chart asks every machine of a run, also those that have finished.
    Objectives objectives() const;

    /// What summary() and a step cost now, roughly in visits to one point.
    Step summaryCost() const;
    Step stepCost() const { return active_.size() + 200; }

    std::size_t bytes() const;

private:
    /// How the points that were set aside come back, once the others look converged.
    enum class WayBack {
        Afresh,  ///< By computing every u from α, which also settles whether the run is over.
        CatchUp, ///< By the moves that they missed, which is cheaper if the run goes on.
    };

    simd::Multipliers multipliers();
    void choose();
    bool mayShrink() const;
    void reviewActiveSet();
    void restore();
    void refresh();
    bool looksConverged() const { return choice_.allowed.violation() < target_ * unit_; }
    void decideNext();
    Status judgeConvergence();
    Status aimLower();
    Status planMove();

    std::shared_ptr<const DualProblem> problem_;
    std::vector<double> alpha_;
    ActiveSet active_;
    simd::PairChoice choice_;
    PairMove move_;
    Step steps_ = 0;
    Status status_ = Status::Running;
    double target_;       ///< The violation under which convergence is verified.
    double unit_ = 1;     ///< The toleranceUnit() when the run last looked converged.
    double largestAlpha_; ///< Up to which no sum can overflow.
    WayBack wayBack_;

    /// The last moment at which every u was known; the way back for points that were set aside.
    std::shared_ptr<const DualPoint> anchor_;
    int changedSinceAnchor_ = 0;
    Step workSinceAnchor_ = 0;

    mutable std::shared_ptr<const DualPoint> current_;
    mutable Objectives objectives_;
    mutable Step objectivesStep_ = -1;
};

} // namespace halfplane
