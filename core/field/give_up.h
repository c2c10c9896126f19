#pragma once

#include "core/field/classifier.h"

#include <functional>
#include <optional>

namespace halfplane {

/// Long work asks this every few milliseconds, and stops if it says so. An empty one never does.
using GiveUp = std::function<bool()>;

/// Classifier::evaluate, or nothing if it gave up.
std::optional<std::vector<double>> evaluateUnless(const Classifier& classifier,
                                                  std::span<const Vec2> positions, const GiveUp& giveUp);

} // namespace halfplane
