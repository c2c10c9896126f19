#pragma once

#include "core/learner/option.h"

#include <QCommandLineParser>

#include <optional>

namespace halfplane {

/// Bad input. The program prints the message and exits with status 2.
class UsageError : public std::runtime_error {
public:
    explicit UsageError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// The arguments of one command. Every reader throws a UsageError that names the option and what it takes.
class CommandLine {
public:
    /// `command` is empty for the window.
    CommandLine(QString command, const QString& description);

    /// Without a value name it is a switch.
    void add(const QString& name, const QString& help, const QString& valueName = {});
    void allowArgument(const QString& name, const QString& help);

    /// False if it has answered --help or --version, and there is no more to do.
    bool parse();

    /// The one argument that is not an option.
    std::optional<QString> argument() const;

    bool has(const QString& name) const { return parser_.isSet(name); }
    /// The names of the options that were given.
    QStringList given() const { return parser_.optionNames(); }
    QString text(const QString& name) const { return parser_.value(name); }
    QStringList texts(const QString& name) const { return parser_.values(name); }

    std::optional<OptionValue> value(const OptionSpec& spec) const;
    std::optional<double> number(std::string_view name, double min, double max) const;
    std::optional<qint64> integer(std::string_view name, double min, double max) const;
    /// An index into the choices.
    std::optional<int> choice(std::string_view name, const std::vector<std::string_view>& choices) const;

    /// "-C" or "--eta".
    static QString flagOf(const QString& name) { return (name.size() == 1 ? "-" : "--") + name; }

private:
    QString command_;
    QCommandLineParser parser_;
    bool takesArgument_ = false;

    Q_DECLARE_TR_FUNCTIONS(CommandLine)
};

/// A line on standard output, in UTF-8.
void print(const QString& line);
/// A line on standard error, after the program's name.
void note(const QString& line);

} // namespace halfplane
