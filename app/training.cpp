#include "app/training.h"

#include "app/command_line.h"
#include "ui/models/registry.h"

#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace halfplane {

void seekWithProgress(SceneRun& run, Position position) {
    const bool onTerminal = isatty(fileno(stderr)) != 0;
    QByteArray line;
    while (!run.seek(position, Clock::now() + std::chrono::milliseconds(400))) {
        if (onTerminal) {
            line = QCoreApplication::translate("Progress", "Training: step %L1").arg(run.furthest()).toUtf8();
            std::fprintf(stderr, "\r%s", line.constData());
        }
    }
    if (!line.isEmpty()) {
        std::fprintf(stderr, "\r%*s\r", static_cast<int>(line.size()), "");
    }
}

void requireAccepted(const FramePtr& frame) {
    if (!frame->refusedOption.empty()) {
        throw UsageError(CommandLine::flagOf(QString::fromStdString(frame->refusedOption)) + ": " +
                         sentenceOf({frame}).text);
    }
}

} // namespace halfplane
