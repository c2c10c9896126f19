#include "core/data/kernel.h"

#include <array>

namespace halfplane {
namespace {

double factorial(int n) {
    return n < 2 ? 1 : n * factorial(n - 1);
}

} // namespace

double power(double base, int exponent) {
    double product = 1;
    for (int k = 0; k < exponent; ++k) {
        product *= base;
    }
    return product;
}

double Kernel::operator()(std::span<const double> x, std::span<const double> z) const {
    if (!isRadial()) {
        return ofProduct(dot(x, z));
    }
    double squares = 0;
    for (std::size_t k = 0; k < x.size(); ++k) {
        squares += (x[k] - z[k]) * (x[k] - z[k]);
    }
    return std::exp(-gamma * (type == KernelType::Gaussian ? squares : std::sqrt(squares)));
}

double Kernel::operator()(Vec2 x, Vec2 z) const {
    return (*this)(std::array{x.x, x.y}, std::array{z.x, z.y});
}

double Kernel::ofProduct(double product) const {
    if (type == KernelType::Linear) {
        return product;
    }
    const double inner = gamma * product + coef0;
    return type == KernelType::Sigmoid ? std::tanh(inner) : power(inner, degree);
}

double Monomial::operator()(Vec2 x) const {
    return coefficient * power(x.x, powerX) * power(x.y, powerY);
}

std::vector<Monomial> featureMap(const Kernel& kernel) {
    if (kernel.type == KernelType::Linear) {
        return {{1, 0}, {0, 1}};
    }
    if (kernel.type != KernelType::Polynomial) {
        return {};
    }
    // (γ x₁z₁ + γ x₂z₂ + c)^q = Σ q!/(i! j! k!) γ^(i+j) c^k (x₁z₁)^i (x₂z₂)^j over i + j + k = q.
    std::vector<Monomial> map;
    for (int degree = kernel.coef0 == 0 ? kernel.degree : 0; degree <= kernel.degree; ++degree) {
        const int k = kernel.degree - degree;
        const double scale =
            power(std::sqrt(kernel.gamma), degree) * power(std::sqrt(std::abs(kernel.coef0)), k);
        const int sign = kernel.coef0 < 0 && k % 2 == 1 ? -1 : 1;
        for (int j = 0; j <= degree; ++j) {
            const int i = degree - j;
            const double ways = factorial(kernel.degree) / (factorial(i) * factorial(j) * factorial(k));
            map.push_back({i, j, std::sqrt(ways) * scale, sign});
        }
    }
    return map;
}

} // namespace halfplane
