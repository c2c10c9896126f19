#include "ui/practice/kinds.h"
#include "ui/practice/solved_machine.h"

#include <cmath>

namespace halfplane {
namespace {

using Question = Draft::Question;

double along(Vec2 vector, int k) {
    return k == 0 ? vector.x : vector.y;
}

bool hasFriendlyLine(const SolvedMachine& solved) {
    return isFriendly(solved.w().x) && isFriendly(solved.w().y) && isFriendly(solved.bias());
}

class MarginExercises {
    Q_DECLARE_TR_FUNCTIONS(MarginExercises)

public:
    /// By geometry: with two support vectors, the boundary bisects the segment between them.
    static Draft primal(const SolvedMachine& solved, int positive, int negative) {
        Draft draft = solved.draft(tr("Find the separating line with the widest margin."));
        draft.say(tr("It has two support vectors, one in each class. Scale %1 so that it is ±1 at them."),
                  {tex(u"f(\\mathbf{x}) = \\mathbf{w}^\\top \\mathbf{x} + b")});
        askSupportVector(draft, solved, positive, negative);
        askSupportVector(draft, solved, negative, positive);

        const Vec2 gap = solved.x(positive) - solved.x(negative);
        for (const int k : {0, 1}) {
            const double w = along(solved.w(), k);
            Question question = weightQuestion(solved, k);
            question.rule = tex(u"\\frac{2 (x_{p#1} - x_{q#1})}{\\|\\mathbf{x}_p - \\mathbf{x}_q\\|^2}",
                                {integer(k + 1)});
            question.numbers = tex(u"\\frac{2 \\cdot (#1 - #2)}{#3}",
                                   {given(along(solved.x(positive), k)), given(along(solved.x(negative), k)),
                                    given(dot(gap, gap))});
            question.slips = {
                {-w, tr("The sign is wrong: w points towards the positive class."), "wrong-sign"},
                {w / 2, tr("Between the two support vectors f rises by 2, from −1 to +1, not by 1."),
                 "no-two"},
                {along(gap, k),
                 tr("The direction is right, but w is not yet scaled to make f = ±1 at the support vectors."),
                 "unscaled"}};
            if (k == 0) {
                question.reason =
                    Paragraph{words(tr("%1 lies along %2, over which %3 rises from −1 to +1."),
                                    {tex(u"\\mathbf{w}"), tex(u"\\mathbf{x}_p - \\mathbf{x}_q"), tex(u"f")})};
            }
            draft.ask(std::move(question));
        }
        draft.ask(solved.biasQuestion(positive));
        askWidth(draft, solved);

        const double norm = length(solved.w());
        draft.ask({.id = "objective",
                   .prompt = words(tr("Find the least value of the primal problem's objective.")),
                   .symbol = words(tr("objective")),
                   .rule = tex(u"\\tfrac12 \\|\\mathbf{w}\\|^2"),
                   .numbers = tex(u"\\tfrac12 (#1)", {squaredNorm(solved)}),
                   .value = solved.machine().summary().dual,
                   .slips = {{norm / 2, notSquared(), "no-square"}, {norm * norm, noHalf(), "no-half"}}});
        return draft;
    }

