#pragma once

#include "core/data/kernel.h"
#include "core/field/classifier.h"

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
    KernelExpansion(const Kernel& kernel, std::span<const Vec2> centres, std::vector<KernelSum> sums,
                    const DecisionRule& rule = {});

    DecisionRule rule() const override { return m_rule; }
    std::vector<double> evaluate(std::span<const Vec2> positions) const override;
    std::unique_ptr<GridEvaluator> onGrid(const Grid& grid) const override;

    const Kernel& kernel() const { return m_kernel; }
    /// Only the centres in use; the terms of sums() index these.
    const std::vector<Vec2>& centres() const { return m_centres; }
    const std::vector<KernelSum>& sums() const { return m_sums; }

private:
    Kernel m_kernel;
    std::vector<Vec2> m_centres;
    std::vector<KernelSum> m_sums;
    DecisionRule m_rule;
};

} // namespace halfplane
