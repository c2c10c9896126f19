#include "core/network/defaults.h"

#include "core/network/model.h"
#include "core/simd/blocks.h"

#include <algorithm>
#include <cmath>

namespace halfplane {
namespace {

using Mode = NetworkOptions::Mode;

constexpr std::uint64_t weightStream = 0xb9;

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

double toOneDigit(double x) {
    return x >= 1 ? std::round(x) : roundedDown(x);
}

struct Spread {
    double mean = 0;
    double variance = 0;
};

Spread spreadOf(std::span<const int> rows, auto valueOf) {
    const auto count = static_cast<double>(rows.size());
    Spread spread;
    for (const int row : rows) {
        spread.mean += valueOf(row) / count;
    }
    for (const int row : rows) {
        spread.variance += (valueOf(row) - spread.mean) * (valueOf(row) - spread.mean) / count;
    }
    return spread;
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

double usualRange(const NetworkOptions& options, int inputs) {
    int widest = inputs;
    for (std::size_t layer = 0; layer + 1 < options.hidden.size(); ++layer) {
        widest = std::max(widest, options.hidden[layer]);
    }
    return isDamped(options) ? 1 : rangeFor(widest);
}

double classifierEta(const NetworkOptions& options, int inputs) {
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
    // The adaptive rule measures E after every epoch.
    const double measuring = options.optimiser == Optimiser::Adaptive ? 8 + 0.5 * units + 0.03 * weights : 0;
    const double byAdam = options.optimiser == Optimiser::Adam ? 2 * weights : 0;
    const double inBatch = 4 + 0.7 * units + 0.06 * weights + measuring;
    if (options.mode == Mode::Accumulated) {
        return inBatch;
    }
    if (options.batch > 1) {
        return inBatch + (400 + 30 * units + 2 * weights + 3 * byAdam) / options.batch;
    }
    const bool plain = options.momentum == 0 && options.penalty == Penalty::None;
    return 35.0 * static_cast<double>(options.hidden.size()) + 10 * architecture.units.back() +
           (plain ? 0.2 : 0.5) * weights + byAdam + measuring;
}

/// Where the inputs of layer 0 and the targets lie, by a sample of the training points.
struct Sizes {
    Sizes(const NetworkOptions& options, const Problem& problem) {
        const std::vector<int> rows = sampleOf(firstRows(problem.training.size()), 512);
        const bool extended = options.features.any() && problem.inputCount() == 2;
        const std::vector<Feature> features = inputFeatures(options.features);
        const Matrix& x = problem.training.inputs;
        inputs.resize(extended ? features.size() : problem.inputCount());
        for (int i = 0; i < std::ssize(inputs); ++i) {
            inputs[i] = spreadOf(rows, [&](int row) {
                return extended ? featureValue(features[i], x.place(row)) : x(row, i);
            });
        }
        if (problem.task == Task::Fit) {
            target = spreadOf(rows, [&](int row) { return problem.training.values[row]; });
        }
    }

    /// Σᵢ var xᵢ.
    double variance() const {
        double sum = 0;
        for (const Spread& input : inputs) {
            sum += input.variance;
        }
        return sum;
    }

    /// The mean of Σᵢ xᵢ² + 1. An update moves a net input by η times this times the unit's delta.
    double leverage() const {
        double sum = variance() + 1;
        for (const Spread& input : inputs) {
            sum += input.mean * input.mean;
        }
        return sum;
    }

    /// How sharply a fit's error bends along the first layer's weights. It is about 2 for standardised data
    /// of one input.
    double steepness() const { return leverage() * std::max(target.variance, 0.25); }

    std::vector<Spread> inputs;
    Spread target;
};

/// A step's length, as a share of the longest that is safe. A point's step follows its noise too, so it is
/// shorter where there are enough points to make up for that.
double stepShare(const NetworkOptions& options, const Problem& problem, double pointsPerFullStep) {
    const double updates = std::ceil(static_cast<double>(problem.training.size()) / options.batch);
    return options.mode == Mode::Accumulated
               ? 1
               : std::clamp(pointsPerFullStep / std::max(updates, 1.0), 0.02, 0.5);
}

/// Descent is steady while η is under 1 / E″. For one unit E″ is at most the leverage times ∂²E_k/∂β², which
/// is 1 for a linear unit, ¼ for the cross-entropy and about 1/16 for a sigmoid's squared error.
double singleLayerEta(const NetworkOptions& options, const Problem& problem) {
    const double ofSigmoid = options.loss == Loss::CrossEntropy ? 0.25 : 0.0625;
    const double curvature = (problem.task == Task::Fit ? 1 : ofSigmoid) * Sizes(options, problem).leverage();
    return roundedDown(stepShare(options, problem, 2) / curvature);
}

/// No sigmoid damps a linear output, so E″ is about Σ (∂ŷ/∂w)²: Σ b_h² + 1 from the output's weights, and
/// from the hidden ones a term that grows with the inputs and with the heights that the curve must reach.
double fitEta(const NetworkOptions& options, const Problem& problem) {
    const Sizes sizes(options, problem);
    const std::vector<int> layers = options.hiddenLayers();
    const double units = layers.back();
    const double steepness = sizes.steepness();
    double curvature = 1 + 0.3 * units + 0.25 * steepness;
    if (options.activation == Activation::Tanh) {
        curvature = 1 + 0.6 * units + 2 * steepness;
    } else if (options.activation != Activation::Sigmoid) {
        const double height = std::abs(sizes.target.mean) + std::sqrt(sizes.target.variance);
        curvature = sizes.leverage() * (2 + 0.2 * units + 2 * height);
    }
    const double depth = options.activation == Activation::Sigmoid ? 1 : static_cast<double>(layers.size());
    return roundedDown(stepShare(options, problem, 20) / (curvature * depth));
}

/// Adam moves every weight by about η, whatever its gradient, so a unit of many weights needs less.
double adamEta(const NetworkOptions& options, const Problem& problem) {
    const std::vector<int> units = options.architecture(problem).units;
    const double widest = *std::max_element(units.begin(), units.end() - 1);
    const double usual = options.mode == Mode::Standard ? 0.01 : 0.02;
    return roundedDown(std::max(0.001, usual * std::min(1.0, 10 / widest)));
}

/// Sets the first layer's thresholds so that the units' net inputs are zero at evenly spaced places across
/// the points. A unit that bends far from all of them would be of no use to a fit.
void spreadOverPoints(LayeredNetwork& network, const Sizes& sizes) {
    const int units = network.units(1);
    for (int h = 0; h < units; ++h) {
        double mean = 0;
        double variance = 0;
        for (int i = 0; i < network.units(0); ++i) {
            const double v = network[{1, i, h}];
            mean += v * sizes.inputs[i].mean;
            variance += v * v * sizes.inputs[i].variance;
        }
        // Evenly spread values lie within √3 deviations of their mean.
        const double place =
            std::copysign(std::sqrt(3 * variance), network[{1, 0, h}]) * (2 * h + 1 - units) / units;
        network.weights[network.indexOf({1, Parameter::threshold, h})] = mean + place;
    }
}

} // namespace

double defaultRange(const NetworkOptions& options, const Problem& problem) {
    const double usual = usualRange(options, problem.inputCount());
    if (problem.task != Task::Fit || options.hiddenLayers().empty()) {
        return usual;
    }
    // A curve needs units that bend within the points' own width.
    const double width = std::sqrt(Sizes(options, problem).variance());
    const double steepness = options.activation == Activation::Sigmoid ? 4 : 2;
    const bool squashes = options.activation == Activation::Sigmoid || options.activation == Activation::Tanh;
    return squashes && width > 0 ? std::clamp(toOneDigit(steepness / width), 0.01, 100.0) : usual;
}

double defaultEta(const NetworkOptions& options, const Problem& problem) {
    if (options.optimiser == Optimiser::Adam) {
        return adamEta(options, problem);
    }
    if (options.hiddenLayers().empty()) {
        return singleLayerEta(options, problem);
    }
    return problem.task == Task::Fit ? fitEta(options, problem)
                                     : classifierEta(options, problem.inputCount());
}

int defaultEpochs(const NetworkOptions& options, const Problem& problem) {
    constexpr double budget = 2.5e9;
    // Large unscaled numbers force a small η on a fit, which then needs more steps.
    const bool fit = problem.task == Task::Fit;
    const double slowness =
        fit ? Sizes(options, problem).steepness() / (10 * std::max(problem.inputCount(), 1)) : 1;
    const double usual =
        (options.mode == Mode::Standard ? 2000 : 20000) * roundedDown(std::clamp(slowness, 1.0, 10.0));
    const int points = problem.training.size();
    if (points == 0 || (!fit && problem.inputCount() == 2 && points <= 10'000)) {
        return static_cast<int>(usual);
    }
    const double affordable = budget / (points * pointCost(options, options.architecture(problem)));
    return static_cast<int>(roundedDown(std::clamp<double>(affordable, 1, usual)));
}

std::vector<double> randomWeights(const NetworkOptions& options, const Problem& problem, Seed seed) {
    LayeredNetwork network{options.architecture(problem), options.features};
    const bool fit = problem.task == Task::Fit;
    Random random(seed, weightStream);
    network.weights.reserve(network.architecture.weightCount());
    for (const Parameter parameter : network.parameters()) {
        double range = *options.initRange;
        if (fit && parameter.layer > 1) {
            range = std::min(range, rangeFor(network.units(parameter.layer - 1)));
        }
        range /= parameter.layer == network.outputLayer() ? 2 : 1;
        network.weights.push_back(random.uniform(-range, range));
    }
    if (fit && network.architecture.hasHiddenLayer()) {
        const Sizes sizes(options, problem);
        spreadOverPoints(network, sizes);
        // The output starts at the targets' level, or hidden units would flatten themselves to lift it there.
        network.weights.back() -= sizes.target.mean;
    }
    return network.weights;
}

} // namespace halfplane
