#pragma once

#include "core/theory/relief.h"
#include "ui/figures/theme.h"

#include <QImage>

#include <vector>

namespace halfplane {

/// The shades and the contour levels of a relief. An error that spans powers of ten gets a logarithmic scale,
/// or its whole valley would be one shade.
class HeightScale {
public:
    /// `ofError` for a network's E. A perceptron's loss is linear and grey, beneath its coloured lines.
    HeightScale(const Relief& relief, bool ofError, const Theme& theme);

    double low() const { return low_; }
    double high() const { return high_; }

    /// From 0 at low() to 1 at high().
    double shareOf(double height) const;
    QColor colourOf(double height) const { return shade(shareOf(height)); }

    /// Round heights, ascending.
    std::vector<double> levels() const;

    /// A pixel for each cell, and one column of all the shades with the highest on top.
    QImage pictureOf(const Relief& relief) const;
    QImage bar() const;

private:
    QColor shade(double share) const;

    Theme theme_;
    bool ofError_;
    double low_ = 0;
    double high_ = 1;
    bool logarithmic_ = false;
};

} // namespace halfplane
