#pragma once

#include "core/data/hull.h"
#include "core/data/slice.h"
#include "core/theory/relief.h"

#include <span>
#include <vector>

namespace halfplane {

class PerceptronSet;

/// What one point asks of a perceptron's weights: y ŵᵀx̂ > 0, with y = ±1. On a plane of weight space that is
/// one side of a line. If x̂ is at right angles to the plane, the normal is zero and it holds everywhere or
/// nowhere.
struct Constraint {
    Vec2 normal; ///< Towards the right side. An update on this point moves the weights along it.
    double offset = 0;

    /// y ŵᵀx̂.
    double marginAt(Vec2 place) const { return dot(normal, place) + offset; }
};

/// One for each training point, on a plane whose coordinates are those of ŵ = (w, b).
std::vector<Constraint> constraintsOn(const Slice& plane, const PerceptronSet& set, int machine);

/// The part of a square where all constraints hold. It is empty if that has no area.
Hull solutionRegion(std::span<const Constraint> constraints, const Square& square);

/// The loss L = Σ max(0, −y ŵᵀx̂) over a square.
ReliefSurvey lossSurvey(std::vector<Constraint> constraints, const Square& square);

} // namespace halfplane
