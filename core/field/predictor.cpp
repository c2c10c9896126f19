#include "core/field/predictor.h"

#include <stdexcept>

namespace halfplane {

std::vector<double> Predictor::evaluate(const Matrix& inputs) const {
    return evaluateUnless(inputs, {}).value();
}

std::optional<std::vector<double>> Predictor::evaluateUnless(const Matrix& inputs,
                                                             const GiveUp& giveUp) const {
    if (inputs.rows() == 0) {
        return std::vector<double>();
    }
    if (inputs.columns() != inputCount()) {
        throw std::invalid_argument("halfplane: the model has another number of inputs");
    }
    return outputsAt(inputs, giveUp);
}

} // namespace halfplane
