#include "core/field/kernel_field.h"

#include "core/field/laplacian_field.h"
#include "core/field/smooth_field.h"
#include "core/field/term_sums.h"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

namespace halfplane {
namespace {

using Terms = std::vector<simd::KernelTerm>;

/// Ordered by centre. Terms at one place become one, or none if they cancel.
Terms merged(Terms terms) {
    const auto place = [](const simd::KernelTerm& term) {
        return std::tuple(term.x, term.y, term.offset, term.output);
    };
    std::ranges::sort(terms, {},
                      [&](const simd::KernelTerm& term) { return std::pair(place(term), term.coefficient); });
    for (std::size_t t = 1; t < terms.size(); ++t) {
        if (place(terms[t]) == place(terms[t - 1])) {
            terms[t].coefficient += std::exchange(terms[t - 1].coefficient, 0);
        }
    }
    std::erase_if(terms, [](const simd::KernelTerm& term) { return term.coefficient == 0; });
    return terms;
}

/// Σ |coefficient|, by which an error in the kernel's values may be multiplied.
double totalWeight(const Terms& terms) {
    double total = 0;
    for (const simd::KernelTerm& term : terms) {
        total += std::abs(term.coefficient);
    }
    return total;
}

SmoothField gaussianField(double gamma, Terms terms, double bias, const Grid& grid) {
    // Terms are cut off z widths from their centres, where together they are far smaller than both the bias,
    // which decides the class out there, and the change of f across one pixel.
    const double sigma = 1 / std::sqrt(2 * gamma);
    const double pixel =
        std::min(std::abs(grid.step.x), std::abs(grid.step.y != 0 ? grid.step.y : grid.step.x));
    const double negligible = 1e-5 * std::min(std::abs(bias), 1.0) * std::min(pixel / sigma, 1.0);
    const double z =
        std::sqrt(2 * std::clamp(std::log(totalWeight(terms) / negligible), 16.0, simd::vanishingExponent));
    // Even there a term changes only by a factor e from node to node, so its tail is interpolated well too.
    const double spacing = sigma / z;
    // With no bias the tails run on until they underflow, and interpolation ripples across that edge.
    const double noise = 1e-298 * totalWeight(terms);
    return {{spacing, spacing},
            {bias, noise},
            [gamma, reach = z * sigma, terms = std::move(terms)](const simd::Lattice& lattice) {
                simd::addGaussians(gamma, reach, terms, lattice);
            }};
}

SmoothField sigmoidField(const Kernel& kernel, Terms terms, double bias) {
    Vec2 steepest;
    for (const simd::KernelTerm& term : terms) {
        steepest = {std::max(steepest.x, kernel.gamma * std::abs(term.x)),
                    std::max(steepest.y, kernel.gamma * std::abs(term.y))};
    }
    // |tanh⁽¹²⁾| < 2.7e6, so this step of its argument keeps the whole sum within 1e-7.
    const double weight = totalWeight(terms);
    const double step =
        2 * std::pow(1e-7 / (0.23 * 2.7e6 * std::max(weight, 1.0)), 1.0 / SmoothField::stencil);
    // Mirrored points can cancel everywhere, and what rounding leaves of them is no boundary.
    const double noise = 8 * std::numeric_limits<double>::epsilon() * weight;
    return {{step / steepest.x, step / steepest.y},
            {bias, noise},
            [kernel, terms = std::move(terms)](const simd::Lattice& lattice) {
                simd::addSigmoids(kernel, terms, lattice);
            }};
}

/// Several outputs, each with an evaluator of its own.
class StackedEvaluator : public GridEvaluator {
public:
    StackedEvaluator(std::vector<std::unique_ptr<GridEvaluator>> outputs, int width, double noise)
        : outputs_(std::move(outputs)), width_(width), noise_(noise) {}

    double noise() const override { return noise_; }

    void fill(int firstRow, int rowCount, std::span<float> values) override {
        const std::size_t size = static_cast<std::size_t>(rowCount) * width_;
        for (std::size_t o = 0; o < outputs_.size(); ++o) {
            outputs_[o]->fill(firstRow, rowCount, values.subspan(o * size, size));
        }
    }

private:
    std::vector<std::unique_ptr<GridEvaluator>> outputs_;
    int width_;
    double noise_;
};

} // namespace

KernelField::KernelField(const Kernel& kernel, Terms terms, std::vector<double> biases)
    : kernel_(kernel), terms_(merged(std::move(terms))), biases_(std::move(biases)) {
    for (int output = 0; kernel.isPolynomial() && output < std::ssize(biases_); ++output) {
        polynomials_.emplace_back(kernel, termsOf(output), biases_[output]);
    }
}

Terms KernelField::termsOf(int output) const {
    Terms terms;
    std::ranges::copy_if(terms_, std::back_inserter(terms),
                         [output](const simd::KernelTerm& term) { return term.output == output; });
    return terms;
}

std::vector<double> KernelField::evaluate(std::span<const Vec2> places) const {
    return *evaluateUnless(places, {});
}

std::optional<std::vector<double>> KernelField::evaluateUnless(std::span<const Vec2> places,
                                                               const GiveUp& giveUp) const {
    if (!kernel_.isPolynomial()) {
        return sumTerms(kernel_, terms_, biases_, places, giveUp);
    }
    std::vector<double> values;
    values.reserve(places.size() * polynomials_.size());
    for (const Vec2 place : places) {
        for (const Polynomial& polynomial : polynomials_) {
            values.push_back(polynomial(place));
        }
    }
    return values;
}

std::vector<std::unique_ptr<GridEvaluator>> KernelField::outputsOnGrid(const Grid& grid) const {
    if (kernel_.isPolynomial()) {
        std::vector<std::unique_ptr<GridEvaluator>> evaluators(polynomials_.size());
        std::ranges::transform(polynomials_, evaluators.begin(),
                               [&](const Polynomial& f) { return f.onGrid(grid); });
        return evaluators;
    }
    if (kernel_.type == KernelType::Laplacian) {
        std::vector<std::unique_ptr<GridEvaluator>> evaluators(biases_.size());
        for (int output = 0; output < std::ssize(evaluators); ++output) {
            evaluators[output] = laplaciansOnGrid(kernel_.gamma, termsOf(output), biases_[output], grid);
        }
        return evaluators;
    }
    std::vector<SmoothField> fields(biases_.size());
    for (int output = 0; output < std::ssize(fields); ++output) {
        fields[output] = kernel_.type == KernelType::Gaussian
                             ? gaussianField(kernel_.gamma, termsOf(output), biases_[output], grid)
                             : sigmoidField(kernel_, termsOf(output), biases_[output]);
    }
    return interpolateOnGrid(std::move(fields), grid);
}

std::unique_ptr<GridEvaluator> KernelField::onGrid(const Grid& grid) const {
    // Far from their centres radial kernels leave only the bias. If that is 0 but for rounding, the sign of f
    // changes where their tails sink under the rounding, or underflow, which says nothing about the points.
    const double noise = kernel_.isRadial() ? std::clamp(1e-13 * totalWeight(terms_), 1e-13, 1e-9) : 0;
    return std::make_unique<StackedEvaluator>(outputsOnGrid(grid), grid.width, noise);
}

} // namespace halfplane
