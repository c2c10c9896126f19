#include "ui/models/svm/cards.h"
#include "ui/models/svm/notation.h"

namespace halfplane {
namespace {

/// One derivation, in the order of its cards.
struct Steps {
    Paragraph idea;
    Formula objective;
    Formula constraints;
    Formula multipliers;
    Formula lagrangian;
    std::vector<Block> stationaryPoint;
    Formula dual;
    Formula dualConstraints;
    CardTable conditions;
    Paragraph consequence;
};

class FormDerivation {
    Q_DECLARE_TR_FUNCTIONS(FormDerivation)

public:
    explicit FormDerivation(const SvmFocus& focus)
        : problem_(focus.problem()), write_(focus, focus.machine()),
          feature_(tex(focus.linear() ? u"\\mathbf{x}_i" : u"\\phi(\\mathbf{x}_i)")) {}

    std::vector<Card> cards() const {
        const Steps steps = problem_.is(Formulation::Regression) ? regression() : underNu();
        const auto card = [this](const char* topic, const QString& title, const QString& equation,
                                 const std::vector<Block>& blocks) {
            return Card{title, bookNumber(problem_, {}, equation), Card::noPhase, blocks, topic};
        };
        const auto subjectTo = [](const Formula& constraints) {
            return words(tr("subject to %1"), {constraints});
        };
        std::vector cards{
            card("primal", tr("The primal problem"), "6.45",
                 {write_.conventions(), steps.idea, steps.objective, subjectTo(steps.constraints)}),
            card("lagrangian", tr("The Lagrangian"), "6.46",
                 {Paragraph{words(tr("Each constraint gets a multiplier: %1."), {steps.multipliers})},
                  steps.lagrangian}),
            card("stationary", tr("Its stationary point"), "6.47–6.50", steps.stationaryPoint),
            card("dual", tr("The dual problem"), "6.51",
                 {steps.dual, subjectTo(steps.dualConstraints),
                  tex(u"K_{ij} = #1",
                      {kernelSymbols(problem_.kernel.type, tex(u"\\mathbf{x}_i"), tex(u"\\mathbf{x}_j"))})}),
            card("kkt", tr("The KKT conditions"), "6.52", {steps.conditions, steps.consequence})};
        cards[1].level = cards[2].level = CardLevel::Derivation;
        append(cards.front(), write_.mercerWarning());
        return cards;
    }

private:
    static Formula vanishes(QStringView variable, const Formula& consequence) {
        return tex(u"\\frac{\\partial L}{\\partial #1} = 0 \\Rightarrow #2", {tex(variable), consequence});
    }

    static std::vector<Formula> row(QStringView multiplier, QStringView value, const QString& place) {
        return {tex(multiplier), tex(value), words(place)};
    }

    Steps underNu() const { return problem_.is(Formulation::Nu) ? nu() : oneClass(); }

    Formula nuAndCount() const {
        return tex(u"\\nu = #1, \\; m = #2", {number(problem_.nu), integer(problem_.size())});
    }

