#include "core/perceptron/linear_classifier.h"

#include "core/simd/perceptron_loops.h"

#include <algorithm>

namespace halfplane {
namespace {

bool ofX1Alone(Feature feature) {
    return feature == Feature::X1 || feature == Feature::X1Squared || feature == Feature::SinX1;
}

/// Along a row, an output is a function of x₁ that all rows share, plus a multiple of x₁, plus a constant.
class LinearGrid : public GridEvaluator {
public:
    LinearGrid(const LinearClassifier& classifier, const Grid& grid)
        : inputs_(classifier.inputs()), weights_(classifier.weights()), grid_(grid), x_(grid.width),
          shared_(weights_.size(), std::vector<double>(grid.width)) {
        for (int column = 0; column < grid.width; ++column) {
            x_[column] = grid.xAt(column);
            for (std::size_t k = 0; k < inputs_.size(); ++k) {
                const double factor = ofX1Alone(inputs_[k]) ? factorInX1(inputs_[k], x_[column]) : 0;
                for (std::size_t output = 0; output < weights_.size(); ++output) {
                    shared_[output][column] += weights_[output][k] * factor;
                }
            }
        }
    }

    void fill(int firstRow, int rowCount, std::span<float> values) override {
        for (std::size_t output = 0; output < weights_.size(); ++output) {
            for (int r = 0; r < rowCount; ++r) {
                fillRow(output, grid_.yAt(firstRow + r),
                        values.subspan((output * rowCount + r) * grid_.width, grid_.width));
            }
        }
    }

private:
    void fillRow(std::size_t output, double y, std::span<float> row) const {
        double slope = 0;
        double offset = weights_[output].back();
        for (std::size_t k = 0; k < inputs_.size(); ++k) {
            if (!ofX1Alone(inputs_[k])) {
                (inputs_[k] == Feature::Product ? slope : offset) +=
                    weights_[output][k] * factorInX2(inputs_[k], y);
            }
        }
        simd::fillLinearRow(shared_[output].data(), x_.data(), slope, offset, row);
    }

    const std::vector<Feature>& inputs_;
    const std::vector<Augmented>& weights_;
    Grid grid_;
    std::vector<double> x_;
    std::vector<std::vector<double>> shared_;
};

} // namespace

Augmented augmentedInput(std::span<const Feature> inputs, Vec2 position) {
    Augmented x(inputs.size() + 1, 1);
    std::ranges::transform(inputs, x.begin(),
                           [&](Feature feature) { return featureValue(feature, position); });
    return x;
}

double linearValue(std::span<const Feature> inputs, const Augmented& weights, Vec2 position) {
    double sum = weights[0] * position.x + weights[1] * position.y;
    for (std::size_t k = 2; k < inputs.size(); ++k) {
        sum += weights[k] * featureValue(inputs[k], position);
    }
    return sum + weights.back();
}

DecisionRule LinearClassifier::rule() const {
    return {std::max(2, static_cast<int>(weights_.size())), DecisionRule::ManyClasses::LargestOutput, 0,
            fullShade_};
}

std::vector<double> LinearClassifier::evaluate(std::span<const Vec2> positions) const {
    std::vector<double> outputs;
    outputs.reserve(positions.size() * weights_.size());
    for (const Vec2 position : positions) {
        for (const Augmented& w : weights_) {
            outputs.push_back(linearValue(inputs_, w, position));
        }
    }
    return outputs;
}

std::unique_ptr<GridEvaluator> LinearClassifier::onGrid(const Grid& grid) const {
    return std::make_unique<LinearGrid>(*this, grid);
}

} // namespace halfplane
