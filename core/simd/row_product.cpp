#include "core/simd/row_product.h"

#include <algorithm>
#include <array>
#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/simd/row_product.cpp"
#include <hwy/foreach_target.h> // NOLINT(misc-header-include-cycle): it compiles this file for each target

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace halfplane::simd::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr int blockWidth = BandMatrix::blockWidth;
constexpr int tileHeight = 4;
constexpr hn::CappedTag<double, blockWidth / 2> d;
constexpr hn::Rebind<float, decltype(d)> dFloat;

using Doubles = hn::Vec<decltype(d)>;
using TileRows = std::array<const double*, tileHeight>;
using TileTargets = std::array<float*, tileHeight>;

/// Rounds to single precision without overflow, and without an underflow that would change the class.
HWY_INLINE void storeNarrowed(Doubles value, double noise, float* target) {
    const Doubles size = hn::Abs(value);
    const Doubles clamped = hn::Min(hn::Max(size, hn::Set(d, std::numeric_limits<float>::min())),
                                    hn::Set(d, std::numeric_limits<float>::max()));
    const Doubles kept =
        hn::IfThenElseZero(hn::Gt(size, hn::Set(d, noise)), hn::CopySignToAbs(clamped, value));
    hn::StoreU(hn::DemoteTo(dFloat, kept), dFloat, target);
}

HWY_INLINE void accumulate(double factor, Doubles left, Doubles right, Doubles& leftSum, Doubles& rightSum) {
    leftSum = hn::MulAdd(hn::Set(d, factor), left, leftSum);
    rightSum = hn::MulAdd(hn::Set(d, factor), right, rightSum);
}

/// Four rows of one block, with eight sums at a time in registers.
HWY_INLINE void multiplyTile(const TileRows& rows, const BandMatrix& matrix, int block, Finish finish,
                             const TileTargets& targets, int targetColumn) {
    const int lanes = static_cast<int>(hn::Lanes(d));
    const int first = matrix.firstRow(block);
    const int end = first + matrix.depth();
    for (int column = 0; column < blockWidth; column += 2 * lanes) {
        Doubles left0 = hn::Set(d, finish.bias);
        Doubles left1 = left0;
        Doubles left2 = left0;
        Doubles left3 = left0;
        Doubles right0 = left0;
        Doubles right1 = left0;
        Doubles right2 = left0;
        Doubles right3 = left0;
        const double* weights = matrix.weights(block) + column;
        for (int k = first; k < end; ++k, weights += blockWidth) {
            const Doubles left = hn::Load(d, weights);
            const Doubles right = hn::Load(d, weights + lanes);
            accumulate(rows[0][k], left, right, left0, right0);
            accumulate(rows[1][k], left, right, left1, right1);
            accumulate(rows[2][k], left, right, left2, right2);
            accumulate(rows[3][k], left, right, left3, right3);
        }
        const auto store = [&](int row, Doubles left, Doubles right) HWY_ATTR {
            storeNarrowed(left, finish.noise, targets[row] + targetColumn + column);
            storeNarrowed(right, finish.noise, targets[row] + targetColumn + column + lanes);
        };
        store(0, left0, right0);
        store(1, left1, right1);
        store(2, left2, right2);
        store(3, left3, right3);
    }
}

void multiply(std::span<const double> rows, int rowLength, const BandMatrix& matrix, Finish finish,
              float* values) {
    const int rowCount = static_cast<int>(rows.size()) / rowLength;
    const int fullBlocks = matrix.width() / blockWidth;
    const int rest = matrix.width() % blockWidth;
    std::array<std::array<float, blockWidth>, tileHeight> spare{};
    const TileTargets spareTargets{spare[0].data(), spare[1].data(), spare[2].data(), spare[3].data()};
    for (int top = 0; top < rowCount; top += tileHeight) {
        TileRows sources{};
        TileTargets targets{};
        for (int r = 0; r < tileHeight; ++r) {
            const std::size_t row = std::min(top + r, rowCount - 1); // a short tile repeats its last row
            sources[r] = &rows[row * rowLength];
            targets[r] = values + row * matrix.width();
        }
        for (int block = 0; block < fullBlocks; ++block) {
            multiplyTile(sources, matrix, block, finish, targets, block * blockWidth);
        }
        if (rest > 0) {
            multiplyTile(sources, matrix, fullBlocks, finish, spareTargets, 0);
            for (int r = 0; r < tileHeight; ++r) {
                std::copy_n(spare[r].begin(), rest, targets[r] + fullBlocks * blockWidth);
            }
        }
    }
}

void combine(std::span<const double> weights, const double* rows, std::span<double> sum) {
    for (std::size_t column = 0; column < sum.size(); column += hn::Lanes(d)) {
        Doubles total = hn::Zero(d);
        for (std::size_t k = 0; k < weights.size(); ++k) {
            total = hn::MulAdd(hn::Set(d, weights[k]), hn::LoadU(d, rows + k * sum.size() + column), total);
        }
        hn::StoreU(total, d, &sum[column]);
    }
}

} // namespace
} // namespace halfplane::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace halfplane::simd {

HWY_EXPORT(multiply);
HWY_EXPORT(combine);

BandMatrix::BandMatrix(int width, int depth, std::vector<int> firstRows)
    : width_(width), depth_(depth), firstRows_(std::move(firstRows)),
      weights_(firstRows_.size() * depth * blockWidth, 0.0) {}

void multiplyRows(std::span<const double> rows, int rowLength, const BandMatrix& matrix, Finish finish,
                  float* values) {
    HWY_DYNAMIC_DISPATCH(multiply)(rows, rowLength, matrix, finish, values);
}

void combineRows(std::span<const double> weights, const double* rows, std::span<double> sum) {
    HWY_DYNAMIC_DISPATCH(combine)(weights, rows, sum);
}

} // namespace halfplane::simd
#endif
