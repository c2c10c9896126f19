#include "core/simd/shading.h"

#include <algorithm>
#include <array>
#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/simd/shading.cpp"
#include <hwy/foreach_target.h> // NOLINT(misc-header-include-cycle): it compiles this file for each target

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace halfplane::simd::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr int mostLanes = 16;
constexpr hn::CappedTag<float, mostLanes> d;
constexpr hn::RebindToSigned<decltype(d)> dInt;
constexpr hn::RebindToUnsigned<decltype(d)> dColour;
constexpr float infinity = std::numeric_limits<float>::infinity();

using Floats = hn::Vec<decltype(d)>;

/// One vector for each class, in memory, since some processors allow no arrays of vectors.
class PerClass {
public:
    HWY_INLINE Floats operator[](int index) const { return hn::Load(d, &lanes_[index * mostLanes]); }
    HWY_INLINE void set(int index, Floats value) { hn::Store(value, d, &lanes_[index * mostLanes]); }

private:
    alignas(64) std::array<float, static_cast<std::size_t>(Shading::mostClasses) * mostLanes> lanes_;
};

HWY_INLINE Floats number(int value) {
    return hn::Set(d, static_cast<float>(value));
}

HWY_INLINE Floats outputAt(const OutputRow& row, int output, int column) {
    return hn::LoadU(d, row.values + output * row.stride + column);
}

/// 1 from the level up, else 0.
HWY_INLINE Floats side(Floats value, float level) {
    return hn::IfThenElseZero(hn::Ge(value, hn::Set(d, level)), number(1));
}

/// The index of the first largest score, and its lead over the next best.
template <class Score>
HWY_INLINE Floats firstLargest(int count, const Score& score, Floats& lead) {
    Floats winner = hn::Zero(d);
    Floats best = score(0);
    Floats second = hn::Set(d, -infinity);
    HWY_UNROLL(8)
    for (int c = 1; c < count; ++c) {
        const Floats value = score(c);
        const auto better = hn::Gt(value, best);
        second = hn::Max(second, hn::IfThenElse(better, best, value));
        best = hn::IfThenElse(better, value, best);
        winner = hn::IfThenElse(better, number(c), winner);
    }
    lead = hn::Sub(best, second);
    return winner;
}

/// The output that decides between two classes, first < second.
HWY_INLINE int pairIndex(int first, int second, int classCount) {
    return first * (2 * classCount - first - 3) / 2 + second - 1;
}

template <int count>
HWY_INLINE Floats votesFor(int c, const Shading& shading, const OutputRow& row, int column) {
    Floats votes = number(count - 1 - c);
    HWY_UNROLL(8)
    for (int other = 0; other < c; ++other) {
        votes = hn::Add(votes, side(outputAt(row, pairIndex(other, c, count), column), shading.level));
    }
    HWY_UNROLL(8)
    for (int other = c + 1; other < count; ++other) {
        votes = hn::Sub(votes, side(outputAt(row, pairIndex(c, other, count), column), shading.level));
    }
    return votes;
}

/// The margins by which class c wins its duels, largest first, and then −∞.
template <int count>
HWY_INLINE void sortMargins(int c, const Shading& shading, const OutputRow& row, int column,
                            PerClass& sorted) {
    const Floats level = hn::Set(d, shading.level);
    HWY_UNROLL(8)
    for (int duel = 0; duel + 1 < count; ++duel) {
        Floats margin = duel < c ? hn::Sub(outputAt(row, pairIndex(duel, c, count), column), level)
                                 : hn::Sub(level, outputAt(row, pairIndex(c, duel + 1, count), column));
        HWY_UNROLL(8)
        for (int k = 0; k < duel; ++k) {
            const Floats held = sorted[k];
            sorted.set(k, hn::Max(held, margin));
            margin = hn::Min(held, margin);
        }
        sorted.set(duel, margin);
    }
    sorted.set(count - 1, hn::Set(d, -infinity));
}

/// How far all outputs may move before the vote has another winner. This is 0 on the boundary only, and
/// continuous even where a vote changes that does not matter.
///
/// The winner is safe while, for some k, it keeps k + 1 votes, no earlier class reaches as many, and no later
/// class reaches more.
template <int count>
HWY_INLINE Floats votingMargin(Floats winner, const Shading& shading, const OutputRow& row, int column) {
    constexpr int duels = count - 1;
    PerClass safe;
    PerClass sorted;
    HWY_UNROLL(8)
    for (int k = 0; k < duels; ++k) {
        safe.set(k, hn::Set(d, infinity));
    }
    HWY_UNROLL(8)
    for (int c = 0; c <= duels; ++c) {
        sortMargins<count>(c, shading, row, column, sorted);
        const auto wins = hn::Eq(number(c), winner);
        const auto earlier = hn::Lt(number(c), winner);
        HWY_UNROLL(8)
        for (int k = 0; k < duels; ++k) {
            const Floats shortfall = hn::Neg(hn::IfThenElse(earlier, sorted[k], sorted[k + 1]));
            safe.set(k, hn::Min(safe[k], hn::IfThenElse(wins, sorted[k], shortfall)));
        }
    }
    Floats margin = hn::Zero(d);
    HWY_UNROLL(8)
    for (int k = 0; k < duels; ++k) {
        margin = hn::Max(margin, safe[k]);
    }
    return margin;
}

