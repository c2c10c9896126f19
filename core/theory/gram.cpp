#include "core/theory/gram.h"

#include <Eigen/Core>
#include <Eigen/Eigenvalues>

#include <algorithm>
#include <limits>

namespace halfplane {
namespace {

using Solver = Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd>;

std::optional<Eigen::MatrixXd> kernelMatrix(const Kernel& kernel, const Matrix& points) {
    const int size = points.rows();
    Eigen::MatrixXd matrix(size, size);
    for (int i = 0; i < size; ++i) {
        for (int j = 0; j <= i; ++j) {
            matrix(i, j) = matrix(j, i) = kernel(points.row(i), points.row(j));
        }
    }
    // The bound leaves room for sums over the matrix, and fails for NaN too.
    if (size == 0 || !(matrix.array().abs() < 1e300).all()) {
        return std::nullopt;
    }
    return matrix;
}

/// How far rounding can move an eigenvalue: each entry is wrong in its last few places, more for a power
/// and for a long sum over the inputs.
double eigenvalueRounding(const Kernel& kernel, int inputCount, const Eigen::MatrixXd& matrix) {
    const int places = 16 + (kernel.type == KernelType::Polynomial ? 2 * kernel.degree : 0);
    return places * std::sqrt(std::max(inputCount, 2) / 2.0) * std::numeric_limits<double>::epsilon() *
           static_cast<double>(matrix.rows()) * matrix.cwiseAbs().maxCoeff();
}

} // namespace

std::optional<Gram> Gram::of(const Kernel& kernel, const Matrix& points) {
    const std::optional<Eigen::MatrixXd> matrix = kernelMatrix(kernel, points);
    if (!matrix) {
        return std::nullopt;
    }
    Gram gram{static_cast<int>(matrix->rows()), {matrix->data(), matrix->data() + matrix->size()}};
    const Solver solver(*matrix, Eigen::EigenvaluesOnly);
    const double rounding = eigenvalueRounding(kernel, points.columns(), *matrix);
    for (const double eigenvalue : solver.eigenvalues().reverse()) {
        gram.eigenvalues.push_back(std::abs(eigenvalue) > rounding ? eigenvalue : 0);
    }
    return gram;
}

int Gram::positiveCount() const {
    return static_cast<int>(std::ranges::count_if(eigenvalues, [](double value) { return value > 0; }));
}

int Gram::negativeCount() const {
    return static_cast<int>(std::ranges::count_if(eigenvalues, [](double value) { return value < 0; }));
}

bool isInnerProduct(const Kernel& kernel) {
    return kernel.type == KernelType::Polynomial ? kernel.coef0 >= 0 : kernel.type != KernelType::Sigmoid;
}

std::optional<PrincipalComponents> PrincipalComponents::of(const Kernel& kernel, const Matrix& points) {
    const std::optional<Eigen::MatrixXd> matrix = kernelMatrix(kernel, points);
    if (!matrix) {
        return std::nullopt;
    }
    // The inner products of φ(xᵢ) − φ̄: Kᵢⱼ less the means of its row and its column, plus the mean of all.
    const Eigen::VectorXd means = matrix->rowwise().mean();
    Eigen::MatrixXd centred = (matrix->colwise() - means).rowwise() - means.transpose();
    centred.array() += means.mean();
    const Solver solver(centred);
    const double rounding = eigenvalueRounding(kernel, points.columns(), *matrix);

    constexpr int count = 3;
    std::vector<KernelSum> sums(count);
    double kept = 0;
    for (int k = 0; k < count && k < centred.rows(); ++k) {
        const Eigen::Index column = centred.rows() - 1 - k;
        const double eigenvalue = solver.eigenvalues()[column];
        if (eigenvalue <= rounding) {
            break;
        }
        // The unit direction is Σ aᵢ φ(xᵢ) with a = v/√λ and Σ aᵢ = 0. Its sign is a free choice.
        Eigen::VectorXd a = solver.eigenvectors().col(column) / std::sqrt(eigenvalue);
        a.array() -= a.mean();
        a *= std::copysign(1.0, a[0]);
        for (int i = 0; i < a.size(); ++i) {
            sums[k].terms.push_back({i, a[i]});
        }
        sums[k].bias = -a.dot(means);
        kept += eigenvalue;
    }
    return PrincipalComponents{std::make_shared<KernelExpansion>(kernel, points, sums),
                               kept > 0 ? kept / solver.eigenvalues().cwiseMax(0).sum() : 1};
}

} // namespace halfplane
