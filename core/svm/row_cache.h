#pragma once

#include "core/svm/dual_problem.h"
#include "core/svm/kernel_columns.h"
#include "core/svm/loops/smo_loops.h"

#include <memory>
#include <optional>

namespace halfplane {

/// Some of a problem's points in their own order. A point's position among them is its place.
struct Members {
    std::vector<int> points;
    simd::Blocks diagonal; ///< K(x, x), padded to whole blocks.
    simd::Blocks signs;    ///< y, padded alike, if a pair must have one sign. Otherwise empty.
};

/// The latest kernel rows of one set of members. A row has the same bits whenever and however it is worked
/// out, so the cache is no part of the state.
class RowCache : public simd::KernelRows {
public:
    /// What the whole rows of all of a run's machines should take together.
    static std::size_t bytesFor(int inputCount);

    /// For all the problem's points; or, given the cache of those, for a part of them. It must not outlive
    /// either.
    RowCache(const DualProblem& problem, std::size_t bytes, RowCache* whole = nullptr);

    /// Makes these all the problem's points, and returns them.
    std::shared_ptr<const Members> takeEveryone();

    /// Forgets its rows, unless they are of these members.
    RowCache& of(const std::shared_ptr<const Members>& members) {
        if (members != members_) {
            reset(members);
        }
        return *this;
    }

    /// The row of the first of these places. Any work for it is shared with those that come next.
    const double* firstRowOf(std::span<const int> places);

private:
    void reset(const std::shared_ptr<const Members>& members);
    void admit(int place, int kept, const simd::ActivePoints& active) override;
    std::vector<int> batchFor(int place, const simd::ActivePoints& active) const;
    bool isKnown(int place) const;
    bool cutsFromWhole() const;
    void workOut(std::span<const int> places, int kept);
    double* makeRoom(int place, int kept);
    KernelColumns columnsOf(std::span<const int> points) const;

    const DualProblem& problem_;
    RowCache* whole_;
    simd::Blocks values_;
    std::shared_ptr<const Members> members_;
    std::optional<KernelColumns> columns_; ///< Of the members, once a row has been worked out.
    std::vector<int> placeIn_;             ///< Each slot, or `vacant`.
    std::size_t oldest_ = 0;               ///< A slot.
};

} // namespace halfplane
