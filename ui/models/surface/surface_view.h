#pragma once

#include "ui/models/presenter.h"

#include <optional>

namespace halfplane {

/// The view "surface": a network's error surface, or a perceptron's weight space. Nothing for other models.
std::optional<ModelView> surfaceView(const LearnerKind& kind);

} // namespace halfplane
