#include "core/training/roc.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <stdexcept>

namespace halfplane {

std::optional<Roc> Roc::of(std::span<const double> outputs, std::span<const int> classes) {
    if (outputs.size() != classes.size()) {
        throw std::invalid_argument("halfplane: a ROC curve needs one output for each point");
    }
    struct Scored {
        double output = 0;
        bool positive = false;
    };
    std::vector<Scored> ranked;
    for (std::size_t p = 0; p < outputs.size(); ++p) {
        if (classes[p] == 0 || classes[p] == 1) {
            ranked.push_back({outputs[p], classes[p] == 1});
        }
    }
    const auto positives = static_cast<double>(std::ranges::count(classes, 1));
    const auto negatives = static_cast<double>(std::ranges::count(classes, 0));
    if (positives == 0 || negatives == 0 ||
        !std::ranges::all_of(ranked, [](Scored point) { return std::isfinite(point.output); })) {
        return std::nullopt;
    }
    std::ranges::sort(ranked, std::greater(), &Scored::output);

    Roc roc;
    roc.points_.push_back({std::numeric_limits<double>::infinity()});
    double truePositives = 0;
    double falsePositives = 0;
    double rightPairs = 0;
    for (auto next = ranked.begin(); next != ranked.end();) {
        const double threshold = next->output;
        const double positivesAbove = truePositives;
        const double negativesAbove = falsePositives;
        for (; next != ranked.end() && next->output == threshold; ++next) {
            ++(next->positive ? truePositives : falsePositives);
        }
        rightPairs += (falsePositives - negativesAbove) * (positivesAbove + truePositives) / 2;
        roc.points_.push_back({threshold, falsePositives / negatives, truePositives / positives});
    }
    roc.area_ = rightPairs / (positives * negatives);
    return roc;
}

const RocPoint& Roc::at(double level) const {
    const auto reached = [=](const RocPoint& point) { return point.threshold >= level; };
    return *std::prev(std::partition_point(points_.begin() + 1, points_.end(), reached));
}

} // namespace halfplane
