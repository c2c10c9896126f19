#pragma once

#include "core/data/give_up.h"
#include "core/data/point.h"
#include "core/simd/kernel_sums.h"

#include <optional>
#include <vector>

namespace halfplane {

/// Each output's terms and bias, summed at each position and laid out as by Field::evaluate. Terms with
/// one centre should be neighbours.
std::optional<std::vector<double>> sumTerms(const KernelParameters& kernel,
                                            std::span<const simd::KernelTerm> terms,
                                            std::span<const double> biases, std::span<const Vec2> positions,
                                            const GiveUp& giveUp);

} // namespace halfplane
