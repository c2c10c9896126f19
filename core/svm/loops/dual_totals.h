#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace halfplane {

/// The biases that KKT allows. While low > high there is none, and low − high is the worst violation.
struct BiasInterval {
    double low = 0;
    double high = 0;

    double violation() const { return low - high; }
};

} // namespace halfplane

namespace halfplane::simd {

/// The y, p, C, α and u of every point, in arrays of any length and alignment.
struct DualView {
    const double* y = nullptr;
    const double* linear = nullptr;
    const double* bound = nullptr;
    const double* alpha = nullptr;
    const double* u = nullptr;
    std::size_t size = 0;
    bool plain = false; ///< Every p is 1 and all bounds are equal, as in (6.40), so neither need be read.
};

struct DualTotals {
    double alphaSum = 0;  ///< Σ α
    double linearSum = 0; ///< Σ p α
    double wSquared = 0;  ///< ΣΣ αᵢ αⱼ yᵢ yⱼ K(xᵢ, xⱼ), which is ‖w‖² for a Mercer kernel.
    double freeSum = 0;   ///< Σ u over the free support vectors.
    int freeCount = 0;    ///< 0 < α < C
    int boundedCount = 0; ///< α = C
};

struct SlackTotals {
    double slackSum = 0;    ///< Σ ξ, with ξ = max(0, p − y f(x))
    double penalty = 0;     ///< Σ Cᵢ ξᵢ; no number for a hard margin.
    double leastMargin = 0; ///< ρ = min y f(x), where p = 1.
};

DualTotals dualTotals(const DualView& view);
SlackTotals slackTotals(const DualView& view, double b);

/// From the highest u where α y can rise to the lowest where it can fall, with every u taken to be wrong, for
/// the worse, by `doubt` times its `reach`.
BiasInterval allowedBiases(const DualView& view, double doubt, const double* reach);

/// Where two lists of multipliers differ.
std::vector<int> differences(std::span<const double> a, std::span<const double> b);

} // namespace halfplane::simd
