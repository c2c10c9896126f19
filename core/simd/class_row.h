#pragma once

#include "core/simd/shading.h"

#include <vector>

namespace halfplane::simd {

/// The classes of a row of pixels. Each bit of a class has a plane of its own, so that a word compares 64
/// pixels with their neighbours at once.
class ClassRow {
public:
    using Word = std::uint64_t;
    static constexpr unsigned wordLength = 64;

    ClassRow(int classCount, int width);

    /// Class 1 of two where the row's first output is at least `level`, and 0 elsewhere.
    void setByLevel(const OutputRow& row, float level);
    /// From what shadeRow wrote.
    void setByShades(const std::int32_t* shades);

    int operator[](unsigned column) const {
        const auto bit = [&](int plane) {
            return words_[plane * stride_ + column / wordLength] >> column % wordLength & 1;
        };
        Word bits = bit(0);
        for (int plane = 1; plane < planes_; ++plane) {
            bits |= bit(plane) << plane;
        }
        return static_cast<int>(bits);
    }

    /// Lists each column c whose cell, the pixels c and c + 1 of this row and of `lower`, holds several
    /// classes.
    void findMixedCells(const ClassRow& lower, std::vector<int>& columns) const;

private:
    int width_;
    int planes_;
    std::size_t stride_; ///< From one plane to the next.
    std::vector<Word> words_;
};

} // namespace halfplane::simd
