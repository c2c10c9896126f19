#include "ui/models/network/terms.h"

#include "ui/explain/number_text.h"

namespace halfplane {

Term Term::of(QStringView source, const Term& first, const Term& second, const Term& third,
              const Term& fourth) {
    return {tex(source, {first.symbols, second.symbols, third.symbols, fourth.symbols}),
            tex(source, {first.numbers, second.numbers, third.numbers, fourth.numbers})};
}

Term Term::named(const Formula& symbol, double value, Subject subject) {
    return {symbol, number(value).about(subject)};
}

Block worked(const Formula& name, const Term& term, double result, int digits) {
    const Formula symbols = joined({name, term.symbols}, tex(u"="));
    Equation equation(symbols, term.numbers, number(result, digits));
    const bool underflows = result != 0 && std::abs(result) < 1e-90;
    const bool lostInRounding = std::abs(result) < 1e-11 && !equation.holds();
    if (underflows || lostInRounding) {
        return tex(u"#1 \\approx 0", {symbols});
    }
    return equation;
}

Formula fromTo(double before, double after) {
    const int digits = std::min(6, digitsToTellApart(before, after));
    return tex(u"#1 \\to #2", {number(before, digits), number(after, digits)});
}

Formula partial(const Formula& top, const Formula& bottom) {
    return tex(u"\\frac{\\partial #1}{\\partial #2}", {top, bottom});
}

Term PassTerms::value(int layer, int unit) const {
    return Term::named(focus_.notation.value(layer, unit), focus_.pass.layers[layer][unit].value,
                       Subject::unit(layer, unit));
}

Term PassTerms::delta(int layer, int unit) const {
    return Term::named(focus_.notation.delta(layer, unit), focus_.pass.layers[layer][unit].delta,
                       Subject::unit(layer, unit));
}

Term PassTerms::target(int unit) const {
    return Term::named(focus_.notation.target(unit), focus_.pass.targets[unit],
                       Subject::point(focus_.point()));
}

Term PassTerms::weight(Parameter parameter, int digits) const {
    return {focus_.notation.weight(parameter),
            number(focus_.network[parameter], digits).about(subjectOf(parameter))};
}

Term PassTerms::classWeight() const {
    return focus_.isWeighted() ? Term::named(tex(u"c"), focus_.pass.classWeight) : Term();
}

Term PassTerms::weighted(const Term& term) const {
    return focus_.isWeighted() ? Term::of(u"#1 (#2)", classWeight(), term) : term;
}

Term PassTerms::slope(int layer, int unit) const {
    switch (focus_.network.architecture.activation(layer)) {
    case Activation::Sigmoid:
        return Term::of(u"#1 (1 - #1)", value(layer, unit));
    case Activation::Tanh:
        return Term::of(u"(1 - #1^2)", value(layer, unit));
    default:
        return Term::named(tex(u"f'(#1)", {focus_.notation.net(layer, unit)}),
                           focus_.pass.layers[layer][unit].slope);
    }
}

} // namespace halfplane
