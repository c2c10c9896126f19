#pragma once

#include "core/data/point.h"

#include <array>
#include <memory>
#include <span>
#include <vector>

namespace halfplane {

/// A row's value in each column of a table. Two are held in place, and more are shared between copies, so
/// that copying a scene costs the same however wide its table is.
class Values {
public:
    Values(double x = 0, double y = 0) : pair_{x, y} {}
    Values(Vec2 place) : Values(place.x, place.y) {}
    explicit Values(std::span<const double> values);

    std::span<const double> all() const { return many_ ? std::span<const double>(*many_) : pair_; }
    double operator[](int column) const { return all()[column]; }
    Values with(int column, double value) const;

    /// A gap equals a gap.
    friend bool operator==(const Values& a, const Values& b) {
        return (a.many_ == b.many_ && a.pair_ == b.pair_) || a.equalsValueByValue(b);
    }

private:
    bool equalsValueByValue(const Values& other) const;

    std::array<double, 2> pair_{};
    std::shared_ptr<const std::vector<double>> many_; ///< Null for two values.
};

/// One of the user's points, in the data's own units.
struct Row {
    Values values;
    int label = 0;        ///< An index into the class names. Of two labels, the larger is the positive class.
    bool heldOut = false; ///< Kept for testing: it reaches neither training nor scaling.
    bool inTestFile = false; ///< Then it is held out however the other points are split.

    friend bool operator==(const Row&, const Row&) = default;
};

} // namespace halfplane
