#pragma once

#include "ui/figures/plot/overlay.h"
#include "ui/figures/plot/viewport.h"
#include "ui/figures/theme.h"
#include "ui/models/perceptron/focus.h"

namespace halfplane {

void addPerceptronOverlay(Overlay& overlay, const PerceptronFocus& focus, const Viewport& viewport,
                          const Theme& theme, double glide);

/// Starts the machine on show from the line through its two handles. The length of w stays.
void setStartingLine(Scene& scene, const PerceptronFocus& focus, Vec2 first, Vec2 second);

} // namespace halfplane
