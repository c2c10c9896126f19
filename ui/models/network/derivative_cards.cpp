#include "ui/models/network/cards.h"
#include "ui/models/network/terms.h"

#include <algorithm>

namespace halfplane {
namespace {

class DerivativeCards : PassTerms {
    Q_DECLARE_TR_FUNCTIONS(NetworkCards)

public:
    explicit DerivativeCards(const NetworkFocus& focus)
        : PassTerms(focus), focus_(focus), notation_(focus.notation), parameter_(focus.parameter()),
          chain_(chainRule(focus.network, focus.pass, parameter_)), symbol_(notation_.weight(parameter_)),
          phase_(focus.selected ? Card::noPhase : BackwardPhase) {}

    std::vector<Card> all() const {
        // Whoever clicks a weight has asked for its chain rule.
        std::vector<Card> cards{
            withTopic("chain", chain(), focus_.selected ? CardLevel::Formulas : CardLevel::Derivation),
            withTopic("check", check(), CardLevel::Derivation)};
        if (focus_.step && focus_.isBatch()) {
            cards.push_back(withTopic("shares", shares()));
        }
        return cards;
    }

    static Card rules(const NetworkFocus& focus) {
        const bool hidden = focus.hasHiddenLayer();
        Card card{.title = tr("Where the rules come from"), .topic = "why"};
        card.blocks = {
            Paragraph{words(tr("Gradient descent moves each weight against its derivative, as in %1. A "
                               "weight reaches the error only through its unit's sum, so by the chain rule"),
                            {tex(u"\\Delta w = -\\eta \\, \\partial E_k / \\partial w")})},
            tex(u"g_j = -\\frac{\\partial E_k}{\\partial \\beta_j} = -\\frac{\\partial E_k}{\\partial "
                u"\\hat{y}_j} \\frac{\\partial \\hat{y}_j}{\\partial \\beta_j}"),
            tex(u"\\frac{\\partial E_k}{\\partial #1} = \\frac{\\partial E_k}{\\partial \\beta_j} "
                u"\\frac{\\partial \\beta_j}{\\partial #1} = -g_j #2, \\quad \\frac{\\partial E_k}{\\partial "
                u"\\theta_j} = g_j",
                {tex(hidden ? u"w_{hj}" : u"w_{ij}"), tex(hidden ? u"b_h" : u"x_i")})};
        if (hidden) {
            const bool deep = focus.network.outputLayer() > 2;
            card.blocks.insert(
                card.blocks.end(),
                {Paragraph{words(tr("A hidden unit feeds every output, so its chain sums over them:"))},
                 tex(u"e_h = -\\frac{\\partial E_k}{\\partial \\alpha_h} = f'(\\alpha_h - \\gamma_h) \\sum_j "
                     u"w_{hj} g_j"),
                 tex(u"\\frac{\\partial E_k}{\\partial v_{ih}} = -e_h #1, \\quad \\frac{\\partial "
                     u"E_k}{\\partial \\gamma_h} = e_h",
                     {tex(deep ? u"b_i" : u"x_i")})});
            if (deep) {
                card.blocks.emplace_back(Paragraph{words(tr("Each earlier layer repeats this, with the next "
                                                            "layer's %1 and %2 in the place of %3 and %4."),
                                                         {tex(u"v"), tex(u"e"), tex(u"w"), tex(u"g")})});
            }
        }
        return card;
    }

private:
    /// One link of the chain: a derivative, how it is worked out, and its value.
    struct Factor {
        Formula name;
        Term term;
        double value = 0;
    };

    static Formula errorBy(const Formula& bottom) { return partial(tex(u"E_k"), bottom); }

    bool cancels(int layer) const {
        return layer == focus_.network.outputLayer() &&
               focus_.network.architecture.loss == Loss::CrossEntropy;
    }

    /// ∂E_k/∂b_h, through every unit of the next layer.
    Term throughNextLayer() const {
        const int above = parameter_.layer + 1;
        const int j = chain_.paths.size() > 1 ? NetworkNotation::letterJ : 0;
        const Formula next = notation_.value(above, j);
        const Formula sum = notation_.sum(above, j);
        const Formula toSum = cancels(above) ? errorBy(sum) : joined({errorBy(next), partial(next, sum)});
        const Formula path = joined({toSum, partial(sum, notation_.value(parameter_.layer, parameter_.to))});
        std::vector<Formula> products;
        products.reserve(chain_.paths.size());
        for (const ChainRule::Path& each : chain_.paths) {
            products.push_back(
                joined({number(each.errorByValue), cancels(above) ? Formula() : number(each.slope),
                        number(each.weight)}));
        }
        return {products.size() > 1 ? tex(u"\\sum_j #1", {path}) : path, sumOf(products, mostTerms)};
    }

