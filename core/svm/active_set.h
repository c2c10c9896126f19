#pragma once

#include "core/simd/smo_loops.h"
#include "core/svm/dual_problem.h"
#include "core/svm/pair_move.h"

#include <memory>

namespace halfplane {

/// The points among which SMO looks for its next pair, packed in their own order for the vector loops.
/// Shrinking sets aside those that rest at a bound, well clear of breaking KKT.
class ActiveSet {
public:
    /// The two places in this set, and how far its worst pair breaks KKT.
    struct Choice {
        int i = 0;
        int j = -1;                  ///< −1 if no pair gains anything.
        BiasInterval allowed{1, -1}; ///< As at α = 0.
    };

    /// Every point, at α = 0. Copies share two caches of kernel rows, the larger of about `cacheBytes`.
    ActiveSet(const DualProblem& problem, std::size_t cacheBytes);

    int size() const { return static_cast<int>(members_->points.size()); }
    bool holdsAll() const { return members_ == everyone_; }
    std::size_t bytes() const;

    /// i is the worst violator of those that can rise, and j its partner with the best second-order gain.
    Choice choose() const;
    void solve(const DualProblem& problem, const Choice& choice, std::span<const double> alpha,
               PairMove& move) const;
    void apply(const DualProblem& problem, const Choice& choice, const PairMove& move);

    /// The places that shrink() should keep; empty if too few points lie outside the violated interval for
    /// that to be worth its cost.
    std::vector<int> worthKeeping(BiasInterval allowed) const;
    void shrink(std::span<const int> places);
    /// Takes every point back.
    void restore(const DualProblem& problem, const DualPoint& point);

    /// DualPoint::movedTo, but from the kept kernel rows where that is quicker.
    DualPoint moved(const DualProblem& problem, const DualPoint& from,
                    std::span<const double> newAlpha) const;

    /// What moved() costs with so many multipliers changed, roughly in visits to one point.
    static Step movingCost(const DualProblem& problem, int changed);

    std::span<const double> u() const { return std::span(u_).first(size()); }

private:
    struct Members {
        std::vector<int> points;
        simd::Blocks x1;
        simd::Blocks x2;
        simd::Blocks diagonal;
    };
    class RowCache;

    const double* row(int place) const;
    void setBars(const DualProblem& problem, int place, double alpha);

    std::shared_ptr<const Members> everyone_;
    std::shared_ptr<const Members> members_;
    std::shared_ptr<RowCache> shortRows_; ///< Of the members, while some points are set aside.
    std::shared_ptr<RowCache> wholeRows_; ///< Of everyone, kept through shrinking.
    simd::Blocks u_;
    simd::Blocks riseBar_; ///< 0 where α y can rise, and ∞ elsewhere.
    simd::Blocks fallBar_;
    simd::Candidate highest_;
};

} // namespace halfplane
