#pragma once

#include "core/field/kernel_expansion.h"
#include "core/svm/machine_problem.h"
#include "core/svm/summary.h"

#include <memory>
#include <optional>

namespace halfplane {

/// Where a multiplier lies, and so what KKT (6.41) asks of its point. C is its own bound.
enum class KktCase {
    Zero,    ///< α = 0, so y f ≥ 1: no support vector.
    Free,    ///< 0 < α < C, so y f = 1.
    Bounded, ///< α = C, so y f ≤ 1.
};

/// A machine at one step. Its multipliers are numbered as in problem().
class Machine {
public:
    Machine(std::shared_ptr<const MachineProblem> problem, std::shared_ptr<const DualPoint> point,
            Status status, bool precisionExhausted);

    const MachineProblem& problem() const { return *problem_; }
    const MachineSummary& summary() const { return summary_; }
    Status status() const { return status_; }
    /// With StepLimit: rounding stopped it, so a higher cap would not help.
    bool precisionExhausted() const { return precisionExhausted_; }

    const std::vector<double>& alpha() const { return point_->alpha; }
    /// f = scale() · (Σ α y K + b). It is 1 but for a ν-SVM with a margin, where it is 1/ρ, as in LIBSVM, so
    /// that the margins lie at f = ±1. Only alpha(), summary(), kernelSum() and biasFrom() are not scaled.
    double scale() const { return scale_; }

    /// Whether f = ±1 marks a margin. A ν-SVM has none while ρ ≤ 0.
    bool hasMargin() const { return problem_->is(Formulation::C) || summary_.rho > problem_->leastRho(); }

    /// The weight of K(x, xᵢ) in f, and its constant. For regression the weight is α̂ − α, and i is a point.
    double coefficient(int i) const;
    double bias() const { return scale_ * summary_.b; }

    /// Σ αₛ yₛ K(xᵢ, xₛ)
    double kernelSum(int i) const { return problem_->y[i] * problem_->linear[i] - point_->u[i]; }

    /// The bias that would put point i on its margin; for a ν-SVM, that less y ρ.
    double biasFrom(int i) const { return point_->u[i]; }

    double output(int i) const {
        return scale_ * (problem_->y[i] * problem_->linear[i] + (summary_.b - point_->u[i]));
    }
    double functionalMargin(int i) const { return problem_->y[i] * output(i); }

    /// By how much y f misses what multiplier i's constraint asks; for a C-SVM, 1 − y f.
    double shortfall(int i) const {
        return problem_->linear[i] + scale_ * summary_.rho - functionalMargin(i);
    }

    /// ξ. Where α < C and KKT holds, what is left of the shortfall is the solver's tolerance, and no slack.
    double slack(int i) const {
        return kktCase(i) != KktCase::Bounded && meetsKkt(i) ? 0 : std::max(0.0, shortfall(i));
    }

    KktCase kktCase(int i) const;
    /// Whether y f(xᵢ) is what its case asks, to within the tolerance.
    bool meetsKkt(int i) const;

    /// The lowest and the highest f(xᵢ).
    std::pair<double, double> outputRange() const;

    /// The points with a coefficient, in ascending order.
    std::vector<int> supportVectors() const;
    /// w = Σ α y x (6.9), for the linear kernel only.
    std::optional<std::vector<double>> w() const;
    /// ‖w‖ in feature space: 0 if within rounding of it, and empty if the kernel breaks Mercer's condition.
    std::optional<double> norm() const;
    /// 2/‖w‖ (6.4), if there is one.
    std::optional<double> marginWidth() const;

    struct PolynomialTerm {
        int powerX = 0;
        int powerY = 0;
        double coefficient = 0;
    };
    /// f(x) multiplied out, constant first, for a linear or polynomial kernel of two inputs. Terms that
    /// cancel are left out.
    std::optional<std::vector<PolynomialTerm>> polynomial() const;

    /// f(x), over the centres problem().inputs.
    KernelSum decisionFunction() const;

private:
    std::shared_ptr<const MachineProblem> problem_;
    std::shared_ptr<const DualPoint> point_;
    MachineSummary summary_;
    double scale_;
    Status status_;
    bool precisionExhausted_;
};

/// One machine for each pair of classes, in the order of DecisionRule, or a single one.
class SvmModel : public KernelExpansion {
public:
    explicit SvmModel(std::vector<Machine> machines);

    const std::vector<Machine>& machines() const { return machines_; }
    /// The points that are a support vector of any machine.
    int supportVectorCount() const { return centreCount(); }

private:
    std::vector<Machine> machines_;
};

} // namespace halfplane
