#include "ui/models/svm/cards.h"
#include "ui/models/svm/notation.h"

namespace halfplane {
namespace {

/// Up to this many points, every sum is also written out.
constexpr int fewPoints = 6;
constexpr int everyTerm = fewPoints * fewPoints;

/// Σ factor · symbol, without the terms that are 0.
class Combination {
public:
    Combination& add(double factor, const Formula& symbol) {
        if (factor != 0) {
            terms_.push_back(multiple(factor, symbol, 4));
        }
        return *this;
    }

    Formula sum() const { return sumOf(terms_, everyTerm); }

private:
    std::vector<Formula> terms_;
};

class SvmDerivation {
    Q_DECLARE_TR_FUNCTIONS(SvmDerivation)

public:
    explicit SvmDerivation(const SvmFocus& focus)
        : problem_(focus.problem()), write_(focus, focus.machine()), linear_(focus.linear()),
          hard_(problem_.hardMargin()),
          writtenOut_(problem_.size() <= fewPoints && focus.machine().status() != Status::Diverged),
          inUnknowns_(writtenOut_ && linear_ && problem_.inputCount() <= mostInputsInFull),
          bound_(boundSymbol(problem_)),
          penalty_(tex(isWeighted(problem_) ? u"\\sum_i C_i \\xi_i" : u"C \\sum_i \\xi_i")),
          feature_(linear_ ? tex(u"\\mathbf{x}_i") : tex(u"\\phi(\\mathbf{x}_i)")),
          output_(tex(u"y_i (\\mathbf{w}^\\top #1 + b)", {feature_})) {}

    std::vector<Card> cards() const {
        return {withTopic("primal", primal()), withTopic("lagrangian", lagrangian(), CardLevel::Derivation),
                withTopic("stationary", stationaryPoint(), CardLevel::Derivation), withTopic("dual", dual()),
                withTopic("kkt", conditions())};
    }

private:
    Formula alpha(int i) const { return write_.of(u"\\alpha_{#1}", i); }
    Formula slack(int i) const { return write_.of(u"\\xi_{#1}", i); }

    /// yᵢ f(xᵢ) of a linear machine, in its unknowns.
    Formula marginOf(int i) const {
        Combination terms;
        for (int k = 0; k < problem_.inputCount(); ++k) {
            terms.add(problem_.y[i] * problem_.x(i)[k], tex(u"w_{#1}", {integer(k + 1)}));
        }
        return terms.add(problem_.y[i], tex(u"b")).sum();
    }

    Card primal() const {
        Card card{tr("The primal problem"), hard_ ? "6.6" : "6.35"};
        card.blocks = {
            write_.conventions(),
            Paragraph{words(
                hard_ ? tr("The widest margin, %1, has the shortest %2.")
                      : tr("The widest margin, %1, has the shortest %2. A point may intrude by its slack "
                           "%3, at the price %4."),
                {tex(u"2/\\|\\mathbf{w}\\|"), tex(u"\\mathbf{w}"), tex(u"\\xi_i"),
                 isWeighted(problem_) ? bound_ : tex(u"C = #1", {number(problem_.c)})})},
            tex(hard_ ? u"\\min_{\\mathbf{w}, b} \\tfrac12 \\|\\mathbf{w}\\|^2"
                      : u"\\min_{\\mathbf{w}, b, \\xi} \\tfrac12 \\|\\mathbf{w}\\|^2 + #1",
                {penalty_}),
            words(tr("subject to %1"),
                  {tex(hard_ ? u"#1 \\ge 1" : u"#1 \\ge 1 - \\xi_i, \\; \\xi_i \\ge 0", {output_})})};
        for (int i = 0; inUnknowns_ && i < problem_.size(); ++i) {
            card.blocks.emplace_back(tex(hard_ ? u"#1: \\; #2 \\ge 1" : u"#1: \\; #2 \\ge 1 - #3",
                                         {write_.of(u"\\mathbf{x}_{#1}", i), marginOf(i), slack(i)}));
        }
        append(card, write_.classBounds());
        append(card, write_.mercerWarning());
        return card;
    }

    Card lagrangian() const {
        Card card{tr("The Lagrangian"), hard_ ? "6.8" : "6.36"};
        card.blocks = {
            Paragraph{words(tr("Each constraint gets a multiplier: %1."),
                            {tex(hard_ ? u"\\alpha_i \\ge 0" : u"\\alpha_i \\ge 0, \\; \\mu_i \\ge 0")})},
            tex(hard_ ? u"L = \\tfrac12 \\|\\mathbf{w}\\|^2 + \\sum_i \\alpha_i (1 - #1)"
                      : u"L = \\tfrac12 \\|\\mathbf{w}\\|^2 + #2 + \\sum_i \\alpha_i (1 - \\xi_i - #1) - "
                        u"\\sum_i \\mu_i \\xi_i",
                {output_, penalty_})};
        if (inUnknowns_) {
            const auto square = [](int k) { return tex(u"w_{#1}^2", {integer(k + 1)}); };
            std::vector<Formula> terms{
                tex(u"\\tfrac12 (#1)", {sumOf(elided(problem_.inputCount(), square))})};
            for (int i = 0; i < problem_.size(); ++i) {
                terms.push_back(tex(hard_ ? u"#1 (1 - (#2))" : u"(#4 - #5) #3 + #1 (1 - #3 - (#2))",
                                    {alpha(i), marginOf(i), slack(i), number(problem_.bound[i]),
                                     write_.of(u"\\mu_{#1}", i)}));
            }
            card.blocks.emplace_back(tex(u"L = #1", {sumOf(terms, everyTerm)}));
        }
        return card;
    }

