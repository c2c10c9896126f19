#include "ui/explain/number_text.h"
#include "ui/models/svm/cards.h"
#include "ui/models/svm/notation.h"

#include <numeric>

namespace halfplane {
namespace {

/// (xₖ − zₖ)² for each input.
std::vector<double> squaredGaps(std::span<const double> x, std::span<const double> z) {
    std::vector<double> squares(x.size());
    std::ranges::transform(x, z, squares.begin(), [](double a, double b) { return (a - b) * (a - b); });
    return squares;
}

class SmoStepCards {
    Q_DECLARE_TR_FUNCTIONS(SmoStepCards)

public:
    explicit SmoStepCards(const SvmFocus& focus)
        : focus_(focus), step_(*focus.step), move_(step_.move), problem_(focus.before().problem()),
          write_(focus, focus.before()), i_(move_.i.index), j_(move_.j.index),
          alphaI_(multiplier(move_.i.alpha, i_)), alphaJ_(multiplier(move_.j.alpha, j_)),
          errorI_(write_.value(denoised(step_.errorI), i_)),
          errorJ_(write_.value(denoised(step_.errorJ), j_)) {}

    std::vector<Card> cards() const {
        return {withTopic("choose", choose()), withTopic("move", moveAlong()), withTopic("clip", clip()),
                withTopic("update", update())};
    }

    Card derivation() const {
        Card card = phaseCard(SmoPhase::Move, tr("Where the move comes from"), {});
        card.gist = inOwnLetters(u"\\partial Q / \\partial \\alpha_j = 0");
        card.blocks = {
            Paragraph{words(tr("To keep %1 as it is, the two must move together:"),
                            {inOwnLetters(u"\\sum \\alpha y")})},
            inOwnLetters(u"\\Delta \\alpha_i = -y_i y_j \\Delta \\alpha_j"),
            Paragraph{words(tr("Putting that into the dual leaves a function of one unknown:"))},
            inOwnLetters(
                u"\\Delta Q = y_j (E_i - E_j) \\Delta \\alpha_j - \\tfrac12 \\eta (\\Delta \\alpha_j)^2"),
            Paragraph{words(tr("If %1, it is a parabola, whose peak is where its slope is 0:"),
                            {tex(u"\\eta > 0")})},
            inOwnLetters(u"\\Delta \\alpha_j = \\frac{y_j (E_i - E_j)}{\\eta}")};
        return withTopic("why", card);
    }

private:
    /// At the end the result leads, and no phase is lit.
    Card phaseCard(SmoPhase phase, const QString& title, const QString& equationNumber) const {
        return {title, equationNumber, focus_.ended() ? Card::noPhase : static_cast<int>(phase)};
    }

    bool regression() const { return problem_.is(Formulation::Regression); }

    /// A regression needs α and y for other things, so there SMO's multiplier is β and its sign is z.
    Formula inOwnLetters(QStringView source, std::initializer_list<Formula> arguments = {}) const {
        return regression() ? tex(source.toString().replace("\\alpha", "\\beta").replace('y', 'z'), arguments)
                            : tex(source, arguments);
    }

    /// One of the pair's multipliers, with the digits that it takes to see them move.
    Formula multiplier(double alpha, int point) const {
        const int digits = std::max(digitsToTellApart(move_.i.alpha, move_.newAlphaI),
                                    digitsToTellApart(move_.j.alpha, move_.newAlphaJ));
        return write_.value(alpha, point, std::min(digits, 7));
    }

    /// An error or a bias. Beside the margin's 1, a smaller one is rounding, and an Equation shows it as 0
    /// too.
    double denoised(double value) const {
        return std::abs(value) < std::min(1e-13, 1e-6 * move_.violation()) ? 0 : value;
    }

    /// The value that a multiplier's constraint asks of f, in symbols and in numbers.
    std::pair<Formula, Formula> aim(int point) const {
        if (regression()) {
            const bool above = problem_.y[point] > 0;
            return {write_.of(above ? u"(y_{#1} - \\epsilon)" : u"(y_{#1} + \\epsilon)", point),
                    tex(above ? u"(#1 - #2)" : u"(#1 + #2)",
                        {write_.value(problem_.targets[point % problem_.pointCount()], point),
                         number(problem_.epsilon)})};
        }
        if (problem_.is(Formulation::Nu)) {
            return {write_.of(u"y_{#1} \\rho", point),
                    tex(u"#1 \\cdot #2", {write_.label(point), number(step_.before.rho)})};
        }
        return problem_.is(Formulation::C) ? std::pair(write_.of(u"y_{#1}", point), write_.label(point))
                                           : std::pair(tex(u"0"), integer(0));
    }

