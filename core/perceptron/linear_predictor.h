#pragma once

#include "core/data/features.h"
#include "core/field/predictor.h"

namespace halfplane {

/// ŵ = (w, b): a weight for each input and each extra feature, then the bias. x̂ = (x, 1) has the same shape.
using Augmented = std::vector<double>;

/// An output wᵀx + b for each ŵ: one for two classes, or one for each class against the rest.
class LinearPredictor : public Predictor {
public:
    /// There is at least one ŵ, and all have the same length. Extra features need two inputs.
    explicit LinearPredictor(std::vector<Augmented> weights, ExtraFeatures features = {})
        : weights_(std::move(weights)), features_(features) {}

    const std::vector<Augmented>& weights() const { return weights_; }
    ExtraFeatures features() const { return features_; }

    int inputCount() const override { return static_cast<int>(weights_[0].size() - 1 - features_.count()); }
    int outputCount() const override { return static_cast<int>(weights_.size()); }
    std::shared_ptr<const Field> restrictedTo(const Slice& slice) const override;

private:
    std::optional<std::vector<double>> outputsAt(const Matrix& inputs, const GiveUp& giveUp) const override;

    std::vector<Augmented> weights_;
    ExtraFeatures features_;
};

} // namespace halfplane
