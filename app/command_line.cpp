#include "app/command_line.h"

#include "ui/models/option_syntax.h"

#include <algorithm>
#include <cstdio>

namespace halfplane {

CommandLine::CommandLine(QString command, const QString& description) : command_(std::move(command)) {
    parser_.setApplicationDescription(description);
    parser_.addOption({{"h", "help"}, tr("Show this help.")});
    add("version", tr("Show the version."));
    add("language", tr("en or zh, instead of the system's language."), "CODE");
}

void CommandLine::add(const QString& name, const QString& help, const QString& valueName) {
    parser_.addOption({name == "output" ? QStringList{"o", name} : QStringList{name}, help, valueName});
}

void CommandLine::allowArgument(const QString& name, const QString& help) {
    parser_.addPositionalArgument(name, help);
    takesArgument_ = true;
}

bool CommandLine::parse() {
    const QString program = QString("halfplane " + command_).trimmed();
    QStringList arguments = QCoreApplication::arguments();
    if (!command_.isEmpty()) {
        arguments.remove(1);
    }
    if (!parser_.parse(arguments)) {
        throw UsageError(tr("%1 See “%2 --help”.").arg(parser_.errorText(), program));
    }
    choice("language", {"en", "zh"}); // only checks it: main() has applied it, for the help to be in it
    if (has("help")) {
        print(parser_.helpText().replace(arguments.first() + " [", program + " [").trimmed());
        return false;
    }
    if (has("version")) {
        print("Halfplane " + QCoreApplication::applicationVersion());
        return false;
    }
    if (const QStringList spare = parser_.positionalArguments().mid(takesArgument_ ? 1 : 0);
        !spare.isEmpty()) {
        throw UsageError(tr("“%1” is one argument too many. See “%2 --help”.").arg(spare.first(), program));
    }
    return true;
}

std::optional<QString> CommandLine::argument() const {
    const QStringList arguments = parser_.positionalArguments();
    return arguments.isEmpty() ? std::nullopt : std::optional(arguments.first());
}

std::optional<OptionValue> CommandLine::value(const OptionSpec& spec) const {
    const QString name = QString::fromUtf8(spec.key);
    if (!has(name)) {
        return std::nullopt;
    }
    if (spec.kind == OptionSpec::Kind::Flag) {
        return true;
    }
    if (std::optional<OptionValue> read = OptionSyntax::read(spec, text(name))) {
        return read;
    }
    throw UsageError(OptionSyntax::refusal(flagOf(name), spec, text(name)));
}

std::optional<double> CommandLine::number(std::string_view name, double min, double max) const {
    const std::optional<OptionValue> given = value({name, OptionSpec::Kind::Real, min, max});
    return given ? std::optional(std::get<double>(*given)) : std::nullopt;
}

std::optional<qint64> CommandLine::integer(std::string_view name, double min, double max) const {
    const std::optional<OptionValue> given = value({name, OptionSpec::Kind::Integer, min, max});
    return given ? std::optional(static_cast<qint64>(std::get<double>(*given))) : std::nullopt;
}

std::optional<int> CommandLine::choice(std::string_view name,
                                       const std::vector<std::string_view>& choices) const {
    const std::optional<OptionValue> given = value({name, OptionSpec::Kind::Choice, 0, 0, choices});
    if (!given) {
        return std::nullopt;
    }
    return static_cast<int>(std::ranges::find(choices, std::get<std::string>(*given)) - choices.begin());
}

void print(const QString& line) {
    if (std::puts(line.toUtf8().constData()) < 0 || std::fflush(stdout) != 0) {
        throw UsageError(QCoreApplication::translate("CommandLine", "Standard output cannot be written to."));
    }
}

void note(const QString& line) {
    std::fprintf(stderr, "halfplane: %s\n", line.toUtf8().constData());
}

} // namespace halfplane
