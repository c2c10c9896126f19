#include "core/training/confusion.h"

#include <numeric>

namespace halfplane {

Confusion::Confusion(std::span<const Point> points, std::span<const int> predicted, bool heldOut) {
    for (std::size_t p = 0; p < points.size(); ++p) {
        if (points[p].heldOut == heldOut) {
            ++counts_.at(points[p].label).at(predicted[p]);
            right_ += points[p].label == predicted[p] ? 1 : 0;
            ++total_;
        }
    }
}

int Confusion::countOf(int actual) const {
    return std::reduce(counts_.at(actual).begin(), counts_.at(actual).end());
}

} // namespace halfplane
