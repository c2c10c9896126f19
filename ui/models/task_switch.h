#pragma once

#include "ui/models/presenter.h"

/// Changing between classifying and fitting.
namespace halfplane {

/// Whether this kind of model can do the task.
bool offers(const Presenter& presenter, Task task);

/// Whether the two set up alike every kind of model that can do the scene's task. An option that is set to
/// its default is as if it were not set.
bool sameOptions(ModelSetup one, ModelSetup other, const Scene& scene);

/// Whether a fit of this scene needs to be told which column is the target.
bool needsTargetChosen(const Scene& scene);

/// A built-in set gives way to one of the other task. Of drawn points, the height becomes the target or an
/// input again. Only for a fit that needs no target chosen, or to classify. Throws as Scene::setColumns does.
void switchTask(Scene& scene, Task task);

/// Leaves the scene with models that can do its task: it drops the other task's options and such panes of a
/// comparison as cannot, and changes the kind of a lone one.
void suitModelsToTask(Scene& scene);

} // namespace halfplane
