#pragma once

#include "ui/explain/card.h"
#include "ui/scene/frame.h"

namespace halfplane {

/// The most inputs that a sheet lists of a point or a weight vector.
inline constexpr int mostGivenInputs = 9;

/// A table that says so if its numbers are not those of the user's file.
Card givenPoints(const Frame& frame, CardTable table);

/// All of up to mostGivenInputs, with the digits of a given.
Formula givenVector(std::span<const double> values);

} // namespace halfplane
