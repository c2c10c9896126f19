#include "core/data/datasets.h"

#include "core/data/measured_sets.h"

#include <numbers>

namespace halfplane {
namespace {

constexpr double pi = std::numbers::pi;

Vec2 polar(double radius, double angle) {
    return {radius * std::cos(angle), radius * std::sin(angle)};
}

Vec2 inDisc(Random& random, double radius) {
    const double distance = radius * std::sqrt(random.uniform());
    return polar(distance, random.uniform(0, 2 * pi));
}

Vec2 normalPair(Random& random) {
    return {random.normal(), random.normal()};
}

/// A noise-free position; `side` is +1 for the positive class and −1 for the other.
Vec2 drawPosition(DatasetId dataset, int index, double side, Random& random) {
    switch (dataset) {
    case DatasetId::Blobs:
        return side * Vec2{0.95, 0.75} + inDisc(random, 0.85);
    case DatasetId::Overlap:
        return side * Vec2{0.55, 0.4} + 0.6 * normalPair(random);
    case DatasetId::Xor: {
        const double across = index / 2 % 2 == 0 ? 1 : -1;
        return across * Vec2{1, -side} + inDisc(random, 0.7);
    }
    case DatasetId::Circles:
        return side > 0 ? inDisc(random, 0.85) : polar(1.65, random.uniform(0, 2 * pi));
    case DatasetId::Moons:
        return -side * (polar(1.3, random.uniform(0, pi)) - Vec2{0.65, 0.3});
    default: {
        const double along = std::sqrt(random.uniform(0.02, 1)); // evenly spaced along the arm
        return side * polar(2 * along, 2 * pi * along);
    }
    }
}

/// Three decimals, so that what a student reads is exactly what the model gets.
double rounded(double x) {
    return std::round(x * 1000) / 1000;
}

std::vector<Point> drawPoints(const Recipe& recipe) {
    Random random(recipe.seed, 0xda7a);
    std::vector<Point> points;
    points.reserve(recipe.points);
    for (int index = 0; index < recipe.points; ++index) {
        const int label = 1 - index % 2;
        const Vec2 clean = drawPosition(recipe.dataset, index, label == 1 ? 1 : -1, random);
        const Vec2 p = clean + recipe.noise * normalPair(random);
        points.push_back({{rounded(p.x), rounded(p.y)}, label});
    }
    return points;
}

/// A noise-free target.
double drawTarget(DatasetId dataset, int index, double x, Random& random) {
    switch (dataset) {
    case DatasetId::Sine:
        return std::sin(2 * x);
    case DatasetId::StepFunction:
        return x < 0 ? -1 : 1;
    case DatasetId::Outliers:
        // Every tenth point lies far above the line, so a squared error lifts the whole fit.
        return 0.4 * x - 0.8 + (index % 10 == 4 ? random.uniform(1.5, 2.2) : 0);
    default:
        return 0.7 * x + 0.3;
    }
}

Table drawCurve(const Recipe& recipe) {
    Random random(recipe.seed, 0xda7a);
    Matrix rows(recipe.points, 2);
    for (int index = 0; index < recipe.points; ++index) {
        const double x = rounded(random.uniform(-2, 2));
        const double clean = drawTarget(recipe.dataset, index, x, random);
        rows(index, 0) = x;
        rows(index, 1) = rounded(clean + recipe.noise * random.normal());
    }
    return {Schema{Column{"x"}, Column{"y"}}, rows};
}

/// The second column is to be fitted from the first.
BuiltInSet toFit(const Table& table) {
    return {table, std::vector<int>(table.values.rows()), {0}, {0, 1}, 1};
}

} // namespace

std::vector<double> BuiltInSet::targets() const {
    std::vector<double> column(target ? labels.size() : 0);
    for (int row = 0; target && row < std::ssize(column); ++row) {
        column[row] = table.values(row, *target);
    }
    return column;
}

std::vector<Point> BuiltInSet::points() const {
    std::vector<Point> placed(labels.size());
    for (int row = 0; row < std::ssize(placed); ++row) {
        placed[row] = {{table.values(row, axes[0]), table.values(row, axes[1])}, labels[row]};
    }
    return placed;
}

BuiltInSet builtInSet(const Recipe& recipe) {
    if (taskOf(recipe.dataset) == Task::Fit) {
        return toFit(isMeasured(recipe.dataset) ? watermelonMeasurements().table : drawCurve(recipe));
    }
    switch (recipe.dataset) {
    case DatasetId::Watermelon:
        return watermelonMeasurements();
    case DatasetId::Watermelon3:
        return watermelons();
    case DatasetId::Iris:
        return irises();
    default: {
        const std::vector<Point> points = drawPoints(recipe);
        return {{Schema{Column{"x1"}, Column{"x2"}}, positionsOf(points)}, labelsOf(points)};
    }
    }
}

std::vector<Point> generate(const Recipe& recipe) {
    return builtInSet(recipe).points();
}

} // namespace halfplane
