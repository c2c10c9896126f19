#pragma once

#include "ui/explain/card.h"
#include "ui/explain/long_sum.h"
#include "ui/models/svm/focus.h"

namespace halfplane {

/// The right side of K(x, z) = …, in symbols.
Formula kernelSymbols(KernelType type, const Formula& x, const Formula& z);

/// All that a kernel asks of two points: ‖x − z‖² for a Gaussian, and otherwise xᵀz.
Formula kernelArgument(KernelType type, const Formula& x, const Formula& z);

/// The kernel of that, with its own numbers.
Formula kernelOf(const Kernel& kernel, const Formula& argument);

/// A multiplier's bound: C, or with class weights its own, as in Cᵢ.
Formula boundSymbol(const TwoClassProblem& problem, QStringView index = u"i");

/// A longSum() of terms with unknowns in them, chosen by their coefficients. Dots stand for the rest.
Formula longSymbolicSum(std::span<const double> coefficients, const FormulaAt& term);

/// How the cards write the points and sums of one machine.
class SvmNotation {
    Q_DECLARE_TR_FUNCTIONS(SvmNotation)

public:
    /// Sums of up to this many terms are written out.
    static constexpr int fewTerms = 4;

    SvmNotation(const SvmFocus& focus, const Machine& machine) : focus_(focus), machine_(machine) {}

    Subject subject(int i) const { return Subject::point(focus_.userPoint(machine_, i)); }
    /// A symbol with the point's number for #1, lit with the point.
    Formula of(QStringView source, int i) const;
    /// One of the point's numbers, lit with it.
    Formula value(double value, int i, int digits = 3) const {
        return number(value, digits).about(subject(i));
    }
    Formula label(int i) const;
    Formula position(int i) const { return longVector(machine_.problem().x(i)).about(subject(i)); }

    /// Σ αₛ yₛ K(xₛ, xᵢ): term by term if there are few, and otherwise one number.
    Formula kernelSum(int i) const;

    /// ‖w‖², or the double sum that stands in its place when the kernel has no w.
    Formula wSquared() const;

    /// b, and where it comes from.
    std::vector<Block> bias() const;
    /// The dual, the primal and the gap between them.
    std::vector<Block> objectives() const;

    /// Which class has which y, and whether coordinates are standardised.
    Paragraph conventions() const;
    /// How class weights give each class its bound; nothing without them.
    std::vector<Block> classBounds() const;

private:
    Equation softPrimal() const;

    const SvmFocus& focus_;
    const Machine& machine_;
};

void append(Card& card, const std::vector<Block>& blocks);

} // namespace halfplane
