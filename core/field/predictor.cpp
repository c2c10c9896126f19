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

// OLD SHAPE from here on
std::shared_ptr<const Field> Predictor::restrictedTo(const Slice&) const {
    throw std::logic_error("halfplane: this model has no slices");
}
DecisionRule Predictor::rule() const {
    throw std::logic_error("halfplane: the rule is the learner's");
}
std::vector<double> Predictor::evaluate(std::span<const Vec2> positions) const {
    return evaluate(Matrix(positions));
}
std::unique_ptr<GridEvaluator> Predictor::onGrid(const Grid&) const {
    throw std::logic_error("halfplane: only a field has a grid");
}
std::vector<int> Predictor::classify(std::span<const Vec2> positions) const {
    return rule().classify(evaluate(positions));
}
std::optional<std::vector<double>> Predictor::outputsAt(const Matrix& inputs, const GiveUp&) const {
    const std::vector<Vec2> places = inputs.places();
    return evaluate(std::span(places));
}

} // namespace halfplane
