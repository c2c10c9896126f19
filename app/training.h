#pragma once

#include "app/command_line.h"
#include "ui/scene/scene_run.h"

namespace halfplane {

/// A line on standard error that rewrites itself, once work has taken a while and if that is a terminal.
class StatusLine {
public:
    StatusLine();
    ~StatusLine();

    void show(const QString& text);

private:
    bool onTerminal_;
    Clock::time_point start_ = Clock::now();
    int width_ = 0;
};

/// The files that the scene is read from, which no output may replace.
QStringList inputsOf(const CommandLine& line);

/// Seeks, counting the steps on a status line.
void seekWithProgress(SceneRun& run, Position position);

/// Throws a UsageError with the cause if an option, or a task that the model cannot do, kept the frame's run
/// from starting.
void requireAccepted(const FramePtr& frame);

} // namespace halfplane
