#pragma once

#include "core/data/point.h"

#include <array>
#include <span>

namespace halfplane {

/// How many points of each label were given each label.
class Confusion {
public:
    /// Of the held-out points, or of the training points. `predicted` has a label for each of `points`.
    Confusion(std::span<const Point> points, std::span<const int> predicted, bool heldOut);

    int count(int actual, int predicted) const { return counts_.at(actual).at(predicted); }
    int countOf(int actual) const;
    int right() const { return right_; }
    int total() const { return total_; }

private:
    std::array<std::array<int, maxClasses>, maxClasses> counts_{};
    int right_ = 0;
    int total_ = 0;
};

} // namespace halfplane
