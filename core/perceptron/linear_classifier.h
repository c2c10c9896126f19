#pragma once

#include "core/data/features.h"
#include "core/field/classifier.h"

namespace halfplane {

/// ŵ = (w, b): a weight for each input, then the bias. x̂ = (x, 1) has the same shape.
using Augmented = std::vector<double>;

/// x̂ at a position.
Augmented augmentedInput(std::span<const Feature> inputs, Vec2 position);

/// wᵀx + b, with the same bits as in training.
double linearValue(std::span<const Feature> inputs, const Augmented& weights, Vec2 position);

/// One output wᵀx + b for two classes, or one for each class against the rest.
class LinearClassifier : public Classifier {
public:
    LinearClassifier(std::vector<Feature> inputs, std::vector<Augmented> weights, double fullShade = 1)
        : inputs_(std::move(inputs)), weights_(std::move(weights)), fullShade_(fullShade) {}

    const std::vector<Feature>& inputs() const { return inputs_; }
    const std::vector<Augmented>& weights() const { return weights_; }

    DecisionRule rule() const override;
    std::vector<double> evaluate(std::span<const Vec2> positions) const override;
    std::unique_ptr<GridEvaluator> onGrid(const Grid& grid) const override;

private:
    std::vector<Feature> inputs_;
    std::vector<Augmented> weights_;
    double fullShade_;
};

} // namespace halfplane
