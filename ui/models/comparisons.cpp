#include "ui/models/comparisons.h"

#include "ui/explain/number_text.h"
#include "ui/explain/position_text.h"
#include "ui/models/frame_display.h"
#include "ui/models/option_phrase.h"
#include "ui/models/plot_figure.h"
#include "ui/models/registry.h"

#include <algorithm>

namespace halfplane {
namespace {

struct Comparisons {
    Q_DECLARE_TR_FUNCTIONS(Comparisons)
};

QString titleAmong(const Frame& frame, const std::vector<const Frame*>& panes) {
    const ModelSetup& setup = frame.scene.model;
    const Presenter& presenter = presenterOf(setup);
    const auto someSibling = [&](const auto& test) {
        return std::ranges::any_of(
            panes, [&](const Frame* other) { return other->scene.model.kind == setup.kind && test(*other); });
    };
    const Task task = frame.scene.data.task();
    QStringList parts{presenter.words.title()};
    for (const OptionText& text : presenter.words.options()) {
        const auto value = frame.options.find(text.key);
        const bool alone = !someSibling([&](const Frame& other) { return &other != &frame; });
        const auto differs = [&](const Frame& other) {
            const auto theirs = other.options.find(text.key);
            return theirs == other.options.end() || theirs->second != value->second;
        };
        if (text.key == "eta" && frame.stepsPerEpoch > 0) {
            // A network's default η follows from its other options, and can decide the race by itself.
            if (alone || someSibling(differs)) {
                parts << QStringLiteral("η = %1").arg(numberText(std::get<double>(value->second)));
            }
            continue;
        }
        // Other defaults that follow from a difference would only lengthen the title.
        const bool shown = value != frame.options.end() && text.place != OptionText::Place::NoControl &&
                           text.task.value_or(task) == task && (!text.applies || text.applies(frame.options));
        const bool setSomewhere =
            someSibling([&](const Frame& other) { return other.scene.model.options().contains(text.key); });
        if (shown && setSomewhere && (alone ? text.place == OptionText::Place::Main : someSibling(differs))) {
            parts << optionPhrase(*presenter.kind.option(text.key), text, value->second, PhraseFor::Title);
        }
    }
    if (presenter.words.usesSeed() &&
        someSibling([&](const Frame& other) { return other.scene.model.seed != setup.seed; })) {
        parts << Comparisons::tr("seed %1").arg(setup.seed);
    }
    parts.removeAll(QString());
    return parts.join(" · ");
}

/// Networks that race must run equally long, though their defaults differ: as long as the user's own would.
void shareEpochs(std::vector<ModelSetup>& setups, ModelSetup users, const Problem& problem) {
    for (ModelSetup& setup : setups) {
        users.kind = setup.kind;
        const LearnerKind& kind = presenterOf(setup).kind;
        if (kind.option("epochs")) {
            const OptionValue epochs = kind.complete(users.options(), problem).at("epochs");
            if (kind.complete(setup.options(), problem).at("epochs") != epochs) {
                setup.set("epochs", epochs);
            }
        }
    }
}

} // namespace

void ReadyComparison::applyTo(Scene& scene) const {
    // Each pane keeps the user's options for the other kinds of model.
    std::vector<ModelSetup> setups = panes;
    for (ModelSetup& setup : setups) {
        setup.optionsByKind.insert(scene.model.optionsByKind.begin(), scene.model.optionsByKind.end());
        setup.seed = (setup.seed - 1 + scene.model.seed) % (maxSeed + 1);
    }
    // The pane that is the user's own model stays chosen, so that leaving the comparison returns to it.
    const LearnerKind& kind = presenterOf(scene.model).kind;
    const auto problem = scene.problem();
    shareEpochs(setups, scene.model, *problem);
    const auto own = std::ranges::find_if(setups, [&](const ModelSetup& setup) {
        return setup.kind == scene.model.kind &&
               kind.complete(setup.options(), *problem) == kind.complete(scene.model.options(), *problem);
    });
    scene.setPanes(setups, own == setups.end() ? 0 : static_cast<int>(own - setups.begin()));
    scene.comparison.byEpoch = byEpoch;
}

std::vector<ReadyComparison> readyComparisons() {
    std::vector<ReadyComparison> all;
    ReadyComparison models{"models", Comparisons::tr("Perceptron, BP network and SVM"), {}, true};
    for (const char* kind : {"perceptron", "bp", "svm"}) {
        models.panes.push_back(comparedModel(kind, presenterOf(ModelSetup{kind}).words.windowDefaults()));
    }
    for (const Presenter* presenter : presenters()) {
        std::ranges::copy(presenter->words.comparisons(), std::back_inserter(all));
    }
    all.push_back(models);
    return all;
}

ReadyComparison usualComparison(const Scene& scene) {
    const Task task = scene.data.task();
    std::vector<ReadyComparison> ready = readyComparisons();
    std::erase_if(ready, [task](const ReadyComparison& each) { return each.task.value_or(task) != task; });
    const auto own = std::ranges::find(ready, scene.model.kind,
                                       [](const ReadyComparison& each) { return each.panes.front().kind; });
    return own == ready.end() ? ready.back() : *own;
}

QString paneScore(const Showing& pane) {
    const Frame& frame = *pane.frame;
    if (!frame.model) {
        return {};
    }
    const QString place = PositionText::of({frame.step, frame.stepsPerEpoch});
    return showsScore(pane.view) ? place + " · " + scoreOf(frame) : place;
}

QStringList paneTitles(const Frame& frame) {
    std::vector<const Frame*> panes;
    panes.reserve(frame.rivals.size());
    for (const FramePtr& rival : frame.rivals) {
        panes.push_back(rival.get());
    }
    panes = panes.empty() ? std::vector{&frame} : frame.scene.comparison.inPaneOrder(&frame, panes);
    QStringList titles;
    for (const Frame* each : panes) {
        titles << QString("%1  %2").arg(QChar('A' + static_cast<int>(titles.size())),
                                        titleAmong(*each, panes));
    }
    return titles;
}

} // namespace halfplane
