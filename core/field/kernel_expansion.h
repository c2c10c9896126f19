#pragma once

#include "core/data/kernel.h"
#include "core/field/give_up.h"
#include "core/field/polynomial.h"

#include <memory>
#include <span>
#include <vector>

namespace halfplane {

/// One output, f(x) = Σ coefficient · K(x, centre) + bias (6.24).
struct KernelSum {
    struct Term {
        int centre = 0;         ///< An index into the expansion's centres.
        double coefficient = 0; ///< α y
    };

    std::vector<Term> terms;
    double bias = 0;
};

/// Sums of one kernel over shared centres: a support vector machine, or several that vote.
class KernelExpansion : public Classifier {
public:
    /// There is one sum for each output of the rule. Centres that no term names, and terms whose coefficient
    /// is 0, cost nothing later, so `centres` may well be all the training points.
    KernelExpansion(const Kernel& kernel, std::span<const Vec2> centres, const std::vector<KernelSum>& sums,
                    const DecisionRule& rule = {});

    DecisionRule rule() const override { return rule_; }
    std::vector<double> evaluate(std::span<const Vec2> positions) const override;
    std::optional<std::vector<double>> evaluateUnless(std::span<const Vec2> positions,
                                                      const GiveUp& giveUp) const;
    std::unique_ptr<GridEvaluator> onGrid(const Grid& grid) const override;

    const Kernel& kernel() const { return kernel_; }
    /// The centres that some term uses: the support vectors.
    const std::vector<Vec2>& centres() const { return centres_; }

private:
    std::vector<simd::KernelTerm> termsOf(int output) const;
    std::vector<std::unique_ptr<GridEvaluator>> outputsOnGrid(const Grid& grid) const;

    Kernel kernel_;
    DecisionRule rule_;
    std::vector<Vec2> centres_;
    std::vector<simd::KernelTerm> terms_; ///< Those with one centre are neighbours.
    std::vector<double> biases_;
    std::vector<Polynomial> polynomials_; ///< Each output, if the kernel is linear or polynomial.
};

} // namespace halfplane
