#include "app/model_options.h"

#include "ui/models/comparisons.h"
#include "ui/models/option_syntax.h"
#include "ui/models/registry.h"

#include <algorithm>

namespace halfplane {
namespace {

struct ModelOptions {
    Q_DECLARE_TR_FUNCTIONS(ModelOptions)
};

QString idOf(const Presenter& presenter) {
    return QString::fromStdString(std::string(presenter.kind.id));
}

template <class Item, class Name>
std::vector<std::string_view> mapped(const std::vector<Item>& items, Name name) {
    std::vector<std::string_view> names(items.size());
    std::ranges::transform(items, names.begin(), name);
    return names;
}

void refuseStrayFlags(const CommandLine& line, const std::vector<ModelSetup>& panes) {
    for (const Presenter* other : presenters()) {
        for (const OptionText& text : other->words.options()) {
            const auto takesIt = [&](const ModelSetup& pane) {
                return presenterOf(pane).kind.option(text.key) != nullptr;
            };
            if (const QString name = QString::fromStdString(text.key);
                line.has(name) && std::ranges::none_of(panes, takesIt)) {
                throw UsageError(
                    ModelOptions::tr("%1 is an option of --model %2, but the model is %3.")
                        .arg(CommandLine::flagOf(name), idOf(*other), idOf(presenterOf(panes.front()))));
            }
        }
    }
}

/// What a saved scene had set may have to give way to these flags, but the flags never to one another.
void applyFlags(const CommandLine& line, ModelSetup& setup) {
    const Presenter& presenter = presenterOf(setup);
    OptionValues given;
    for (const OptionSpec& spec : presenter.kind.options) {
        if (const std::optional<OptionValue> value = line.value(spec)) {
            const std::string key(spec.key);
            setup.set(key, given[key] = *value);
            presenter.words.reconcile(setup, key);
        }
    }
    for (const auto& [key, value] : given) {
        setup.set(key, value);
    }
}

} // namespace

void addModelOptions(CommandLine& line) {
    // Models may share a flag, such as --eta; its help then has a line for each.
    QStringList ids;
    QStringList flags;
    std::map<QString, std::pair<QStringList, bool>> helpAndIsSwitch;
    for (const Presenter* presenter : presenters()) {
        ids << idOf(*presenter);
        for (const OptionText& text : presenter->words.options()) {
            const OptionSpec& spec = *presenter->kind.option(text.key);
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
    QStringList comparisons;
    for (const ReadyComparison& each : readyComparisons()) {
        comparisons << ModelOptions::tr("%1: %2").arg(QString::fromStdString(std::string(each.id)),
                                                      each.title);
    }
    line.add("compare",
             ModelOptions::tr("Panes side by side. A model's options apply to each pane of that model.") +
                 '\n' + comparisons.join('\n'),
             "NAME");
    for (const QString& flag : std::as_const(flags)) {
        const auto& [help, isSwitch] = helpAndIsSwitch[flag];
        line.add(flag, help.join('\n'), isSwitch ? "" : "VALUE");
    }
}

void readModelOptions(const CommandLine& line, Scene& scene) {
    const std::vector<ReadyComparison> ready = readyComparisons();
    if (const std::optional<int> index = line.choice("compare", mapped(ready, &ReadyComparison::id))) {
        ready[*index].applyTo(scene);
    }
    const auto kinds = mapped(presenters(), [](const Presenter* presenter) { return presenter->kind.id; });
    if (const std::optional<int> index = line.choice("model", kinds)) {
        scene.model.kind = kinds[*index];
    }
    std::vector<ModelSetup> panes = scene.panes();
    refuseStrayFlags(line, panes);
    for (ModelSetup& pane : panes) {
        applyFlags(line, pane);
    }
    scene.setPanes(panes, scene.comparison.ownPane);
}

} // namespace halfplane