    Equation error(const Formula& name, int point, double value) const {
        const Machine& machine = focus_.before();
        const Formula output = write_.of(
            problem_.is(Formulation::Nu) ? u"(\\sum_s \\alpha_s y_s K_{s,#1} + b)" : u"f(\\mathbf{x}_{#1})",
            point);
        const auto [aimSymbols, aimNumbers] = aim(point);
        const int supportCount = step_.before.freeCount + step_.before.boundedCount;
        const bool inFull = supportCount > 0 && supportCount <= SvmNotation::fewTerms;
        const Formula numbers =
            inFull ? tex(u"(#1 + #2)", {write_.kernelSum(point), number(denoised(step_.before.b))})
                   : write_.value(machine.output(point) / machine.scale(), point);
        return {tex(u"#1 = #2 - #3", {name, output, aimSymbols}), tex(u"#1 - #2", {numbers, aimNumbers}),
                value};
    }

    /// Why this pair.
    std::vector<Block> choice() const {
        const Formula i = write_.of(u"i = #1", i_).accented();
        const Formula j = write_.of(u"j = #1", j_).accented();
        std::vector<Block> blocks{Paragraph{words(
            regression() ? tr("Among the multipliers whose %1 can rise, one of point %2 has the lowest E. "
                              "Among those where it can fall, one of point %3 promises the largest gain.")
                         : tr("Among the points whose %1 can rise, %2 has the lowest E. Among those where it "
                              "can fall, %3 promises the largest gain."),
            {inOwnLetters(u"\\alpha y"), i, j})}};
        if (regression()) {
            const auto meaning = [this](QStringView index, int multiplier) {
                return tex(u"\\beta_{#1} = #2, \\; z_{#1} = #3",
                           {tex(index),
                            write_.of(problem_.y[multiplier] > 0 ? u"\\hat{\\alpha}_{#1}" : u"\\alpha_{#1}",
                                      multiplier),
                            write_.label(multiplier)});
            };
            blocks.insert(blocks.end(), {meaning(u"i", i_), meaning(u"j", j_)});
        } else if (problem_.is(Formulation::Nu)) {
            blocks.emplace_back(
                Paragraph{words(tr("To keep %1, both are of one class: that which breaks KKT by more."),
                                {tex(u"\\sum_s \\alpha_s = \\nu m")})});
        }
        return blocks;
    }

    Card choose() const {
        Card card = phaseCard(SmoPhase::Choose,
                              focus_.ended() ? tr("The last step: choose the pair") : tr("Choose the pair"),
                              bookNumber(problem_, problem_.hardMargin() ? "6.13" : "6.41", "6.52"));
        if (focus_.manyMachines() || !problem_.hasTwoClasses() ||
            focus_.frame.scene.calibration.standardised) {
            card.blocks.emplace_back(write_.conventions());
        }
        append(card, choice());
        card.gist = tex(u"#1, \\; #2", {write_.of(u"i = #1", i_), write_.of(u"j = #1", j_)});
        append(card, {error(write_.of(u"E_i", i_), i_, step_.errorI),
                      error(write_.of(u"E_j", j_), j_, step_.errorJ),
                      Equation(joined({words(tr("KKT violation")), tex(u"= E_j - E_i")}),
                               tex(u"#1 - #2", {errorJ_, errorI_}), move_.violation())});
        if (step_.activeCount < problem_.size()) {
            card.blocks.emplace_back(
                Paragraph{words((regression() ? tr("The pair is the best of %L1 multipliers; the others rest "
                                                   "at a bound and are checked later.")
                                              : tr("The pair is the best of %L1 points; the others rest at a "
                                                   "bound and are checked later."))
                                    .arg(step_.activeCount))});
        }
        return card;
    }

    /// No calculator gives a value that has underflowed or is mere rounding, so that one stands alone.
    static Equation unlessRounding(const Formula& symbols, const Formula& numbers, const Formula& result) {
        const Equation worked(symbols, numbers, result);
        return worked.holds() ? worked : Equation(symbols, {}, result);
    }

    /// The kernel's argument for the pair, input by input.
    Equation argumentOfKernel(const Formula& symbols, double value) const {
        const std::span<const double> x = problem_.x(i_);
        const std::span<const double> z = problem_.x(j_);
        if (!problem_.kernel.isRadial()) {
            return unlessRounding(symbols, sumOfProducts(x, z), number(value));
        }
        const auto square = [&](int k) { return tex(u"(#1 - #2)^2", {number(x[k]), number(z[k])}); };
        const Formula sum = longSum(squaredGaps(x, z), square);
        return unlessRounding(symbols,
                              problem_.kernel.type == KernelType::Gaussian ? sum : tex(u"\\sqrt{#1}", {sum}),
                              number(value));
    }

