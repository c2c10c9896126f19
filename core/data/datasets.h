#pragma once

#include "core/data/problem.h"
#include "core/data/random.h"
#include "core/data/table.h"

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace halfplane {

enum class DatasetId {
    Blobs,
    Overlap,
    Xor,
    Circles,
    Moons,
    Spiral,
    Watermelon,
    Iris,
    Watermelon3,
    Line,
    Sine,
    StepFunction,
    Outliers,
    MelonSugar
};

inline constexpr std::array<std::string_view, 14> datasetNames{
    "blobs", "overlap",     "xor",  "circles", "moons", "spiral",   "watermelon",
    "iris",  "watermelon3", "line", "sine",    "step",  "outliers", "melon-sugar"};
inline constexpr double maxNoise = 2;

/// How to make a built-in data set.
struct Recipe {
    DatasetId dataset = DatasetId::Moons;
    int points = 200;
    double noise = 0.1; ///< The standard deviation of the jitter added to each coordinate, or to a target.
    Seed seed = 1;

    friend bool operator==(const Recipe&, const Recipe&) = default;
};

/// The watermelons and the irises were measured, so size, noise and seed do not apply to them.
constexpr bool isMeasured(DatasetId dataset) {
    return dataset == DatasetId::Watermelon || dataset == DatasetId::Iris ||
           dataset == DatasetId::Watermelon3 || dataset == DatasetId::MelonSugar;
}

constexpr Task taskOf(DatasetId dataset) {
    return dataset >= DatasetId::Line ? Task::Fit : Task::Classify;
}

/// Its names are in English.
struct BuiltInSet {
    Table table;
    std::vector<int> labels;
    std::vector<int> inputs{0, 1}; ///< The columns to learn from, unless the user chooses others.
    std::array<int, 2> axes{0, 1}; ///< The two of them to plot; in a fit, the input and the target.
    std::optional<int> target;     ///< The column to fit. Every label is then 0.

    /// That column's values; empty for a set of classes.
    std::vector<double> targets() const;

    /// The rows, placed by `axes`.
    std::vector<Point> points() const;
};

/// Generated sets lie within about ±2 and, if of classes, alternate labels 1 and 0. A larger set begins with
/// the smaller one.
BuiltInSet builtInSet(const Recipe& recipe);

/// Its points in the plane.
std::vector<Point> generate(const Recipe& recipe);

} // namespace halfplane
