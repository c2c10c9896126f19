#pragma once

#include "core/data/limits.h"

#include <cmath>

namespace halfplane {

/// A position or a direction in the plane: x is the book's x₁, and y its x₂.
struct Vec2 {
    double x = 0;
    double y = 0;

    friend bool operator==(Vec2, Vec2) = default;
    friend Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend Vec2 operator*(double factor, Vec2 v) { return {factor * v.x, factor * v.y}; }
};

inline double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

inline double length(Vec2 v) {
    return std::hypot(v.x, v.y);
}

/// One of the user's points, in the data's own units.
struct Point {
    Vec2 position;
    int label = 0;        ///< 0 to maxClasses − 1. Of two labels, the larger is the positive class.
    bool heldOut = false; ///< Kept for testing: it reaches neither training nor scaling.

    friend bool operator==(const Point&, const Point&) = default;
};

} // namespace halfplane
