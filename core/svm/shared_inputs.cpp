#include "core/svm/shared_inputs.h"

#include <algorithm>
#include <numeric>

namespace halfplane {

SharedInputs::SharedInputs(std::shared_ptr<const Matrix> matrix, std::span<const int> groups)
    : matrix_(std::move(matrix)), places_(matrix_->rows()), squaredNorms_(matrix_->rows()) {
    std::vector<int> order(matrix_->rows());
    std::iota(order.begin(), order.end(), 0);
    if (!groups.empty()) {
        std::ranges::sort(order, {}, [&](int row) { return std::pair(groups[row], row); });
    }
    auto packed = std::make_shared<simd::PackedPoints>(matrix_->rows(), matrix_->columns());
    for (int place = 0; place < matrix_->rows(); ++place) {
        const std::span<const double> x = matrix_->row(order[place]);
        packed->set(place, x);
        places_[order[place]] = place;
        squaredNorms_[order[place]] = dot(x, x);
    }
    packed_ = std::move(packed);
}

} // namespace halfplane
