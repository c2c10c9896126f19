#pragma once

#include "core/data/class_weights.h"
#include "core/data/features.h"
#include "core/data/problem.h"
#include "core/learner/option_table.h"
#include "core/network/architecture.h"

namespace halfplane {

struct NetworkOptions {
    enum class Mode { Standard, Accumulated };
    enum class Order { Random, Cyclic };

    static constexpr double maxTypedWeight = 1e6;
    /// The share of each class's training points that early stopping sets aside.
    static constexpr double validationShare = 0.2;

    Mode mode = Mode::Standard;
    std::vector<int> hidden{8}; ///< A lone 0 is no hidden layer.
    std::optional<double> eta;
    std::optional<int> epochs;
    Order order = Order::Random;
    Activation activation = Activation::Sigmoid;
    int batch = 1; ///< The points of one update of standard BP. An epoch's last batch may be smaller.
    double momentum = 0;
    Penalty penalty = Penalty::None;
    double lambda = 0.9999; ///< The error's share in (5.17); the penalty has the rest.
    Loss loss = Loss::Squared;
    /// Hidden units start with weights and thresholds within ± this, and output units within half of it.
    /// In a fit, the first hidden layer's thresholds start so that its units bend among the points.
    std::optional<double> initRange;
    bool earlyStopping = false;
    double targetError = 0; ///< Training ends after an epoch that leaves E under this.
    ClassWeight classWeight = ClassWeight::None;
    ExtraFeatures features;      ///< Only with two inputs.
    std::vector<double> weights; ///< To start from, in the order of Architecture; empty for random ones.
    Optimiser optimiser = Optimiser::Plain;

    /// The units of each hidden layer that there is.
    std::vector<int> hiddenLayers() const;

    /// With the defaults that depend on other options and on the problem filled in. What does not apply is
    /// put back to its default: momentum under Adam, the loss and class weights in a fit, and the activation
    /// without a hidden layer. Throws InvalidOption.
    NetworkOptions completed(const Problem& problem) const;

    Architecture architecture(const Problem& problem) const;

    /// Needs completed options. The adaptive rule starts from this one.
    UpdateRule rule() const;

    /// The epochs without a new lowest validation error after which early stopping ends the run.
    int patience() const { return mode == Mode::Standard ? 200 : 2000; }
};

const OptionTable<NetworkOptions>& networkOptionTable();

} // namespace halfplane
