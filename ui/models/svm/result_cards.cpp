#include "core/theory/sample.h"
#include "ui/models/svm/cards.h"
#include "ui/models/svm/notation.h"

namespace halfplane {
namespace {

constexpr int mostRows = 6;
/// A cubic has ten terms.
constexpr int highestDegreeExpanded = 3;

Formula power(QStringView base, int exponent) {
    if (exponent < 2) {
        return exponent == 0 ? Formula() : tex(base);
    }
    return tex(u"#1^{#2}", {tex(base), integer(exponent)});
}

class SvmResult {
    Q_DECLARE_TR_FUNCTIONS(SvmResult)

public:
    explicit SvmResult(const SvmFocus& focus)
        : machine_(focus.machine()), problem_(focus.problem()), write_(focus, machine_),
          support_(machine_.supportVectors()), movedLast_(focus.step && focus.step->machine == focus.index),
          medium_(focus.medium), data_(focus.frame.scene.data) {}

    std::vector<Card> cards() const {
        if (machine_.status() == Status::NotSeparable) {
            return {problem_.hardMargin() ? withTopic("obstacle", obstacle()) : withTopic("bias", bias())};
        }
        if (support_.empty()) {
            return {};
        }
        std::vector<Card> cards{withTopic("result", decisionFunction()),
                                withTopic("support", supportVectors())};
        if (machine_.norm() && (machine_.hasMargin() || machine_.w())) {
            cards.push_back(withTopic("margin", margin()));
        }
        cards.push_back(withTopic("bias", bias()));
        if (!movedLast_) { // or the last step's card has them
            cards.push_back({tr("The two objectives"), {}, Card::noPhase, write_.objectives(), "objectives"});
        }
        return cards;
    }

private:
    bool regression() const { return problem_.is(Formulation::Regression); }

    Card obstacle() const {
        const auto side = [&](double label) {
            std::vector<HullShare> shares = problem_.obstacle;
            std::erase_if(shares, [&](const HullShare& share) { return problem_.y[share.point] != label; });
            std::vector<double> weights(shares.size());
            std::ranges::transform(shares, weights.begin(), &HullShare::weight);
            return longSymbolicSum(weights, [&](int k) {
                const int i = shares[k].point;
                const Formula x =
                    write_.of(problem_.kernel.type == KernelType::Linear ? u"\\mathbf{x}_{#1}"
                                                                         : u"\\phi(\\mathbf{x}_{#1})",
                              i);
                return shares.size() == 1 ? x : tex(u"#1 \\, #2", {write_.value(weights[k], i), x});
            });
        };
        Card card{tr("No hard margin exists")};
        card.blocks = {
            write_.conventions(),
            Paragraph{words(tr("A weighted mean of positive points equals one of negative points:"))},
            tex(u"#1 = #2", {side(1), side(-1)}),
            Paragraph{words(tr("There %1 would have to be at least 1 and at most −1 at once. So the primal "
                               "has no solution, and the dual grows without bound."),
                            {tex(u"f")})}};
        return card;
    }

    Formula expanded() const {
        std::vector<Machine::PolynomialTerm> polynomial = *machine_.polynomial();
        std::ranges::sort(polynomial, std::greater(), [](const Machine::PolynomialTerm& term) {
            return std::pair(term.powerX + term.powerY, term.powerX);
        });
        std::vector<Formula> terms;
        terms.reserve(polynomial.size());
        for (const auto& [powerX, powerY, coefficient] : polynomial) {
            terms.push_back(multiple(coefficient, joined({power(u"x_1", powerX), power(u"x_2", powerY)})));
        }
        return sumOf(terms, static_cast<int>(terms.size()));
    }

    /// wᵀx + b, without the inputs whose weight is 0.
    Formula linearTerms() const {
        const std::vector<double> w = *machine_.w();
        std::vector<int> used;
        for (int k = 0; k < std::ssize(w); ++k) {
            if (w[k] != 0) {
                used.push_back(k);
            }
        }
        const auto term = [&](int k) { return multiple(w[used[k]], inputSymbol(used[k])); };
        const Formula b = number(machine_.bias());
        return used.empty() ? b : sumOf({longSymbolicSum(picked(w, used), term), b});
    }

    Formula kernelTerms() const {
        const bool all = std::ssize(support_) <= SvmNotation::fewTerms;
        std::vector<Formula> terms;
        for (const int s : std::span(support_).first(all ? support_.size() : 2)) {
            const Formula centre =
                problem_.inPlane() ? write_.position(s) : write_.of(u"\\mathbf{x}_{#1}", s);
            const Formula kernel =
                kernelOf(problem_.kernel, kernelArgument(problem_.kernel.type, tex(u"\\mathbf{x}"), centre));
            terms.push_back(multiple(machine_.coefficient(s), kernel).about(write_.subject(s)));
        }
        if (!all) {
            terms.push_back(otherTerms(tex(u"\\cdots"), std::ssize(support_) - 2));
        }
        terms.push_back(number(machine_.bias()));
        return sumOf(terms);
    }

