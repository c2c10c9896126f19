#include "ui/models/option_syntax.h"

#include <QLocale>
#include <QStringList>

#include <limits>

namespace halfplane {
namespace {

using Kind = OptionSpec::Kind;

/// NaN, which no range accepts, for what is not a number.
double toNumber(const QString& text) {
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    return isNumber ? value : std::numeric_limits<double>::quiet_NaN();
}

QString fromNumber(double value) {
    return QString::number(value, std::abs(value) >= 1 && std::abs(value) < 1e10 ? 'f' : 'g',
                           QLocale::FloatingPointShortest);
}

OptionValue parse(Kind kind, const QString& text) {
    const QStringList parts = text.trimmed().isEmpty() ? QStringList() : text.split(',');
    std::vector<double> numbers;
    std::vector<std::string> names;
    for (const QString& part : parts) {
        numbers.push_back(toNumber(part));
        names.push_back(part.trimmed().toStdString());
    }
    switch (kind) {
    case Kind::Integer:
    case Kind::Real:
        return toNumber(text);
    case Kind::IntegerList:
    case Kind::RealList:
        return numbers;
    case Kind::ChoiceSet:
        return names;
    default:
        return text.toStdString();
    }
}

} // namespace

std::optional<OptionValue> OptionSyntax::read(const OptionSpec& spec, const QString& text) {
    OptionValue value = parse(spec.kind, text);
    return spec.accepts(value) ? std::optional(std::move(value)) : std::nullopt;
}

QString OptionSyntax::write(const OptionValue& value) {
    QStringList parts;
    if (const auto* number = std::get_if<double>(&value)) {
        parts << fromNumber(*number);
    } else if (const auto* name = std::get_if<std::string>(&value)) {
        parts << QString::fromStdString(*name);
    } else if (const auto* numbers = std::get_if<std::vector<double>>(&value)) {
        for (const double each : *numbers) {
            parts << fromNumber(each);
        }
    } else if (const auto* names = std::get_if<std::vector<std::string>>(&value)) {
        for (const std::string& each : *names) {
            parts << QString::fromStdString(each);
        }
    }
    return parts.join(',');
}

QString OptionSyntax::expectation(const OptionSpec& spec) {
    QStringList choices;
    for (const std::string_view choice : spec.choices) {
        choices << QString::fromUtf8(choice);
    }
    const QString min = fromNumber(spec.min);
    const QString max = fromNumber(spec.max);
    switch (spec.kind) {
    case Kind::Flag:
        return {};
    case Kind::Integer:
        return tr("a whole number from %1 to %2").arg(min, max);
    case Kind::Real:
        return tr("a number from %1 to %2").arg(min, max);
    case Kind::Choice:
        return tr("one of %1").arg(choices.join(", "));
    case Kind::IntegerList:
        return tr("up to %1 whole numbers from %2 to %3, with commas between")
            .arg(spec.maxCount)
            .arg(min, max);
    case Kind::RealList:
        return tr("up to %1 numbers from %2 to %3, with commas between").arg(spec.maxCount).arg(min, max);
    case Kind::ChoiceSet:
        return tr("any of %1, with commas between").arg(choices.join(", "));
    }
    return {};
}

QString OptionSyntax::refusal(const QString& name, const OptionSpec& spec, const QString& text) {
    return tr("%1 must be %2, not “%3”.").arg(name, expectation(spec), text);
}

} // namespace halfplane