    Card stationaryPoint() const {
        Formula w = tex(u"\\sum_i \\alpha_i y_i #1", {feature_});
        Formula balance = tex(u"\\sum_i \\alpha_i y_i");
        if (writtenOut_) {
            Combination vectors;
            Combination labels;
            for (int i = 0; i < problem_.size(); ++i) {
                const Formula x = linear_ ? write_.position(i) : write_.of(u"\\phi(\\mathbf{x}_{#1})", i);
                vectors.add(problem_.y[i], tex(u"#1 #2", {alpha(i), x}));
                labels.add(problem_.y[i], alpha(i));
            }
            w = tex(u"#1 = #2", {w, vectors.sum()});
            balance = tex(u"#1 = #2", {balance, labels.sum()});
        }
        Card card{tr("Its stationary point"), hard_ ? "6.9, 6.10" : "6.37–6.39"};
        card.blocks = {
            tex(u"\\frac{\\partial L}{\\partial \\mathbf{w}} = 0 \\Rightarrow \\mathbf{w} = #1", {w}),
            tex(u"\\frac{\\partial L}{\\partial b} = 0 \\Rightarrow #1 = 0", {balance})};
        if (!hard_) {
            card.blocks.emplace_back(tex(
                u"\\frac{\\partial L}{\\partial \\xi_i} = 0 \\Rightarrow #1 = \\alpha_i + \\mu_i", {bound_}));
        }
        return card;
    }

    Formula dualWrittenOut() const {
        Combination linear;
        Combination quadratic;
        for (int i = 0; i < problem_.size(); ++i) {
            linear.add(1, alpha(i));
            quadratic.add(problem_.kernel(problem_.x(i), problem_.x(i)), write_.of(u"\\alpha_{#1}^2", i));
        }
        for (int i = 0; i < problem_.size(); ++i) {
            for (int j = i + 1; j < problem_.size(); ++j) {
                quadratic.add(2 * problem_.y[i] * problem_.y[j] *
                                  problem_.kernel(problem_.x(i), problem_.x(j)),
                              tex(u"#1 #2", {alpha(i), alpha(j)}));
            }
        }
        return tex(u"Q = #1 - \\tfrac12 (#2)", {linear.sum(), quadratic.sum()});
    }

    Card dual() const {
        const QString hardNumber = linear_ ? "6.11" : "6.23";
        Card card{tr("The dual problem"), hard_ ? hardNumber : "6.40"};
        card.blocks = {
            Paragraph{
                words(tr("Putting these back into %1 leaves only the %2."), {tex(u"L"), tex(u"\\alpha_i")})},
            tex(u"\\max_{\\alpha} Q = \\sum_i \\alpha_i - \\tfrac12 \\sum_i \\sum_j \\alpha_i \\alpha_j y_i "
                u"y_j K_{ij}"),
            words(tr("subject to %1"),
                  {tex(hard_ ? u"\\alpha_i \\ge 0, \\; \\sum_i \\alpha_i y_i = 0"
                             : u"0 \\le \\alpha_i \\le #1, \\; \\sum_i \\alpha_i y_i = 0",
                       {bound_})}),
            tex(linear_ ? u"K_{ij} = #1" : u"K_{ij} = \\phi(\\mathbf{x}_i)^\\top \\phi(\\mathbf{x}_j) = #1",
                {kernelSymbols(problem_.kernel.type, tex(u"\\mathbf{x}_i"), tex(u"\\mathbf{x}_j"))})};
        if (writtenOut_) {
            card.blocks.emplace_back(dualWrittenOut());
        }
        return card;
    }

    Card conditions() const {
        const auto row = [this](QStringView multiplier, QStringView relation, const QString& place) {
            return std::vector{tex(multiplier, {bound_}), tex(u"y_i f(\\mathbf{x}_i) #1 1", {tex(relation)}),
                               words(place)};
        };
        CardTable table{{},
                        {row(u"\\alpha_i = 0", u"\\ge", tr("on or outside")),
                         row(hard_ ? u"\\alpha_i > 0" : u"0 < \\alpha_i < #1", u"=", tr("on the margin"))}};
        if (!hard_) {
            table.rows.push_back(row(u"\\alpha_i = #1", u"\\le", tr("on or inside")));
        }
        Card card{tr("The KKT conditions"), hard_ ? "6.13" : "6.41"};
        card.blocks = {table,
                       Paragraph{words(tr("SMO starts from %1 and moves two multipliers at a time, until no "
                                          "pair breaks these conditions by %2 or more."),
                                       {tex(u"\\alpha = 0"), number(problem_.tolerance)})}};
        return card;
    }

    const MachineProblem& problem_;
    SvmNotation write_;
    bool linear_;
    bool hard_;
    bool writtenOut_;
    bool inUnknowns_; ///< Also in w₁ … w_d and b.
    Formula bound_;   ///< C or Cᵢ.
    Formula penalty_; ///< What all the slack costs.
    Formula feature_; ///< xᵢ or φ(xᵢ).
    Formula output_;  ///< yᵢ f(xᵢ), in w and b.
};

} // namespace

std::vector<Card> svmDerivationCards(const SvmFocus& focus) {
    return focus.problem().is(Formulation::C) ? SvmDerivation(focus).cards() : formDerivationCards(focus);
}

} // namespace halfplane
