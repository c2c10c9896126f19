#pragma once

#include "core/learner/option.h"

#include <QCoreApplication>

#include <optional>

namespace halfplane {

/// Options as people type them, on the command line or in a field. Lists are separated by commas.
struct OptionSyntax {
    /// Nothing unless the spec accepts it.
    static std::optional<OptionValue> read(const OptionSpec& spec, const QString& text);
    static QString write(const OptionValue& value);

    /// What the spec accepts: "a number from 0 to 1".
    static QString expectation(const OptionSpec& spec);
    /// Why `read` refused this text for the option of this name.
    static QString refusal(const QString& name, const OptionSpec& spec, const QString& text);

    Q_DECLARE_TR_FUNCTIONS(OptionSyntax)
};

} // namespace halfplane
