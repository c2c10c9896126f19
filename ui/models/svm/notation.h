#pragma once

#include "ui/explain/card.h"
#include "ui/explain/long_sum.h"
#include "ui/models/svm/focus.h"

namespace halfplane {

/// The right side of K(x, z) = …, in symbols.
Formula kernelSymbols(KernelType type, const Formula& x, const Formula& z);

/// All that a kernel asks of two points: ‖x − z‖² for a Gaussian, ‖x − z‖ for a Laplacian, and otherwise xᵀz.
Formula kernelArgument(KernelType type, const Formula& x, const Formula& z);

/// The kernel of that, with its own numbers.
Formula kernelOf(const Kernel& kernel, const Formula& argument);

/// A multiplier's bound: C, or with class weights its own, as in Cᵢ. Under ν it is 1.
Formula boundSymbol(const MachineProblem& problem, QStringView index = u"i");

/// The number of an equation in the book, which has neither ν-SVM nor one-class.
QString bookNumber(const MachineProblem& problem, const QString& ofC, const QString& ofRegression = {});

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

    /// The weight of K(x, xₛ) in f, such as αₛ yₛ, and the constant of f.
    Formula coefficientSymbol(QStringView index = u"s") const;
    Formula biasSymbol() const;

    /// Σ αₛ yₛ K(xₛ, xᵢ): term by term if there are few, and otherwise one number.
    Formula kernelSum(int i) const;

    /// ‖w‖², or the double sum that stands in its place when the kernel has no w. A ν-SVM's is ‖v‖²,
    /// as v = ρ w.
    Formula wSquared() const;

    /// b, and where it comes from.
    std::vector<Block> bias() const;
    /// The dual, the primal and the gap between them.
    std::vector<Block> objectives() const;

    /// What the signs and the targets are, and whether coordinates are standardised.
    Paragraph conventions() const;
    /// Nothing if the kernel is an inner product.
    std::vector<Block> mercerWarning() const;

    /// How class weights give each class its bound; nothing without them.
    std::vector<Block> classBounds() const;

private:
    std::vector<Block> biasAndMargin() const;
    Equation dual() const;
    Equation softPrimal() const;

    const SvmFocus& focus_;
    const Machine& machine_;
};

void append(Card& card, const std::vector<Block>& blocks);

} // namespace halfplane
