#pragma once

#include "core/learner/learner.h"
#include "core/svm/row_cache.h"

namespace halfplane {

/// Whether a sum of the problem's kernel collapses into a few coefficients: w, or a polynomial in the plane.
bool collapses(const DualProblem& problem);

/// The points among which SMO looks for its next pair. Shrinking sets aside those that rest at a bound, well
/// clear of breaking KKT.
class ActiveSet {
public:
    /// Every point, at the start. Copies share two caches of kernel rows, the larger of about `cacheBytes`,
    /// and must not outlive the problem.
    ActiveSet(const DualProblem& problem, std::size_t cacheBytes);

    int size() const { return static_cast<int>(members_->points.size()); }
    bool holdsAll() const { return members_ == everyone_; }
    std::size_t bytes() const;

    /// As the vector loops take it. It lasts until this set changes or a copy of it is used.
    simd::ActivePoints packed();

    /// The places that shrink() should keep; empty if too few points lie outside the violated interval for
    /// that to be worth its cost.
    std::vector<int> worthKeeping(BiasInterval allowed);
    void shrink(std::span<const int> places);
    /// Takes every point back.
    void restore(const DualProblem& problem, const DualPoint& point);

    /// DualPoint::movedTo, but from the kept kernel rows where that is quicker.
    DualPoint moved(const DualProblem& problem, const DualPoint& from,
                    std::span<const double> newAlpha) const;

    /// The whole kernel row of the first of these points, which lasts until the next is asked for.
    const double* firstRowOf(std::span<const int> points) const;

    /// What moved() costs with so many multipliers changed, roughly in visits to one point.
    static Step movingCost(const DualProblem& problem, int changed);

    std::span<const double> u() const { return std::span(u_).first(size()); }

private:
    struct Caches;

    std::shared_ptr<const Members> everyone_;
    std::shared_ptr<const Members> members_;
    std::shared_ptr<Caches> caches_;
    simd::Blocks u_;
    simd::Blocks riseBar_;
    simd::Blocks fallBar_;
};

} // namespace halfplane