    /// As in Li Hang's example 7.2. Points p and q are of one class, and `lone` of the other.
    static Draft dual(const SolvedMachine& solved, int p, int q, int lone) {
        Draft draft = solved.draft(tr("Solve the dual of the hard-margin SVM with the linear kernel."));
        const Formula alphaP = ofPoint(u"\\alpha_{#1}", p);
        const Formula alphaQ = ofPoint(u"\\alpha_{#1}", q);
        draft.say(tr("Use the equality constraint to remove %1. The objective to be maximised is then"),
                  {ofPoint(u"\\alpha_{#1}", lone)});
        draft.state(tex(u"Q = 2 #1 + 2 #2 - \\tfrac12 (A #1^2 + 2 B #1 #2 + D #2^2)", {alphaP, alphaQ}));
        const double a = askCoefficient(draft, solved, "A", p, p, lone);
        const double b = askCoefficient(draft, solved, "B", p, q, lone);
        const double d = askCoefficient(draft, solved, "D", q, q, lone);
        askMultipliers(draft, solved, p, q, {a, b, d});

        draft.ask(
            {.id = "alphaLone",
             .prompt = multiplierPrompt(lone),
             .symbol = ofPoint(u"\\alpha_{#1}", lone),
             .rule = tex(u"#1 + #2", {alphaP, alphaQ}),
             .numbers = tex(u"#1 + #2", {found(solved.alpha(p)), found(solved.alpha(q))}),
             .value = solved.alpha(lone),
             .slips = {{-solved.alpha(lone), tr("It is Σ α y that is 0, not Σ α. No multiplier is negative."),
                        "wrong-sign"}}});
        for (const int k : {0, 1}) {
            askWeightFromAlpha(draft, solved, k);
        }
        draft.ask(solved.biasQuestion(lone));

        const double total = 2 * solved.alpha(lone);
        const double norm = length(solved.w());
        const double top = solved.machine().summary().dual;
        draft.ask({.id = "Q",
                   .prompt = words(tr("Find the greatest value of the dual's objective.")),
                   .symbol = tex(u"Q"),
                   .rule = tex(u"\\sum_n \\alpha_n - \\tfrac12 \\|\\mathbf{w}\\|^2"),
                   .numbers = tex(u"#1 - \\tfrac12 (#2)", {found(total), squaredNorm(solved)}),
                   .value = top,
                   .slips = {{total - norm / 2, notSquared(), "no-square"},
                             {total - norm * norm, noHalf(), "no-half"},
                             {-top, tr("That is the least value of −Q, as Li Hang writes the dual."),
                              "wrong-sign"}}});
        return draft;
    }

private:
    static QString notSquared() { return tr("That uses ‖w‖ where ‖w‖² belongs."); }
    static QString noHalf() { return tr("The factor ½ is missing."); }

    static Formula squaredNorm(const SolvedMachine& solved) {
        return tex(u"#1^2 + #2^2", {found(solved.w().x), found(solved.w().y)});
    }

    static Formula multiplierPrompt(int point) {
        return words(tr("Find %1 at the optimum."), {ofPoint(u"\\alpha_{#1}", point)});
    }

    static Question weightQuestion(const SolvedMachine& solved, int k) {
        return {.id = QString("w%1").arg(k + 1),
                .prompt = words(k == 0 ? tr("Find the first component of %1.")
                                       : tr("Find the second component of %1."),
                                {tex(u"\\mathbf{w}")}),
                .symbol = tex(u"w_{#1}", {integer(k + 1)}),
                .value = along(solved.w(), k)};
    }

    static void askSupportVector(Draft& draft, const SolvedMachine& solved, int point, int partner) {
        std::vector<Slip> slips;
        for (int other = 0; other < solved.size(); ++other) {
            const auto value = static_cast<double>(other);
            if (solved.y(other) != solved.y(point)) {
                slips.push_back({value, tr("That point is in the other class."), "other-class"});
            } else if (other != point) {
                slips.push_back({value,
                                 tr("That point lies beyond the margin: the line would stay without it."),
                                 "beyond-margin"});
            }
        }
        const bool positive = solved.y(point) > 0;
        const Formula name = ofPoint(u"\\mathbf{x}_{#1}", point);
        const Formula why =
            positive ? words(tr("Of the positive points, %1 is nearest to the other class."), {name})
                     : words(tr("Of the negative points, %1 is nearest to %2."),
                             {name, ofPoint(u"\\mathbf{x}_{#1}", partner)});
        draft.askForPoint(
            positive ? "positive" : "negative",
            positive ? words(tr("Which point %1 is the positive support vector?"), {tex(u"\\mathbf{x}_p")})
                     : words(tr("Which point %1 is the negative support vector?"), {tex(u"\\mathbf{x}_q")}),
            tex(positive ? u"p" : u"q"), point, std::move(slips), {Paragraph{why}});
    }

