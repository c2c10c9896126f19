#include "ui/explain/number_text.h"
#include "ui/models/svm/cards.h"
#include "ui/models/svm/notation.h"

#include <numeric>
#include <set>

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
        std::vector cards{choose(), moveAlong(), clip(), update()};
        if (focus_.medium == Medium::Worksheet) {
            cards.insert(cards.begin(), given());
        }
        return cards;
    }

private:
    /// At the end the result leads, and no phase is lit.
    Card phaseCard(SmoPhase phase, const QString& title, const QString& equationNumber) const {
        return {title, equationNumber, focus_.ended() ? Card::noPhase : static_cast<int>(phase)};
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

    Equation error(const Formula& name, int point, double value) const {
        const Machine& machine = focus_.before();
        const Formula symbols = tex(u"#1 = #2", {name, write_.of(u"f(\\mathbf{x}_{#1}) - y_{#1}", point)});
        const Formula plain =
            tex(u"#1 - #2", {write_.value(machine.output(point), point), write_.label(point)});
        const int supportCount = step_.before.freeCount + step_.before.boundedCount;
        if (supportCount == 0 || supportCount > SvmNotation::fewTerms) {
            return {symbols, plain, value};
        }
        return {symbols,
                tex(u"(#1 + #2) - #3",
                    {write_.kernelSum(point), number(denoised(step_.before.b)), write_.label(point)}),
                value};
    }

    /// The pair, and the other support vectors if they are few enough for their sums to be written out.
    Card given() const {
        const Machine& machine = focus_.before();
        std::set<int> points{i_, j_};
        if (const std::vector<int> support = machine.supportVectors();
            support.size() <= SvmNotation::fewTerms) {
            points.insert(support.begin(), support.end());
        }
        const auto line = [&](const Formula& first, const FormulaAt& input,
                              std::initializer_list<Formula> last) {
            std::vector<Formula> cells = elided(problem_.inputCount(), input);
            cells.insert(cells.begin(), first);
            cells.insert(cells.end(), last);
            return cells;
        };
        CardTable table{line(words(tr("point")), inputSymbol, {tex(u"y"), tex(u"\\alpha")})};
        for (const int s : points) {
            table.rows.push_back(line(write_.of(u"#1", s),
                                      [&](int k) { return number(problem_.x(s)[k], givenDigits); },
                                      {write_.label(s), number(machine.alpha()[s], givenDigits)}));
        }
        Card card = phaseCard(SmoPhase::Choose, tr("Given"), {});
        card.blocks = {table, tex(u"b = #1", {number(denoised(step_.before.b), givenDigits)})};
        return card;
    }

    Card choose() const {
        Card card = phaseCard(SmoPhase::Choose,
                              focus_.ended() ? tr("The last step: choose the pair") : tr("Choose the pair"),
                              problem_.hardMargin() ? "6.13" : "6.41");
        if (focus_.manyMachines() || focus_.frame.scene.calibration.standardised) {
            card.blocks.emplace_back(write_.conventions());
        }
        append(
            card,
            {Paragraph{words(
                 tr("Among the points whose %1 can rise, %2 has the lowest E. Among those where it can fall, "
                    "%3 promises the largest gain."),
                 {tex(u"\\alpha y"), write_.of(u"i = #1", i_).accented(),
                  write_.of(u"j = #1", j_).accented()})},
             error(write_.of(u"E_i", i_), i_, step_.errorI), error(write_.of(u"E_j", j_), j_, step_.errorJ),
             Equation(joined({words(tr("KKT violation")), tex(u"= E_j - E_i")}),
                      tex(u"#1 - #2", {errorJ_, errorI_}), move_.violation())});
        if (step_.activeCount < problem_.size()) {
            card.blocks.emplace_back(Paragraph{words(
                tr("The pair is the best of %L1 points; the others rest at a bound and are checked later.")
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
        if (problem_.kernel.type != KernelType::Gaussian) {
            return unlessRounding(symbols, sumOfProducts(x, z), number(value));
        }
        const auto square = [&](int k) { return tex(u"(#1 - #2)^2", {number(x[k]), number(z[k])}); };
        return unlessRounding(symbols, longSum(squaredGaps(x, z), square), number(value));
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
        const double argument = kernel.type == KernelType::Gaussian
                                    ? std::reduce(squares.begin(), squares.end())
                                    : dot(problem_.x(i_), problem_.x(j_));
        return {argumentOfKernel(symbols, argument), kernelAt(number(argument))};
    }

    /// SMO takes an αⱼ* that is lost in the rounding of αᵢ for 0.
    Equation peak() const {
        const Formula symbols = tex(u"\\alpha_j^{*} = \\alpha_j + \\frac{y_j (E_i - E_j)}{\\eta}");
        const Formula numbers = tex(u"#1 + \\frac{#2 \\cdot (#3 - #4)}{#5}",
                                    {alphaJ_, write_.label(j_), errorI_, errorJ_, number(move_.eta)});
        const Formula result = multiplier(move_.unclipped, j_);
        return move_.unclipped == 0 ? unlessRounding(symbols, numbers, result)
                                    : Equation(symbols, numbers, result);
    }

    Card moveAlong() const {
        Card card = phaseCard(SmoPhase::Move, tr("Move along the constraint"), "6.14–6.16");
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
            return {Equation(tex(u"L = \\max(0, \\alpha_j - \\alpha_i)"),
                             tex(u"\\max(0, #1 - #2)", {alphaJ_, alphaI_}), move_.low),
                    problem_.hardMargin()
                        ? Block(tex(u"H = \\infty"))
                        : Equation(tex(u"H = \\min(#1, #2 + \\alpha_j - \\alpha_i)", {symbolJ, symbolI}),
                                   tex(u"\\min(#1, #2 + #3 - #4)", {boundJ, boundI, alphaJ_, alphaI_}),
                                   move_.high)};
        }
        const Formula sum = tex(u"#1 + #2", {alphaI_, alphaJ_});
        if (problem_.hardMargin()) {
            return {tex(u"L = 0"), Equation(tex(u"H = \\alpha_i + \\alpha_j"), sum, move_.high)};
        }
        return {Equation(tex(u"L = \\max(0, \\alpha_i + \\alpha_j - #1)", {symbolI}),
                         tex(u"\\max(0, #1 - #2)", {sum, boundI}), move_.low),
                Equation(tex(u"H = \\min(#1, \\alpha_i + \\alpha_j)", {symbolJ}),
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
        Card card = phaseCard(SmoPhase::Clip, tr("Clip to the box"), problem_.hardMargin() ? "6.11" : "6.40");
        if (isWeighted(problem_)) {
            card.blocks = {Paragraph{words(tr("Each multiplier has the bound of its class: %1 and %2."),
                                           {tex(u"C_i = #1", {write_.value(move_.i.c, i_)}),
                                            tex(u"C_j = #1", {write_.value(move_.j.c, j_)})})}};
        }
        append(card, ends());
        const Formula newAlphaJ = multiplier(move_.newAlphaJ, j_);
        if (hasPeak()) {
            const Formula high = std::isinf(move_.high) ? tex(u"\\infty") : number(move_.high);
            card.blocks.emplace_back(Equation(
                write_.of(u"\\alpha_j^{\\mathrm{new}}", j_),
                tex(u"\\clip(#1, #2, #3)", {multiplier(move_.unclipped, j_), number(move_.low), high}),
                newAlphaJ.accented()));
        } else {
            if (std::isfinite(move_.high)) {
                append(card, {tex(u"\\Delta Q(a) = y_j (E_i - E_j)(a - \\alpha_j) - \\tfrac12 \\eta (a - "
                                  u"\\alpha_j)^2"),
                              gainAt(tex(u"L"), move_.low), gainAt(tex(u"H"), move_.high)});
            }
            card.blocks.emplace_back(
                tex(u"\\alpha_j^{\\mathrm{new}} = #1 = #2",
                    {tex(move_.newAlphaJ == move_.low ? u"L" : u"H"), newAlphaJ.accented()}));
        }
        append(card, {Equation(write_.of(u"\\alpha_i^{\\mathrm{new}} = \\alpha_i + y_i y_j (\\alpha_j - "
                                         u"\\alpha_j^{\\mathrm{new}})",
                                         i_),
                               tex(move_.i.y == move_.j.y ? u"#1 + (#2 - #3)" : u"#1 - (#2 - #3)",
                                   {alphaI_, alphaJ_, newAlphaJ}),
                               multiplier(move_.newAlphaI, i_).accented()),
                      boxDiagram(move_, boundSymbol(problem_, u"i"), boundSymbol(problem_, u"j"))});
        return card;
    }

    static Formula change(const Formula& name, double from, double to) {
        const int digits = digitsToTellApart(from, to);
        return tex(u"#1: #2 \\to #3", {name, number(from, digits), number(to, digits)});
    }

    Card update() const {
        Card card = phaseCard(SmoPhase::Update, tr("Update the bias and the gap"),
                              step_.after.freeCount > 0 ? "6.18" : "");
        const SvmNotation updated(focus_, focus_.after());
        card.blocks = updated.bias();
        card.blocks.emplace_back(change(tex(u"b"), denoised(step_.before.b), denoised(step_.after.b)));
        append(card, updated.objectives());
        card.blocks.emplace_back(change(tex(u"Q"), step_.before.dual, step_.after.dual));
        return card;
    }

    const SvmFocus& focus_;
    const SmoStep& step_;
    const PairMove& move_;
    const TwoClassProblem& problem_;
    SvmNotation write_;
    int i_;
    int j_;
    Formula alphaI_;
    Formula alphaJ_;
    Formula errorI_;
    Formula errorJ_;
};

} // namespace

std::vector<Card> smoStepCards(const SvmFocus& focus) {
    return SmoStepCards(focus).cards();
}

} // namespace halfplane
