#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace halfplane::simd {

/// These loops work in whole vectors, so every row needs this many spare elements after it.
inline constexpr int rowPadding = 64;

/// A model's outputs along one row of pixels.
struct OutputRow {
    const float* values = nullptr;
    std::size_t stride = 0; ///< From one output to the next.
    int width = 0;

    float at(int output, int column) const { return values[output * stride + column]; }
};

/// A DecisionRule, with the colours for it.
struct Shading {
    static constexpr int mostClasses = 8;
    static constexpr int strengths = 256;

    int classCount = 2;
    bool byVotes = false;
    float level = 0;
    float fullShade = 1;
    const std::uint32_t* palette = nullptr;
};

/// Writes each pixel's class and colour, and returns the greatest strength in the row.
int shadeRow(const Shading& shading, const OutputRow& row, std::uint8_t* classes, std::uint32_t* colours);

/// Writes 1 where the row's first output is at least `level`, and 0 elsewhere.
void compareRow(const OutputRow& row, float level, std::uint8_t* classes);

/// Lists each column c whose cell, the pixels c and c + 1 of both rows, holds more than one class.
void findMixedCells(const std::uint8_t* upper, const std::uint8_t* lower, int width,
                    std::vector<int>& columns);

} // namespace halfplane::simd
