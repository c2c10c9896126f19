#pragma once

#include "core/theory/explicit_route.h"
#include "core/theory/gram.h"

#include <array>

namespace halfplane {

using Triple = std::array<double, 3>;

/// Whether K = (γ xᵀz)², whose feature space has three dimensions.
bool isSquareKernel(const Kernel& kernel);

/// φ = γ (x₁², √2 x₁x₂, x₂²), a map of (γ xᵀz)².
ExplicitMap squareMap(double gamma = 1);
/// φ = γ (x₁² − x₂², 2x₁x₂, x₁² + x₂²)/√2, another map of the same kernel.
ExplicitMap turnedSquareMap(double gamma = 1);
/// φ = (x₁, x₂, x₁² + x₂²), in which a plane cuts out a circle. Its kernel is xᵀz + ‖x‖²‖z‖².
ExplicitMap paraboloidMap();

/// A way to show the plane of the points, or a slice, in three dimensions.
struct Lift {
    /// By a map of two inputs to three coordinates, which must belong to the machine's kernel.
    static Lift byMap(const ExplicitMap& phi, const Machine& machine);
    /// To (s, t, f(x)), where the machine is the level plane at height 0.
    static Lift byHeight(const Machine& machine, const Slice& slice = {});
    /// A projection, in which the machine is no plane. Points off the slice have their own images, which
    /// PrincipalComponents::coordinates gives.
    static Lift byComponents(const PrincipalComponents& components, const Slice& slice = {});

    std::function<std::vector<Triple>(std::span<const Vec2>)> raise;
    /// Takes the value f(x) at the lifted x, so its margins are where it is ±1.
    std::optional<Hyperplane> plane;

    /// Where the plane takes this value, as curves on the slice that are traced on the grid.
    std::vector<std::vector<Vec2>> curvesAt(double value, const Grid& grid) const;

    /// That value at each position; null without a plane.
    std::shared_ptr<const Field> decision;
};

} // namespace halfplane