    std::vector<Factor> factors() const {
        const auto [layer, from, to] = parameter_;
        const Formula output = notation_.value(layer, to);
        const Formula sum = notation_.sum(layer, to);
        const Term first = chain_.paths.empty() ? weighted(Term::of(u"#1 - #2", value(layer, to), target(to)))
                                                : throughNextLayer();
        std::vector<Factor> links{{errorBy(cancels(layer) ? sum : output), first, chain_.errorByValue}};
        if (parameter_.isThreshold() && cancels(layer)) {
            return {{errorBy(symbol_), Term::of(u"-(#1)", first), chain_.derivative}};
        }
        // A linear output's slope is 1, with nothing to work out.
        const bool linear = chain_.paths.empty() && focus_.frame.fits();
        if (parameter_.isThreshold()) {
            links.push_back({partial(output, symbol_), linear ? Term() : Term::of(u"-#1", slope(layer, to)),
                             -chain_.slope});
            return links;
        }
        if (!cancels(layer)) {
            links.push_back({partial(output, sum), linear ? Term() : slope(layer, to), chain_.slope});
        }
        links.push_back({partial(sum, symbol_), value(layer - 1, from), chain_.input});
        return links;
    }

    Card chain() const {
        const bool bookWeight =
            chain_.paths.empty() && !parameter_.isThreshold() && !cancels(parameter_.layer);
        Card card{
            tr("Chain rule for %1, at point %2").arg(notation_.plainName(parameter_)).arg(focus_.point() + 1),
            bookWeight ? "5.7, 5.8" : "", phase_};
        card.gist = tex(u"#1 = #2", {errorBy(symbol_), number(chain_.derivative)});
        Term product;
        for (const Factor& factor : factors()) {
            card.blocks.push_back(worked(factor.name, factor.term, factor.value));
            product = Term::of(u"#1 #2", product, Term::named(factor.name, factor.value));
        }
        if (card.blocks.size() > 1) {
            card.blocks.insert(card.blocks.begin(), worked(errorBy(symbol_), product, chain_.derivative));
        }
        if (chain_.paths.size() > 1) {
            card.blocks.emplace_back(
                Paragraph{words(tr("It sums over %1 because %2 feeds every unit of the next layer."),
                                {tex(u"j"), notation_.value(parameter_.layer, parameter_.to)})});
        }
        if (!focus_.selected && focus_.medium == Medium::Window) {
            card.blocks.emplace_back(
                Paragraph{words(tr("Click any edge, or a unit's threshold dot, for its own."))});
        }
        return card;
    }

    Card check() const {
        const FiniteDifference measured =
            finiteDifference(focus_.network, focus_.task.patterns, std::array{focus_.row}, parameter_, 1e-4);
        const Term quotient{
            tex(u"\\frac{E_k(#1 + \\varepsilon) - E_k(#1 - \\varepsilon)}{2 \\varepsilon}", {symbol_}),
            tex(u"\\frac{#1 - #2}{2 #3}",
                {number(measured.above), number(measured.below), number(measured.epsilon)})};
        const bool agrees =
            std::abs(measured.derivative - chain_.derivative) <= 1e-3 * std::abs(chain_.derivative);
        const QString verdict =
            agrees ? tr("Nudging %1 both ways agrees with the chain rule's %2.")
                   : tr("The chain rule gives %2. Nudging %1 misses that where the error has a "
                        "corner or a sharp bend, or changes by less than its rounding.");
        return {.title = tr("Check without calculus"),
                .phase = phase_,
                .blocks = {worked({}, quotient, measured.derivative),
                           Paragraph{words(verdict, {symbol_, number(chain_.derivative)})}},
                .gist = number(measured.derivative)};
    }

    Card shares() const {
        constexpr std::size_t mostShown = 4;
        const NetworkRecord& record = *focus_.step;
        const std::vector<double> share = record.shares(parameter_);
        const auto count = std::ssize(share);
        std::vector<int> order = firstRows(static_cast<int>(count));
        std::ranges::partial_sort(order, order.begin() + std::min<std::size_t>(mostShown, count), {},
                                  [&](int k) { return std::pair(-std::abs(share[k]), k); });

        CardTable table{{words(tr("Point")), errorBy(symbol_)}};
        std::vector<Formula> terms;
        double rest = 0;
        for (const int k : order) {
            if (terms.size() == mostShown) {
                rest += share[k];
                continue;
            }
            const int point = focus_.userPoint(record.batch[k]);
            terms.push_back(number(share[k]).about(Subject::point(point)));
            table.rows.push_back({integer(point + 1).about(Subject::point(point)), terms.back()});
        }
        if (share.size() > mostShown) {
            terms.push_back(otherTerms(number(rest), count - std::ssize(terms)));
        }
        const Term mean{tex(u"\\frac{1}{m} \\sum_k #1", {errorBy(symbol_)}),
                        tex(u"\\frac{1}{#1} (#2)", {integer(count), sumOf(terms)})};
        return {
            tr("Each point's share"),
            "5.16",
            phase_,
            {worked(partial(tex(u"E"), symbol_), mean, record.gradient[focus_.network.indexOf(parameter_)]),
             table, Paragraph{words(tr("The largest come first. The Points tab lists them all."))}}};
    }

    const NetworkFocus& focus_;
    const NetworkNotation& notation_;
    Parameter parameter_;
    ChainRule chain_;
    Formula symbol_;
    int phase_;
};

} // namespace

Card networkRulesCard(const NetworkFocus& focus) {
    return DerivativeCards::rules(focus);
}

std::vector<Card> networkDerivativeCards(const NetworkFocus& focus) {
    return DerivativeCards(focus).all();
}

} // namespace halfplane
