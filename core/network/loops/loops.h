// The network's hot loops. They arrange memory, and leave the mathematics to backpropagation-inl.h.
#pragma once

#include "core/network/architecture.h"
#include "core/network/patterns.h"
#include "core/simd/blocks.h"

#include <span>
#include <vector>

namespace halfplane {

/// One number of one unit in a pass.
struct Probe {
    enum class Quantity {
        Value, ///< xᵢ, b_h or ŷ_j.
        Net,   ///< α_h − γ_h, or β_j − θ_j.
        Slope, ///< f′ there.
        Delta, ///< e_h or g_j. It takes the backward pass, and so needs targets.
    };

    Quantity quantity = Quantity::Value;
    int layer = 0;
    int unit = 0;
};

namespace bp {

/// Working memory that a caller may keep between calls. Its contents mean nothing.
struct Scratch {
    simd::Blocks units;
    simd::Blocks weights;
    simd::Blocks sums;
    simd::Blocks wideUnits;
    simd::Blocks wideSums;
};

/// One update after each of the rows. False if a weight passed maxWeight, and then `state` is untouched.
bool updateAfterEach(const Architecture& architecture, const UpdateRule& rule, const Patterns& patterns,
                     std::span<const int> rows, NetworkState& state, Scratch& scratch);

/// −∂E/∂w for every weight, E being the mean error of these rows.
std::vector<double> meanDescent(const Architecture& architecture, std::span<const double> weights,
                                const Patterns& patterns, std::span<const int> rows, Scratch& scratch);

/// E_k of each row, times its class weight.
std::vector<double> pointErrors(const Architecture& architecture, std::span<const double> weights,
                                const Patterns& patterns, std::span<const int> rows);

/// Probe k at rows[p] is at index p · probes.size() + k.
std::vector<double> probe(const Architecture& architecture, std::span<const double> weights,
                          const Patterns& patterns, std::span<const int> rows, std::span<const Probe> probes);

/// One row of pixels. The net input of first-layer unit h in column c is
/// columns[h][c] + rowTerms[h] + crossWeights[h] · offsets[c]. For a factored unit, columns and rowTerms hold
/// instead the numerator and the denominator of the exponential inside its activation.
struct PixelRow {
    /// `offsets`, and each unit's part of `columns`, are padded to a multiple of this.
    static constexpr int padding = 64;

    int width = 0;
    std::vector<float> weights;
    std::vector<float> offsets;
    std::vector<float> columns;
    std::vector<float> rowTerms;
    std::vector<float> crossWeights;
    std::vector<char> factored;
};

/// The values of `count` units of a layer from `first` on; those of unit first + k begin at out[k · stride].
void fillPixelRow(const Architecture& architecture, const PixelRow& row, int layer, int first, int count,
                  float* out, std::size_t stride);

} // namespace bp
} // namespace halfplane
