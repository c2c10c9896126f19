#include "ui/models/option_phrase.h"

#include "ui/explain/number_text.h"
#include "ui/models/option_syntax.h"

#include <QCoreApplication>

#include <algorithm>

namespace halfplane {
namespace {

struct OptionPhrase {
    Q_DECLARE_TR_FUNCTIONS(OptionPhrase)
};

} // namespace

QString optionPhrase(const OptionSpec& spec, const OptionText& text, const OptionValue& value,
                     PhraseFor use) {
    constexpr qsizetype longestList = 40;
    if (const auto* on = std::get_if<bool>(&value)) {
        return *on ? text.label : QString();
    }
    if (const auto* name = std::get_if<std::string>(&value)) {
        const QString choice =
            text.choiceLabels.value(std::ranges::find(spec.choices, *name) - spec.choices.begin());
        return use == PhraseFor::Title ? choice : OptionPhrase::tr("%1: %2").arg(text.label, choice);
    }
    const auto* number = std::get_if<double>(&value);
    const QString written = number ? numberText(*number, 4) : OptionSyntax::write(value);
    return written.isEmpty() || written.size() > longestList ? QString() : text.label + " = " + written;
}

} // namespace halfplane
