#pragma once

#include "core/data/limits.h"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace halfplane {

/// How many points of each label were given each label. A share of no points at all is empty.
class Confusion {
public:
    /// Of all points. Throws std::invalid_argument unless there is a prediction for each.
    Confusion(std::span<const int> actual, std::span<const int> predicted);
    /// Of the points whose flag equals `part`: the held-out ones if that is true, else the training points.
    Confusion(std::span<const int> actual, std::span<const int> predicted, const std::vector<bool>& heldOut,
              bool part);

    int count(int actual, int predicted) const { return counts_.at(actual).at(predicted); }
    int countOf(int actual) const;
    int countPredicted(int predicted) const;
    int right() const { return right_; }
    int total() const { return total_; }

    /// Of the points that were given this label, the share that have it (2.8).
    std::optional<double> precision(int label) const;
    /// Of the points that have this label, the share that were given it (2.9).
    std::optional<double> recall(int label) const;
    /// The mean recall of the labels that have points.
    std::optional<double> balancedAccuracy() const;

private:
    std::array<std::array<int, maxClasses>, maxClasses> counts_{};
    int right_ = 0;
    int total_ = 0;
};

} // namespace halfplane
