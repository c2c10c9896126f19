#pragma once

#include "core/data/class_weights.h"
#include "core/data/kernel.h"
#include "core/data/problem.h"
#include "core/learner/learner.h"
#include "core/learner/option_table.h"

#include <optional>

namespace halfplane {

struct SvmOptions {
    KernelType kernel = KernelType::Gaussian;
    double c = 10;
    bool hardMargin = false;     ///< C = ∞, whatever `c` says.
    std::optional<double> gamma; ///< By default the problem's derived γ.
    int degree = 3;
    std::optional<double> coef0;                 ///< By default −2 for the sigmoid kernel, and otherwise 1.
    double tolerance = 1e-3;                     ///< For the worst KKT violation of any pair.
    std::optional<Step> maxSteps;                ///< By default it grows with the problem.
    ClassWeight classWeight = ClassWeight::None; ///< A class's weight multiplies its C.

    static const OptionTable<SvmOptions>& table();

    /// With a value for every optional member.
    SvmOptions completed(const Problem& problem) const;

    /// Of completed options.
    Kernel kernelFunction() const { return {{kernel, gamma.value(), degree, coef0.value()}}; }
};

/// Whether K is an inner product of features on any points. If it is not, there is no ‖w‖ and no hard margin.
bool satisfiesMercer(const Kernel& kernel);

} // namespace halfplane
