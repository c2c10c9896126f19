#pragma once

#include "ui/figures/figure.h"
#include "ui/practice/exercise.h"

namespace halfplane {

/// The plot of a frame of an exercise's scene, once so many questions are settled. Until the last, it has
/// only what is given: the points and the bare boundary. Regions, mistakes and support vectors would be
/// answers.
std::shared_ptr<const Figure> exercisePlot(const Exercise& exercise, int settled, const Showing& showing,
                                           const Page& page);

} // namespace halfplane
