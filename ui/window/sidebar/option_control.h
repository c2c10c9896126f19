#pragma once

#include "ui/models/presenter.h"

namespace halfplane {

/// The widget for one option of a model, made from its spec and its words.
struct OptionControl {
    /// A slider calls this many times with a value, and every control then calls it once with none.
    using Setter = std::function<void(const std::optional<OptionValue>&)>;

    QWidget* widget = nullptr;
    std::function<void(const OptionValue&)> show;

    static OptionControl make(const OptionSpec& spec, const OptionText& text, const Setter& set);
    /// The length of a list of whole numbers; a new entry repeats the last, and a lone 0 stands for none.
    static OptionControl makeCount(const OptionSpec& spec, const OptionText& text, const Setter& set);
};

} // namespace halfplane
