#include "core/data/matrix.h"

#include <algorithm>
#include <stdexcept>

namespace halfplane {

Matrix::Matrix(int rows, int columns) : rows_(rows), columns_(columns), values_(start(rows)) {}

Matrix::Matrix(std::initializer_list<std::initializer_list<double>> rows) {
    for (const std::initializer_list<double> values : rows) {
        appendRow(values);
    }
}

Matrix::Matrix(const std::vector<Vec2>& places) : Matrix(std::span(places)) {}

Matrix::Matrix(std::span<const Vec2> places) : Matrix(static_cast<int>(places.size()), 2) {
    for (int i = 0; i < rows_; ++i) {
        (*this)(i, 0) = places[i].x;
        (*this)(i, 1) = places[i].y;
    }
}

std::vector<Vec2> Matrix::places() const {
    if (columns_ != 2) {
        throw std::invalid_argument("halfplane: only rows of two are places in the plane");
    }
    std::vector<Vec2> all(rows_);
    for (int i = 0; i < rows_; ++i) {
        all[i] = place(i);
    }
    return all;
}

Matrix Matrix::picked(std::span<const int> rows) const {
    Matrix part(static_cast<int>(rows.size()), columns_);
    for (int i = 0; i < part.rows(); ++i) {
        std::ranges::copy(row(rows[i]), part.row(i).begin());
    }
    return part;
}

void Matrix::appendRow(std::span<const double> values) {
    if (rows_ == 0 && columns_ == 0) {
        columns_ = static_cast<int>(values.size());
    }
    if (std::ssize(values) != columns_) {
        throw std::invalid_argument("halfplane: the rows of a matrix differ in length");
    }
    values_.insert(values_.end(), values.begin(), values.end());
    ++rows_;
}

Matrix positionsOf(std::span<const Point> points) {
    std::vector<Vec2> positions(points.size());
    std::ranges::transform(points, positions.begin(), &Point::position);
    return positions;
}

std::vector<int> labelsOf(std::span<const Point> points) {
    std::vector<int> labels(points.size());
    std::ranges::transform(points, labels.begin(), &Point::label);
    return labels;
}

std::vector<bool> heldOutOf(std::span<const Point> points) {
    std::vector<bool> flags(points.size());
    for (std::size_t point = 0; point < points.size(); ++point) {
        flags[point] = points[point].heldOut;
    }
    return flags;
}

} // namespace halfplane
