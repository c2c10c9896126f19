#include "core/svm/options.h"

#include <algorithm>

namespace halfplane {
namespace {

// Wide enough for the γ of unscaled data in any everyday unit.
constexpr double minGamma = 1e-18;
constexpr double maxGamma = 1e18;

} // namespace

const OptionTable<SvmOptions>& SvmOptions::table() {
    static const auto options =
        OptionTable<SvmOptions>()
            .choice("kernel", &SvmOptions::kernel, {"linear", "poly", "gauss", "sigmoid"})
            .number("C", &SvmOptions::c, 1e-9, 1e12)
            .flag("hard-margin", &SvmOptions::hardMargin)
            .number("gamma", &SvmOptions::gamma, minGamma, maxGamma)
            .number("degree", &SvmOptions::degree, 1, maxDegree)
            .number("coef0", &SvmOptions::coef0, -1e6, 1e6)
            .number("tol", &SvmOptions::tolerance, 1e-12, 1)
            .number("max-steps", &SvmOptions::maxSteps, 1, 1e12)
            .choice("class-weight", &SvmOptions::classWeight,
                    {classWeightNames.begin(), classWeightNames.end()});
    return options;
}

SvmOptions SvmOptions::completed(const Problem& problem) const {
    SvmOptions options = *this;
    // Table 6.1 asks for c < 0. Well below 0, tanh is convex over most pairs, and acts much like a Gaussian.
    const bool sigmoid = kernel == KernelType::Sigmoid;
    const double derived = sigmoid ? problem.derivedSigmoidGamma : problem.derivedGamma;
    options.gamma = gamma.value_or(std::clamp(derived, minGamma, maxGamma));
    options.coef0 = coef0.value_or(sigmoid ? -2 : 1);

    // A point takes part in one machine for each other class. Counting points in thousands keeps the cap a
    // round number that an edit seldom changes.
    const Step thousands = Step{problem.training.size()} * std::max(1, problem.classCount() - 1) / 1000;
    options.maxSteps = maxSteps.value_or(2'000'000 + 5'000'000 * thousands);
    return options;
}

bool satisfiesMercer(const Kernel& kernel) {
    if (kernel.type == KernelType::Polynomial) {
        // With degree 1, c is a constant that cancels, since Σ α y = 0.
        return kernel.coef0 >= 0 || kernel.degree == 1;
    }
    return kernel.type != KernelType::Sigmoid;
}

} // namespace halfplane
