#pragma once

#include "core/data/point.h"

#include <initializer_list>
#include <span>
#include <vector>

namespace halfplane {

/// Numbers in rows of one length, one row for each point.
class Matrix {
public:
    Matrix() = default;
    /// All zeros.
    Matrix(int rows, int columns);
    Matrix(std::initializer_list<std::initializer_list<double>> rows);
    /// Places in the plane are rows of two.
    Matrix(const std::vector<Vec2>& places); // NOLINT(google-explicit-constructor)
    explicit Matrix(std::span<const Vec2> places);

    int rows() const { return rows_; }
    int columns() const { return columns_; }

    double operator()(int row, int column) const { return values_[start(row) + column]; }
    double& operator()(int row, int column) { return values_[start(row) + column]; }
    std::span<const double> row(int row) const { return {values_.data() + start(row), start(1)}; }
    std::span<double> row(int row) { return {values_.data() + start(row), start(1)}; }
    /// Row after row.
    std::span<const double> values() const { return values_; }

    /// A row of a matrix with two columns, and all its rows.
    Vec2 place(int row) const { return {(*this)(row, 0), (*this)(row, 1)}; }
    std::vector<Vec2> places() const;

    /// These rows, in this order.
    Matrix picked(std::span<const int> rows) const;

    /// The first row of a matrix without columns sets their number. Throws std::invalid_argument for a row of
    /// another length. The values must not be this matrix's own.
    void appendRow(std::span<const double> values);
    void reserveRows(int rows) { values_.reserve(start(rows)); }

    friend bool operator==(const Matrix&, const Matrix&) = default;

private:
    std::size_t start(int row) const { return static_cast<std::size_t>(row) * columns_; }

    int rows_ = 0;
    int columns_ = 0;
    std::vector<double> values_;
};

/// Points in the plane, taken apart.
Matrix positionsOf(std::span<const Point> points);
std::vector<int> labelsOf(std::span<const Point> points);
std::vector<bool> heldOutOf(std::span<const Point> points);

/// Flags for a matrix's rows or columns may be left empty, which sets none.
inline bool isFlagged(const std::vector<bool>& flags, int index) {
    return !flags.empty() && flags.at(index);
}

/// a₁b₁ + a₂b₂ + …, summed in that order, over the length of `a`, which is at least 1.
inline double dot(std::span<const double> a, std::span<const double> b) {
    double sum = a[0] * b[0];
    for (std::size_t k = 1; k < a.size(); ++k) {
        sum += a[k] * b[k];
    }
    return sum;
}

} // namespace halfplane
