#include "ui/models/network/notation.h"

#include "ui/explain/feature_names.h"

#include <QStringList>

#include <algorithm>

namespace halfplane {
namespace {

/// Digits and brackets in another row of glyphs, which holds 0 to 9 and then the two brackets.
QString respelled(QString text, QStringView glyphs) {
    for (QChar& character : text) {
        if (const qsizetype index = QStringView(u"0123456789()").indexOf(character); index >= 0) {
            character = glyphs[index];
        }
    }
    return text;
}

QStringList counted(const std::vector<int>& units) {
    QStringList numbers;
    for (const int unit : units) {
        numbers << QString::number(unit + 1);
    }
    return numbers;
}

/// v, γ, w, θ are 0 to 3.
int kindOf(Parameter parameter, int outputLayer) {
    return (parameter.layer == outputLayer ? 2 : 0) + (parameter.isThreshold() ? 1 : 0);
}

constexpr QStringView parameterLetters = u"vγwθ";

} // namespace

Subject subjectOf(Parameter parameter) {
    return parameter.isThreshold() ? Subject::threshold(parameter.layer, parameter.to)
                                   : Subject::weight(parameter.layer, parameter.from, parameter.to);
}

std::optional<Parameter> parameterOf(Subject subject, const LayeredNetwork& network) {
    const Parameter parameter{subject.layer,
                              subject.kind == Subject::Kind::Weight ? subject.from : Parameter::threshold,
                              subject.index};
    return network.has(parameter) && subjectOf(parameter) == subject ? std::optional(parameter)
                                                                     : std::nullopt;
}

bool hasUnit(const LayeredNetwork& network, Subject subject) {
    return subject.kind == Subject::Kind::Unit && subject.layer >= 0 &&
           subject.layer <= network.outputLayer() && subject.index >= 0 &&
           subject.index < network.units(subject.layer);
}

std::vector<int> NetworkNotation::indices(Parameter parameter) const {
    std::vector<int> units;
    if (!parameter.isThreshold()) {
        units.push_back(parameter.from);
    }
    if (parameter.layer < outputLayer_ || outputCount_ > 1) {
        units.push_back(parameter.to);
    }
    return units;
}

Formula NetworkNotation::indexed(QStringView letter, int layer, const std::vector<int>& units) const {
    std::vector<Formula> parts;
    parts.reserve(units.size());
    for (const int unit : units) {
        parts.push_back(unit >= 0 ? integer(unit + 1) : tex(QStringView(u"ihj").mid(letterI - unit, 1)));
    }
    const Formula symbol =
        units.empty() ? tex(letter)
                      : tex(u"#1_{#2}", {tex(letter), joined(parts, manyInputs_ ? tex(u",") : Formula())});
    return showsLayer(layer) ? tex(u"#1^{(#2)}", {symbol, integer(layer)}) : symbol;
}

Formula NetworkNotation::ofUnit(QStringView hiddenLetter, QStringView outputLetter, int layer,
                                int unit) const {
    const Formula symbol = indexed(layer == outputLayer_ ? outputLetter : hiddenLetter, layer,
                                   indices({layer, Parameter::threshold, unit}));
    return unit >= 0 ? symbol.about(Subject::unit(layer, unit)) : symbol;
}

Formula NetworkNotation::value(int layer, int unit) const {
    if (layer == 0 && unit >= 2 && features_.any()) {
        return featureSymbol(inputFeatures(features_)[unit]).about(Subject::unit(0, unit));
    }
    return ofUnit(layer == 0 ? u"x" : u"b", u"\\hat{y}", layer, unit);
}

Formula NetworkNotation::sum(int layer, int unit) const {
    return ofUnit(u"α", u"β", layer, unit);
}

Formula NetworkNotation::delta(int layer, int unit) const {
    return ofUnit(u"e", u"g", layer, unit);
}

Formula NetworkNotation::target(int unit) const {
    return ofUnit(u"y", u"y", outputLayer_, unit);
}

Formula NetworkNotation::weight(Parameter parameter) const {
    const std::vector<int> units = indices(parameter);
    const Formula symbol =
        indexed(parameterLetters.mid(kindOf(parameter, outputLayer_), 1), parameter.layer, units);
    const bool particular = parameter.from >= Parameter::threshold && parameter.to >= 0;
    return particular ? symbol.about(subjectOf(parameter)) : symbol;
}

Formula NetworkNotation::net(int layer, int unit) const {
    return tex(u"#1 - #2", {sum(layer, unit), weight({layer, Parameter::threshold, unit})});
}

Formula NetworkNotation::activation(Activation activation, const Formula& net) {
    constexpr std::array<QStringView, 4> forms{u"\\frac{1}{1 + \\exp(-(#1))}", u"\\tanh(#1)", u"\\max(0, #1)",
                                               u"#1"};
    return tex(forms.at(static_cast<int>(activation)), {net});
}

QString NetworkNotation::plainName(Parameter parameter) const {
    const std::vector<int> units = indices(parameter);
    const bool longIndex = manyInputs_ || std::ranges::any_of(units, [](int unit) { return unit >= 9; });
    const QString layer =
        showsLayer(parameter.layer) ? QStringLiteral("(%1)").arg(parameter.layer) : QString();
    return parameterLetters[kindOf(parameter, outputLayer_)] +
           respelled(counted(units).join(longIndex ? "," : ""), u"₀₁₂₃₄₅₆₇₈₉") +
           respelled(layer, u"⁰¹²³⁴⁵⁶⁷⁸⁹⁽⁾");
}

} // namespace halfplane
