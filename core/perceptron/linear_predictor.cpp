#include "core/perceptron/linear_predictor.h"

#include "core/field/pointwise.h"
#include "core/perceptron/loops.h"
#include "core/perceptron/rule.h"

#include <stdexcept>

namespace halfplane {
namespace {

bool ofX1Alone(Feature feature) {
    return feature == Feature::X1 || feature == Feature::X1Squared || feature == Feature::SinX1;
}

/// Along a row, an output is a function of x₁ that all rows share, plus a multiple of x₁, plus a constant.
class LinearGrid : public GridEvaluator {
public:
    LinearGrid(const LinearPredictor& model, const Grid& grid)
        : inputs_(inputFeatures(model.features())), weights_(model.weights()), grid_(grid), x_(grid.width),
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
        perceptron::fillLinearRow(shared_[output].data(), x_.data(), slope, offset, row);
    }

    std::vector<Feature> inputs_;
    const std::vector<Augmented>& weights_;
    Grid grid_;
    std::vector<double> x_;
    std::vector<std::vector<double>> shared_;
};

/// A model with two inputs, over the whole plane.
class LinearField : public Field {
public:
    explicit LinearField(LinearPredictor model) : model_(std::move(model)) {}

    int outputCount() const override { return model_.outputCount(); }
    std::vector<double> evaluate(std::span<const Vec2> places) const override {
        return model_.evaluate(Matrix(places));
    }
    std::unique_ptr<GridEvaluator> onGrid(const Grid& grid) const override {
        return std::make_unique<LinearGrid>(model_, grid);
    }

private:
    LinearPredictor model_;
};

/// A model with extra features, over a plane that is turned or mirrored, where they no longer factor.
class TurnedField : public Field {
public:
    TurnedField(LinearPredictor model, Slice slice) : model_(std::move(model)), slice_(std::move(slice)) {}

    int outputCount() const override { return model_.outputCount(); }
    std::vector<double> evaluate(std::span<const Vec2> places) const override {
        return model_.evaluate(slice_.at(places));
    }
    std::unique_ptr<GridEvaluator> onGrid(const Grid& grid) const override {
        return pointwiseOnGrid([this](std::span<const Vec2> places) { return evaluate(places); }, grid);
    }

private:
    LinearPredictor model_;
    Slice slice_;
};

} // namespace

std::optional<std::vector<double>> LinearPredictor::outputsAt(const Matrix& inputs,
                                                              const GiveUp& giveUp) const {
    constexpr int rowsBetweenQuestions = 256;
    std::vector<double> outputs;
    outputs.reserve(inputs.rows() * weights_.size());
    std::vector<double> extended;
    for (int point = 0; point < inputs.rows(); ++point) {
        if (point % rowsBetweenQuestions == 0 && givesUp(giveUp)) {
            return std::nullopt;
        }
        std::span<const double> x = inputs.row(point);
        if (features_.any()) {
            extended = withFeatures(x, features_);
            x = extended;
        }
        for (const Augmented& w : weights_) {
            outputs.push_back(perceptron::weightedSum(w, x));
        }
    }
    return outputs;
}

std::shared_ptr<const Field> LinearPredictor::restrictedTo(const Slice& slice) const {
    if (slice.inputCount() != inputCount()) {
        throw std::invalid_argument("halfplane: the model has another number of inputs");
    }
    if (slice.isWholePlane()) {
        return std::make_shared<LinearField>(LinearPredictor(weights_, features_));
    }
    if (features_.any()) {
        return std::make_shared<TurnedField>(LinearPredictor(weights_, features_), slice);
    }
    // wᵀ(origin + s · across + t · up) + b is linear in s and t.
    std::vector<Augmented> planar;
    planar.reserve(weights_.size());
    for (const Augmented& w : weights_) {
        planar.push_back({dot(slice.across, w), dot(slice.up, w), perceptron::weightedSum(w, slice.origin)});
    }
    return std::make_shared<LinearField>(LinearPredictor(std::move(planar)));
}

} // namespace halfplane
