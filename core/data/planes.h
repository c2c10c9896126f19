#pragma once

#include "core/data/give_up.h"
#include "core/data/slice.h"

#include <array>
#include <optional>

namespace halfplane {

// Slices that do not follow the inputs' axes. Each passes through the mean of the rows given, which are in
// the model's space. A widest direction points the way in which its largest coordinate is positive.

/// The plane of the first two principal components.
struct PrincipalPlane {
    Slice slice;
    std::array<double, 2> shares{}; ///< Of the total variance, across and up. Both are 0 if there is none.
};

/// Nothing if it gave up.
std::optional<PrincipalPlane> principalPlane(const Matrix& inputs, const GiveUp& giveUp = {});

/// For a linear model wᵀx + b: across is w / ‖w‖, and up is the widest direction at right angles to it. The
/// model is constant along all that this slice leaves out, so every point's place shows its true side and its
/// true distance from the boundary and the margins. Nothing if w is zero or not finite, or if it gave up.
std::optional<Slice> normalPlane(const Matrix& inputs, std::span<const double> w, const GiveUp& giveUp = {});

} // namespace halfplane
