#include "ui/models/task_switch.h"

#include "ui/models/registry.h"

#include <algorithm>

namespace halfplane {
namespace {

DatasetId counterpartOf(DatasetId dataset, Task task) {
    if (task == Task::Fit) {
        const bool melons = dataset == DatasetId::Watermelon || dataset == DatasetId::Watermelon3;
        return melons ? DatasetId::MelonSugar : DatasetId::Sine;
    }
    return dataset == DatasetId::MelonSugar ? DatasetId::Watermelon : DatasetId::Moons;
}

/// They would have no control, and some would be refused.
void dropOptionsOfOtherTask(ModelSetup& setup, Task task) {
    for (const Presenter* presenter : presenters()) {
        const auto options = setup.optionsByKind.find(std::string(presenter->kind.id));
        if (options == setup.optionsByKind.end()) {
            continue;
        }
        for (const OptionText& text : presenter->words.options()) {
            if (text.task && text.task != task) {
                options->second.erase(text.key);
            }
        }
    }
}

} // namespace

bool offers(const Presenter& presenter, Task task) {
    return canDo({std::string(presenter.kind.id)}, task);
}

bool sameOptions(ModelSetup one, ModelSetup other, const Scene& scene) {
    const Task task = scene.data.task();
    return std::ranges::all_of(presenters(), [&](const Presenter* presenter) {
        one.kind = other.kind = presenter->kind.id;
        return one.options() == other.options() || !offers(*presenter, task) ||
               roughOptions(one, scene.calibration, task) == roughOptions(other, scene.calibration, task);
    });
}

bool needsTargetChosen(const Scene& scene) {
    const Dataset& data = scene.data;
    const bool drawn = data.provenance.units == Units::Plain && data.schema.size() == 2 &&
                       data.columns.size() == 2 && std::ranges::none_of(data.schema, &Column::isCategorical);
    return !scene.recipe && !drawn;
}

void switchTask(Scene& scene, Task task) {
    const Dataset& data = scene.data;
    if (data.task() == task) {
        return;
    }
    if (scene.recipe && taskOf(scene.recipe->dataset) != task) {
        Recipe recipe = *scene.recipe;
        recipe.dataset = counterpartOf(recipe.dataset, task);
        scene.scaleMode = ScaleMode::Auto;
        scene.load(recipe);
    } else if (task == Task::Fit) {
        scene.setColumns({data.columns.front()}, data.columns.back());
    } else {
        std::vector<int> inputs = data.columns;
        if (data.target && data.plotsTarget()) { // the picture stays as it is
            inputs.push_back(*data.target);
        }
        scene.setColumns(inputs, std::nullopt);
    }
    suitModelsToTask(scene);
}

void suitModelsToTask(Scene& scene) {
    const Task task = scene.data.task();
    dropOptionsOfOtherTask(scene.model, task);
    for (ModelSetup& rival : scene.comparison.rivals) {
        dropOptionsOfOtherTask(rival, task);
    }
    std::vector<ModelSetup> panes = scene.panes();
    if (std::erase_if(panes, [task](const ModelSetup& pane) { return !canDo(pane, task); }) == 0) {
        return;
    }
    if (panes.empty()) {
        const auto able =
            std::ranges::find_if(presenters(), [task](const Presenter* each) { return offers(*each, task); });
        panes.emplace_back(scene.model).kind = (*able)->kind.id;
    }
    const auto own = std::ranges::find(panes, scene.model);
    scene.setPanes(panes, own == panes.end() ? 0 : static_cast<int>(own - panes.begin()));
}

} // namespace halfplane
