// What SMO's loops share. Highway includes this file once for each target, hence the toggling guard.
#if defined(HALFPLANE_SVM_DUAL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef HALFPLANE_SVM_DUAL_INL_H
#undef HALFPLANE_SVM_DUAL_INL_H
#else
#define HALFPLANE_SVM_DUAL_INL_H
#endif

#include "core/simd/blocks.h"
#include "core/simd/mask_bits-inl.h"

#include <algorithm>
#include <array>
#include <limits>

HWY_BEFORE_NAMESPACE();
namespace halfplane::simd::HWY_NAMESPACE {

inline constexpr hn::CappedTag<double, blockLength> d;
inline constexpr hn::RebindToSigned<decltype(d)> di;
using Vector = hn::Vec<decltype(d)>;
inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// 0 where α y can rise, and ∞ where it cannot or y is 0. For −y it tells where α y can fall.
HWY_INLINE Vector barToRising(Vector y, Vector alpha, Vector c) {
    const Vector zero = hn::Zero(d);
    const auto canRise =
        hn::Or(hn::And(hn::Gt(y, zero), hn::Lt(alpha, c)), hn::And(hn::Lt(y, zero), hn::Gt(alpha, zero)));
    return hn::IfThenZeroElse(canRise, hn::Set(d, infinity));
}

/// Calls visit(t, vectors…) along arrays of any length and alignment. Lanes beyond their end hold 0.
template <class Visit, class... Number>
HWY_INLINE void forEachVector(std::size_t size, Visit visit, const Number*... arrays) {
    std::size_t t = 0;
    for (; t + hn::Lanes(d) <= size; t += hn::Lanes(d)) {
        visit(t, hn::LoadU(d, arrays + t)...);
    }
    const auto rest = [&](const double* values) HWY_ATTR {
#if HWY_MEM_OPS_MIGHT_FAULT
        std::array<double, blockLength> padded{};
        std::copy(values + t, values + size, padded.begin());
        return hn::LoadU(d, padded.data());
#else
        return hn::MaskedLoad(hn::FirstN(d, size - t), d, values + t);
#endif
    };
    if (t < size) {
        visit(t, rest(arrays)...);
    }
}

/// Counts true lanes without leaving the vector registers.
class Counter {
public:
    HWY_INLINE Counter() : counts_(hn::Zero(di)) {}

    HWY_INLINE void add(hn::Mask<decltype(d)> mask) {
        counts_ = hn::Sub(counts_, hn::VecFromMask(di, hn::RebindMask(di, mask))); // true is −1
    }

    HWY_INLINE int total() const { return static_cast<int>(hn::GetLane(hn::SumOfLanes(di, counts_))); }

private:
    hn::Vec<decltype(di)> counts_;
};

/// The places at which test(vectors…) holds; none if there are more than `most`.
template <class Test, class... Number>
HWY_INLINE std::vector<int> placesWhere(std::size_t size, std::size_t most, Test test,
                                        const Number*... arrays) {
    Counter counter;
    forEachVector(
        size, [&](std::size_t /*t*/, auto... values) HWY_ATTR { counter.add(test(values...)); }, arrays...);
    const std::size_t count = counter.total();
    if (count > most) {
        return {};
    }
    std::vector<int> places(count);
    auto next = places.begin();
    const auto list = [&](std::size_t t, auto... values) HWY_ATTR {
        forEachBit(bitsOf(d, test(values...)), [&](int lane) { *next++ = static_cast<int>(t) + lane; });
    };
    forEachVector(size, list, arrays...);
    return places;
}

} // namespace halfplane::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
