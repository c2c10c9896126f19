#pragma once

#include "core/field/curve_graph.h"
#include "core/simd/class_row.h"

#include <vector>

namespace halfplane {

/// Marching squares for any number of classes: follows the curves on which a rule's decision changes, given
/// one row of pixels at a time, from the top.
class BoundaryTracer {
public:
    /// No curve runs through a cell whose corners are all within `noise` of it.
    BoundaryTracer(const DecisionRule& rule, int width, double noise = 0);

    /// Where the classes of the next row are to be written, before addRow().
    simd::ClassRow& nextClasses() { return lowerClasses_; }
    /// `upper` is the row that was `lower` in the last call. The first call ignores it.
    void addRow(const simd::OutputRow& upper, const simd::OutputRow& lower);

    bool foundNothing() const { return graph_.empty(); }
    /// True to within this many pixels.
    std::vector<Polyline> curves(double tolerance = 0.05) const;

private:
    void traceCell(int column, const simd::OutputRow& upper, const simd::OutputRow& lower);

    DecisionRule rule_;
    double noise_;
    int row_ = 0; ///< The lower row's number.
    simd::ClassRow upperClasses_;
    simd::ClassRow lowerClasses_;
    std::vector<int> mixedCells_;
    std::vector<int> bottomNodes_; ///< For each column, the node last put on the bottom of a cell.
    int rightNode_ = 0;            ///< The node last put on the right of a cell.
    CurveGraph graph_;
};

} // namespace halfplane
