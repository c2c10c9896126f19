#pragma once

#include "ui/models/presenter.h"

namespace halfplane {

/// Every model, in the order of the window's switch.
const std::vector<const Presenter*>& presenters();

/// Throws std::out_of_range for a kind that is not registered.
const Presenter& presenterOf(const ModelSetup& setup);

/// Removes the points with these ascending indices. If the boundary that the frame shows at the end of its
/// run rested on one of them, it stays as a ghost.
void removePoints(Scene& scene, const Frame& frame, const std::vector<int>& indices);

/// The view that all models share, and then this one's own.
std::vector<ModelView> allViews(const Presenter& presenter);

/// The functions below take any frame, with a model or without.
const Presenter& presenterOf(const Frame& frame);
Sentence sentenceOf(const Showing& showing);
/// "57 of 60 right · 13 support vectors".
QString scoreOf(const Frame& frame);
Overlay overlayOf(const Showing& showing, const Viewport& viewport, const Theme& theme, double glide = 1);

} // namespace halfplane
