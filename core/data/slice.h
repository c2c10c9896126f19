#pragma once

#include "core/data/matrix.h"

namespace halfplane {

/// A plane in the model's space: x(s, t) = origin + s · across + t · up.
///
/// `across` and `up` are orthonormal, and `origin` has no part along either, so (s, t) are a point's own
/// coordinates along them. With one input there is only a line, and `up` is zero.
struct Slice {
    static constexpr int noInput = -1;

    std::vector<double> origin{0, 0};
    std::vector<double> across{1, 0};
    std::vector<double> up{0, 1};

    /// Two different inputs vary, and the others keep their values in `held`, which has one for every input.
    /// With one input, `upInput` is noInput.
    static Slice along(int acrossInput, int upInput, std::span<const double> held);

    /// The parallel slice that holds x.
    Slice through(std::span<const double> x) const;

    int inputCount() const { return static_cast<int>(origin.size()); }
    /// Two inputs in their own order, so that (s, t) is (x₁, x₂). A default Slice is this one.
    bool isWholePlane() const;

    std::vector<double> at(Vec2 place) const;
    /// One row for each place.
    Matrix at(std::span<const Vec2> places) const;
    /// The (s, t) of the slice's nearest point to x, and how far away that is.
    Vec2 placeOf(std::span<const double> x) const { return {dot(across, x), dot(up, x)}; }
    double distanceOf(std::span<const double> x) const;

    friend bool operator==(const Slice&, const Slice&) = default;
};

} // namespace halfplane