    Steps regression() const {
        return {
            {words(tr("%1 should be flat, and within %2 of each target. A point may lie above this tube by "
                      "its slack %3, or below it by %4, at the price %5."),
                   {tex(u"f(\\mathbf{x}_i) = \\mathbf{w}^\\top #1 + b", {feature_}), tex(u"\\epsilon"),
                    tex(u"\\hat{\\xi}_i"), tex(u"\\xi_i"), tex(u"C = #1", {number(problem_.c)})})},
            tex(u"\\min_{\\mathbf{w}, b, \\xi, \\hat{\\xi}} \\tfrac12 \\|\\mathbf{w}\\|^2 + C \\sum_i "
                u"(\\xi_i + \\hat{\\xi}_i)"),
            tex(u"f(\\mathbf{x}_i) - y_i \\le \\epsilon + \\xi_i, \\\\ y_i - f(\\mathbf{x}_i) \\le \\epsilon "
                u"+ \\hat{\\xi}_i, \\; \\xi_i, \\hat{\\xi}_i \\ge 0"),
            tex(u"\\alpha_i, \\hat{\\alpha}_i, \\mu_i, \\hat{\\mu}_i \\ge 0"),
            tex(u"L = \\tfrac12 \\|\\mathbf{w}\\|^2 + C \\sum_i (\\xi_i + \\hat{\\xi}_i) - \\sum_i \\mu_i "
                u"\\xi_i - \\sum_i \\hat{\\mu}_i \\hat{\\xi}_i + \\sum_i \\alpha_i (f(\\mathbf{x}_i) - y_i - "
                u"\\epsilon - \\xi_i) + \\sum_i \\hat{\\alpha}_i (y_i - f(\\mathbf{x}_i) - \\epsilon - "
                u"\\hat{\\xi}_i)"),
            {vanishes(u"\\mathbf{w}",
                      tex(u"\\mathbf{w} = \\sum_i (\\hat{\\alpha}_i - \\alpha_i) #1", {feature_})),
             vanishes(u"b", tex(u"\\sum_i (\\hat{\\alpha}_i - \\alpha_i) = 0")),
             vanishes(u"\\xi_i", tex(u"C = \\alpha_i + \\mu_i")),
             vanishes(u"\\hat{\\xi}_i", tex(u"C = \\hat{\\alpha}_i + \\hat{\\mu}_i"))},
            tex(u"\\max_{\\alpha, \\hat{\\alpha}} Q = \\sum_i y_i (\\hat{\\alpha}_i - \\alpha_i) - \\epsilon "
                u"\\sum_i (\\hat{\\alpha}_i + \\alpha_i) - \\tfrac12 \\sum_i \\sum_j (\\hat{\\alpha}_i - "
                u"\\alpha_i) (\\hat{\\alpha}_j - \\alpha_j) K_{ij}"),
            tex(u"0 \\le \\alpha_i, \\hat{\\alpha}_i \\le C, \\; \\sum_i (\\hat{\\alpha}_i - \\alpha_i) = 0"),
            {{},
             {row(u"\\hat{\\alpha}_i = 0", u"y_i - f \\le \\epsilon", tr("not above")),
              row(u"0 < \\hat{\\alpha}_i < C", u"y_i - f = \\epsilon", tr("on the edge")),
              row(u"\\hat{\\alpha}_i = C", u"y_i - f \\ge \\epsilon", tr("on or above"))}},
            {words(tr("The same holds for %1 below the tube, so a point strictly inside has no multiplier. "
                      "SMO calls each multiplier %2, with the sign %3 for %4 and %5 for %1, and keeps %6."),
                   {tex(u"\\alpha_i"), tex(u"\\beta"), tex(u"z = +1"), tex(u"\\hat{\\alpha}_i"),
                    tex(u"z = -1"), tex(u"\\sum \\beta z = 0")})}};
    }

    Steps nu() const {
        const Formula margin = tex(u"y_i (\\mathbf{v}^\\top #1 + b)", {feature_});
        return {
            {words(tr("In place of a price C, the margin %1 is an unknown too, and earns a reward that grows "
                      "with ν. Here %2. Dividing by %1 gives the usual %3."),
                   {tex(u"\\rho"), nuAndCount(), tex(u"\\mathbf{w} = \\mathbf{v} / \\rho")})},
            tex(u"\\min_{\\mathbf{v}, b, \\rho, \\xi} \\tfrac12 \\|\\mathbf{v}\\|^2 - \\nu m \\rho + \\sum_i "
                u"\\xi_i"),
            tex(u"#1 \\ge \\rho - \\xi_i, \\; \\xi_i \\ge 0", {margin}),
            tex(u"\\alpha_i \\ge 0, \\; \\mu_i \\ge 0"),
            tex(u"L = \\tfrac12 \\|\\mathbf{v}\\|^2 - \\nu m \\rho + \\sum_i \\xi_i + \\sum_i \\alpha_i "
                u"(\\rho - \\xi_i - #1) - \\sum_i \\mu_i \\xi_i",
                {margin}),
            {vanishes(u"\\mathbf{v}", tex(u"\\mathbf{v} = \\sum_i \\alpha_i y_i #1", {feature_})),
             vanishes(u"b", tex(u"\\sum_i \\alpha_i y_i = 0")),
             vanishes(u"\\rho", tex(u"\\sum_i \\alpha_i = \\nu m")),
             vanishes(u"\\xi_i", tex(u"1 = \\alpha_i + \\mu_i"))},
            tex(u"\\max_{\\alpha} Q = -\\tfrac12 \\sum_i \\sum_j \\alpha_i \\alpha_j y_i y_j K_{ij}"),
            tex(u"0 \\le \\alpha_i \\le 1, \\; \\sum_i \\alpha_i y_i = 0, \\; \\sum_i \\alpha_i = \\nu m"),
            {{},
             {row(u"\\alpha_i = 0", u"y_i f(\\mathbf{x}_i) \\ge 1", tr("on or outside")),
              row(u"0 < \\alpha_i < 1", u"y_i f(\\mathbf{x}_i) = 1", tr("on the margin")),
              row(u"\\alpha_i = 1", u"y_i f(\\mathbf{x}_i) \\le 1", tr("on or inside"))}},
            {words(tr("No multiplier exceeds 1, and they add up to %1. So at most that many points are "
                      "inside the margin, and at least that many are support vectors."),
                   {total()})}};
    }