    Card decisionFunction() const {
        const bool linear = problem_.kernel.type == KernelType::Linear;
        Card card{machine_.status() == Status::Converged ? tr("The decision function")
                                                         : tr("The decision function, not converged"),
                  linear ? bookNumber(problem_, "6.7", "6.53") : bookNumber(problem_, "6.24", "6.56")};
        if (regression()) {
            card.title = machine_.status() == Status::Converged ? tr("The fitted function")
                                                                : tr("The fitted function, not converged");
        }
        if (linear) {
            card.blocks = {tex(u"f(\\mathbf{x}) = \\mathbf{w}^\\top \\mathbf{x} + #2 = #1",
                               {problem_.inPlane() ? expanded() : linearTerms(), write_.biasSymbol()})};
        } else {
            card.blocks = {tex(u"f(\\mathbf{x}) = \\sum_s #2 K(\\mathbf{x}, \\mathbf{x}_s) + #3 = #1",
                               {kernelTerms(), write_.coefficientSymbol(), write_.biasSymbol()})};
            if (problem_.inPlane() && problem_.kernel.isPolynomial() &&
                problem_.kernel.degree <= highestDegreeExpanded) {
                card.blocks.emplace_back(tex(u"f(\\mathbf{x}) = #1", {expanded()}));
            }
        }
        card.blocks.emplace_back(write_.conventions());
        if (problem_.is(Formulation::Nu) && machine_.hasMargin()) {
            card.blocks.emplace_back(Paragraph{
                words(tr("Dividing by %1 puts the margins at ±1. At the optimum this is the C-SVM with %2."),
                      {tex(u"\\rho = #1", {number(machine_.summary().rho)}),
                       tex(u"C = 1/\\rho = #1", {number(machine_.scale())})})});
        }
        return card;
    }

    CardTable supportTable() const {
        CardTable table{{words(tr("point")), tex(u"y"), tex(u"\\alpha"), tex(u"y f")}};
        if (regression()) {
            table.header = {words(tr("point")), tex(u"y"), tex(u"\\hat{\\alpha} - \\alpha"), tex(u"y - f")};
        } else if (!problem_.hasTwoClasses()) {
            table.header.back() = tex(u"f");
        }
        for (const int s : std::span(support_).first(std::min<std::size_t>(support_.size(), mostRows))) {
            if (regression()) {
                const double y = problem_.targets[s];
                table.rows.push_back({write_.of(u"#1", s), write_.value(y, s),
                                      write_.value(machine_.coefficient(s), s),
                                      write_.value(y - machine_.output(s), s)});
            } else {
                table.rows.push_back({write_.of(u"#1", s), write_.label(s),
                                      write_.value(machine_.alpha()[s], s),
                                      write_.value(machine_.functionalMargin(s), s)});
            }
        }
        return table;
    }

    Card supportVectors() const {
        Card card{tr("The support vectors"),
                  bookNumber(problem_, problem_.hardMargin() ? "6.13" : "6.41", "6.52"),
                  Card::noPhase,
                  {supportTable()}};
        if (support_.size() > mostRows) {
            const QString note = medium_ == Medium::Window
                                     ? tr("These are the first of %L1; the Points tab has them all.")
                                     : tr("These are the first of %L1.");
            card.blocks.emplace_back(Paragraph{words(note.arg(support_.size()))});
        }
        if (std::ssize(support_) < problem_.pointCount()) {
            card.blocks.emplace_back(Paragraph{
                words(tr("Every other point has %1, and no part in %2."),
                      {tex(regression() ? u"\\hat{\\alpha} = \\alpha" : u"\\alpha = 0"), tex(u"f")})});
        }
        append(card, write_.classBounds());
        return card;
    }

    Equation weightsInPlane(Vec2 w) const {
        const bool all = std::ssize(support_) <= SvmNotation::fewTerms;
        std::vector<Formula> terms;
        Vec2 rest = w;
        for (const int s : std::span(support_).first(all ? support_.size() : 2)) {
            const double coefficient = machine_.coefficient(s);
            terms.push_back(tex(u"#1 #2", {write_.value(coefficient, s), write_.position(s)}));
            rest = rest - coefficient * problem_.place(s);
        }
        if (!all) {
            terms.push_back(otherTerms(tuple(rest), std::ssize(support_) - 2));
        }
        return {tex(u"\\mathbf{w} = \\sum_s #1 \\mathbf{x}_s", {write_.coefficientSymbol()}), sumOf(terms),
                tuple(w)};
    }

