#include "core/svm/shared_inputs.h"

#include <algorithm>
#include <numeric>

namespace halfplane {

SharedInputs::SharedInputs(std::shared_ptr<const Matrix> matrix, std::span<const int> groups)
    : matrix_(std::move(matrix)), places_(matrix_->rows()), squaredNorms_(matrix_->rows()) {
    std::iota(places_.begin(), places_.end(), 0);
    if (!groups.empty()) {
        std::vector<int> order = places_;
        std::ranges::sort(order, {}, [&](int row) { return std::pair(groups[row], row); });
        for (int place = 0; place < matrix_->rows(); ++place) {
            places_[order[place]] = place;
        }
    }
    auto packed = std::make_shared<simd::PackedPoints>(matrix_->rows(), matrix_->columns());
    for (int row = 0; row < matrix_->rows(); ++row) {
        const std::span<const double> x = matrix_->row(row);
        packed->set(places_[row], x);
        squaredNorms_[row] = dot(x, x);
    }
    packed_ = std::move(packed);
}

} // namespace halfplane
