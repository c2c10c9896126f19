#pragma once

#include "core/simd/blocks.h"
#include "core/simd/kernel_parameters.h"

#include <span>

namespace halfplane::simd {

/// Points in blocks, so that one vector holds the same input of several points. Places that are never set
/// hold zeros.
class PackedPoints {
public:
    PackedPoints(int count, int inputCount)
        : blockCount_(wholeBlocks(count) / blockLength), inputCount_(inputCount),
          values_(start(wholeBlocks(count)), 0.0) {}

    int blockCount() const { return blockCount_; }
    int inputCount() const { return inputCount_; }

    void set(int place, std::span<const double> x) {
        double* values = &values_[start(place)];
        for (std::size_t k = 0; k < x.size(); ++k) {
            values[k * blockLength] = x[k];
        }
    }

    /// Input k of this place is k · blockLength further on.
    const double* at(int place) const { return &values_[start(place)]; }

private:
    std::size_t start(std::size_t place) const {
        return place / blockLength * blockLength * inputCount_ + place % blockLength;
    }

    int blockCount_;
    int inputCount_;
    Blocks values_;
};

/// Where the values of K(·, centre) go. They must be aligned to a block.
struct KernelRow {
    const double* centre = nullptr;
    double* values = nullptr;
};

/// Fills each row with K at the places from `begin` to `end`, both multiples of blockLength. Rows that are
/// asked for together read the points once, but a value's bits depend on its own two points alone.
///
/// A Gaussian sums the squares of differences. ‖x‖² + ‖z‖² − 2xᵀz would save a subtraction, and cancel
/// wherever points are far from the origin beside their distance from one another.
void kernelRows(const KernelParameters& kernel, const PackedPoints& points, int begin, int end,
                std::span<const KernelRow> rows);

/// K(x, x) at the same places, rounded as in a row, so that η is 0 for equal points.
void kernelDiagonal(const KernelParameters& kernel, const PackedPoints& points, int begin, int end,
                    double* diagonal);

/// sums ← sums + factor · row, over whole blocks.
void addRow(std::span<double> sums, double factor, const double* row);

} // namespace halfplane::simd
