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
constexpr hn::Rebind<std::uint8_t, decltype(d)> dClass;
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

HWY_INLINE void storeClasses(Floats classes, std::uint8_t* target) {
    hn::StoreU(hn::DemoteTo(dClass, hn::ConvertTo(dInt, classes)), dClass, target);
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

/// palette[index] in each lane. Neighbouring pixels mostly have close shades, and then one load and a shuffle
/// replace a slow gather.
HWY_INLINE hn::Vec<decltype(dColour)> lookUp(const std::uint32_t* palette, int size,
                                             hn::Vec<decltype(dInt)> index) {
    const int lanes = static_cast<int>(hn::Lanes(d));
    const auto first = hn::Min(hn::MinOfLanes(dInt, index), hn::Set(dInt, size - lanes));
    const auto offset = hn::Sub(index, first);
    if (hn::AllTrue(dInt, hn::Lt(offset, hn::Set(dInt, lanes)))) {
        return hn::TableLookupLanes(hn::LoadU(dColour, palette + hn::GetLane(first)),
                                    hn::IndicesFromVec(dColour, offset));
    }
    return hn::GatherIndex(dColour, palette, index);
}

template <int count>
int shadeClasses(const Shading& sharedShading, const OutputRow& sharedRow, std::uint8_t* classes,
                 std::uint32_t* colours) {
    // Copies stay in registers, where a store of bytes might have changed the originals.
    const Shading shading = sharedShading;
    const OutputRow row = sharedRow;
    const Floats scale = hn::Set(d, 1 / shading.fullShade);
    auto strongest = hn::Zero(dInt);
    for (int column = 0; column < row.width; column += static_cast<int>(hn::Lanes(d))) {
        Floats distance = hn::Zero(d);
        const Floats winner = decide<count>(shading, row, column, distance);
        const auto strength =
            hn::NearestInt(hn::Mul(saturate(hn::Mul(distance, scale)), number(Shading::strengths - 1)));
        const auto index =
            hn::Add(hn::ConvertTo(dInt, hn::Mul(winner, number(Shading::strengths))), strength);
        hn::StoreU(lookUp(shading.palette, count * Shading::strengths, index), dColour, colours + column);
        storeClasses(winner, classes + column);
        const auto inside = hn::FirstN(dInt, std::min(row.width - column, mostLanes));
        strongest = hn::Max(strongest, hn::IfThenElseZero(inside, strength));
    }
    return hn::GetLane(hn::MaxOfLanes(dInt, strongest));
}

/// With the number of classes known to the compiler, the loops over them unroll into registers.
int shade(const Shading& shading, const OutputRow& row, std::uint8_t* classes, std::uint32_t* colours) {
    constexpr std::array<decltype(&shade), Shading::mostClasses> versions{
        shadeClasses<1>, shadeClasses<2>, shadeClasses<3>, shadeClasses<4>,
        shadeClasses<5>, shadeClasses<6>, shadeClasses<7>, shadeClasses<8>};
    return versions[shading.classCount - 1](shading, row, classes, colours);
}

void compare(const float* values, int width, float level, std::uint8_t* classes) {
    for (int column = 0; column < width; column += static_cast<int>(hn::Lanes(d))) {
        storeClasses(side(hn::LoadU(d, values + column), level), classes + column);
    }
}

void findMixed(const std::uint8_t* upper, const std::uint8_t* lower, int width, std::vector<int>& columns) {
    const hn::CappedTag<std::uint8_t, rowPadding> dByte;
    const int lanes = static_cast<int>(hn::Lanes(dByte));
    columns.clear();
    for (int start = 0; start + 1 < width; start += lanes) {
        const auto corner = hn::LoadU(dByte, upper + start);
        auto differences = hn::Xor(corner, hn::LoadU(dByte, upper + start + 1));
        differences = hn::Or(differences, hn::Xor(corner, hn::LoadU(dByte, lower + start)));
        differences = hn::Or(differences, hn::Xor(corner, hn::LoadU(dByte, lower + start + 1)));
        auto mixed = hn::Ne(differences, hn::Zero(dByte));
        while (!hn::AllFalse(dByte, mixed)) {
            const int lane = static_cast<int>(hn::FindFirstTrue(dByte, mixed));
            if (start + lane + 1 < width) {
                columns.push_back(start + lane);
            }
            mixed = hn::AndNot(hn::FirstN(dByte, lane + 1), mixed);
        }
    }
}

} // namespace
} // namespace halfplane::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace halfplane::simd {

HWY_EXPORT(shade);
HWY_EXPORT(compare);
HWY_EXPORT(findMixed);

int shadeRow(const Shading& shading, const OutputRow& row, std::uint8_t* classes, std::uint32_t* colours) {
    return HWY_DYNAMIC_DISPATCH(shade)(shading, row, classes, colours);
}

void compareRow(const OutputRow& row, float level, std::uint8_t* classes) {
    HWY_DYNAMIC_DISPATCH(compare)(row.values, row.width, level, classes);
}

void findMixedCells(const std::uint8_t* upper, const std::uint8_t* lower, int width,
                    std::vector<int>& columns) {
    HWY_DYNAMIC_DISPATCH(findMixed)(upper, lower, width, columns);
}

} // namespace halfplane::simd
#endif
