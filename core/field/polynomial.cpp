#include "core/field/polynomial.h"

#include "core/simd/row_product.h"

#include <algorithm>

namespace halfplane {
namespace {

/// The point of the centres' bounding box that is nearest to (0, 0). For data far away, powers measured from
/// here stay small, where those of x itself would cancel and leave a ragged boundary.
Vec2 nearestCorner(std::span<const simd::KernelTerm> terms) {
    if (terms.empty()) {
        return {};
    }
    const auto [left, right] = std::ranges::minmax_element(terms, {}, &simd::KernelTerm::x);
    const auto [low, high] = std::ranges::minmax_element(terms, {}, &simd::KernelTerm::y);
    return {std::clamp(0.0, left->x, right->x), std::clamp(0.0, low->y, high->y)};
}

} // namespace

/// A band of pixels is (each row's coefficients) · (each column's powers of u).
class Polynomial::Evaluator : public GridEvaluator {
public:
    Evaluator(const Polynomial& polynomial, const Grid& grid)
        : polynomial_(polynomial), grid_(grid),
          powers_(grid.width, polynomial.degree_ + 1,
                  std::vector<int>(simd::BandMatrix::blockCount(grid.width))) {
        for (int column = 0; column < grid.width; ++column) {
            const double u = grid.xAt(column) - polynomial.origin_.x;
            double power = 1;
            for (int i = 0; i < powers_.depth(); ++i, power *= u) {
                powers_.set(i, column, power);
            }
        }
    }

    void fill(int firstRow, int rowCount, std::span<float> values) override {
        rows_.clear();
        for (int row = firstRow; row < firstRow + rowCount; ++row) {
            const Powers coefficients = polynomial_.alongRow(grid_.yAt(row));
            rows_.insert(rows_.end(), coefficients.begin(), coefficients.end());
        }
        simd::multiplyRows(rows_, maxDegree + 1, powers_, {}, values.data());
    }

private:
    const Polynomial& polynomial_;
    Grid grid_;
    simd::BandMatrix powers_;
    std::vector<double> rows_;
};

Polynomial::Polynomial(const Kernel& kernel, std::span<const simd::KernelTerm> terms, double bias)
    : degree_(kernel.type == KernelType::Linear ? 1 : kernel.degree), origin_(nearestCorner(terms)) {
    const bool linear = kernel.type == KernelType::Linear;
    for (const simd::KernelTerm& term : terms) {
        // γ (xᵀs + offset) + c = (γs)ᵀ(x − origin) + (γs)ᵀ origin + γ offset + c
        const Vec2 slope = (linear ? 1 : kernel.gamma) * Vec2{term.x, term.y};
        const double shift = linear ? term.offset : kernel.gamma * term.offset + kernel.coef0;
        addPower(term.coefficient, slope, dot(slope, origin_) + shift);
    }
    coefficients_[0][0] += bias;
}

/// Adds coefficient · (slope.x u + slope.y v + constant)^degree, by the binomial theorem taken twice.
void Polynomial::addPower(double coefficient, Vec2 slope, double constant) {
    Powers constantPowers{1};
    for (int k = 1; k <= degree_; ++k) {
        constantPowers[k] = constantPowers[k - 1] * constant;
    }
    int waysU = 1;
    double factorU = coefficient;
    for (int i = 0; i <= degree_; ++i) {
        int ways = waysU;
        double factor = factorU;
        for (int j = 0; i + j <= degree_; ++j) {
            coefficients_[i][j] += ways * factor * constantPowers[degree_ - i - j];
            ways = ways * (degree_ - i - j) / (j + 1);
            factor *= slope.y;
        }
        waysU = waysU * (degree_ - i) / (i + 1);
        factorU *= slope.x;
    }
}

Polynomial::Powers Polynomial::alongRow(double y) const {
    Powers row{};
    for (int i = 0; i <= degree_; ++i) {
        for (int j = degree_ - i; j >= 0; --j) {
            row[i] = row[i] * (y - origin_.y) + coefficients_[i][j];
        }
    }
    return row;
}

double Polynomial::operator()(Vec2 position) const {
    const Powers row = alongRow(position.y);
    double value = 0;
    for (int i = degree_; i >= 0; --i) {
        value = value * (position.x - origin_.x) + row[i];
    }
    return value;
}

std::unique_ptr<GridEvaluator> Polynomial::onGrid(const Grid& grid) const {
    return std::make_unique<Evaluator>(*this, grid);
}

} // namespace halfplane
