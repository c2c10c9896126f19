#include "ui/models/svm/notation.h"

namespace halfplane {
namespace {

/// `scaled` is γ times the kernel's argument, and `affine` is that plus c.
Formula kernelFormula(KernelType type, const Formula& argument, const Formula& scaled, const Formula& affine,
                      const Formula& degree) {
    switch (type) {
    case KernelType::Polynomial:
        return tex(u"(#1)^{#2}", {affine, degree});
    case KernelType::Gaussian:
    case KernelType::Laplacian:
        return tex(u"\\exp(-#1)", {scaled});
    case KernelType::Sigmoid:
        return tex(u"\\tanh(#1)", {affine});
    case KernelType::Linear:
        break;
    }
    return argument;
}

} // namespace

Formula kernelArgument(KernelType type, const Formula& x, const Formula& z) {
    return tex(type == KernelType::Gaussian ? u"\\|#1 - #2\\|^2" : u"#1^\\top #2", {x, z});
}

Formula kernelSymbols(KernelType type, const Formula& x, const Formula& z) {
    const Formula argument = kernelArgument(type, x, z);
    return kernelFormula(type, argument, tex(u"\\gamma #1", {argument}),
                         tex(u"\\gamma \\, #1 + c", {argument}), tex(u"q"));
}

Formula kernelOf(const Kernel& kernel, const Formula& argument) {
    const Formula scaled =
        std::abs(kernel.gamma - 1) < 1e-12 ? argument : tex(u"#1 #2", {number(kernel.gamma), argument});
    std::vector<Formula> affine{scaled};
    if (kernel.coef0 != 0) {
        affine.push_back(number(kernel.coef0));
    }
    return kernelFormula(kernel.type, argument, scaled, sumOf(affine), integer(kernel.degree));
}

Formula boundSymbol(const TwoClassProblem& problem, QStringView index) {
    return isWeighted(problem) ? tex(u"C_{#1}", {tex(index)}) : tex(u"C");
}

Formula longSymbolicSum(std::span<const double> coefficients, const FormulaAt& term) {
    const std::vector<int> shown = shownTerms(coefficients);
    std::vector<Formula> terms(shown.size());
    std::ranges::transform(shown, terms.begin(), term);
    if (shown.size() < coefficients.size()) {
        terms.push_back(otherTerms(tex(u"\\cdots"), std::ssize(coefficients) - std::ssize(shown)));
    }
    return sumOf(terms);
}

Formula SvmNotation::of(QStringView source, int i) const {
    return tex(source, {integer(subject(i).index + 1)}).about(subject(i));
}

Formula SvmNotation::label(int i) const {
    return integer(machine_.problem().y[i] > 0 ? 1 : -1).about(subject(i));
}

Formula SvmNotation::kernelSum(int i) const {
    Formula total = number(machine_.kernelSum(i));
    if (machine_.summary().freeCount + machine_.summary().boundedCount > fewTerms) {
        return total;
    }
    const TwoClassProblem& problem = machine_.problem();
    std::vector<Formula> terms;
    for (const int s : machine_.supportVectors()) {
        terms.push_back(tex(u"#1 \\cdot #2", {value(machine_.alpha()[s] * problem.y[s], s),
                                              number(problem.kernel(problem.x(s), problem.x(i)))}));
    }
    // On badly scaled data the solver's running sum drifts from a fresh one, and it is the one in use.
    return Equation({}, sumOf(terms), number(machine_.kernelSum(i), 10)).holds() ? sumOf(terms) : total;
}

Formula SvmNotation::wSquared() const {
    return satisfiesMercer(machine_.problem().kernel)
               ? tex(u"\\|\\mathbf{w}\\|^2")
               : tex(u"\\sum_{s,t} \\alpha_s \\alpha_t y_s y_t K_{st}");
}

std::vector<Block> SvmNotation::bias() const {
    const MachineSummary& summary = machine_.summary();
    if (summary.freeCount == 0) {
        const auto [low, high] = std::minmax(summary.allowed.low, summary.allowed.high);
        return {Paragraph{words(
                    summary.allowed.violation() <= 0
                        ? tr("No support vector is free, so b is the middle of the interval that KKT allows.")
                        : tr("No support vector is free, so b lies midway between the two limits that KKT "
                             "sets on it."))},
                Equation(tex(u"b"), tex(u"\\frac{#1 + #2}{2}", {number(low), number(high)}), summary.b)};
    }
    const int listed = summary.freeCount <= fewTerms ? summary.freeCount : 2;
    std::vector<Formula> terms;
    double rest = summary.freeSum;
    for (int s = 0; std::ssize(terms) < listed; ++s) {
        if (machine_.kktCase(s) == KktCase::Free) {
            terms.push_back(value(machine_.biasFrom(s), s));
            rest -= machine_.biasFrom(s);
        }
    }
    if (listed < summary.freeCount) {
        terms.push_back(otherTerms(number(rest), summary.freeCount - listed));
    }
    return {Equation(tex(u"b = \\frac{1}{|S|} \\sum_{s \\in S} (y_s - \\sum_t \\alpha_t y_t K_{ts})"),
                     tex(u"\\frac{#1}{#2}", {sumOf(terms), integer(summary.freeCount)}), summary.b),
            Paragraph{words(tr("%1 holds the free support vectors, which should lie on the margin."),
                            {tex(u"S")})}};
}

Equation SvmNotation::softPrimal() const {
    const TwoClassProblem& problem = machine_.problem();
    const MachineSummary& summary = machine_.summary();
    // P counts even what the tolerance leaves of 1 − y f at points whose ξ is shown as 0.
    double shownSlack = 0;
    double positiveLoss = 0;
    double negativeLoss = 0;
    for (int s = 0; s < problem.size(); ++s) {
        shownSlack += machine_.slack(s);
        (problem.y[s] > 0 ? positiveLoss : negativeLoss) +=
            std::max(0.0, problem.y[s] * (machine_.biasFrom(s) - summary.b));
    }
    const bool addsUp = summary.slackSum - shownSlack <= 1e-4 * shownSlack + 1e-12;
    const Formula loss = tex(addsUp ? u"\\xi_s" : u"\\max(0, 1 - y_s f(\\mathbf{x}_s))");
    const Formula squared = number(summary.wSquared);
    if (isWeighted(problem)) {
        return {tex(u"P = \\tfrac12 #1 + \\sum_s C_s #2", {wSquared(), loss}),
                tex(u"\\tfrac12 \\cdot #1 + #2 \\cdot #3 + #4 \\cdot #5",
                    {squared, number(problem.positiveC), number(positiveLoss), number(problem.negativeC),
                     number(negativeLoss)}),
                *summary.primal};
    }
    return {
        tex(u"P = \\tfrac12 #1 + C \\sum_s #2", {wSquared(), loss}),
        tex(u"\\tfrac12 \\cdot #1 + #2 \\cdot #3", {squared, number(problem.c), number(summary.slackSum)}),
        *summary.primal};
}

std::vector<Block> SvmNotation::objectives() const {
    const MachineSummary& summary = machine_.summary();
    const Formula squared = number(summary.wSquared);
    std::vector<Block> blocks{Equation(tex(u"Q = \\sum_s \\alpha_s - \\tfrac12 #1", {wSquared()}),
                                       tex(u"#1 - \\tfrac12 \\cdot #2", {number(summary.alphaSum), squared}),
                                       summary.dual)};
    if (!summary.primal) {
        blocks.emplace_back(Paragraph{words(
            tr("Some point is not yet on its own side, so the primal has no feasible value and no gap."))});
        return blocks;
    }
    if (machine_.problem().hardMargin()) {
        blocks.emplace_back(Equation(
            tex(u"P = \\frac{#1}{2 \\rho^2}", {wSquared()}),
            tex(u"\\frac{#1}{2 \\cdot #2^2}", {squared, number(summary.leastMargin)}), *summary.primal));
        blocks.emplace_back(Paragraph{words(tr("Dividing %1 by %2 meets every constraint."),
                                            {tex(u"f"), tex(u"\\rho = \\min_s y_s f(\\mathbf{x}_s)")})});
    } else {
        blocks.emplace_back(softPrimal());
    }
    blocks.emplace_back(Equation(joined({words(tr("duality gap")), tex(u"= P - Q")}),
                                 tex(u"#1 - #2", {number(*summary.primal), number(summary.dual)}),
                                 *summary.gap()));
    return blocks;
}

Paragraph SvmNotation::conventions() const {
    const Frame& frame = focus_.frame;
    QString text = tr("%1 has %2 and %3 has %4.");
    const bool standardised = frame.scene.calibration.standardised;
    if (standardised &&
        std::ranges::any_of(frame.scene.data.encoder().inputs(), &Encoder::Input::isIndicator)) {
        text = tr("%1 has %2 and %3 has %4. Numbers are standardised, and categories are coded as 0 or 1.");
    } else if (standardised) {
        // With more than two inputs the plot may follow a slanted plane, whose axes are standardised too.
        text = frame.problem->inputCount() > 2
                   ? tr("%1 has %2 and %3 has %4. Inputs are standardised.")
                   : tr("%1 has %2 and %3 has %4. Coordinates are standardised, unlike those on the axes.");
    }
    return {words(text, {words(frame.classTitle(machine_.problem().positiveClass)), tex(u"y = +1"),
                         words(frame.classTitle(machine_.problem().negativeClass)), tex(u"y = -1")})};
}

std::vector<Block> SvmNotation::classBounds() const {
    const TwoClassProblem& pair = machine_.problem();
    if (!isWeighted(pair)) {
        return {};
    }
    const Problem& whole = *focus_.frame.problem;
    const auto bound = [&](QStringView sign, double y, double value) {
        return Equation(tex(u"C_{#1} = C \\frac{m}{k \\, m_{#1}}", {tex(sign)}),
                        tex(u"#1 \\cdot \\frac{#2}{#3 \\cdot #4}",
                            {number(pair.c), integer(whole.training.size()), integer(whole.classCount()),
                             integer(std::ranges::count(pair.y, y))}),
                        value);
    };
    return {Paragraph{words(tr("Each point's bound %1 is that of its class, so that all %2 classes of the %3 "
                               "points weigh the same:"),
                            {tex(u"C_i"), tex(u"k"), tex(u"m")})},
            bound(u"+", 1, pair.positiveC), bound(u"-", -1, pair.negativeC)};
}

void append(Card& card, const std::vector<Block>& blocks) {
    card.blocks.insert(card.blocks.end(), blocks.begin(), blocks.end());
}

} // namespace halfplane
