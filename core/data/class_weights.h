#pragma once

#include "core/data/problem.h"

#include <array>
#include <string_view>

namespace halfplane {

enum class ClassWeight { None, Balanced };

inline constexpr std::array<std::string_view, 2> classWeightNames{"none", "balanced"};

/// How much a training point of each class counts: 1, or if balanced n / (classes · n_c), so that every class
/// weighs the same and all points together weigh n.
std::vector<double> classWeights(const Problem& problem, ClassWeight mode);

} // namespace halfplane