    /// One component stands for the others: the largest.
    std::vector<Block> weightsByInput(const std::vector<double>& w) const {
        const auto k =
            std::ranges::max_element(w, {}, [](double value) { return std::abs(value); }) - w.begin();
        const auto coefficient = [&](int s) { return machine_.coefficient(s); };
        std::vector<double> shares(support_.size());
        std::ranges::transform(support_, shares.begin(),
                               [&](int s) { return coefficient(s) * problem_.x(s)[k]; });
        const auto share = [&](int index) {
            const int s = support_[index];
            return tex(u"#1 \\cdot #2", {write_.value(coefficient(s), s), write_.value(problem_.x(s)[k], s)});
        };
        return {
            tex(u"\\mathbf{w} = \\sum_s #2 \\mathbf{x}_s = #1", {longVector(w), write_.coefficientSymbol()}),
            Equation(tex(u"w_{#1} = \\sum_s #2 x_{s,#1}", {integer(k + 1), write_.coefficientSymbol()}),
                     longSum(shares, share, SvmNotation::fewTerms), w[k])};
    }

    /// Nothing if the inputs have no names.
    std::vector<Block> namedWeights(const std::vector<double>& w) const {
        const Encoder encoder = data_.encoder();
        CardTable table;
        for (const int k : shownTerms(w)) {
            const QString name = data_.inputName(encoder.inputs()[k]);
            if (name.isEmpty()) {
                return {};
            }
            table.rows.push_back({words(name), tex(u"w_{#1} = #2", {integer(k + 1), number(w[k])})});
        }
        if (table.rows.size() == w.size()) {
            return {table};
        }
        return {Paragraph{words(tr("The largest of the %L1 weights:").arg(w.size()))}, table};
    }

    std::vector<Block> width(const std::optional<std::vector<double>>& w) const {
        const std::optional<double> width = machine_.marginWidth();
        if (!width || isFlat(machine_)) {
            return {Paragraph{words(tr("To within the tolerance %1, so there is no boundary and no margin."),
                                    {tex(u"\\mathbf{w} = 0")})}};
        }
        const Formula symbols = tex(u"\\frac{2}{\\|\\mathbf{w}\\|}");
        if (w && problem_.inPlane()) {
            return {Equation(symbols, tex(u"\\frac{2}{\\|#1\\|}", {longVector(*w)}), *width)};
        }
        const double squared =
            w ? dot(*w, *w) : machine_.scale() * machine_.scale() * machine_.summary().wSquared;
        const Equation fromSquare(symbols, tex(u"\\frac{2}{\\sqrt{#1}}", {number(squared)}), *width);
        if (!w) {
            return {tex(u"\\|\\mathbf{w}\\|^2 = \\sum_{s,t} \\alpha_s \\alpha_t y_s y_t K_{st} #2 = #1",
                        {number(squared), problem_.is(Formulation::Nu) ? tex(u"/ \\rho^2") : Formula()}),
                    fromSquare};
        }
        std::vector<double> squares(w->size());
        std::ranges::transform(*w, squares.begin(), [](double value) { return value * value; });
        const auto square = [&](int k) { return tex(u"#1^2", {number((*w)[k])}); };
        return {Equation(tex(u"\\|\\mathbf{w}\\|^2"), longSum(squares, square), squared), fromSquare};
    }

    Card margin() const {
        const std::optional<std::vector<double>> w = machine_.w();
        Card card{w ? tr("The weights and the margin") : tr("The margin, in feature space"),
                  bookNumber(problem_, w ? "6.9, 6.4" : "6.4", "6.47")};
        if (w && problem_.inPlane()) {
            card.blocks.emplace_back(weightsInPlane({w->front(), w->back()}));
        } else if (w) {
            card.blocks = weightsByInput(*w);
            append(card, namedWeights(*w));
        }
        if (machine_.hasMargin()) {
            append(card, width(w));
        } else {
            card.title = tr("The weights");
        }
        return card;
    }

    Card bias() const {
        Card card{tr("The bias"),
                  machine_.summary().freeCount > 0 ? bookNumber(problem_, "6.17, 6.18", "6.54") : QString()};
        const auto free =
            std::ranges::find(support_, KktCase::Free, [&](int s) { return machine_.kktCase(s); });
        if (problem_.is(Formulation::C) && free != support_.end()) {
            card.blocks = {Paragraph{words(tr("Point %1 is a free support vector, so %2 there:"),
                                           {write_.of(u"#1", *free), tex(u"f = y")})},
                           Equation(write_.of(u"b \\approx y_{#1} - \\sum_t \\alpha_t y_t K_{t,#1}", *free),
                                    tex(u"#1 - (#2)", {write_.label(*free), write_.kernelSum(*free)}),
                                    machine_.biasFrom(*free))};
        }
        append(card, write_.bias());
        return card;
    }

    const Machine& machine_;
    const MachineProblem& problem_;
    SvmNotation write_;
    std::vector<int> support_;
    bool movedLast_;
    Medium medium_;
    const Dataset& data_;
};

} // namespace

std::vector<Card> svmResultCards(const SvmFocus& focus) {
    return SvmResult(focus).cards();
}

} // namespace halfplane
