#pragma once

#include "core/data/effort.h"
#include "core/data/separability.h"

namespace halfplane {

/// At most one member is filled. Neither is when the effort ran out.
struct ExactCombination {
    std::vector<HullShare> support; ///< λ > 0 with Σ λᵢ yᵢ x̂ᵢ = 0: the hulls meet.
    std::vector<double> plane; ///< There is no such λ, and this ŵ parted the classes before it was rounded.
};

/// Decides whether the hulls meet by the simplex method in whole numbers, trying the `likely` points first.
/// An operation is the product of two machine words.
ExactCombination exactCombination(const LabelledRows& rows, std::span<const int> likely, Effort& effort);

} // namespace halfplane
