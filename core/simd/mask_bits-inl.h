// Masks as bits. Highway includes this file once for each target, hence the toggling guard.
#if defined(HALFPLANE_SIMD_MASK_BITS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef HALFPLANE_SIMD_MASK_BITS_INL_H
#undef HALFPLANE_SIMD_MASK_BITS_INL_H
#else
#define HALFPLANE_SIMD_MASK_BITS_INL_H
#endif

#include <hwy/highway.h>

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

HWY_BEFORE_NAMESPACE();
namespace halfplane::simd::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Bit k is lane k, of at most 64.
template <class D>
HWY_INLINE std::uint64_t bitsOf(D tag, hn::Mask<D> mask) {
    static_assert(std::endian::native == std::endian::little);
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(tag, mask, bytes.data());
    // Reading more than was written would have to wait for the store.
    hwy::UnsignedFromSize<(hn::MaxLanes(D()) + 7) / 8> bits = 0;
    std::memcpy(&bits, bytes.data(), sizeof(bits));
    return bits;
}

/// Calls visit(k) for each bit k that is set, from the lowest.
template <class Visit>
HWY_INLINE void forEachBit(std::uint64_t bits, Visit visit) {
    for (; bits != 0; bits &= bits - 1) {
        visit(std::countr_zero(bits));
    }
}

} // namespace halfplane::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
