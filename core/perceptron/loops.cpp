#include "core/perceptron/loops.h"

#include <cstdint>
#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/perceptron/loops.cpp"
#include <hwy/foreach_target.h>

#include "core/simd/mask_bits-inl.h"

HWY_BEFORE_NAMESPACE();
namespace halfplane::perceptron::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using simd::HWY_NAMESPACE::bitsOf;
using simd::HWY_NAMESPACE::forEachBit;

using Doubles = hn::CappedTag<double, simd::blockLength>;

/// The first vector of points, from one that starts at `first` on, that holds a mistake, and a bit for each
/// of its mistakes.
struct Block {
    int first = 0;
    std::uint64_t mistakes = 0;
};

/// `Inputs` is their number, or 0 if that is known only from the weights.
template <int Inputs>
HWY_INLINE Block nextBlockWithMistake(const Scan& scan, int first) {
    const Doubles d;
    const std::size_t inputs = Inputs > 0 ? Inputs : scan.weights.size() - 1;
    const double* w = scan.weights.data();
    const auto positiveClass = hn::Set(d, scan.positiveClass);
    const auto leastRight = hn::Set(d, scan.onLineIsMistake ? std::numeric_limits<double>::denorm_min() : 0);

    for (int i = first; i < scan.points->size(); i += static_cast<int>(hn::Lanes(d))) {
        const double* x = scan.points->at(i);
        auto value = hn::Mul(hn::Set(d, w[0]), hn::Load(d, x));
        for (std::size_t k = 1; k < inputs; ++k) {
            value = hn::Add(value, hn::Mul(hn::Set(d, w[k]), hn::Load(d, x + k * simd::blockLength)));
        }
        value = hn::Add(value, hn::Set(d, w[inputs]));
        const auto positive = hn::Eq(hn::Load(d, x + inputs * simd::blockLength), positiveClass);
        const auto wrong = hn::Or(hn::And(positive, hn::Lt(value, leastRight)),
                                  hn::AndNot(positive, hn::Ge(value, hn::Zero(d))));
        if (!hn::AllFalse(d, wrong)) {
            return {i, bitsOf(d, wrong)};
        }
    }
    return {scan.points->size(), 0};
}

void listMistakesLoop(const Scan& scan, int first, int limit, std::vector<int>& mistakes) {
    const int lanes = static_cast<int>(hn::Lanes(Doubles()));
    for (int next = first / lanes * lanes; next < scan.points->size() && std::ssize(mistakes) < limit;) {
        const Block block = scan.weights.size() == 3 ? nextBlockWithMistake<2>(scan, next)
                                                     : nextBlockWithMistake<0>(scan, next);
        forEachBit(block.mistakes, [&](int lane) {
            if (block.first + lane >= first && std::ssize(mistakes) < limit) {
                mistakes.push_back(block.first + lane);
            }
        });
        next = block.first + lanes;
    }
}

/// Fills as many whole vectors as fit from column `first` on, and returns the column after them.
template <class Tag>
std::size_t fillVectors(Tag d, std::size_t first, const double* base, const double* x, double slope,
                        double offset, std::span<float> row) {
    const hn::Rebind<float, Tag> floats;
    const double largest = 1e30;
    for (; first + hn::Lanes(d) <= row.size(); first += hn::Lanes(d)) {
        const auto sloped =
            hn::Add(hn::LoadU(d, base + first), hn::Mul(hn::Set(d, slope), hn::LoadU(d, x + first)));
        const auto value =
            hn::Clamp(hn::Add(sloped, hn::Set(d, offset)), hn::Set(d, -largest), hn::Set(d, largest));
        hn::StoreU(hn::DemoteTo(floats, value), floats, row.data() + first);
    }
    return first;
}

void fillLinearRowLoop(const double* base, const double* x, double slope, double offset,
                       std::span<float> row) {
    const std::size_t done = fillVectors(Doubles(), 0, base, x, slope, offset, row);
    fillVectors(hn::CappedTag<double, 1>(), done, base, x, slope, offset, row);
}

} // namespace
} // namespace halfplane::perceptron::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace halfplane::perceptron {

HWY_EXPORT(listMistakesLoop);
HWY_EXPORT(fillLinearRowLoop);

PointBlocks::PointBlocks(const Matrix& inputs, std::span<const int> classes)
    : size_(inputs.rows()), blockSize_((inputs.columns() + std::size_t{1}) * simd::blockLength),
      values_(start(simd::wholeBlocks(size_))) {
    std::fill(values_.begin() + static_cast<std::ptrdiff_t>(start(size_ - size_ % simd::blockLength)),
              values_.end(), std::numeric_limits<double>::quiet_NaN());
    for (int point = 0; point < size_; ++point) {
        std::size_t index = start(point);
        for (const double x : inputs.row(point)) {
            values_[index] = x;
            index += simd::blockLength;
        }
        values_[index] = classes[point];
    }
}

void listMistakes(const Scan& scan, int first, int limit, std::vector<int>& mistakes) {
    HWY_DYNAMIC_DISPATCH(listMistakesLoop)(scan, first, limit, mistakes);
}

void fillLinearRow(const double* base, const double* x, double slope, double offset, std::span<float> row) {
    HWY_DYNAMIC_DISPATCH(fillLinearRowLoop)(base, x, slope, offset, row);
}

} // namespace halfplane::perceptron
#endif
