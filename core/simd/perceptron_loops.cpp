#include "core/simd/perceptron_loops.h"

#include <cstdint>
#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/simd/perceptron_loops.cpp"
#include <hwy/foreach_target.h>

#include "core/simd/mask_bits-inl.h"

HWY_BEFORE_NAMESPACE();
namespace halfplane::simd::HWY_NAMESPACE {
namespace {

using Doubles = hn::CappedTag<double, perceptronPadding>;

/// The first block of points from `first` on that holds a mistake, and a bit for each of its mistakes.
struct Block {
    int first = 0;
    std::uint64_t mistakes = 0;
};

template <bool HasExtraInputs>
HWY_INLINE Block nextBlockWithMistake(const PerceptronView& view, int first) {
    const Doubles d;
    const int inputs = static_cast<int>(view.weights.size()) - 1;
    const auto w1 = hn::Set(d, view.weights[0]);
    const auto w2 = hn::Set(d, view.weights[1]);
    const auto b = hn::Set(d, view.weights[inputs]);
    const auto positiveClass = hn::Set(d, view.positiveClass);
    const auto leastRight = hn::Set(d, view.onLineIsMistake ? std::numeric_limits<double>::denorm_min() : 0);

    for (int i = first; i < view.count; i += static_cast<int>(hn::Lanes(d))) {
        auto value = hn::Add(hn::Mul(w1, hn::LoadU(d, view.column(0) + i)),
                             hn::Mul(w2, hn::LoadU(d, view.column(1) + i)));
        for (int k = 2; HasExtraInputs && k < inputs; ++k) {
            value = hn::Add(value, hn::Mul(hn::Set(d, view.weights[k]), hn::LoadU(d, view.column(k) + i)));
        }
        value = hn::Add(value, b);
        const auto positive = hn::Eq(hn::LoadU(d, view.column(inputs) + i), positiveClass);
        const auto wrong = hn::Or(hn::And(positive, hn::Lt(value, leastRight)),
                                  hn::AndNot(positive, hn::Ge(value, hn::Zero(d))));
        if (!hn::AllFalse(d, wrong)) {
            return {i, bitsOf(d, wrong)};
        }
    }
    return {view.count, 0};
}

void listMistakesLoop(const PerceptronView& view, int first, int limit, std::vector<int>& mistakes) {
    while (first < view.count && std::ssize(mistakes) < limit) {
        const Block block = view.weights.size() > 3 ? nextBlockWithMistake<true>(view, first)
                                                    : nextBlockWithMistake<false>(view, first);
        forEachBit(block.mistakes, [&](int lane) {
            if (std::ssize(mistakes) < limit) {
                mistakes.push_back(block.first + lane);
            }
        });
        first = block.first + static_cast<int>(hn::Lanes(Doubles()));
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
} // namespace halfplane::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace halfplane::simd {

HWY_EXPORT(listMistakesLoop);
HWY_EXPORT(fillLinearRowLoop);

void listMistakes(const PerceptronView& view, int first, int limit, std::vector<int>& mistakes) {
    HWY_DYNAMIC_DISPATCH(listMistakesLoop)(view, first, limit, mistakes);
}

void fillLinearRow(const double* base, const double* x, double slope, double offset, std::span<float> row) {
    HWY_DYNAMIC_DISPATCH(fillLinearRowLoop)(base, x, slope, offset, row);
}

} // namespace halfplane::simd
#endif
