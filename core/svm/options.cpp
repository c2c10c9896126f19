#include "core/svm/options.h"

#include "core/data/limits.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace halfplane {
namespace {

// Wide enough for the γ of unscaled data in any everyday unit.
constexpr double minGamma = 1e-18;
constexpr double maxGamma = 1e18;

double defaultGamma(KernelType kernel, const Problem& problem) {
    if (kernel == KernelType::Sigmoid) {
        return problem.derivedSigmoidGamma;
    }
    // The Laplacian then falls to 1/e at the same distance as the Gaussian.
    return kernel == KernelType::Laplacian ? std::sqrt(problem.derivedGamma) : problem.derivedGamma;
}

/// About a fifth of the target's deviation. In the model's space it is one of … 0.1, 0.14, 0.2, 0.28 …, so
/// that an edit seldom changes it.
double defaultEpsilon(const Problem& problem) {
    const std::vector<double>& values = problem.training.values;
    const double count = std::max(1.0, static_cast<double>(values.size()));
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    const double squares = std::accumulate(values.begin(), values.end(), 0.0, [mean](double sum, double y) {
        return sum + (y - mean) * (y - mean);
    });
    const double spread = std::sqrt(squares / count);
    const bool varies = spread > 1e-12 * std::abs(mean);
    const int halfOctaves = varies ? static_cast<int>(std::lround(2 * std::log2(spread))) : 0;
    return problem.target.deviation * (halfOctaves % 2 == 0 ? std::ldexp(0.2, halfOctaves / 2)
                                                            : std::ldexp(0.28, (halfOctaves - 1) / 2));
}

/// Cut to two digits.
double defaultNu(const Problem& problem) {
    const double half = largestNu(problem) / 2;
    const double unit = std::pow(10, 1 - std::floor(std::log10(half)));
    return std::floor(half * unit) / unit;
}

} // namespace

const OptionTable<SvmOptions>& SvmOptions::table() {
    static const auto options =
        OptionTable<SvmOptions>()
            .choice("kernel", &SvmOptions::kernel, {"linear", "poly", "gauss", "sigmoid", "laplace"})
            .number("C", &SvmOptions::c, 1e-9, 1e12)
            .flag("hard-margin", &SvmOptions::hardMargin)
            .number("gamma", &SvmOptions::gamma, minGamma, maxGamma)
            .number("degree", &SvmOptions::degree, 1, maxDegree)
            .number("coef0", &SvmOptions::coef0, -1e6, 1e6)
            .number("tol", &SvmOptions::tolerance, 1e-12, 1)
            .number("max-steps", &SvmOptions::maxSteps, 1, 1e12)
            .choice("class-weight", &SvmOptions::classWeight,
                    {classWeightNames.begin(), classWeightNames.end()})
            .choice("form", &SvmOptions::form, {"c", "nu", "one-class"})
            .number("nu", &SvmOptions::nu, 1e-6, 1)
            .number("epsilon", &SvmOptions::epsilon, 0, maxCoordinate)
            .number("sigma", &SvmOptions::sigma, minGamma, maxGamma);
    return options;
}

SvmOptions SvmOptions::completed(const Problem& problem) const {
    SvmOptions options = *this;
    // Table 6.1 asks for c < 0. Well below 0, tanh is convex over most pairs, and acts much like a Gaussian.
    const bool sigmoid = kernel == KernelType::Sigmoid;
    const bool laplacian = kernel == KernelType::Laplacian;
    double usual = defaultGamma(kernel, problem);
    if (sigma && KernelParameters{kernel}.isRadial()) {
        usual = laplacian ? 1 / *sigma : 1 / (2 * *sigma * *sigma);
    }
    options.gamma = gamma.value_or(std::clamp(usual, minGamma, maxGamma));
    if (gamma || !sigma) {
        options.sigma = std::clamp(laplacian ? 1 / *options.gamma : 1 / std::sqrt(2 * *options.gamma),
                                   minGamma, maxGamma);
    }
    options.coef0 = coef0.value_or(sigmoid ? -2 : 1);

    // A point takes part in one machine for each other class. Counting points in thousands keeps the cap a
    // round number that an edit seldom changes.
    const Step thousands = Step{problem.training.size()} * std::max(1, problem.classCount() - 1) / 1000;
    options.maxSteps = maxSteps.value_or(2'000'000 + 5'000'000 * thousands);
    if (!nu) {
        options.nu = form == SvmForm::OneClass ? 0.1 : defaultNu(problem);
    }
    options.epsilon = epsilon.value_or(defaultEpsilon(problem));
    return options;
}

bool SvmOptions::canLearn(const Problem& problem) const {
    if (problem.task == Task::Fit && (form != SvmForm::C || hardMargin)) {
        return false;
    }
    return form == SvmForm::OneClass ? problem.training.size() >= 2 : problem.learnable();
}

double largestNu(const Problem& problem) {
    std::vector<int> sizes(problem.classCount());
    for (const int c : problem.training.classes) {
        ++sizes[c];
    }
    if (sizes.size() < 2) {
        return 1;
    }
    const auto [least, most] = std::ranges::minmax(sizes);
    return 2.0 * least / (least + most);
}

bool satisfiesMercer(const Kernel& kernel) {
    if (kernel.type == KernelType::Polynomial) {
        // With degree 1, c is a constant that cancels, since Σ α y = 0.
        return kernel.coef0 >= 0 || kernel.degree == 1;
    }
    return kernel.type != KernelType::Sigmoid;
}

} // namespace halfplane
