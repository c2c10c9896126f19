#pragma once

#include "core/data/matrix.h"
#include "core/simd/kernel_rows.h"

#include <memory>

namespace halfplane {

/// The points of a run, packed once for all its machines.
class SharedInputs {
public:
    /// Rows of one group are packed side by side, so that a machine passes over its own two classes only.
    /// Without groups the rows keep their order.
    explicit SharedInputs(std::shared_ptr<const Matrix> matrix, std::span<const int> groups = {});

    const Matrix& matrix() const { return *matrix_; }
    const std::shared_ptr<const Matrix>& sharedMatrix() const { return matrix_; }
    double squaredNorm(int row) const { return squaredNorms_[row]; }

    const std::shared_ptr<const simd::PackedPoints>& packed() const { return packed_; }
    int placeOf(int row) const { return places_[row]; }

private:
    std::shared_ptr<const Matrix> matrix_;
    std::shared_ptr<const simd::PackedPoints> packed_;
    std::vector<int> places_;
    std::vector<double> squaredNorms_;
};

} // namespace halfplane
