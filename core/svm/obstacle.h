#pragma once

#include "core/svm/dual_problem.h"

namespace halfplane {

/// Proof that no hard margin parts the points with y = +1 from the others: some whose hulls meet in feature
/// space. Empty for a soft margin, if there is a hard one, or if the question stays open: the classes may be
/// too close to call, or a polynomial of many inputs may have too many features to list. SMO then finds out
/// by itself. The last two arguments are those of testSeparability().
std::vector<HullShare> findObstacle(const DualProblem& problem, const GiveUp& giveUp = {}, double share = 1);

} // namespace halfplane
