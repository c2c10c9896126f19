#pragma once

#include "ui/figures/plot/overlay.h"
#include "ui/figures/plot/viewport.h"
#include "ui/figures/theme.h"
#include "ui/models/svm/focus.h"

namespace halfplane {

void addSvmOverlay(Overlay& overlay, const Showing& showing, const Viewport& viewport, const Theme& theme);

} // namespace halfplane