    /// Two inputs go straight into the kernel. With any other number, its argument is worked out first.
    std::vector<Block> kernelValue() const {
        const Kernel& kernel = problem_.kernel;
        const auto kernelAt = [&](const Formula& argument) {
            return unlessRounding(tex(u"K_{ij}"), kernelOf(kernel, argument), number(move_.kij));
        };
        if (problem_.inPlane()) {
            return {kernelAt(kernelArgument(kernel.type, write_.position(i_), write_.position(j_)))};
        }
        const Formula symbols =
            kernelArgument(kernel.type, write_.of(u"\\mathbf{x}_i", i_), write_.of(u"\\mathbf{x}_j", j_));
        if (kernel.type == KernelType::Linear) {
            return {argumentOfKernel(tex(u"K_{ij} = #1", {symbols}), move_.kij)};
        }
        const std::vector<double> squares = squaredGaps(problem_.x(i_), problem_.x(j_));
        double argument = kernel.isRadial() ? std::reduce(squares.begin(), squares.end())
                                            : dot(problem_.x(i_), problem_.x(j_));
        if (kernel.type == KernelType::Laplacian) {
            argument = std::sqrt(argument);
        }
        return {argumentOfKernel(symbols, argument), kernelAt(number(argument))};
    }

    /// SMO takes an αⱼ* that is lost in the rounding of αᵢ for 0.
    Equation peak() const {
        const Formula symbols = inOwnLetters(u"\\alpha_j^{*} = \\alpha_j + \\frac{y_j (E_i - E_j)}{\\eta}");
        const Formula numbers = tex(u"#1 + \\frac{#2 \\cdot (#3 - #4)}{#5}",
                                    {alphaJ_, write_.label(j_), errorI_, errorJ_, number(move_.eta)});
        const Formula result = multiplier(move_.unclipped, j_);
        return move_.unclipped == 0 ? unlessRounding(symbols, numbers, result)
                                    : Equation(symbols, numbers, result);
    }

    Card moveAlong() const {
        Card card =
            phaseCard(SmoPhase::Move, tr("Move along the constraint"), bookNumber(problem_, "6.14–6.16"));
        card.blocks = kernelValue();
        card.blocks.emplace_back(
            Equation(words(tr("curvature %1"), {tex(u"\\eta = K_{ii} + K_{jj} - 2 K_{ij}")}),
                     tex(u"#1 + #2 - 2 \\cdot #3", {write_.value(move_.i.selfKernel, i_),
                                                    write_.value(move_.j.selfKernel, j_), number(move_.kij)}),
                     move_.eta));
        if (hasPeak()) {
            card.blocks.emplace_back(peak());
        } else {
            card.blocks.emplace_back(Paragraph{
                words(move_.eta < 0
                          ? tr("%1 is negative, so %2 curves upwards along the constraint and is highest at "
                               "an end.")
                          : tr("%1 vanishes, so %2 is straight along the constraint and highest at an end."),
                      {tex(u"\\eta"), tex(u"Q")})});
        }
        return card;
    }

    bool hasPeak() const { return move_.eta > 0 && std::isfinite(move_.unclipped); }

    std::vector<Block> ends() const {
        const Formula symbolI = boundSymbol(problem_, u"i");
        const Formula symbolJ = boundSymbol(problem_, u"j");
        const Formula boundI = number(move_.i.c);
        const Formula boundJ = number(move_.j.c);
        if (move_.i.y != move_.j.y) {
            return {
                Equation(inOwnLetters(u"L = \\max(0, \\alpha_j - \\alpha_i)"),
                         tex(u"\\max(0, #1 - #2)", {alphaJ_, alphaI_}), move_.low),
                problem_.hardMargin()
                    ? Block(tex(u"H = \\infty"))
                    : Equation(inOwnLetters(u"H = \\min(#1, #2 + \\alpha_j - \\alpha_i)", {symbolJ, symbolI}),
                               tex(u"\\min(#1, #2 + #3 - #4)", {boundJ, boundI, alphaJ_, alphaI_}),
                               move_.high)};
        }
        const Formula sum = tex(u"#1 + #2", {alphaI_, alphaJ_});
        if (problem_.hardMargin()) {
            return {tex(u"L = 0"), Equation(inOwnLetters(u"H = \\alpha_i + \\alpha_j"), sum, move_.high)};
        }
        return {Equation(inOwnLetters(u"L = \\max(0, \\alpha_i + \\alpha_j - #1)", {symbolI}),
                         tex(u"\\max(0, #1 - #2)", {sum, boundI}), move_.low),
                Equation(inOwnLetters(u"H = \\min(#1, \\alpha_i + \\alpha_j)", {symbolJ}),
                         tex(u"\\min(#1, #2)", {boundJ, sum}), move_.high)};
    }

