#pragma once

#include "ui/figures/plot/overlay.h"
#include "ui/scene/frame.h"

/// What every model of a fit shows on the plot: with one input a curve and its residuals, and with more a
/// colour.
namespace halfplane {

/// Before the presenter adds its own. The overlay has its plane, and the frame a model.
void beginFitOverlay(Overlay& overlay, const Frame& frame, const Theme& theme);

/// Afterwards, so that the model's own curve lies on top.
void finishFitOverlay(Overlay& overlay, const Frame& frame, const Theme& theme);

/// The frame's ghost, in this stroke and under this name: its curve, or where it gives the middle of the
/// targets' range.
void addFitGhost(Overlay& overlay, const Frame& frame, const Stroke& stroke, const QString& name,
                 const Theme& theme);

} // namespace halfplane
