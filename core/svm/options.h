#pragma once

#include "core/data/class_weights.h"
#include "core/data/kernel.h"
#include "core/data/problem.h"
#include "core/learner/learner.h"
#include "core/learner/option_table.h"

#include <optional>

namespace halfplane {

/// The machines that classify. A fit is always ε-SVR, which needs the form C and a soft margin.
enum class SvmForm { C, Nu, OneClass };

struct SvmOptions {
    KernelType kernel = KernelType::Gaussian;
    double c = 10;
    bool hardMargin = false;     ///< C = ∞, whatever `c` says.
    std::optional<double> gamma; ///< By default the problem's derived γ, or its root for the Laplacian.
    int degree = 3;
    std::optional<double> coef0;                 ///< By default −2 for the sigmoid kernel, and otherwise 1.
    double tolerance = 1e-3;                     ///< For the worst KKT violation of any pair.
    std::optional<Step> maxSteps;                ///< By default it grows with the problem.
    ClassWeight classWeight = ClassWeight::None; ///< A class's weight multiplies its C.
    SvmForm form = SvmForm::C;     ///< Only a C-SVM that classifies has a hard margin or class weights.
    std::optional<double> nu;      ///< By default half of largestNu(), and 0.1 for one class.
    std::optional<double> epsilon; ///< In the target's own units; by default about a fifth of its deviation.
    std::optional<double> sigma;   ///< The width of a radial kernel, which sets γ unless that is given.

    static const OptionTable<SvmOptions>& table();

    /// With a value for every optional member.
    SvmOptions completed(const Problem& problem) const;

    bool canLearn(const Problem& problem) const;

    /// Of completed options.
    Kernel kernelFunction() const { return {{kernel, gamma.value(), degree, coef0.value()}}; }
};

/// Each class of a pair must carry half of Σ α = ν m with α ≤ 1, so ν ≤ 2 min(m₊, m₋)/m for every pair.
double largestNu(const Problem& problem);

/// Whether K is an inner product of features on any points. If it is not, there is no ‖w‖ and no hard margin.
bool satisfiesMercer(const Kernel& kernel);

} // namespace halfplane
