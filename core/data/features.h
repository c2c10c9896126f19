#pragma once

#include "core/data/matrix.h"

#include <array>
#include <bitset>
#include <string_view>
#include <vector>

namespace halfplane {

/// What the perceptron or the network takes from a point with two inputs. x₁ and x₂ are always there; the
/// others are extra.
enum class Feature { X1, X2, X1Squared, X2Squared, Product, SinX1, SinX2 };

inline constexpr std::array<std::string_view, 5> extraFeatureNames{"x1^2", "x2^2", "x1x2", "sin-x1",
                                                                   "sin-x2"};

/// Bit k switches on extraFeatureNames[k].
using ExtraFeatures = std::bitset<extraFeatureNames.size()>;

/// x₁, x₂, then the chosen extra features in the order of the enumeration.
inline std::vector<Feature> inputFeatures(ExtraFeatures extra) {
    std::vector<Feature> inputs{Feature::X1, Feature::X2};
    for (std::size_t bit = 0; bit < extra.size(); ++bit) {
        if (extra[bit]) {
            inputs.push_back(static_cast<Feature>(2 + bit));
        }
    }
    return inputs;
}

/// Every feature is a function of x₁ times a function of x₂, which is what makes it cheap on a grid.
inline double factorInX1(Feature feature, double x1) {
    switch (feature) {
    case Feature::X1:
    case Feature::Product:
        return x1;
    case Feature::X1Squared:
        return x1 * x1;
    case Feature::SinX1:
        return std::sin(x1);
    default:
        return 1;
    }
}

inline double factorInX2(Feature feature, double x2) {
    switch (feature) {
    case Feature::X2:
    case Feature::Product:
        return x2;
    case Feature::X2Squared:
        return x2 * x2;
    case Feature::SinX2:
        return std::sin(x2);
    default:
        return 1;
    }
}

inline double featureValue(Feature feature, Vec2 p) {
    return factorInX1(feature, p.x) * factorInX2(feature, p.y);
}

/// The inputs, then the extra features, of which there can be some only if the inputs are two.
inline std::vector<double> withFeatures(std::span<const double> x, ExtraFeatures extra) {
    std::vector<double> all(x.begin(), x.end());
    for (std::size_t bit = 0; bit < extra.size(); ++bit) {
        if (extra[bit]) {
            all.push_back(featureValue(static_cast<Feature>(2 + bit), {x[0], x[1]}));
        }
    }
    return all;
}

} // namespace halfplane
