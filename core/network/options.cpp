#include "core/network/options.h"

namespace halfplane {

NetworkOptions NetworkOptions::completed(const Problem& /*problem*/) const {
    NetworkOptions all = *this;
    // Accumulated BP averages its gradient and updates once an epoch, so it needs longer steps and more
    // epochs. Sigmoids damp the gradient by f′ ≤ ¼ in every layer; a deep network of other units needs
    // shorter steps.
    const double bookEta = mode == Mode::Standard ? 0.5 : 5;
    all.eta = eta.value_or(activation == Activation::Sigmoid || hidden.size() == 1 ? bookEta : bookEta / 10);
    all.epochs = epochs.value_or(mode == Mode::Standard ? 2000 : 20000);

    // A sum over n units grows like √n, and in a deep network that compounds unless sigmoids hold it in.
    int widest = 1;
    for (std::size_t layer = 0; layer + 1 < hidden.size() && activation != Activation::Sigmoid; ++layer) {
        widest = std::max(widest, hidden[layer]);
    }
    all.initRange = initRange.value_or(std::min(1.0, std::round(10 * std::sqrt(6.0 / widest)) / 10));
    return all;
}

Architecture NetworkOptions::architecture(int classCount) const {
    Architecture result{{static_cast<int>(inputFeatures(features).size())}, activation, loss};
    for (const int units : hidden) {
        result.units.push_back(units);
    }
    result.units.push_back(classCount <= 2 ? 1 : classCount);
    return result;
}

UpdateRule NetworkOptions::rule() const {
    return {*eta, momentum, penalty, penalty == Penalty::None ? 1 : lambda};
}

const OptionTable<NetworkOptions>& networkOptionTable() {
    using Options = NetworkOptions;
    constexpr int mostWeights = (maxHiddenLayers + 1) * (maxHiddenUnits + 1) * maxHiddenUnits;
    static const OptionTable<Options> table =
        OptionTable<Options>()
            .choice("mode", &Options::mode, {"standard", "accumulated"})
            .list("hidden", &Options::hidden, 1, maxHiddenUnits, 1, maxHiddenLayers)
            .number("eta", &Options::eta, 1e-9, 1e12)
            .number("epochs", &Options::epochs, 1, 1e9)
            .choice("order", &Options::order, {"random", "cyclic"})
            .choice("activation", &Options::activation, {"sigmoid", "tanh", "relu", "linear"})
            .number("batch", &Options::batch, 1, maxPoints)
            .number("momentum", &Options::momentum, 0, 0.999)
            .choice("penalty", &Options::penalty, {"none", "l1", "l2"})
            .number("lambda", &Options::lambda, 0.001, 1)
            .choice("loss", &Options::loss, {"squared", "cross-entropy"})
            .number("init-range", &Options::initRange, 0, 100)
            .flag("early-stopping", &Options::earlyStopping)
            .number("target-error", &Options::targetError, 0, 10)
            .set("features", &Options::features, extraFeatureNames)
            .list("weights", &Options::weights, -Options::maxTypedWeight, Options::maxTypedWeight, 0,
                  mostWeights);
    return table;
}

} // namespace halfplane
