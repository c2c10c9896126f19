#pragma once

#include "ui/models/presenter.h"

/// The views of theory, for the presenters to list.
namespace halfplane {

// Of the SVM

ModelView svmNetworkView();
ModelView liftView();
ModelView kernelView();

/// Shades the plot by K(·, x) instead of f while a hidden node is lit, or while the kernel's tab is open and
/// a point is selected. Call it last.
void addKernelSection(Overlay& overlay, const Showing& showing, const Viewport& viewport, const Theme& theme);

// Of the perceptron

ModelView coverView();

/// Rings the points of Cover's experiment while its tab is open.
void addCoverMarks(Overlay& overlay, const Showing& showing);

} // namespace halfplane
