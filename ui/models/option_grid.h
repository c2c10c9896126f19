#pragma once

#include "core/learner/option.h"

#include <QString>

#include <optional>

namespace halfplane {

/// The values of one or two options that the accuracy map tries. The learner must accept every cell.
/// Cells are numbered up each column in turn, and the first of equally good ones is called the best.
struct OptionGrid {
    struct Axis {
        std::string key;
        QString symbol;
        std::vector<double> values; ///< At least two, positive and rising.

        /// `count` of … 0.1, 0.3, 1, 3, 10 …, from about `first` and within the option's range.
        static Axis ofHalfDecades(const OptionSpec& spec, const QString& symbol, double first, int count);

        /// Where a value lies on a log scale, with values[i] at i; empty if beyond the outer cells.
        std::optional<double> placeOf(double value) const;

        friend bool operator==(const Axis&, const Axis&) = default;
    };

    Axis across;
    std::optional<Axis> up;
    OptionValues fixed; ///< What else every cell sets, so that the axes have an effect.

    int columns() const { return static_cast<int>(across.values.size()); }
    int rows() const { return up ? static_cast<int>(up->values.size()) : 1; }
    int size() const { return columns() * rows(); }
    /// These options, changed to those of a cell.
    OptionValues at(int cell, OptionValues others = {}) const;

    friend bool operator==(const OptionGrid&, const OptionGrid&) = default;
};

} // namespace halfplane
