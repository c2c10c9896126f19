#pragma once

#include "core/data/give_up.h"
#include "core/data/matrix.h"

#include <cmath>
#include <optional>

namespace halfplane {

/// One layer of Gaussian units, and outputs that are linear in them. All is in the model's space.
struct RbfNetwork {
    Matrix centres;             ///< cᵢ, a row for each unit.
    std::vector<double> betas;  ///< βᵢ > 0.
    Matrix weights;             ///< wᵢ, a row for each output.
    std::vector<double> biases; ///< One for each output. The book has none.

    int inputCount() const { return centres.columns(); }
    int unitCount() const { return centres.rows(); }
    int outputCount() const { return weights.rows(); }

    /// σ of a unit, by β = 1/(2σ²). At this distance from its centre it has fallen to 0.61.
    double width(int unit) const { return 1 / std::sqrt(2 * betas[unit]); }

    /// As Predictor::evaluateUnless.
    std::optional<std::vector<double>> outputsAt(const Matrix& inputs, const GiveUp& giveUp = {}) const;

    friend bool operator==(const RbfNetwork&, const RbfNetwork&) = default;
};

} // namespace halfplane
