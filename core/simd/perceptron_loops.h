#pragma once

#include <span>
#include <vector>

namespace halfplane::simd {

/// Each column runs on for this many NaNs after its last point, so that no loop needs a scalar tail.
inline constexpr int perceptronPadding = 8;

/// One two-class perceptron and its points.
struct PerceptronView {
    const double* columns = nullptr; ///< Each input of all the points in turn, then their classes.
    int count = 0;
    std::span<const double> weights; ///< (w, b).
    int positiveClass = 0;
    bool onLineIsMistake = false;

    const double* column(int k) const {
        return columns + static_cast<std::size_t>(k) * (count + perceptronPadding);
    }
};

/// Appends the misclassified points from `first` on, in order, until `mistakes` holds `limit` of them. The
/// sum w₁x₁ + w₂x₂ + … + b is taken in that order and never fused, so every target finds the same points.
void listMistakes(const PerceptronView& view, int first, int limit, std::vector<int>& mistakes);

/// row[c] = base[c] + slope · x[c] + offset, kept within the range of a float.
void fillLinearRow(const double* base, const double* x, double slope, double offset, std::span<float> row);

} // namespace halfplane::simd
