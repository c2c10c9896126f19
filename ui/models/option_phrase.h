#pragma once

#include "ui/models/presenter.h"

namespace halfplane {

enum class PhraseFor {
    Title,    ///< A choice stands alone: "Gauss".
    Footnote, ///< A choice follows its label: "Kernel: Gauss".
};

/// An option's value in words. Empty for a switch that is off, and for a list that is empty or too long to
/// read.
QString optionPhrase(const OptionSpec& spec, const OptionText& text, const OptionValue& value, PhraseFor use);

} // namespace halfplane
