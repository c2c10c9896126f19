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

/// The models that have this option, and that accept its text if one is given.
QStringList modelsTaking(const std::string& key, const std::optional<QString>& text = {}) {
    QStringList ids;
    for (const Presenter* presenter : presenters()) {
        if (const OptionSpec* spec = presenter->kind.option(key);
            spec && (!text || OptionSyntax::read(*spec, *text))) {
            ids << idOf(*presenter);
        }
    }
    return ids;
}

bool isAnyOf(const std::vector<ModelSetup>& panes, const QStringList& ids) {
    return std::ranges::any_of(panes,
                               [&](const ModelSetup& pane) { return ids.contains(idOf(presenterOf(pane))); });
}

/// Models may share a flag but not its choices, as with --form.
void refuseStrayFlags(const CommandLine& line, const std::vector<ModelSetup>& panes) {
    for (const Presenter* other : presenters()) {
        for (const OptionSpec& spec : other->kind.options) {
            const std::string key(spec.key);
            QString name = QString::fromStdString(key);
            if (!line.has(name)) {
                continue;
            }
            QStringList ids = modelsTaking(key);
            if (isAnyOf(panes, ids) && spec.kind == OptionSpec::Kind::Choice) {
                ids = modelsTaking(key, line.text(name));
                name += ' ' + line.text(name);
            }
            if (!ids.isEmpty() && !isAnyOf(panes, ids)) {
                throw UsageError(
                    ModelOptions::tr("%1 is an option of --model %2, but the model is %3.")
                        .arg(CommandLine::flagOf(name), ids.join('|'), idOf(presenterOf(panes.front()))));
            }
        }
    }
}

/// Whether a choice is meant for another pane's model than this spec's.
bool isForOthers(const CommandLine& line, const OptionSpec& spec) {
    const std::string key(spec.key);
    const QString text = line.text(QString::fromStdString(key));
    return spec.kind == OptionSpec::Kind::Choice && !OptionSyntax::read(spec, text) &&
           !modelsTaking(key, text).isEmpty();
}

/// What a saved scene had set may have to give way to these flags, but the flags never to one another.
void applyFlags(const CommandLine& line, ModelSetup& setup) {
    const Presenter& presenter = presenterOf(setup);
    OptionValues given;
    for (const OptionSpec& spec : presenter.kind.options) {
        if (const std::optional<OptionValue> value =
                isForOthers(line, spec) ? std::nullopt : line.value(spec)) {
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
        if (const std::optional<Task> task = ready[*index].task; task && task != scene.data.task()) {
            throw UsageError((task == Task::Fit
                                  ? ModelOptions::tr("--compare %1 needs a fit. --target chooses one.")
                                  : ModelOptions::tr("--compare %1 is for classes, and a fit has none."))
                                 .arg(line.text("compare")));
        }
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

void noteIdleFlags(const CommandLine& line, const Scene& scene) {
    if (!canDo(scene.model, scene.data.task())) {
        return; // there will be no run at all
    }
    for (const OptionText& text : presenterOf(scene.model).words.options()) {
        if (const QString name = QString::fromStdString(text.key);
            line.has(name) && text.task && text.task != scene.data.task()) {
            note((text.task == Task::Fit
                      ? ModelOptions::tr("%1 has no effect, since it is for a fit. --target chooses one.")
                      : ModelOptions::tr("%1 has no effect on a fit."))
                     .arg(CommandLine::flagOf(name)));
        }
    }
}

} // namespace halfplane
