#pragma once

#include "core/data/point.h"
#include "core/field/grid.h"

#include <memory>
#include <span>
#include <vector>

namespace halfplane {

/// How a model's outputs become a class. With two classes there is one output, and class 1 wins from `level`
/// up.
struct DecisionRule {
    enum class ManyClasses {
        LargestOutput, ///< One output per class; a tie goes to the first.
        PairVotes,     ///< One output per pair (0,1), (0,2) … (1,2) …, for its later class from `level` up.
    };

    int classCount = 2;
    ManyClasses manyClasses = ManyClasses::LargestOutput;
    double level = 0;
    double fullShade =
        1; ///< How far from the boundary, in output units, a region's colour is at its fullest.

    int outputCount() const;
    int decide(std::span<const double> outputs) const;
};

/// A model's outputs on a grid, a band of rows at a time, so that the values stay in the processor's cache.
class GridEvaluator {
public:
    virtual ~GridEvaluator() = default;

    /// Output o at row firstRow + r, column c goes to values[(o · rowCount + r) · width + c].
    virtual void fill(int firstRow, int rowCount, std::span<float> values) = 0;

    /// Outputs that differ by less than this may differ by rounding alone, and have no boundary between them.
    virtual double noise() const { return 0; }
};

/// A model at one moment of its run. It never changes, so any thread may read it.
class Classifier {
public:
    virtual ~Classifier() = default;

    virtual DecisionRule rule() const = 0;

    /// Output o at position p, given in the model's space, is at index p · outputCount + o.
    virtual std::vector<double> evaluate(std::span<const Vec2> positions) const = 0;

    /// The evaluator must not outlive this classifier.
    virtual std::unique_ptr<GridEvaluator> onGrid(const Grid& grid) const = 0;

    /// The class that the model gives to each position.
    std::vector<int> classify(std::span<const Vec2> positions) const;
};

} // namespace halfplane
