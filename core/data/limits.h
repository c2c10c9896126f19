#pragma once

#include <cstdint>

namespace halfplane {

inline constexpr int maxClasses = 10;
inline constexpr int maxPoints = 100'000;
/// After coding, in which each category becomes an input of its own.
inline constexpr int maxInputs = 1000;
/// Points times inputs.
inline constexpr std::int64_t maxValues = 10'000'000;
/// The largest magnitude of an input. Its tenth power still fits a double with room to spare.
inline constexpr double maxCoordinate = 1e15;

} // namespace halfplane
