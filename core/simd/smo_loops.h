#pragma once

#include "core/simd/kernel_parameters.h"

#include <cstddef>
#include <new>
#include <vector>

namespace halfplane::simd {

/// The loops of SMO take whole blocks of this many doubles, each on a cache line of its own.
inline constexpr int smoBlock = 8;

constexpr int wholeBlocks(int count) {
    return (count + smoBlock - 1) / smoBlock * smoBlock;
}

/// Aligns to a block. Numbers that are given no value are left unwritten, so unused pages cost nothing.
template <class T>
struct BlockAllocator {
    using value_type = T;
    static constexpr std::align_val_t alignment{smoBlock * sizeof(double)};

    BlockAllocator() = default;
    template <class Other>
    explicit BlockAllocator(const BlockAllocator<Other>& /*other*/) {}

    T* allocate(std::size_t count) { return static_cast<T*>(::operator new(count * sizeof(T), alignment)); }
    void deallocate(T* values, std::size_t /*count*/) { ::operator delete(values, alignment); }
    void construct(T* value) { ::new (value) T; }

    friend bool operator==(BlockAllocator, BlockAllocator) = default;
};

using Blocks = std::vector<double, BlockAllocator<double>>;

/// A point and its u. Of equally good points, the loops take the first.
struct Candidate {
    int index = -1;
    double u = 0;
};

/// row[t] = K((x1[t], x2[t]), (z1, z2)).
void kernelRow(const KernelParameters& kernel, const Blocks& x1, const Blocks& x2, double z1, double z2,
               double* row);

/// diagonal[t] = K(x, x) at x = (x1[t], x2[t]), rounded as in a row, so that κ is 0 for equal points.
void kernelDiagonal(const KernelParameters& kernel, const Blocks& x1, const Blocks& x2, double* diagonal);

/// sums ← sums + factor · row.
void addRow(Blocks& sums, double factor, const double* row);

// Below, a bar is 0 for a point that may be chosen and ∞ for one that may not.

/// The point with the largest u.
Candidate highest(const Blocks& u, const Blocks& bar);

/// u ← u − changeI · rowI − changeJ · rowJ, and in the same pass highest(u, bar).
Candidate updateAndFindHighest(Blocks& u, const Blocks& bar, double changeI, const double* rowI,
                               double changeJ, const double* rowJ);

struct Partner {
    int index = -1; ///< −1 if no point gains anything.
    double lowestU = 0;
};

/// Of the points with u below i's, the one with the largest gain (uᵢ − u)²/κ; and the lowest u of all.
Partner bestPartner(const Blocks& u, const Blocks& bar, const Blocks& diagonal, Candidate i,
                    const double* rowI);

/// The points that can be part of a violating pair: those that can rise and have u ≥ `lowest`, and those that
/// can fall and have u ≤ `highest`. Empty if there are more than `most`.
std::vector<int> possibleViolators(const Blocks& u, const Blocks& riseBar, const Blocks& fallBar,
                                   double lowest, double highest, int most);

/// The y, α and u of every point, in arrays of any length and alignment.
struct DualView {
    const double* y = nullptr;
    const double* alpha = nullptr;
    const double* u = nullptr;
    std::size_t size = 0;
};

struct DualTotals {
    double alphaSum = 0;  ///< Σ α
    double wSquared = 0;  ///< ΣΣ αᵢ αⱼ yᵢ yⱼ K(xᵢ, xⱼ), which is ‖w‖² for a Mercer kernel.
    double freeSum = 0;   ///< Σ u over the free support vectors.
    int freeCount = 0;    ///< 0 < α < C
    int boundedCount = 0; ///< α = C
};

struct SlackTotals {
    double slackSum = 0;    ///< Σ ξ
    double leastMargin = 0; ///< ρ = min y f(x)
};

DualTotals dualTotals(const DualView& view, double c);
SlackTotals slackTotals(const DualView& view, double b);

} // namespace halfplane::simd
