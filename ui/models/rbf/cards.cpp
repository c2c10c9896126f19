#include "ui/models/rbf/cards.h"

#include "ui/explain/long_sum.h"
#include "ui/models/medium.h"
#include "ui/models/network/terms.h"

#include <QCoreApplication>

namespace halfplane {
namespace {

/// A weight changes in its later digits, so they are shown.
constexpr int weightDigits = 6;

/// A network of up to this many units is listed in full.
constexpr int mostListed = 8;

Formula centreSymbol(int i) {
    return RbfFocus::ofUnit(u"\\mathbf{c}", i);
}

Formula distanceSymbol(int i) {
    return tex(u"\\|\\mathbf{x} - #1\\|^2", {centreSymbol(i)});
}

Formula placeOf(std::span<const double> x, int digits = 3) {
    return x.size() == 1 ? number(x[0], digits) : longVector(x, digits);
}

/// Σₖ (aₖ − bₖ)², with the numbers put in.
Formula sumOfSquares(std::span<const double> a, std::span<const double> b) {
    std::vector<double> squares(a.size());
    for (std::size_t k = 0; k < a.size(); ++k) {
        squares[k] = (a[k] - b[k]) * (a[k] - b[k]);
    }
    return longSum(squares, [&](int k) { return tex(u"(#1 - #2)^2", {number(a[k]), number(b[k])}); });
}

Block distance(std::span<const double> x, const Matrix& centres, int i) {
    return worked(distanceSymbol(i), {{}, sumOfSquares(x, centres.row(i))},
                  rbf::squaredDistance(x, centres.row(i)));
}

/// w ← w + Δw
Block assignment(const Formula& symbol, double before, double change, double after) {
    return worked({},
                  {tex(u"#1 \\gets #1 + \\Delta #1", {symbol}),
                   tex(u"#1 + #2", {number(before, weightDigits), number(change)})},
                  after, weightDigits);
}

class RbfCards {
    Q_DECLARE_TR_FUNCTIONS(RbfCards)

public:
    explicit RbfCards(const Showing& showing)
        : focus_(showing), view_(showing.view), training_(focus_.frame.problem->training), i_(focus_.unit),
          j_(focus_.output), given_(mediumOf(view_) == Medium::Window ? 3 : givenDigits) {}

    std::vector<Card> all() const {
        std::vector<Card> cards;
        if (focus_.round) {
            cards = {withTopic("nearest", nearestCentre(*focus_.round)),
                     withTopic("mean", mean(*focus_.round)), withTopic("move", move(*focus_.round))};
        } else if (focus_.update) {
            cards = updateCards(*focus_.update);
        }
        cards.insert(focus_.stepping() ? cards.end() : cards.begin(), withTopic("network", network()));
        return cards;
    }

private:
    Card network() const {
        const RbfNetwork& network = focus_.network;
        CardTable table{{tex(u"i"), tex(u"\\mathbf{c}_i"), tex(u"\\beta_i"), tex(u"\\sigma_i"), tex(u"w_i")}};
        const bool listed = network.unitCount() <= mostListed;
        for (int i = 0; i < network.unitCount(); ++i) {
            if (listed || i == i_) {
                const Subject unit = Subject::unit(RbfFocus::unitLayer, i);
                table.rows.push_back({integer(i + 1).about(unit),
                                      placeOf(network.centres.row(i), given_).about(unit),
                                      number(network.betas[i], given_), number(network.width(i)),
                                      number(network.weights(j_, i), std::max(given_, 5))});
            }
        }
        Card card{tr("The network"),
                  "5.18, 5.19",
                  Card::noPhase,
                  {tex(u"\\varphi(\\mathbf{x}) = \\sum_{i=1}^{#1} w_i \\rho_i + b, \\quad \\rho_i = "
                       u"e^{-\\beta_i \\|\\mathbf{x} - \\mathbf{c}_i\\|^2}",
                       {integer(network.unitCount())}),
                   table,
                   Paragraph{words(tr("The bias, which the book leaves out, is %1. A unit's width is %2."),
                                   {tex(u"b = #1", {number(network.biases[j_], std::max(given_, 5))}),
                                    tex(u"\\sigma = 1 / \\sqrt{2 \\beta}")})}}};
        if (network.outputCount() > 1) {
            card.blocks.emplace_back(
                Paragraph{words(tr("Each class has an output with its own weights. These are for %1.")
                                    .arg(focus_.frame.classTitle(j_)))});
        }
        if (focus_.frame.scene.calibration.standardised) {
            card.blocks.emplace_back(
                Paragraph{words(focus_.frame.fits() ? tr("The inputs and the target are standardised.")
                                                    : tr("The inputs are standardised."))});
        }
        return card;
    }

    Formula pointName(int row) const {
        return integer(focus_.userPoint(row) + 1).about(Subject::point(focus_.userPoint(row)));
    }

    Formula isAt(const Formula& symbol, std::span<const double> x) const {
        return tex(u"#1 = #2", {symbol, placeOf(x, given_)});
    }

