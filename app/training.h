#pragma once

#include "ui/scene/scene_run.h"

namespace halfplane {

/// Seeks, counting the steps on standard error if that takes long and is a terminal.
void seekWithProgress(SceneRun& run, Position position);

/// Throws a UsageError with the cause if an option kept the frame's run from starting.
void requireAccepted(const FramePtr& frame);

} // namespace halfplane
