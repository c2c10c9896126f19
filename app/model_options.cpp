#include "app/model_options.h"

#include "ui/models/option_syntax.h"
#include "ui/models/registry.h"

namespace halfplane {
namespace {

struct ModelOptions {
    Q_DECLARE_TR_FUNCTIONS(ModelOptions)
};

QString idOf(const Presenter& presenter) {
    return QString::fromStdString(std::string(presenter.kind().id));
}

} // namespace

void addModelOptions(CommandLine& line) {
    // Models may share a flag, such as --eta; its help then has a line for each.
    QStringList ids;
    QStringList flags;
    std::map<QString, std::pair<QStringList, bool>> helpAndIsSwitch;
    for (const Presenter* presenter : presenters()) {
        ids << idOf(*presenter);
        for (const OptionText& text : presenter->options()) {
            const OptionSpec& spec = *presenter->kind().option(text.key);
            const QString flag = QString::fromStdString(text.key);
            auto& [help, isSwitch] = helpAndIsSwitch[flag];
            isSwitch = spec.kind == OptionSpec::Kind::Flag;
            help << (isSwitch ? ModelOptions::tr("%1: %2").arg(ids.last(), text.help)
                              : ModelOptions::tr("%1: %2 Takes %3.")
                                    .arg(ids.last(), text.help, OptionSyntax::expectation(spec)));
            flags << flag;
        }
    }
    flags.removeDuplicates();
    line.add("model", ModelOptions::tr("One of %1 (svm).").arg(ids.join(", ")), "NAME");
    for (const QString& flag : std::as_const(flags)) {
        const auto& [help, isSwitch] = helpAndIsSwitch[flag];
        line.add(flag, help.join('\n'), isSwitch ? "" : "VALUE");
    }
}

void readModelOptions(const CommandLine& line, ModelSetup& setup) {
    std::vector<std::string_view> ids;
    for (const Presenter* presenter : presenters()) {
        ids.push_back(presenter->kind().id);
    }
    if (const std::optional<int> index = line.choice("model", ids)) {
        setup.kind = ids[*index];
    }
    const Presenter& chosen = presenterOf(setup);
    for (const Presenter* other : presenters()) {
        for (const OptionText& text : other->options()) {
            if (const QString name = QString::fromStdString(text.key);
                line.has(name) && !chosen.kind().option(text.key)) {
                throw UsageError(ModelOptions::tr("%1 is an option of --model %2, but the model is %3.")
                                     .arg(CommandLine::flagOf(name), idOf(*other), idOf(chosen)));
            }
        }
    }

    // What a saved scene had set may have to give way to these flags, but the flags never to one another.
    OptionValues given;
    for (const OptionSpec& spec : chosen.kind().options) {
        if (const std::optional<OptionValue> value = line.value(spec)) {
            const std::string key(spec.key);
            setup.set(key, given[key] = *value);
            chosen.reconcile(setup, key);
        }
    }
    for (const auto& [key, value] : given) {
        setup.set(key, value);
    }
}

} // namespace halfplane
