#include "ui/models/surface/shown_weights.h"

#include "core/theory/error_surface.h"
#include "ui/models/network/notation.h"
#include "ui/models/perceptron/focus.h"
#include "ui/models/registry.h"

#include <algorithm>

namespace halfplane {

std::optional<ShownWeights> ShownWeights::of(const FramePtr& frame, const View& view) {
    ShownWeights shown;
    shown.frame_ = frame;
    shown.network_ = dynamic_cast<const NetworkModel*>(frame->shown().get());
    shown.perceptron_ = dynamic_cast<const PerceptronModel*>(frame->shown().get());
    if (shown.perceptron_) {
        shown.machine_ = PerceptronFocus(*frame, view).index;
    }
    return shown.network_ || shown.perceptron_ ? std::optional(shown) : std::nullopt;
}

std::vector<double> ShownWeights::weightsOf(const Predictor& model, int machine) {
    if (const auto* network = dynamic_cast<const NetworkModel*>(&model)) {
        return network->network.weights;
    }
    return dynamic_cast<const PerceptronModel&>(model).machines()[machine].weights;
}

std::optional<std::vector<double>> ShownWeights::before() const {
    // Weights that early stopping puts back are no update.
    if (!frame_->before || frame_->phasesLeft > 0 || (network_ && network_->restoredEpoch)) {
        return std::nullopt;
    }
    return weightsOf(*frame_->before, machine_);
}

Formula ShownWeights::symbol(int index) const {
    if (network_) {
        return NetworkNotation(network_->network).weight(network_->network.parameters()[index]);
    }
    return index == perceptron_->set().featureCount() ? tex(u"b") : tex(u"w_{#1}", {integer(index + 1)});
}

QStringList ShownWeights::names() const {
    QStringList all;
    if (network_) {
        const NetworkNotation notation(network_->network);
        for (const Parameter parameter : network_->network.parameters()) {
            all << notation.plainName(parameter);
        }
        return all;
    }
    for (int index = 1; index <= perceptron_->set().featureCount(); ++index) {
        QString name = "w";
        for (const QChar digit : QString::number(index)) {
            name += QChar(u'₀' + digit.digitValue());
        }
        all << name;
    }
    return all << "b";
}

PathTracer ShownWeights::tracer() const {
    const ModelSetup& setup = frame_->scene.model;
    return {presenterOf(setup).kind.create(frame_->problem, setup.options(), setup.seed),
            [machine = machine_](const Predictor& model) { return weightsOf(model, machine); }};
}

Step ShownWeights::affordableSteps() const {
    constexpr Step multiplications = 20'000'000'000;
    constexpr Step overhead = 200;
    const Step weights = std::ssize(now());
    return multiplications / (network_ ? network_->task->batchSize * (weights + overhead)
                                       : perceptron_->set().size() * weights + overhead);
}

std::optional<ShownWeights> ShownWeights::beside(const FramePtr& rival) const {
    std::optional<ShownWeights> other = of(rival, {});
    if (!other || rival->scene.model.kind != frame_->scene.model.kind) {
        return std::nullopt;
    }
    other->machine_ = machine_;
    const bool shared = network_ ? shareSurface(*network_->task, *other->network_->task)
                                 : other->perceptron_->features() == perceptron_->features();
    return shared ? other : std::nullopt;
}

bool ShownWeights::startsAnywhere() const {
    return network_ || perceptron_->options().form != PerceptronOptions::Form::Dual;
}

std::vector<double> ShownWeights::startingAt(std::vector<double> weights) const {
    const OptionSpec& spec = *presenterOf(*frame_).kind.option("weights");
    for (double& weight : weights) {
        weight = std::clamp(weight, spec.min, spec.max);
    }
    if (network_) {
        return weights;
    }
    std::vector<double> all;
    for (int machine = 0; machine < perceptron_->set().machineCount(); ++machine) {
        const Augmented& start = machine == machine_ ? weights : perceptron_->machines()[machine].start;
        all.insert(all.end(), start.begin(), start.end());
    }
    return all;
}

} // namespace halfplane
