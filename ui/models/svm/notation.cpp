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
    if (type == KernelType::Laplacian) {
        return tex(u"\\|#1 - #2\\|", {x, z});
    }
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

Formula boundSymbol(const MachineProblem& problem, QStringView index) {
    if (problem.is(Formulation::Nu) || problem.is(Formulation::OneClass)) {
        return tex(u"1");
    }
    return isWeighted(problem) ? tex(u"C_{#1}", {tex(index)}) : tex(u"C");
}

QString bookNumber(const MachineProblem& problem, const QString& ofC, const QString& ofRegression) {
    if (problem.is(Formulation::C)) {
        return ofC;
    }
    return problem.is(Formulation::Regression) ? ofRegression : QString();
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

Formula SvmNotation::coefficientSymbol(QStringView index) const {
    const MachineProblem& problem = machine_.problem();
    if (!problem.hasTwoClasses()) {
        return tex(problem.is(Formulation::OneClass) ? u"\\alpha_{#1}"
                                                     : u"(\\hat{\\alpha}_{#1} - \\alpha_{#1})",
                   {tex(index)});
    }
    const bool scaled = problem.is(Formulation::Nu) && machine_.hasMargin();
    return tex(scaled ? u"(\\alpha_{#1} y_{#1} / \\rho)" : u"\\alpha_{#1} y_{#1}", {tex(index)});
}

Formula SvmNotation::biasSymbol() const {
    return tex(machine_.problem().is(Formulation::Nu) && machine_.hasMargin() ? u"b / \\rho" : u"b");
}

Formula SvmNotation::kernelSum(int i) const {
    Formula total = number(machine_.kernelSum(i));
    if (machine_.summary().freeCount + machine_.summary().boundedCount > fewTerms) {
        return total;
    }
    const MachineProblem& problem = machine_.problem();
    std::vector<Formula> terms;
    for (const int s : machine_.supportVectors()) {
        terms.push_back(tex(u"#1 \\cdot #2", {value(machine_.coefficient(s) / machine_.scale(), s),
                                              number(problem.kernel(problem.x(s), problem.x(i)))}));
    }
    // On badly scaled data the solver's running sum drifts from a fresh one, and it is the one in use.
    return Equation({}, sumOf(terms), number(machine_.kernelSum(i), 10)).holds() ? sumOf(terms) : total;
}

Formula SvmNotation::wSquared() const {
    const MachineProblem& problem = machine_.problem();
    if (satisfiesMercer(problem.kernel)) {
        return tex(problem.is(Formulation::Nu) ? u"\\|\\mathbf{v}\\|^2" : u"\\|\\mathbf{w}\\|^2");
    }
    return problem.hasTwoClasses()
               ? tex(u"\\sum_{s,t} \\alpha_s \\alpha_t y_s y_t K_{st}")
               : tex(u"\\sum_{s,t} #1 #2 K_{st}", {coefficientSymbol(), coefficientSymbol(u"t")});
}

std::vector<Block> SvmNotation::biasAndMargin() const {
    const MachineSummary& summary = machine_.summary();
    const Formula positive = number(summary.rho - summary.b);
    const Formula negative = number(-summary.rho - summary.b);
    return {Paragraph{words(tr("%1 and %2 are the means of %3 over each class's free support vectors, or "
                               "with none, the middle of the limits that KKT sets."),
                            {tex(u"r_{+}"), tex(u"r_{-}"), tex(u"\\sum_t \\alpha_t y_t K_{ts}")})},
            Equation(tex(u"b = -\\frac{r_{+} + r_{-}}{2}"), tex(u"-\\frac{#1 + #2}{2}", {positive, negative}),
                     summary.b),
            Equation(tex(u"\\rho = \\frac{r_{+} - r_{-}}{2}"),
                     tex(u"\\frac{#1 - #2}{2}", {positive, negative}), summary.rho)};
}

std::vector<Block> SvmNotation::bias() const {
    const MachineProblem& problem = machine_.problem();
    const MachineSummary& summary = machine_.summary();
    if (problem.is(Formulation::Nu)) {
        return biasAndMargin();
    }
    if (std::isinf(summary.allowed.violation()) && problem.is(Formulation::OneClass)) {
        return {
            Paragraph{words(tr("Every multiplier is at its bound, so b is the largest that KKT allows."))},
            tex(u"b = #1", {number(summary.b)})};
    }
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
    Formula own = tex(u"y_s");
    QString remark = tr("%1 holds the free support vectors, which should lie on the margin.");
    if (problem.is(Formulation::Regression)) {
        own = tex(u"y_s \\pm \\epsilon");
        remark = tr("%1 holds the free support vectors, which should lie on the tube's edge: ε is added for "
                    "those below the curve, and subtracted for those above.");
    } else if (problem.is(Formulation::OneClass)) {
        own = tex(u"0");
        remark = tr("%1 holds the free support vectors, which should lie on the boundary.");
    }
    return {Equation(tex(u"b = \\frac{1}{|S|} \\sum_{s \\in S} (#1 - \\sum_t #2 K_{ts})",
                         {own, coefficientSymbol(u"t")}),
                     tex(u"\\frac{#1}{#2}", {sumOf(terms), integer(summary.freeCount)}), summary.b),
            Paragraph{words(remark, {tex(u"S")})}};
}

Equation SvmNotation::dual() const {
    const MachineProblem& problem = machine_.problem();
    const MachineSummary& summary = machine_.summary();
    const Formula squared = number(summary.wSquared);
    if (problem.is(Formulation::C)) {
        return {tex(u"Q = \\sum_s \\alpha_s - \\tfrac12 #1", {wSquared()}),
                tex(u"#1 - \\tfrac12 \\cdot #2", {number(summary.alphaSum), squared}), summary.dual};
    }
    if (problem.is(Formulation::Regression)) {
        return {tex(u"Q = \\sum_s y_s #2 - \\epsilon \\sum_s (\\hat{\\alpha}_s + \\alpha_s) - \\tfrac12 #1",
                    {wSquared(), coefficientSymbol()}),
                tex(u"#1 - #2 \\cdot #3 - \\tfrac12 \\cdot #4",
                    {number(summary.linearSum + problem.epsilon * summary.alphaSum), number(problem.epsilon),
                     number(summary.alphaSum), squared}),
                summary.dual};
    }
    return {tex(u"Q = -\\tfrac12 #1", {wSquared()}), tex(u"-\\tfrac12 \\cdot #1", {squared}), summary.dual};
}

Equation SvmNotation::softPrimal() const {
    const MachineProblem& problem = machine_.problem();
    const MachineSummary& summary = machine_.summary();
    if (!problem.is(Formulation::C)) {
        const Formula half = tex(u"\\tfrac12 \\cdot #1", {number(summary.wSquared)});
        const Formula slack = number(summary.slackSum);
        if (problem.is(Formulation::Regression)) {
            return {tex(u"P = \\tfrac12 #1 + C \\sum_s (\\xi_s + \\hat{\\xi}_s)", {wSquared()}),
                    tex(u"#1 + #2 \\cdot #3", {half, number(problem.c), slack}), *summary.primal};
        }
        const bool nu = problem.is(Formulation::Nu);
        return {tex(nu ? u"P = \\tfrac12 #1 - \\nu m \\rho + \\sum_s \\xi_s"
                       : u"P = \\tfrac12 #1 + \\nu m b + \\sum_s \\xi_s",
                    {wSquared()}),
                tex(nu ? u"#1 - #2 \\cdot #3 \\cdot #4 + #5" : u"#1 + #2 \\cdot #3 \\cdot #4 + #5",
                    {half, number(problem.nu), integer(problem.size()), number(nu ? summary.rho : summary.b),
                     slack}),
                *summary.primal};
    }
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
    std::vector<Block> blocks{dual()};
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
    if (frame.fits()) {
        return {words(frame.scene.calibration.standardised
                          ? tr("%1 is the target. It is standardised, like the inputs and unlike the axes, "
                               "which makes %2.")
                          : tr("%1 is the target, and %2."),
                      {tex(u"y"), tex(u"\\epsilon = #1", {number(machine_.problem().epsilon)})})};
    }
    if (!frame.namesClasses()) {
        return {words(frame.scene.calibration.standardised
                          ? tr("Labels play no part: every point has %1. Numbers are standardised, unlike "
                               "those on the axes.")
                          : tr("Labels play no part: every point has %1."),
                      {tex(u"y = +1")})};
    }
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

std::vector<Block> SvmNotation::mercerWarning() const {
    if (satisfiesMercer(machine_.problem().kernel)) {
        return {};
    }
    return {Paragraph{words(tr("This kernel can break Mercer's condition. Then there is no map %1, and the "
                               "dual below is solved by analogy; it may have several local maxima."),
                            {tex(u"\\phi")})}};
}

std::vector<Block> SvmNotation::classBounds() const {
    const MachineProblem& pair = machine_.problem();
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
