#include "core/network/options.h"

#include "core/network/defaults.h"

#include <algorithm>

namespace halfplane {

std::vector<int> NetworkOptions::hiddenLayers() const {
    std::vector<int> layers = hidden;
    std::erase(layers, 0);
    return layers;
}

NetworkOptions NetworkOptions::completed(const Problem& problem) const {
    networkOptionTable().check(*this);
    NetworkOptions all = *this;
    if (optimiser == Optimiser::Adam) {
        all.momentum = 0;
    }
    if (problem.task == Task::Fit) {
        all.loss = Loss::Squared;
        all.classWeight = ClassWeight::None;
    }
    if (hiddenLayers().empty()) {
        all.activation = Activation::Sigmoid;
    }
    all.eta = eta ? *eta : defaultEta(all, problem);
    all.epochs = epochs ? *epochs : defaultEpochs(all, problem);
    all.initRange = initRange ? *initRange : defaultRange(all, problem);
    return all;
}

Architecture NetworkOptions::architecture(const Problem& problem) const {
    Architecture result{{problem.inputCount() + static_cast<int>(features.count())}, activation, loss};
    for (const int units : hiddenLayers()) {
        result.units.push_back(units);
    }
    result.units.push_back(problem.classCount() <= 2 ? 1 : problem.classCount());
    if (problem.task == Task::Fit) {
        result.output = Activation::Linear;
    }
    return result;
}

UpdateRule NetworkOptions::rule() const {
    return {*eta, momentum, penalty, penalty == Penalty::None ? 1 : lambda, optimiser == Optimiser::Adam};
}

const OptionTable<NetworkOptions>& networkOptionTable() {
    using Options = NetworkOptions;
    constexpr int mostWeights = (maxInputs + 1 + maxHiddenLayers * (maxHiddenUnits + 1)) * maxHiddenUnits;
    static const OptionTable<Options> table =
        OptionTable<Options>()
            .choice("mode", &Options::mode, {"standard", "accumulated"})
            .list("hidden", &Options::hidden, 0, maxHiddenUnits, 1, maxHiddenLayers)
            .number("eta", &Options::eta, minEta, 1e12)
            .number("epochs", &Options::epochs, 1, 1e9)
            .choice("order", &Options::order, {"random", "cyclic"})
            .choice("activation", &Options::activation, {"sigmoid", "tanh", "relu", "linear"})
            .number("batch", &Options::batch, 1, maxPoints)
            .choice("optimiser", &Options::optimiser, {"plain", "adaptive", "adam"})
            .number("momentum", &Options::momentum, 0, 0.999)
            .choice("penalty", &Options::penalty, {"none", "l1", "l2"})
            .number("lambda", &Options::lambda, 0.001, 1)
            .choice("loss", &Options::loss, {"squared", "cross-entropy"})
            .number("init-range", &Options::initRange, 0, 100)
            .flag("early-stopping", &Options::earlyStopping)
            .number("target-error", &Options::targetError, 0, 10)
            .choice("class-weight", &Options::classWeight, {classWeightNames.begin(), classWeightNames.end()})
            .set("features", &Options::features, extraFeatureNames)
            .list("weights", &Options::weights, -Options::maxTypedWeight, Options::maxTypedWeight, 0,
                  mostWeights);
    return table;
}

} // namespace halfplane