    /// How Q changes if αⱼ goes to an end.
    Equation gainAt(const Formula& name, double end) const {
        return {tex(u"\\Delta Q(#1)", {name}),
                tex(u"#1 \\cdot (#2 - #3)(#4 - #5) - \\tfrac12 \\cdot #6 \\cdot (#4 - #5)^2",
                    {write_.label(j_), errorI_, errorJ_, number(end), alphaJ_, number(move_.eta)}),
                move_.gainAt(end)};
    }

    Card clip() const {
        Card card = phaseCard(SmoPhase::Clip, tr("Clip to the box"),
                              bookNumber(problem_, problem_.hardMargin() ? "6.11" : "6.40", "6.51"));
        if (isWeighted(problem_)) {
            card.blocks = {Paragraph{words(tr("Each multiplier has the bound of its class: %1 and %2."),
                                           {tex(u"C_i = #1", {write_.value(move_.i.c, i_)}),
                                            tex(u"C_j = #1", {write_.value(move_.j.c, j_)})})}};
        }
        append(card, ends());
        const Formula newAlphaJ = multiplier(move_.newAlphaJ, j_);
        card.gist =
            inOwnLetters(u"\\alpha_i = #1, \\; \\alpha_j = #2", {multiplier(move_.newAlphaI, i_), newAlphaJ});
        if (hasPeak()) {
            const Formula high = std::isinf(move_.high) ? tex(u"\\infty") : number(move_.high);
            card.blocks.emplace_back(Equation(
                inOwnLetters(u"\\alpha_j^{\\mathrm{new}}").about(write_.subject(j_)),
                tex(u"\\clip(#1, #2, #3)", {multiplier(move_.unclipped, j_), number(move_.low), high}),
                newAlphaJ.accented()));
        } else {
            if (std::isfinite(move_.high)) {
                append(card,
                       {inOwnLetters(u"\\Delta Q(a) = y_j (E_i - E_j)(a - \\alpha_j) - \\tfrac12 \\eta (a - "
                                     u"\\alpha_j)^2"),
                        gainAt(tex(u"L"), move_.low), gainAt(tex(u"H"), move_.high)});
            }
            card.blocks.emplace_back(
                inOwnLetters(u"\\alpha_j^{\\mathrm{new}} = #1 = #2",
                             {tex(move_.newAlphaJ == move_.low ? u"L" : u"H"), newAlphaJ.accented()}));
        }
        append(card, {Equation(inOwnLetters(u"\\alpha_i^{\\mathrm{new}} = \\alpha_i + y_i y_j (\\alpha_j - "
                                            u"\\alpha_j^{\\mathrm{new}})")
                                   .about(write_.subject(i_)),
                               tex(move_.i.y == move_.j.y ? u"#1 + (#2 - #3)" : u"#1 - (#2 - #3)",
                                   {alphaI_, alphaJ_, newAlphaJ}),
                               multiplier(move_.newAlphaI, i_).accented()),
                      boxDiagram(move_, inOwnLetters(u"\\alpha"), boundSymbol(problem_, u"i"),
                                 boundSymbol(problem_, u"j"))});
        return card;
    }

    static Formula change(const Formula& name, double from, double to) {
        const int digits = digitsToTellApart(from, to);
        return tex(u"#1: #2 \\to #3", {name, number(from, digits), number(to, digits)});
    }

    Card update() const {
        Card card = phaseCard(SmoPhase::Update, tr("Update the bias and the gap"),
                              step_.after.freeCount > 0 ? bookNumber(problem_, "6.18", "6.54") : QString());
        const SvmNotation updated(focus_, focus_.after());
        card.blocks = updated.bias();
        card.blocks.emplace_back(change(tex(u"b"), denoised(step_.before.b), denoised(step_.after.b)));
        append(card, updated.objectives());
        card.gist = change(tex(u"Q"), step_.before.dual, step_.after.dual);
        card.blocks.emplace_back(card.gist);
        return card;
    }

    const SvmFocus& focus_;
    const SmoStep& step_;
    const PairMove& move_;
    const MachineProblem& problem_;
    SvmNotation write_;
    int i_;
    int j_;
    Formula alphaI_;
    Formula alphaJ_;
    Formula errorI_;
    Formula errorJ_;
};

} // namespace

Card smoMoveDerivation(const SvmFocus& focus) {
    return SmoStepCards(focus).derivation();
}

std::vector<Card> smoStepCards(const SvmFocus& focus) {
    return SmoStepCards(focus).cards();
}

} // namespace halfplane
