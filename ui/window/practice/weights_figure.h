#pragma once

#include "ui/figures/figure.h"

namespace halfplane {

/// A frame's small network with its weights, as on a homework sheet, and no value of any unit. May be null.
std::shared_ptr<const Figure> weightsFigure(const Frame& frame, const Page& page);

} // namespace halfplane
