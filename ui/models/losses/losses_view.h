#pragma once

#include "ui/models/presenter.h"

#include <optional>

namespace halfplane {

/// The view "losses": figure 6.5, with the user's points on the model's own curve. Nothing for a model
/// that has none.
std::optional<ModelView> lossesView(const LearnerKind& kind);

} // namespace halfplane
