#include "core/simd/class_row.h"

#include "core/simd/blocks.h"

#include <algorithm>
#include <array>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/simd/class_row.cpp"
#include <hwy/foreach_target.h> // NOLINT(misc-header-include-cycle): it compiles this file for each target

#include "core/simd/mask_bits-inl.h"

HWY_BEFORE_NAMESPACE();
namespace halfplane::simd::HWY_NAMESPACE {
namespace {

using Word = ClassRow::Word;
constexpr int wordLength = ClassRow::wordLength;

/// Sets the bit of each number that passes the test.
template <class Number, class Test>
HWY_INLINE void pack(const Number* numbers, int width, Word* words, Test test) {
    const hn::CappedTag<Number, wordLength> d;
    for (int start = 0; start < width; start += wordLength) {
        Word word = 0;
        HWY_UNROLL(8)
        for (int at = 0; at < wordLength; at += static_cast<int>(hn::Lanes(d))) {
            word |= bitsOf(d, test(d, hn::LoadU(d, numbers + start + at))) << at;
        }
        *words++ = word;
    }
}

void packSides(const float* values, int width, float level, Word* words) {
    pack(values, width, words,
         [level](auto d, auto value) HWY_ATTR { return hn::Ge(value, hn::Set(d, level)); });
}

void packBit(const std::int32_t* shades, int width, std::int32_t bit, Word* words) {
    pack(shades, width, words,
         [bit](auto d, auto shade) HWY_ATTR { return hn::TestBit(shade, hn::Set(d, bit)); });
}

void findMixed(std::span<const Word> upper, const Word* lower, std::size_t stride, int width,
               std::vector<int>& columns) {
    const hn::CappedTag<Word, blockLength> d;
    const auto changesAlong = [d](const Word* row) HWY_ATTR {
        const auto own = hn::LoadU(d, row);
        return hn::Xor(own,
                       hn::Or(hn::ShiftRight<1>(own), hn::ShiftLeft<wordLength - 1>(hn::LoadU(d, row + 1))));
    };
    for (int first = 0; first * wordLength < width; first += static_cast<int>(hn::Lanes(d))) {
        auto mixed = hn::Zero(d);
        for (std::size_t at = first; at < upper.size(); at += stride) {
            const auto changesDown = hn::Xor(hn::LoadU(d, &upper[at]), hn::LoadU(d, lower + at));
            mixed = hn::Or(hn::Or(mixed, changesDown),
                           hn::Or(changesAlong(&upper[at]), changesAlong(lower + at)));
        }
        std::array<Word, blockLength> words;
        hn::StoreU(mixed, d, words.data());
        forEachBit(bitsOf(d, hn::Not(hn::Eq(mixed, hn::Zero(d)))), [&](int word) {
            forEachBit(words[word], [&](int bit) {
                if (const int column = (first + word) * wordLength + bit; column + 1 < width) {
                    columns.push_back(column);
                }
            });
        });
    }
}

} // namespace
} // namespace halfplane::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace halfplane::simd {

HWY_EXPORT(packSides);
HWY_EXPORT(packBit);
HWY_EXPORT(findMixed);

static_assert(ClassRow::wordLength <= rowPadding);

ClassRow::ClassRow(int classCount, int width)
    : width_(width), planes_(std::max(1, static_cast<int>(std::bit_width(classCount - 1U)))),
      stride_(width / wordLength + blockLength + 1), words_(planes_ * stride_) {}

void ClassRow::setByLevel(const OutputRow& row, float level) {
    HWY_DYNAMIC_DISPATCH(packSides)(row.values, width_, level, words_.data());
}

void ClassRow::setByShades(const std::int32_t* shades) {
    for (int plane = 0; plane < planes_; ++plane) {
        HWY_DYNAMIC_DISPATCH(packBit)(shades, width_, Shading::strengths << plane, &words_[plane * stride_]);
    }
}

void ClassRow::findMixedCells(const ClassRow& lower, std::vector<int>& columns) const {
    columns.clear();
    HWY_DYNAMIC_DISPATCH(findMixed)(words_, lower.words_.data(), stride_, width_, columns);
}

} // namespace halfplane::simd
#endif
