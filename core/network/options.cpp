#include "core/network/options.h"

#include "core/simd/blocks.h"

#include <algorithm>

namespace halfplane {
namespace {

using Mode = NetworkOptions::Mode;

/// The largest of … 0.1, 0.2, 0.5, 1, 2, 5 … that is at most x.
double roundedDown(double x) {
    // In millionths, so that every candidate is the double that its digits mean.
    double best = 1;
    for (std::int64_t power = 1; power <= 10'000'000'000; power *= 10) {
        for (const int digit : {1, 2, 5}) {
            const auto candidate = static_cast<double>(digit * power);
            best = candidate <= std::round(x * 1e6) ? candidate : best;
        }
    }
    return best / 1e6;
}

/// A sum over n terms grows like √n. Weights within ± this keep it where a sigmoid has a slope.
double rangeFor(int terms) {
    return std::min(1.0, std::round(10 * std::sqrt(6.0 / std::max(terms, 1))) / 10);
}

/// Sigmoids damp the gradient by f′ ≤ ¼ in every layer, so several layers of them need large weights and long
/// steps, however many inputs there are.
bool isDamped(const NetworkOptions& options) {
    return options.activation == Activation::Sigmoid && options.hidden.size() > 1;
}

double defaultRange(const NetworkOptions& options, int inputs) {
    int widest = inputs;
    for (std::size_t layer = 0; layer + 1 < options.hidden.size(); ++layer) {
        widest = std::max(widest, options.hidden[layer]);
    }
    return isDamped(options) ? 1 : rangeFor(widest);
}

double defaultEta(const NetworkOptions& options, int inputs) {
    const bool sigmoid = options.activation == Activation::Sigmoid;
    // Accumulated BP averages its gradient and updates once an epoch, so it needs longer steps.
    const double longest = options.mode == Mode::Standard ? 0.5 : 5;
    const double usual = sigmoid || options.hidden.size() == 1 ? longest : longest / 10;
    if (inputs <= 2) {
        return usual;
    }
    if (sigmoid && options.mode == Mode::Accumulated) {
        // Sigmoids all start near ½, so their weights move an output the same way, and many would saturate
        // it.
        return options.hidden.back() > 16 ? 2 : usual;
    }
    // An update moves a net input by η e_h Σᵢ xᵢ², which grows with the number of inputs.
    const double shrink = isDamped(options) ? 1 : rangeFor(inputs);
    const bool undamped = !sigmoid && options.mode == Mode::Standard;
    return std::min(usual, roundedDown(longest * (undamped ? shrink * shrink : shrink)));
}

/// About how many nanoseconds a desktop processor needs for one point of an epoch, by the network benchmark.
double pointCost(const NetworkOptions& options, Architecture architecture) {
    double units = 0;
    for (int layer = 1; layer <= architecture.outputLayer(); ++layer) {
        units += architecture.units[layer];
    }
    architecture.units[1] = simd::wholeBlocks(architecture.units[1]);
    const double weights = architecture.weightCount();
    const double inBatch = 4 + 0.7 * units + 0.06 * weights;
    if (options.mode == Mode::Accumulated) {
        return inBatch;
    }
    if (options.batch > 1) {
        return inBatch + (400 + 30 * units + 2 * weights) / options.batch;
    }
    const bool plain = options.momentum == 0 && options.penalty == Penalty::None;
    return 35.0 * static_cast<double>(options.hidden.size()) + 10 * architecture.units.back() +
           (plain ? 0.2 : 0.5) * weights;
}

/// Fewer for a job so large that the usual number would take more than a few seconds.
int defaultEpochs(const NetworkOptions& options, const Problem& problem) {
    constexpr double budget = 2.5e9;
    const int usual = options.mode == Mode::Standard ? 2000 : 20000;
    const int points = problem.training.size();
    if (points == 0 || (problem.inputCount() == 2 && points <= 10'000)) {
        return usual;
    }
    const double affordable = budget / (points * pointCost(options, options.architecture(problem)));
    return static_cast<int>(roundedDown(std::clamp<double>(affordable, 1, usual)));
}

} // namespace

NetworkOptions NetworkOptions::completed(const Problem& problem) const {
    networkOptionTable().check(*this);
    NetworkOptions all = *this;
    all.eta = eta.value_or(defaultEta(*this, problem.inputCount()));
    all.epochs = epochs.value_or(defaultEpochs(*this, problem));
    all.initRange = initRange.value_or(defaultRange(*this, problem.inputCount()));
    return all;
}

Architecture NetworkOptions::architecture(const Problem& problem) const {
    Architecture result{{problem.inputCount() + static_cast<int>(features.count())}, activation, loss};
    for (const int units : hidden) {
        result.units.push_back(units);
    }
    result.units.push_back(problem.classCount() <= 2 ? 1 : problem.classCount());
    return result;
}

UpdateRule NetworkOptions::rule() const {
    return {*eta, momentum, penalty, penalty == Penalty::None ? 1 : lambda};
}

const OptionTable<NetworkOptions>& networkOptionTable() {
    using Options = NetworkOptions;
    constexpr int mostWeights = (maxInputs + 1 + maxHiddenLayers * (maxHiddenUnits + 1)) * maxHiddenUnits;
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
            .choice("class-weight", &Options::classWeight, {classWeightNames.begin(), classWeightNames.end()})
            .set("features", &Options::features, extraFeatureNames)
            .list("weights", &Options::weights, -Options::maxTypedWeight, Options::maxTypedWeight, 0,
                  mostWeights);
    return table;
}

} // namespace halfplane
