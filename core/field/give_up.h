#pragma once

#include "core/field/classifier.h"

#include <functional>
#include <optional>

namespace halfplane {

// OLD SHAPE: the whole file

/// Classifier::evaluate, or nothing if it gave up.
std::optional<std::vector<double>> evaluateUnless(const Classifier& classifier,
                                                  std::span<const Vec2> positions, const GiveUp& giveUp);

} // namespace halfplane
