#pragma once

// The RBF network's rule, in the symbols of the watermelon book, 5.5.1. Units are i, and outputs j.

#include "core/rbf/rbf_network.h"

#include <algorithm>
#include <limits>

namespace halfplane::rbf {

/// The numbers of one point on its way through the network.
struct Pass {
    std::vector<double> squaredDistances; ///< ‖x − cᵢ‖²
    std::vector<double> responses;        ///< ρ(x, cᵢ)
    std::vector<double> outputs;          ///< φⱼ(x)
};

/// The book has one η. But β is measured in 1/length², so the rate that suits it depends on the data's size.
struct Rates {
    double eta = 0;
    double etaBeta = 0;
};

inline double squaredDistance(std::span<const double> x, std::span<const double> c) {
    double sum = 0;
    for (std::size_t k = 0; k < x.size(); ++k) {
        sum += (x[k] - c[k]) * (x[k] - c[k]);
    }
    return sum;
}

/// ρ(x, cᵢ) = exp(−βᵢ‖x − cᵢ‖²) (5.19). Under 1e-130 it is taken as 0, since denormal products are slow.
inline double response(double beta, double distanceSquared) {
    const double exponent = beta * distanceSquared;
    return exponent < 300 ? std::exp(-exponent) : 0;
}

/// φ(x) = Σᵢ wᵢ ρ(x, cᵢ) (5.18), plus a bias.
inline void forward(const RbfNetwork& network, std::span<const double> x, Pass& pass) {
    pass.squaredDistances.resize(network.unitCount());
    pass.responses.resize(network.unitCount());
    pass.outputs.resize(network.outputCount());
    for (int i = 0; i < network.unitCount(); ++i) {
        pass.squaredDistances[i] = squaredDistance(x, network.centres.row(i));
    }
    for (int i = 0; i < network.unitCount(); ++i) {
        pass.responses[i] = response(network.betas[i], pass.squaredDistances[i]);
    }
    for (int j = 0; j < network.outputCount(); ++j) {
        pass.outputs[j] = dot(network.weights.row(j), pass.responses) + network.biases[j];
    }
}

/// E_k = ½ Σⱼ (φⱼ − yⱼ)²
inline double error(std::span<const double> phi, std::span<const double> y) {
    return squaredDistance(phi, y) / 2;
}

/// Δwᵢ = η (y − φ) ρᵢ. The bias is the weight of a unit whose ρ is always 1.
inline double weightChange(double eta, double y, double phi, double rho) {
    return eta * (y - phi) * rho;
}

/// Δβᵢ = −η Σⱼ (yⱼ − φⱼ) wᵢⱼ ρᵢ ‖x − cᵢ‖². It sums over j because the unit feeds every output.
inline double betaChange(double eta, const RbfNetwork& network, const Pass& pass, std::span<const double> y,
                         int i) {
    double sum = 0;
    for (int j = 0; j < network.outputCount(); ++j) {
        sum += (y[j] - pass.outputs[j]) * network.weights(j, i);
    }
    return -eta * sum * pass.responses[i] * pass.squaredDistances[i];
}

/// With β ≤ 0 a unit would be no bump, so one update takes away half of it at most.
inline double keptPositive(double beta, double change) {
    return std::max({beta + change, beta / 2, std::numeric_limits<double>::min()});
}

/// One step down E_k. The βs go first, since their changes need the weights from before the update.
inline void descend(RbfNetwork& network, const Pass& pass, std::span<const double> y, Rates rates) {
    for (int i = 0; i < network.unitCount(); ++i) {
        network.betas[i] = keptPositive(network.betas[i], betaChange(rates.etaBeta, network, pass, y, i));
    }
    for (int j = 0; j < network.outputCount(); ++j) {
        for (int i = 0; i < network.unitCount(); ++i) {
            network.weights(j, i) += weightChange(rates.eta, y[j], pass.outputs[j], pass.responses[i]);
        }
        network.biases[j] += weightChange(rates.eta, y[j], pass.outputs[j], 1);
    }
}

} // namespace halfplane::rbf
