#pragma once

#include "core/theory/weight_path.h"
#include "ui/explain/formula.h"
#include "ui/scene/view.h"

#include <QStringList>

#include <array>
#include <optional>
#include <vector>

namespace halfplane {

class NetworkModel;
class PerceptronModel;

/// The weights of a frame's network, or of one machine of its perceptron, as a place in weight space.
class ShownWeights {
public:
    /// Nothing unless the frame has a model of one of these kinds.
    static std::optional<ShownWeights> of(const FramePtr& frame, const View& view);

    const FramePtr& frame() const { return frame_; }
    /// One of these two is null.
    const NetworkModel* network() const { return network_; }
    const PerceptronModel* perceptron() const { return perceptron_; }
    int machine() const { return machine_; }

    std::vector<double> now() const { return weightsOf(*frame_->shown(), machine_); }
    /// From where the latest update came, once it has taken effect.
    std::optional<std::vector<double>> before() const;
    /// The updates that have taken effect.
    Step step() const { return frame_->step - (frame_->phasesLeft > 0 ? 1 : 0); }

    Formula symbol(int index) const;
    QStringList names() const;

    /// Another run of the same model, whose path can be followed without moving the frame's.
    PathTracer tracer() const;
    /// About how many of its updates take a few seconds.
    Step affordableSteps() const;

    /// Another pane's weights, if its run lowers the same error over the same ones.
    std::optional<ShownWeights> beside(const FramePtr& rival) const;

    /// A perceptron in its dual form can start only at zero.
    bool startsAnywhere() const;

    /// The value of the option "weights" with which a run starts at these.
    std::vector<double> startingAt(std::vector<double> weights) const;

private:
    static std::vector<double> weightsOf(const Predictor& model, int machine);

    FramePtr frame_;
    const NetworkModel* network_ = nullptr;
    const PerceptronModel* perceptron_ = nullptr;
    int machine_ = 0;
};

} // namespace halfplane