    static void askWidth(Draft& draft, const SolvedMachine& solved) {
        const double width = solved.machine().marginWidth().value_or(0);
        draft.ask(
            {.id = "width",
             .prompt = words(tr("Find the width of the margin, from one side to the other.")),
             .symbol = words(tr("width")),
             .rule = tex(u"\\frac{2}{\\|\\mathbf{w}\\|}"),
             .numbers = tex(u"\\frac{2}{\\sqrt{#1}}", {squaredNorm(solved)}),
             .value = width,
             .slips = {{width / 2, tr("That is 1/‖w‖, from the boundary to one side only."), "half-width"},
                       {width * width / 2, tr("That uses ‖w‖² where ‖w‖ belongs."), "no-root"}},
             .harmlessSlips = {
                 {2 / width, tr("That is ‖w‖. The shorter w is, the wider the margin."), "norm"}}});
    }

    static double askCoefficient(Draft& draft, const SolvedMachine& solved, const QString& letter, int first,
                                 int second, int lone) {
        const auto product = [&](const auto& name) {
            return tex(u"(#1 - #3)^\\top (#2 - #3)", {name(first), name(second), name(lone)});
        };
        const Vec2 u = solved.x(first);
        const Vec2 v = solved.x(second);
        const Vec2 z = solved.x(lone);
        const double value = dot(u - z, v - z);
        Question question{
            .id = letter,
            .prompt = words(tr("Find the coefficient %1."), {tex(letter)}),
            .symbol = tex(letter),
            .rule = product([](int point) { return ofPoint(u"\\mathbf{x}_{#1}", point); }),
            .numbers = product([&](int point) { return given(tuple(solved.x(point))); }),
            .value = value,
            .slips = {Draft::withoutLabels(dot(u + z, v + z))},
            .harmlessSlips = {{dot(u, v), tr("The terms of the multiplier that was removed are missing."),
                               "no-substitution"}}};
        question.harmlessSlips.push_back(
            first == second ? Slip{value / 2, tr("The factor ½ already stands before the bracket."), "factor"}
                            : Slip{2 * value, tr("The factor 2 already stands before B."), "factor"});
        draft.ask(std::move(question));
        return value;
    }

    /// Only the first may be 0.
    static void askMultipliers(Draft& draft, const SolvedMachine& solved, int p, int q,
                               const std::array<double, 3>& coefficients) {
        const auto [a, b, d] = coefficients;
        const double peakP = 2 * (d - b) / (a * d - b * b);
        const double peakQ = 2 * (a - b) / (a * d - b * b);
        const Formula alphaP = ofPoint(u"\\alpha_{#1}", p);
        const Formula alphaQ = ofPoint(u"\\alpha_{#1}", q);
        const Formula equations = tex(u"A #1 + B #2 = 2, \\; B #1 + D #2 = 2", {alphaP, alphaQ});
        const bool onEdge = solved.alpha(p) == 0;

        Question first{
            .id = "alphaP", .prompt = multiplierPrompt(p), .symbol = alphaP, .value = solved.alpha(p)};
        if (onEdge) {
            first.reason = Paragraph{
                words(tr("Both derivatives vanish where %1. That gives %2, which is not allowed, so the "
                         "optimum lies on the edge."),
                      {equations, tex(u"#1 = #2", {alphaP, found(peakP)})})};
            first.slips = {{peakP,
                            tr("That is where the derivatives vanish, but no multiplier may be negative."),
                            "negative"}};
        } else {
            first.reason = Paragraph{words(tr("Both derivatives vanish where %1."), {equations})};
            first.rule = tex(u"\\frac{2 (D - B)}{A D - B^2}");
            first.numbers =
                tex(u"\\frac{2 \\cdot (#3 - #2)}{#1 \\cdot #3 - #2^2}", {found(a), found(b), found(d)});
            first.slips = {{2 * peakP, noHalfInDerivative(), "factor"}};
            first.harmlessSlips = {
                {2 / a, tr("The other multiplier is not 0 here. Solve both equations together."), "alone"}};
        }
        draft.ask(std::move(first));

        Question second{
            .id = "alphaQ",
            .prompt = multiplierPrompt(q),
            .symbol = alphaQ,
            .rule = tex(u"\\frac{2 - B #1}{D}", {alphaP}),
            .numbers = tex(u"\\frac{2 - #1 \\cdot #2}{#3}", {found(b), found(solved.alpha(p)), found(d)}),
            .value = solved.alpha(q),
            .harmlessSlips = {{2 * solved.alpha(q), noHalfInDerivative(), "factor"}}};
        if (onEdge) {
            second.slips = {
                {peakQ, tr("That belongs to the point that is not allowed. Maximise again along the edge."),
                 "off-edge"}};
        }
        draft.ask(std::move(second));
    }