    /// The selected point; or the first of the unit's own, if it has any.
    int exampleRow(const rbf::ClusterStep& round) const {
        const auto selected = std::ranges::find(training_.points, view_.selected.index);
        if (view_.selected.kind == Subject::Kind::Point && selected != training_.points.end()) {
            return static_cast<int>(selected - training_.points.begin());
        }
        return round.sizes[i_] > 0
                   ? static_cast<int>(std::ranges::find(round.nearest, i_) - round.nearest.begin())
                   : 0;
    }

    Card nearestCentre(const rbf::ClusterStep& round) const {
        const int row = exampleRow(round);
        const int own = round.nearest[row];
        const std::span<const double> x = training_.inputs.row(row);
        return {tr("Nearest centre"),
                {},
                RbfFocus::DistancePhase,
                {Paragraph{words(tr("Every point joins its nearest centre. For point %1, at %2, that is %3."),
                                 {pointName(row), isAt(tex(u"\\mathbf{x}"), x),
                                  isAt(centreSymbol(own), round.before.row(own))})},
                 distance(x, round.before, own)}};
    }

    Card mean(const rbf::ClusterStep& round) const {
        Card card{tr("Mean of a centre's points"), {}, RbfFocus::SumPhase};
        const Formula count = integer(round.sizes[i_]);
        if (round.sizes[i_] == 0) {
            card.blocks.emplace_back(
                Paragraph{words(tr("No point has joined %1, so it stays."), {centreSymbol(i_)})});
            return card;
        }
        card.blocks.emplace_back(Paragraph{words(tr("The points that have joined %1 number %2."),
                                                 {centreSymbol(i_), tex(u"n = #1", {count})})});
        // A vector with dots in it could not be worked out, so of a long one only the first entry is.
        const bool whole = training_.inputs.columns() <= mostInputsInFull;
        const std::size_t shown = whole ? training_.inputs.columns() : 1;
        card.blocks.emplace_back(
            Equation(tex(whole ? u"\\bar{\\mathbf{x}} = \\frac{1}{n} \\sum \\mathbf{x}"
                               : u"\\bar{x}_1 = \\frac{1}{n} \\sum x_1"),
                     tex(u"\\frac{1}{#1} \\cdot #2", {count, placeOf(round.sums.row(i_).first(shown))}),
                     placeOf(round.after.row(i_).first(shown))));
        return card;
    }

    static Paragraph change(const QString& text, const Formula& symbol, double before, double after) {
        return {words(text, {symbol, number(before, weightDigits), number(after, weightDigits)})};
    }

    Card move(const rbf::ClusterStep& round) const {
        Card card{
            tr("Centres move to the means"),
            "9.24",
            RbfFocus::UpdatePhase,
            {tex(u"#1 \\gets #2", {centreSymbol(i_), placeOf(round.after.row(i_))}),
             change(tr("Over all points, %1 was %2 before the move, and is %3 after it."),
                    tex(u"\\sum \\|\\mathbf{x} - \\mathbf{c}\\|^2"), round.errorBefore, round.errorAfter)}};
        card.gist = formulaOf(card.blocks.front());
        return card;
    }

    std::vector<Card> updateCards(const rbf::DescentStep& update) const {
        if (update.overflowed) {
            return {{tr("No update"),
                     {},
                     RbfFocus::UpdatePhase,
                     {Paragraph{words(tr("The output has grown to %1, so training ends here."),
                                      {number(update.pass.outputs[j_])})}},
                     "update"}};
        }
        std::vector<Card> cards{withTopic("response", response(update)), withTopic("output", sum(update)),
                                withTopic("update", weights(update))};
        if (!focus_.options.fixedBeta) {
            cards.push_back(withTopic("width", width(update)));
        }
        cards.push_back({.title = tr("This point's error"),
                         .phase = RbfFocus::UpdatePhase,
                         .blocks = {change(tr("%1 was %2 before the update, and is %3 after it."),
                                           tex(u"E_k"), update.errorBefore, update.errorAfter)},
                         .topic = "effect",
                         .gist = fromTo(update.errorBefore, update.errorAfter)});
        return cards;
    }

    Term rho(const rbf::DescentStep& update) const {
        return Term::named(RbfFocus::ofUnit(u"\\rho", i_), update.pass.responses[i_],
                           Subject::unit(RbfFocus::unitLayer, i_));
    }

    std::span<const double> targets(const rbf::DescentStep& update) const {
        return focus_.model.task->targets.row(update.row);
    }

    /// y − φ
    Term miss(const rbf::DescentStep& update, int j) const {
        return Term::of(u"(#1 - #2)", Term::named(focus_.ofOutput(u"y", j), targets(update)[j]),
                        Term::named(focus_.ofOutput(u"\\varphi", j), update.pass.outputs[j]));
    }

