#pragma once

#include "ui/models/presenter.h"

namespace halfplane {

/// The view "surface": a network's error surface, or a perceptron's weight space.
ModelView surfaceView(const LearnerKind& kind);

} // namespace halfplane
