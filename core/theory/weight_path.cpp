#include "core/theory/weight_path.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace halfplane {
namespace {

constexpr int placesPerPath = 48;

double distanceBetween(std::span<const double> a, std::span<const double> b) {
    return std::sqrt(std::inner_product(a.begin(), a.end(), b.begin(), 0.0, std::plus(),
                                        [](double x, double y) { return (x - y) * (x - y); }));
}

void appendEvenPlaces(const Matrix& corners, Matrix& places) {
    std::vector<double> travelled(corners.rows());
    for (int row = 1; row < corners.rows(); ++row) {
        travelled[row] = travelled[row - 1] + distanceBetween(corners.row(row - 1), corners.row(row));
    }
    std::vector<double> place(corners.columns());
    for (int k = 0; k < placesPerPath; ++k) {
        const double wanted = std::lerp(0.0, travelled.back(), k / (placesPerPath - 1.0));
        const auto to = static_cast<int>(std::ranges::lower_bound(travelled, wanted) - travelled.begin());
        const int from = std::max(0, to - 1);
        const double share = to == 0 ? 0 : (wanted - travelled[from]) / (travelled[to] - travelled[from]);
        std::ranges::transform(corners.row(from), corners.row(to), place.begin(),
                               [share](double a, double b) { return std::lerp(a, b, share); });
        places.appendRow(place);
    }
}

} // namespace

PathTracer::PathTracer(std::unique_ptr<Learner> learner, ReadWeights read)
    : learner_(std::move(learner)), read_(std::move(read)) {
    note();
}

bool PathTracer::followTo(Step step, const GiveUp& giveUp) {
    while (!ended() && path_.steps.back() < step) {
        if (givesUp(giveUp)) {
            return false;
        }
        learner_->advance(std::min(next_ - learner_->steps(), std::max<Step>(16, learner_->measureCost())));
        if (learner_->steps() == next_ || ended()) {
            note();
        }
    }
    return true;
}

void PathTracer::note() {
    const Step step = learner_->steps();
    path_.steps.push_back(step);
    path_.weights.appendRow(read_(*learner_->model()));

    // The gap is a share of the steps so far, so a path grows as their logarithm. It is wider for many
    // weights, which take memory, and for many points, since making a model takes a pass over them.
    const Step closeness = std::clamp(200'000 / path_.weights.columns(), 4, 64);
    next_ = step + std::max({Step{1}, step / closeness, learner_->measureCost() / 100});
}

std::optional<PrincipalPlane> planeOfPaths(std::span<const WeightPath* const> paths, const GiveUp& giveUp) {
    Matrix places;
    for (const WeightPath* path : paths) {
        appendEvenPlaces(path->weights, places);
    }
    return principalPlane(places, giveUp);
}

std::array<int, 2> busiestWeights(const WeightPath& path) {
    const Matrix& weights = path.weights;
    std::vector<double> ranges(weights.columns());
    for (int column = 0; column < weights.columns(); ++column) {
        double low = weights(0, column);
        double high = low;
        for (int row = 1; row < weights.rows(); ++row) {
            low = std::min(low, weights(row, column));
            high = std::max(high, weights(row, column));
        }
        ranges[column] = high - low;
    }
    const auto takeWidest = [&ranges] {
        const auto widest = std::ranges::max_element(ranges);
        *widest = -1;
        return static_cast<int>(widest - ranges.begin());
    };
    std::array pair{takeWidest(), takeWidest()};
    std::ranges::sort(pair);
    return pair;
}

} // namespace halfplane
