#pragma once

#include "core/simd/smo_loops.h"
#include "core/svm/dual_problem.h"

#include <memory>

namespace halfplane {

/// Some of a problem's points in their own order, packed for the vector loops.
struct Members {
    static Members everyone(const DualProblem& problem);
    Members at(std::span<const int> places) const;

    std::vector<int> points;
    simd::Blocks x1;
    simd::Blocks x2;
    simd::Blocks diagonal; ///< K(x, x)
};

/// The values at these places, padded to whole blocks.
simd::Blocks gathered(const simd::Blocks& values, std::span<const int> places, double padding);

/// The latest kernel rows of one set of members. A row has the same bits whenever it is worked out, so the
/// cache is no part of the state. It is small because, in the plane, working out a row takes no longer than
/// fetching it from main memory.
class RowCache : public simd::KernelRows {
public:
    RowCache(const DualProblem& problem, std::size_t bytes);

    /// Forgets its rows, unless they are of these members.
    RowCache& of(const std::shared_ptr<const Members>& members) {
        if (members != members_) {
            reset(members);
        }
        return *this;
    }

private:
    void reset(const std::shared_ptr<const Members>& members);
    void admit(int place, int kept) override;
    void workOut(int place, double* row) const;

    Kernel kernel_;
    std::shared_ptr<const MappedPoints> mapped_;
    simd::Blocks values_;
    std::shared_ptr<const Members> members_;
    std::vector<int> placeIn_; ///< Each slot, or `vacant`.
    std::size_t oldest_ = 0;   ///< A slot.
};

} // namespace halfplane
