#pragma once

#include "core/data/matrix.h"
#include "core/data/random.h"

namespace halfplane::rbf {

/// `count` rows at random, of which there must be as many. Two are equal only if too few differ.
Matrix sampleCentres(const Matrix& points, int count, Seed seed);

/// Every number of one round of k-means (the watermelon book, figure 9.2).
struct ClusterStep {
    int round = 1;
    std::vector<int> nearest; ///< For each point, its centre: the nearest, or the first of equals.
    std::vector<int> sizes;   ///< For each centre, how many points it has.
    Matrix sums;              ///< For each centre, Σ x over its points.
    Matrix before;
    Matrix after;           ///< The means. A centre without points stays.
    double errorBefore = 0; ///< Σ ‖x − its centre‖² (9.24), before the centres move.
    double errorAfter = 0;

    /// No centre has moved, so no further round would move one.
    bool settled() const { return before == after; }
};

ClusterStep clusterOnce(const Matrix& points, const Matrix& centres);

} // namespace halfplane::rbf
