#include "core/field/smooth_field.h"

#include <algorithm>
#include <array>
#include <map>

namespace halfplane {
namespace {

constexpr int stencil = SmoothField::stencil;
constexpr int nodesBefore = stencil / 2 - 1; ///< A pixel lies between the middle two nodes of its stencil.
constexpr int blockWidth = simd::BandMatrix::blockWidth;

using Weights = std::array<double, stencil>;

/// 1 / Π (k − j) over the nodes j ≠ k.
constexpr Weights lagrangeScales = [] {
    Weights scales{};
    for (int k = 0; k < stencil; ++k) {
        double product = 1;
        for (int j = 0; j < stencil; ++j) {
            product *= j == k ? 1 : k - j;
        }
        scales[k] = 1 / product;
    }
    return scales;
}();

/// Lagrange's weights Π (t − j)/(k − j) over j ≠ k, for the nodes k = 0, 1, 2 …
Weights lagrangeWeights(double t) {
    Weights weights = lagrangeScales;
    double before = 1;
    double after = 1;
    for (int k = 0; k < stencil; ++k) {
        const int mirrored = stencil - 1 - k;
        weights[k] *= before;
        weights[mirrored] *= after;
        before *= t - k;
        after *= t - mirrored;
    }
    return weights;
}

/// The nodes along one axis: one at every few pixels, and some beyond each end.
class Axis {
public:
    Axis(double origin, double pixelSize, int pixels, double spacing)
        : origin_(origin), pixelSize_(pixelSize),
          pixelsPerNode_(
              static_cast<int>(std::fmax(std::fmin(spacing / std::abs(pixelSize), pixels / 16), 1))) {
        for (int phase = 0; phase < pixelsPerNode_; ++phase) {
            weights_.push_back(lagrangeWeights(nodesBefore + static_cast<double>(phase) / pixelsPerNode_));
        }
    }

    int pixelsPerNode() const { return pixelsPerNode_; }

    /// The first node of a pixel's stencil.
    int firstNode(int pixel) const { return pixel / pixelsPerNode_; }
    int endNode(int pixel) const { return firstNode(pixel) + stencil; }
    const Weights& weights(int pixel) const { return weights_[pixel % pixelsPerNode_]; }

    simd::LatticeAxis nodes(int first, int count) const {
        return {origin_, pixelSize_ * pixelsPerNode_, first - nodesBefore, count};
    }

private:
    double origin_;
    double pixelSize_;
    int pixelsPerNode_;
    std::vector<Weights> weights_;
};

/// The matrix that turns a row of nodes into a row of pixels.
simd::BandMatrix interpolationMatrix(const Axis& axis, int width) {
    std::vector<int> firstNodes;
    int depth = stencil;
    for (int column = 0; column < width; column += blockWidth) {
        firstNodes.push_back(axis.firstNode(column));
        depth = std::max(depth, axis.endNode(column + blockWidth - 1) - firstNodes.back());
    }
    simd::BandMatrix matrix(width, depth, std::move(firstNodes));
    for (int column = 0; column < width; ++column) {
        const int first = axis.firstNode(column);
        const Weights& weights = axis.weights(column);
        for (int k = 0; k < stencil; ++k) {
            matrix.set(first + k, column, weights[k]);
        }
    }
    return matrix;
}

/// By pixels for each node. Fields that share a matrix leave more of the processor's cache to their values.
using Matrices = std::map<int, std::shared_ptr<const simd::BandMatrix>>;

class Interpolator : public GridEvaluator {
public:
    Interpolator(SmoothField field, const Grid& grid, Matrices& matrices)
        : field_(std::move(field)), columns_(grid.origin.x, grid.step.x, grid.width, field_.spacing.x),
          rows_(grid.origin.y, grid.step.y, grid.height, field_.spacing.y),
          nodeRows_(rows_.endNode(grid.height - 1)) {
        auto& shared = matrices[columns_.pixelsPerNode()];
        if (!shared) {
            shared = std::make_shared<simd::BandMatrix>(interpolationMatrix(columns_, grid.width));
        }
        matrix_ = shared;
        constexpr int multiple = simd::latticeColumnMultiple;
        nodeColumns_ =
            (columns_.firstNode(grid.width) + matrix_->depth() + multiple - 1) / multiple * multiple;
    }

    void fill(int firstRow, int rowCount, std::span<float> values) override {
        band_.resize(static_cast<std::size_t>(rowCount) * nodeColumns_);
        for (int r = 0; r < rowCount; ++r) {
            simd::combineRows(rows_.weights(firstRow + r), stencilRows(firstRow + r),
                              std::span(band_).subspan(r * nodeColumns_, nodeColumns_));
        }
        simd::multiplyRows(band_, nodeColumns_, *matrix_, field_.finish, values.data());
    }

private:
    /// Most lattices have fewer nodes than this. A larger one is worked out a slab of rows at a time.
    static constexpr int slabNodes = 1 << 16;

    /// The rows of nodes from which a row of pixels is interpolated.
    const double* stencilRows(int row) {
        const int first = rows_.firstNode(row);
        if (first < slabBegin_ || first + stencil > slabEnd_) {
            moveSlab(first);
        }
        return &slab_[(first - slabBegin_) * nodeColumns_];
    }

    void moveSlab(int first) {
        const int kept = first >= slabBegin_ ? std::max(slabEnd_ - first, 0) : 0;
        slab_.erase(slab_.begin(), slab_.end() - kept * nodeColumns_);
        const int count = std::min(std::max(slabNodes / nodeColumns_, 2 * stencil), nodeRows_ - first);
        slab_.resize(static_cast<std::size_t>(count) * nodeColumns_, 0.0);
        slabBegin_ = first;
        slabEnd_ = first + count;
        field_.addTo({columns_.nodes(0, nodeColumns_), rows_.nodes(first + kept, count - kept),
                      &slab_[kept * nodeColumns_]});
    }

    SmoothField field_;
    Axis columns_;
    Axis rows_;
    std::shared_ptr<const simd::BandMatrix> matrix_;
    int nodeRows_;
    int nodeColumns_ = 0;
    int slabBegin_ = 0;
    int slabEnd_ = 0;
    simd::Blocks slab_;
    simd::Blocks band_; ///< Rows of pixels, at the columns of nodes.
};

} // namespace

std::vector<std::unique_ptr<GridEvaluator>> interpolateOnGrid(std::vector<SmoothField> fields,
                                                              const Grid& grid) {
    Matrices matrices;
    std::vector<std::unique_ptr<GridEvaluator>> evaluators(fields.size());
    std::ranges::transform(fields, evaluators.begin(), [&](SmoothField& field) {
        return std::make_unique<Interpolator>(std::move(field), grid, matrices);
    });
    return evaluators;
}

} // namespace halfplane
