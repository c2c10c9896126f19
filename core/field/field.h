#pragma once

#include "core/field/grid.h"

#include <memory>
#include <span>
#include <vector>

namespace halfplane {

/// A field's outputs on a grid, a band of rows at a time, so that the values stay in the processor's cache.
class GridEvaluator {
public:
    virtual ~GridEvaluator() = default;

    /// Output o at row firstRow + r, column c goes to values[(o · rowCount + r) · width + c].
    virtual void fill(int firstRow, int rowCount, std::span<float> values) = 0;

    /// Outputs that differ by less than this may differ by rounding alone, and have no boundary between them.
    virtual double noise() const { return 0; }
};

/// Outputs over a plane. It never changes, so any thread may read it.
class Field {
public:
    virtual ~Field() = default;

    virtual int outputCount() const = 0;

    /// Output o at place p is at index p · outputCount + o.
    virtual std::vector<double> evaluate(std::span<const Vec2> places) const = 0;

    /// The evaluator must not outlive this field.
    virtual std::unique_ptr<GridEvaluator> onGrid(const Grid& grid) const = 0;
};

} // namespace halfplane
