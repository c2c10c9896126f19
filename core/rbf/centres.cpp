#include "core/rbf/centres.h"

#include "core/rbf/rule.h"

#include <numeric>

namespace halfplane::rbf {

Matrix sampleCentres(const Matrix& points, int count, Seed seed) {
    std::vector<int> order(points.rows());
    std::iota(order.begin(), order.end(), 0);
    Random(seed, 0xce27).shuffle(std::span(order));
    // The rows before `found` differ from one another.
    int found = 0;
    for (int next = 0; next < points.rows() && found < count; ++next) {
        const auto isSame = [&](int row) {
            return std::ranges::equal(points.row(row), points.row(order[next]));
        };
        if (std::ranges::none_of(std::span(order).first(found), isSame)) {
            std::swap(order[found++], order[next]);
        }
    }
    return points.picked(std::span(order).first(count));
}

ClusterStep clusterOnce(const Matrix& points, const Matrix& centres) {
    ClusterStep step{.nearest = std::vector<int>(points.rows()),
                     .sizes = std::vector<int>(centres.rows()),
                     .sums = Matrix(centres.rows(), centres.columns()),
                     .before = centres,
                     .after = centres};
    for (int p = 0; p < points.rows(); ++p) {
        int nearest = 0;
        double least = std::numeric_limits<double>::infinity();
        for (int i = 0; i < centres.rows(); ++i) {
            const double distance = squaredDistance(points.row(p), centres.row(i));
            nearest = distance < least ? i : nearest;
            least = std::min(least, distance);
        }
        step.nearest[p] = nearest;
        step.errorBefore += least;
        ++step.sizes[nearest];
        for (int k = 0; k < points.columns(); ++k) {
            step.sums(nearest, k) += points(p, k);
        }
    }
    for (int i = 0; i < centres.rows(); ++i) {
        for (int k = 0; step.sizes[i] > 0 && k < centres.columns(); ++k) {
            step.after(i, k) = step.sums(i, k) / step.sizes[i];
        }
    }
    for (int p = 0; p < points.rows(); ++p) {
        step.errorAfter += squaredDistance(points.row(p), step.after.row(step.nearest[p]));
    }
    return step;
}

} // namespace halfplane::rbf
