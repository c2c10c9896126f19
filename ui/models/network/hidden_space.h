#pragma once

#include "ui/figures/figure.h"

class QWidget;

namespace halfplane {

class Session;

/// The points and a grid of the plane, as two or three units of one hidden layer see them.
FigureMaker hiddenSpaceMaker();

/// That figure, turned by dragging, under the choice of the layer and the units.
QWidget* makeHiddenSpacePanel(Session& session);

} // namespace halfplane
