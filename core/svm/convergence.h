#pragma once

#include "core/svm/active_set.h"

// Each update leaves a little rounding in u, so convergence is judged on values computed afresh from α.
namespace halfplane {

/// How far rounding may have taken a freshly computed uᵢ from the truth, in units of rᵢ.
double roundingDoubt(const DualProblem& problem, const DualPoint& point);

/// What the tolerance is multiplied by. A ν-SVM divides its outputs by ρ, so a narrow margin needs closer
/// work.
double toleranceUnit(const DualProblem& problem, const DualPoint& point);

/// Whether freshly computed u are within the tolerance, even if their rounding has all gone the wrong way.
bool meetsKkt(const DualProblem& problem, const DualPoint& point);

/// Every u, computed afresh.
DualPoint freshPoint(const DualProblem& problem, const ActiveSet& active, std::span<const double> alpha);

/// Whether freshPoint() takes a kernel value for each point and support vector, which can be as long as the
/// whole run, in one piece.
bool freshPointIsSlow(const DualProblem& problem);

/// A short way to the answer of meetsKkt(), which may also say no for lack of proof. Only the points near the
/// ends of the allowed interval can decide the matter, so only they are computed afresh: the others are clear
/// of the ends by more than all the rounding that so many steps can have left. Every point must be active.
bool closeCasesMeetKkt(const DualProblem& problem, ActiveSet& active, DualPoint point, BiasInterval allowed,
                       Step steps);

} // namespace halfplane
