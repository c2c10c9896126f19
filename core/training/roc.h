#pragma once

#include <optional>
#include <span>
#include <vector>

namespace halfplane {

/// What comes of calling every output from `threshold` up positive, as a DecisionRule with that level does.
struct RocPoint {
    double threshold = 0;
    double falsePositiveRate = 0; ///< Of the negative points, the share called positive (2.19).
    double truePositiveRate = 0;  ///< Of the positive points, the share called positive (2.18).

    friend bool operator==(const RocPoint&, const RocPoint&) = default;
};

/// The ROC curve of a model with two classes.
class Roc {
public:
    /// From one output for each point. Class 1 is positive and class 0 negative; points of any other take no
    /// part. Empty unless both are present and their outputs are finite.
    static std::optional<Roc> of(std::span<const double> outputs, std::span<const int> classes);

    /// From (0, 0) at an infinite threshold to (1, 1), with a point for each different output.
    const std::vector<RocPoint>& points() const { return points_; }

    /// The area under the curve (2.20): the chance that a positive point has a larger output than a negative
    /// one, with a tie counted half.
    double area() const { return area_; }

    /// The point that a rule with this level gives.
    const RocPoint& at(double level) const;

private:
    Roc() = default;

    std::vector<RocPoint> points_;
    double area_ = 0;
};

} // namespace halfplane