/// The winning class, as DecisionRule::decide gives it, and the distance to the boundary in output units.
template <int count>
HWY_INLINE Floats decide(const Shading& shading, const OutputRow& row, int column, Floats& distance) {
    if (count == 2) {
        const Floats value = outputAt(row, 0, column);
        distance = hn::Abs(hn::Sub(value, hn::Set(d, shading.level)));
        return side(value, shading.level);
    }
    if (!shading.byVotes) {
        return firstLargest(count, [&](int c) HWY_ATTR { return outputAt(row, c, column); }, distance);
    }
    const Floats winner = firstLargest(
        count, [&](int c) HWY_ATTR { return votesFor<count>(c, shading, row, column); }, distance);
    distance = votingMargin<count>(winner, shading, row, column);
    return winner;
}

/// 1 − u²(0.7 + 0.3u) with u = 1 − t: it is 0 at t = 0 and 0.6 at ⅓, and levels off at 1. NaN gives 0.
HWY_INLINE Floats saturate(Floats t) {
    const Floats one = number(1);
    const Floats u = hn::IfThenElse(hn::Gt(t, hn::Zero(d)), hn::Sub(one, hn::Min(t, one)), one);
    return hn::NegMulAdd(hn::Mul(u, u), hn::MulAdd(u, hn::Set(d, 0.3F), hn::Set(d, 0.7F)), one);
}

template <int count>
void shadeClasses(const Shading& sharedShading, const OutputRow& sharedRow, std::int32_t* shades) {
    // Copies stay in registers, where a store of a vector might have changed the originals.
    const Shading shading = sharedShading;
    const OutputRow row = sharedRow;
    const Floats scale = hn::Set(d, 1 / shading.fullShade);
    // Adding this rounds to a whole number, which then stands in the lowest bits.
    const Floats rounder = hn::Set(d, 0x1p23F);
    for (int column = 0; column < row.width; column += static_cast<int>(hn::Lanes(d))) {
        Floats distance = hn::Zero(d);
        const Floats winner = decide<count>(shading, row, column, distance);
        const Floats strength = hn::Mul(saturate(hn::Mul(distance, scale)), number(Shading::strengths - 1));
        const Floats shade = hn::Add(hn::MulAdd(winner, number(Shading::strengths), rounder), strength);
        hn::StoreU(hn::BitCast(dInt, hn::Xor(shade, rounder)), dInt, shades + column);
    }
}

/// With the number of classes known to the compiler, the loops over them unroll into registers.
void shade(const Shading& shading, const OutputRow& row, std::int32_t* shades) {
    constexpr std::array<decltype(&shade), Shading::mostClasses> versions{
        shadeClasses<1>, shadeClasses<2>, shadeClasses<3>, shadeClasses<4>, shadeClasses<5>,
        shadeClasses<6>, shadeClasses<7>, shadeClasses<8>, shadeClasses<9>, shadeClasses<10>};
    versions[shading.classCount - 1](shading, row, shades);
}

/// Neighbouring pixels mostly have close shades, and then a vector of colours is one load and a shuffle.
/// Otherwise single loads are quicker than a gather.
void colour(std::span<const std::uint32_t> palette, std::span<const std::int32_t> shades,
            std::uint32_t* colours) {
    const std::size_t lanes = hn::Lanes(d);
    const auto oneByOne = [&](std::size_t begin, std::size_t end) {
        for (std::size_t column = begin; column < end; ++column) {
            colours[column] = palette[shades[column]];
        }
    };
    const auto lastWindow = static_cast<std::int32_t>(palette.size() - lanes);
    std::size_t column = 0;
    for (; column + lanes <= shades.size(); column += lanes) {
        const std::int32_t window = std::min({shades[column], shades[column + lanes - 1], lastWindow});
        const auto offset =
            hn::BitCast(dColour, hn::Sub(hn::LoadU(dInt, &shades[column]), hn::Set(dInt, window)));
        if (hn::AllTrue(dColour, hn::Lt(offset, hn::Set(dColour, static_cast<std::uint32_t>(lanes))))) {
            hn::StoreU(hn::TableLookupLanes(hn::LoadU(dColour, &palette[window]),
                                            hn::IndicesFromVec(dColour, offset)),
                       dColour, colours + column);
        } else {
            oneByOne(column, column + lanes);
        }
    }
    oneByOne(column, shades.size());
}

} // namespace
} // namespace halfplane::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace halfplane::simd {

HWY_EXPORT(shade);
HWY_EXPORT(colour);

void shadeRow(const Shading& shading, const OutputRow& row, std::int32_t* shades) {
    HWY_DYNAMIC_DISPATCH(shade)(shading, row, shades);
}

void colourRow(std::span<const std::uint32_t> palette, std::span<const std::int32_t> shades,
               std::uint32_t* colours) {
    HWY_DYNAMIC_DISPATCH(colour)(palette, shades, colours);
}

} // namespace halfplane::simd
#endif
