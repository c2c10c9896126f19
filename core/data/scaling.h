#pragma once

#include "core/data/matrix.h"

namespace halfplane {

/// The map from the units of a plot's two axes to the model's: (x − mean) / deviation.
struct PlaneScaling {
    Vec2 mean;
    Vec2 deviation{1, 1};

    Vec2 toModel(Vec2 p) const { return {(p.x - mean.x) / deviation.x, (p.y - mean.y) / deviation.y}; }
    Vec2 toData(Vec2 p) const { return {p.x * deviation.x + mean.x, p.y * deviation.y + mean.y}; }

    friend bool operator==(const PlaneScaling&, const PlaneScaling&) = default;
};

/// The same map for the target of a fit. A residual or a tube's width is a length, which is not shifted.
struct TargetScaling {
    double mean = 0;
    double deviation = 1;

    double toModel(double value) const { return (value - mean) / deviation; }
    double toData(double value) const { return value * deviation + mean; }

    friend bool operator==(const TargetScaling&, const TargetScaling&) = default;
};

/// The same map for every input, from the data's own units to the space that the model sees. The default
/// leaves two inputs as they are.
struct Scaling {
    std::vector<double> mean{0, 0};
    std::vector<double> deviation{1, 1};

    /// Leaves this many inputs as they are.
    static Scaling none(int inputCount);

    int inputCount() const { return static_cast<int>(mean.size()); }

    double toModel(int input, double value) const { return (value - mean[input]) / deviation[input]; }
    double toData(int input, double value) const { return value * deviation[input] + mean[input]; }

    /// These throw std::invalid_argument unless there is a value for each input.
    std::vector<double> toModel(std::span<const double> x) const;
    std::vector<double> toData(std::span<const double> x) const;
    Matrix toModel(Matrix rows) const;

    /// Of the inputs along a plot's axes. An axis without an input, given as a negative one, is not scaled.
    PlaneScaling along(int acrossInput, int upInput) const;

    friend bool operator==(const Scaling&, const Scaling&) = default;
};

} // namespace halfplane
