#pragma once

#include "ui/explain/formula.h"
#include "ui/scene/view.h"

/// What the plot calls things: by their symbols, or plainly for one who reads the mathematics in words.
namespace halfplane {

bool speaksPlainly(const View& view);

/// The panes of a comparison also share the plain name, since they share the line.
Formula boundaryName(const View& view, const Formula& symbols);

/// For one of the user's points. `symbols` has #1 for its number.
Formula pointName(const View& view, QStringView symbols, int point);

} // namespace halfplane