    Steps oneClass() const {
        return {
            {words(tr("The plane %1 keeps the points as far as it can from the origin of feature space. A "
                      "point may fall short by its slack %2. Here %3."),
                   {tex(u"f = \\mathbf{w}^\\top #1 + b = 0",
                        {tex(problem_.kernel.type == KernelType::Linear ? u"\\mathbf{x}"
                                                                        : u"\\phi(\\mathbf{x})")}),
                    tex(u"\\xi_i"), nuAndCount()})},
            tex(u"\\min_{\\mathbf{w}, b, \\xi} \\tfrac12 \\|\\mathbf{w}\\|^2 + \\nu m b + \\sum_i \\xi_i"),
            tex(u"f(\\mathbf{x}_i) \\ge -\\xi_i, \\; \\xi_i \\ge 0"),
            tex(u"\\alpha_i \\ge 0, \\; \\mu_i \\ge 0"),
            tex(u"L = \\tfrac12 \\|\\mathbf{w}\\|^2 + \\nu m b + \\sum_i \\xi_i - \\sum_i \\alpha_i "
                u"(f(\\mathbf{x}_i) + \\xi_i) - \\sum_i \\mu_i \\xi_i"),
            {vanishes(u"\\mathbf{w}", tex(u"\\mathbf{w} = \\sum_i \\alpha_i #1", {feature_})),
             vanishes(u"b", tex(u"\\sum_i \\alpha_i = \\nu m")),
             vanishes(u"\\xi_i", tex(u"1 = \\alpha_i + \\mu_i"))},
            tex(u"\\max_{\\alpha} Q = -\\tfrac12 \\sum_i \\sum_j \\alpha_i \\alpha_j K_{ij}"),
            tex(u"0 \\le \\alpha_i \\le 1, \\; \\sum_i \\alpha_i = \\nu m"),
            {{},
             {row(u"\\alpha_i = 0", u"f(\\mathbf{x}_i) \\ge 0", tr("no outlier")),
              row(u"0 < \\alpha_i < 1", u"f(\\mathbf{x}_i) = 0", tr("on the boundary")),
              row(u"\\alpha_i = 1", u"f(\\mathbf{x}_i) \\le 0", tr("on or beyond it"))}},
            {words(tr("No multiplier exceeds 1, and they add up to %1. So at most that many points are "
                      "outliers, and at least that many are support vectors."),
                   {total()})}};
    }

    Formula total() const { return tex(u"\\nu m = #1", {number(problem_.nu * problem_.size(), 4)}); }

    const MachineProblem& problem_;
    SvmNotation write_;
    Formula feature_; ///< xᵢ or φ(xᵢ).
};

} // namespace

std::vector<Card> formDerivationCards(const SvmFocus& focus) {
    return FormDerivation(focus).cards();
}

} // namespace halfplane
