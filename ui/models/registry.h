#pragma once

#include "ui/models/presenter.h"

namespace halfplane {

/// Every model, in the order of the window's switch.
const std::vector<const Presenter*>& presenters();

/// Throws std::out_of_range for a kind that is not registered.
const Presenter& presenterOf(const ModelSetup& setup);
const Presenter& presenterOf(const Frame& frame);

/// The view that all models share, and then this one's own.
std::vector<ModelView> allViews(const Presenter& presenter);

} // namespace halfplane
