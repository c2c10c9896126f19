#pragma once

#include "core/data/point.h"
#include "core/data/random.h"

#include <array>
#include <string_view>
#include <vector>

namespace halfplane {

enum class DatasetId { Blobs, Overlap, Xor, Circles, Moons, Spiral, Watermelon, Iris };

inline constexpr std::array<std::string_view, 8> datasetNames{"blobs", "overlap", "xor",        "circles",
                                                              "moons", "spiral",  "watermelon", "iris"};
inline constexpr double maxNoise = 2;

/// How to make a built-in data set.
struct Recipe {
    DatasetId dataset = DatasetId::Moons;
    int points = 200;
    double noise = 0.1; ///< The standard deviation of the jitter added to each coordinate.
    Seed seed = 1;

    friend bool operator==(const Recipe&, const Recipe&) = default;
};

/// The watermelons and the irises were measured, so size, noise and seed do not apply to them.
constexpr bool isMeasured(DatasetId dataset) {
    return dataset == DatasetId::Watermelon || dataset == DatasetId::Iris;
}

/// Generated sets lie within about ±2 and alternate labels 1 and 0. A larger set begins with the smaller one.
std::vector<Point> generate(const Recipe& recipe);

} // namespace halfplane
