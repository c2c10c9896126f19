#pragma once

#include "core/simd/blocks.h"
#include "core/simd/kernel_sums.h"

#include <optional>

namespace halfplane::simd {

/// A sum of Gaussian terms, in a form whose cost at a position does not depend on how many they are.
///
/// Along each axis, exp(−γ(x − s)²) = √(4γ/π) ∫ exp(−2γ(x − t)²) exp(−2γ(t − s)²) dt, and a sum over evenly
/// spaced nodes t gives this integral to the last place of a double. So each term is spread over the nodes
/// around its centre s, and each position x gathers from the nodes around it.
class GaussianTransform {
public:
    /// Spreading a term or gathering at a position takes about as long as this many kernel values.
    static constexpr int cost = 200;
    /// How many nodes to either side that takes in. The next would add 1e-16 of a term's coefficient.
    static constexpr int reach = 16;

    /// Empty if summing the terms one by one at so many positions is quicker.
    static std::optional<GaussianTransform> of(double gamma, std::span<const KernelTerm> terms,
                                               std::size_t positionCount);

    double operator()(double x, double y) const;

private:
    GaussianTransform(double gamma, const LatticeAxis& columns, const LatticeAxis& rows);

    double gamma_;
    LatticeAxis columns_;
    LatticeAxis rows_;
    Blocks nodes_;
};

} // namespace halfplane::simd
