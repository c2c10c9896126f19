#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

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

/// A DecisionRule, as the loops take it.
struct Shading {
    static constexpr int mostClasses = 10;
    static constexpr int strengths = 256;

    int classCount = 2;
    bool byVotes = false;
    float level = 0;
    float fullShade = 1;
};

/// Writes each pixel's shade: its class · strengths + its strength.
void shadeRow(const Shading& shading, const OutputRow& row, std::int32_t* shades);

/// colours[c] = palette[shades[c]]
void colourRow(std::span<const std::uint32_t> palette, std::span<const std::int32_t> shades,
               std::uint32_t* colours);

} // namespace halfplane::simd
