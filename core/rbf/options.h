#pragma once

#include "core/data/problem.h"
#include "core/learner/option_table.h"

namespace halfplane {

struct RbfOptions {
    enum class Placing { KMeans, Sample };
    enum class Order { Random, Cyclic };

    static constexpr int maxCentres = 200;
    /// k-means on many points creeps on long after its centres are good enough.
    static constexpr int maxRounds = 30;

    std::optional<int> centres;
    Placing placing = Placing::KMeans;
    /// Centre after centre, in the model's space. If there are any, `placing` does not apply.
    std::vector<double> centrePlaces;
    std::optional<double> beta; ///< What every unit starts with.
    bool fixedBeta = false;
    std::optional<double> eta;
    std::optional<double> etaBeta;
    std::optional<int> epochs;
    Order order = Order::Random;
    double targetError = 0; ///< Training ends after an epoch that leaves E under this.

    /// With the defaults that depend on other options and on the problem filled in. Throws InvalidOption.
    RbfOptions completed(const Problem& problem) const;

    bool usesKMeans() const { return centrePlaces.empty() && placing == Placing::KMeans; }
};

const OptionTable<RbfOptions>& rbfOptionTable();

} // namespace halfplane
