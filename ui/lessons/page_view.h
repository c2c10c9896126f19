#pragma once

#include "ui/lessons/lesson.h"

// What a page says of its cards, its stage and its plot, as settings of a view.
namespace halfplane {

/// With the page's level, its choice of cards, and its view in its place. The student may change these.
View withPageLayout(const LessonPage& page, View view);

/// With the legend, the score, the timeline's slider and a comparison's buttons hidden unless the page shows
/// them.
View withPageParts(const LessonPage& page, bool predicting, View view);

/// For a scene that leaves its lesson: without the limits that nothing else could lift.
View withoutPageLimits(View view);

/// Gives a page the level and the staged view of its own scene, which keeps neither.
void takeLayoutFromScene(LessonPage& page);

} // namespace halfplane
