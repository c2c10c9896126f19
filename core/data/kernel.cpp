#include "core/data/kernel.h"

namespace halfplane {
namespace {

double power(double base, int exponent) {
    double product = 1;
    for (int k = 0; k < exponent; ++k) {
        product *= base;
    }
    return product;
}

double factorial(int n) {
    return n < 2 ? 1 : n * factorial(n - 1);
}

} // namespace

double Kernel::operator()(Vec2 x, Vec2 z) const {
    switch (type) {
    case KernelType::Polynomial:
        return power(gamma * dot(x, z) + coef0, degree);
    case KernelType::Gaussian:
        return std::exp(-gamma * dot(x - z, x - z));
    case KernelType::Sigmoid:
        return std::tanh(gamma * dot(x, z) + coef0);
    case KernelType::Linear:
        break;
    }
    return dot(x, z);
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
