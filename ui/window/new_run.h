#pragma once

#include "ui/lessons/course.h"
#include "ui/scene/session.h"

namespace halfplane {

/// After the user has turned to another model or other data. The step at which the old run was paused means
/// nothing in the new one, so that is shown trained. The start is kept, and so is a lesson's step.
inline void showNewRun(Session& session) {
    Player& player = session.player();
    const Step step = player.position().step;
    if (step > 0 && step != Position::end && !player.playing() && !Course::of(session).active()) {
        player.seek({Position::end});
    }
}

} // namespace halfplane
