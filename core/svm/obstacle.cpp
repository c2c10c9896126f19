#include "core/svm/obstacle.h"

namespace halfplane {
namespace {

/// The degrees of the monomials that span a feature space. The constant is left to the bias.
struct Degrees {
    int lowest = 1;
    int highest = 1;
};

Degrees degreesOf(const Kernel& kernel) {
    if (kernel.type == KernelType::Linear) {
        return {};
    }
    return {kernel.coef0 == 0 ? kernel.degree : 1, kernel.degree};
}

/// There are binom(d + q − 1, q) of degree q.
double monomialCount(int inputCount, Degrees degrees) {
    double count = 0;
    double ofDegree = 1;
    for (int degree = 1; degree <= degrees.highest; ++degree) {
        ofDegree = ofDegree * (inputCount + degree - 1) / degree;
        count += degree >= degrees.lowest ? ofDegree : 0;
    }
    return count;
}

/// Appends `factor` times each monomial of this degree in x, by falling power of its first input.
void appendMonomials(std::span<const double> x, int degree, double factor, std::vector<double>& values) {
    if (degree == 0) {
        values.push_back(factor);
        return;
    }
    for (std::size_t first = 0; first < x.size(); ++first) {
        for (int exponent = degree; exponent > 0; --exponent) {
            appendMonomials(x.subspan(first + 1), degree - exponent, factor * power(x[first], exponent),
                            values);
        }
    }
}

/// The points in the space of plain monomials: the kernel's coefficients would only add rounding.
LabelledRows mappedRows(const DualProblem& problem, Degrees degrees) {
    LabelledRows rows{static_cast<int>(monomialCount(problem.inputCount(), degrees))};
    rows.values.reserve(static_cast<std::size_t>(rows.dimension) * problem.size());
    for (int i = 0; i < problem.size(); ++i) {
        for (int degree = degrees.lowest; degree <= degrees.highest; ++degree) {
            appendMonomials(problem.point(i), degree, 1, rows.values);
        }
        rows.positive.push_back(problem.y[i] > 0);
    }
    return rows;
}

} // namespace

std::vector<HullShare> findObstacle(const DualProblem& problem, const GiveUp& giveUp, double share) {
    if (!problem.hardMargin() || givesUp(giveUp)) {
        return {};
    }
    std::vector<HullShare> samePlace = contradiction(mappedRows(problem, {}));
    // Nothing else stops a radial kernel: its Gram matrix on distinct points has full rank.
    if (!samePlace.empty() || !problem.kernel.isPolynomial()) {
        return samePlace;
    }
    const Degrees degrees = degreesOf(problem.kernel);
    const double features = monomialCount(problem.inputCount(), degrees);
    if (features > maxInputs || features * problem.size() > maxValues) {
        return {};
    }
    return testSeparability(mappedRows(problem, degrees), giveUp, share).shares;
}

} // namespace halfplane
