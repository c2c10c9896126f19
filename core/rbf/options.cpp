#include "core/rbf/options.h"

#include <cmath>
#include <numeric>

namespace halfplane {
namespace {

constexpr double leastBeta = 1e-40;
constexpr double mostBeta = 1e40;
constexpr double mostEtaBeta = 1e100;

/// To one significant digit, for x > 0. A default then reads well, and holds still while a point is dragged.
double rounded(double x) {
    const double exponent = std::floor(std::log10(x));
    const double power = std::pow(10.0, std::abs(exponent));
    return exponent < 0 ? std::round(x * power) / power : std::round(x / power) * power;
}

/// A unit for each of up to five points, and then ever fewer, so that a unit averages over several.
int defaultCentres(const Problem& problem) {
    const int points = problem.training.size();
    const int most = problem.inputCount() == 1 ? 10 : 24;
    const auto fair = static_cast<int>(std::ceil(2 * std::sqrt(points)));
    return std::max(1, std::min({points, fair, most}));
}

/// Units as wide as the gaps between them. n centres in d dimensions lie n^(−1/d) of the data's size apart;
/// in many dimensions that is no nearer than any two points, and a unit must be as wide as the data.
double defaultBeta(const Problem& problem, int centres) {
    const int inputs = problem.inputCount();
    const double crowding = std::pow(centres, 2.0 / std::max(inputs, 1)) / (inputs == 1 ? 40 : 12);
    return std::clamp(rounded(problem.derivedGamma * std::max(crowding, 0.5)), leastBeta, mostBeta);
}

/// The variance of what the outputs are to be.
double targetVariance(const Problem& problem) {
    const std::vector<double>& values = problem.training.values;
    const auto count = static_cast<double>(values.size());
    const double mean = values.empty() ? 0 : std::accumulate(values.begin(), values.end(), 0.0) / count;
    double variance = 0;
    for (const double value : values) {
        variance += (value - mean) * (value - mean) / count;
    }
    return variance > 1e-60 ? variance : 0.25; // as of two equal classes
}

/// Δβ/β grows with the square of the target's size and with 1/β², so this rate undoes both.
double defaultEtaBeta(const Problem& problem, double eta, double beta) {
    return std::min(rounded(0.2 * eta * beta * beta / targetVariance(problem)), mostEtaBeta);
}

/// A small problem is learnt between two frames of a drag. A larger one gets a few epochs, however long.
int defaultEpochs(const Problem& problem) {
    const double updates = problem.inputCount() > 2 ? 150'000 : 30'000;
    return static_cast<int>(rounded(std::clamp(updates / std::max(problem.training.size(), 1), 3.0, 5000.0)));
}

} // namespace

RbfOptions RbfOptions::completed(const Problem& problem) const {
    rbfOptionTable().check(*this);
    const int placed = static_cast<int>(centrePlaces.size()) / std::max(problem.inputCount(), 1);
    const int units = centres.value_or(placed > 0 ? std::min(placed, maxCentres) : defaultCentres(problem));
    // An update overshoots, and the weights can blow up, if η (1 + Σ ρᵢ²) > 2. No ρ exceeds 1.
    const double rate = eta.value_or(rounded(std::min(0.1, 1.3 / (units + 1))));
    const double startingBeta = beta.value_or(defaultBeta(problem, units));
    RbfOptions all = *this;
    all.centres = units;
    all.eta = rate;
    all.beta = startingBeta;
    all.etaBeta = etaBeta.value_or(defaultEtaBeta(problem, rate, startingBeta));
    all.epochs = epochs.value_or(defaultEpochs(problem));
    return all;
}

const OptionTable<RbfOptions>& rbfOptionTable() {
    using Options = RbfOptions;
    static const OptionTable<Options> table =
        OptionTable<Options>()
            .number("centres", &Options::centres, 1, Options::maxCentres)
            .choice("placing", &Options::placing, {"k-means", "sample"})
            .list("centre-places", &Options::centrePlaces, -maxCoordinate, maxCoordinate, 0,
                  Options::maxCentres * maxInputs)
            .number("beta", &Options::beta, leastBeta, mostBeta)
            .flag("fixed-beta", &Options::fixedBeta)
            .number("eta", &Options::eta, 1e-9, 1e3)
            .number("eta-beta", &Options::etaBeta, 0, mostEtaBeta)
            .number("epochs", &Options::epochs, 1, 1e9)
            .choice("order", &Options::order, {"random", "cyclic"})
            .number("target-error", &Options::targetError, 0, 10);
    return table;
}

} // namespace halfplane