    static QString noHalfInDerivative() {
        return tr("That is twice too large. Differentiating a square gives a 2, which cancels the ½.");
    }

    static void askWeightFromAlpha(Draft& draft, const SolvedMachine& solved, int k) {
        std::vector<Formula> terms;
        double unsignedSum = 0;
        for (int point = 0; point < solved.size(); ++point) {
            const double input = along(solved.x(point), k);
            terms.push_back(tex(u"#1 \\cdot #2 \\cdot #3",
                                {found(solved.alpha(point)), integer(solved.y(point)), given(input)}));
            unsignedSum += solved.alpha(point) * input;
        }
        Question question = weightQuestion(solved, k);
        question.rule = tex(u"\\sum_n \\alpha_n y_n x_{n#1}", {integer(k + 1)});
        question.numbers = sumOf(terms);
        question.slips = {Draft::withoutLabels(unsignedSum)};
        question.harmlessSlips = {
            {-question.value, tr("The sign is wrong: w points towards the positive class."), "wrong-sign"}};
        draft.ask(std::move(question));
    }
};

std::optional<SolvedMachine> solvedLinear(Scene scene) {
    scene.model.set("kernel", "linear");
    std::optional<SolvedMachine> solved = SolvedMachine::of(std::move(scene));
    return solved && hasFriendlyLine(*solved) ? solved : std::nullopt;
}

} // namespace

std::optional<Draft> drawHardMargin(Dice& dice) {
    const std::optional<SolvedMachine> solved = solvedLinear(dice.scene("svm", {0, 0, 1, 1}, 0, 6));
    if (!solved || solved->w().x == 0 || solved->w().y == 0) {
        return std::nullopt;
    }
    std::vector<int> support;
    for (int point = 0; point < solved->size(); ++point) {
        if (solved->machine().functionalMargin(point) < 1.27) { // the others can be seen to lie beyond
            support.push_back(point);
        }
    }
    if (support.size() != 2) {
        return std::nullopt;
    }
    const int positive = solved->y(support[0]) > 0 ? 0 : 1;
    return MarginExercises::primal(*solved, support[positive], support[1 - positive]);
}

std::optional<Draft> drawMarginDual(Dice& dice, bool onEdge) {
    const std::optional<SolvedMachine> solved =
        solvedLinear(dice.scene("svm", {0, dice.between(0, 1), 1}, 0, 4));
    if (!solved) {
        return std::nullopt;
    }
    const int commoner = solved->y(0) + solved->y(1) + solved->y(2);
    int lone = 0;
    while (solved->y(lone) == commoner) {
        ++lone;
    }
    const int p = lone == 0 ? 1 : 0;
    const int q = 3 - lone - p;
    const Vec2 u = solved->x(p) - solved->x(lone);
    const Vec2 v = solved->x(q) - solved->x(lone);
    const bool inLine = u.x * v.y == u.y * v.x; // then the derivatives vanish nowhere
    if (inLine || (solved->alpha(p) == 0) != onEdge || solved->alpha(q) == 0 ||
        !isFriendly(solved->alpha(p)) || !isFriendly(solved->alpha(q)) || !isFriendly(solved->alpha(lone))) {
        return std::nullopt;
    }
    return MarginExercises::dual(*solved, p, q, lone);
}

} // namespace halfplane