    Card response(const rbf::DescentStep& update) const {
        const std::span<const double> x = training_.inputs.row(update.row);
        const Term exponent =
            Term::of(u"\\exp(-#1 #2)", Term::named(RbfFocus::ofUnit(u"\\beta", i_), update.before.betas[i_]),
                     Term::named(distanceSymbol(i_), update.pass.squaredDistances[i_]));
        return {tr("A unit's response"),
                "5.19",
                RbfFocus::DistancePhase,
                {Paragraph{
                     words(tr("Point %1 is at %2, and this unit's centre at %3. The other units work alike."),
                           {pointName(update.row), isAt(tex(u"\\mathbf{x}"), x),
                            isAt(centreSymbol(i_), update.before.centres.row(i_))})},
                 distance(x, update.before.centres, i_),
                 worked(rho(update).symbols, exponent, update.pass.responses[i_])}};
    }

    Card sum(const rbf::DescentStep& update) const {
        const bool several = update.before.outputCount() > 1;
        const Term phi{
            tex(several ? u"\\sum w_{i,#1} \\rho_i + b_{#1}" : u"\\sum w_i \\rho_i + b", {integer(j_ + 1)}),
            sumOf({sumOfProducts(update.before.weights.row(j_), update.pass.responses),
                   number(update.before.biases[j_])})};
        const Term error{
            tex(several ? u"\\tfrac12 \\sum_j (\\varphi_j - y_j)^2" : u"\\tfrac12 (\\varphi - y)^2"),
            tex(several ? u"\\tfrac12 (#1)" : u"\\tfrac12 #1",
                {sumOfSquares(update.pass.outputs, targets(update))})};
        return {tr("Output and error"),
                "5.18",
                RbfFocus::SumPhase,
                {worked(focus_.ofOutput(u"\\varphi", j_), phi, update.pass.outputs[j_]),
                 worked(tex(u"E_k"), error, update.errorBefore)}};
    }

    Card weights(const rbf::DescentStep& update) const {
        const Term eta = Term::named(tex(u"\\eta"), focus_.model.task->rates.eta);
        const Formula w = focus_.weightSymbol(i_, j_);
        const Formula b = focus_.ofOutput(u"b", j_).about(Subject::threshold(RbfFocus::outputLayer, j_));
        return {tr("Weight and bias"),
                {},
                RbfFocus::UpdatePhase,
                {worked(tex(u"\\Delta #1", {w}), Term::of(u"#1 #2 #3", eta, miss(update, j_), rho(update)),
                        update.weightChanges(j_, i_)),
                 assignment(w, update.before.weights(j_, i_), update.weightChanges(j_, i_),
                            update.after.weights(j_, i_)),
                 worked(tex(u"\\Delta #1", {b}), Term::of(u"#1 #2", eta, miss(update, j_)),
                        update.biasChanges[j_]),
                 assignment(b, update.before.biases[j_], update.biasChanges[j_], update.after.biases[j_])}};
    }

    /// Σⱼ (yⱼ − φⱼ) wᵢⱼ
    Term blame(const rbf::DescentStep& update) const {
        const auto through = [&](int j) {
            return Term::of(u"#1 #2", miss(update, j),
                            Term::named(focus_.weightSymbol(i_, j), update.before.weights(j, i_)));
        };
        std::vector<Formula> terms(update.before.outputCount());
        for (int j = 0; j < std::ssize(terms); ++j) {
            terms[j] = through(j).numbers;
        }
        return terms.size() == 1 ? through(0)
                                 : Term{tex(u"[\\sum_j (y_j - \\varphi_j) w_{#1,j}]", {integer(i_ + 1)}),
                                        tex(u"[#1]", {sumOf(terms, maxClasses)})};
    }

    Card width(const rbf::DescentStep& update) const {
        const Formula beta = RbfFocus::ofUnit(u"\\beta", i_);
        const double before = update.before.betas[i_];
        const double asked = update.betaChanges[i_];
        const double after = update.after.betas[i_];
        const Term descent = Term::of(
            u"-#1 #2 #3 #4", Term::named(tex(u"\\eta'"), focus_.model.task->rates.etaBeta), blame(update),
            rho(update), Term::named(distanceSymbol(i_), update.pass.squaredDistances[i_]));
        Card card{
            tr("Width"), {}, RbfFocus::UpdatePhase, {worked(tex(u"\\Delta #1", {beta}), descent, asked)}};
        if (after == before + asked) {
            card.blocks.push_back(assignment(beta, before, asked, after));
        } else {
            card.blocks.emplace_back(
                Paragraph{words(tr("β must stay positive, so an update takes away half of it at most."))});
            card.blocks.push_back(
                worked({}, {tex(u"#1 \\gets #1 / 2", {beta}), tex(u"#1 / 2", {number(before, weightDigits)})},
                       after, weightDigits));
        }
        return card;
    }

    RbfFocus focus_;
    const View& view_;
    const Samples& training_;
    int i_;
    int j_;
    int given_; ///< The digits of numbers that a reader starts from.
};

} // namespace

std::vector<Card> rbfCards(const Showing& showing) {
    return RbfCards(showing).all();
}

} // namespace halfplane
