#pragma once

#include "ui/scene/dataset.h"

namespace halfplane {

/// The columns of numbers that could lie along the plot's axes: of more than two inputs those inputs, and
/// otherwise any of the table's but the target.
std::vector<int> pairCandidates(const Dataset& data);

/// The share of a column's variance that lies between the means of the classes, η², among the training points
/// that have no gap in it. In a fit it is the squared correlation with the target. It is 0 for a constant
/// column.
double partingShare(const Dataset& data, int column);

/// At most this many of the candidates, in their own order: those with the largest such share.
std::vector<int> bestCandidates(const Dataset& data, int most);

} // namespace halfplane
