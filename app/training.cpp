#include "app/training.h"

#include "ui/models/frame_display.h"

#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include "ui/models/option_syntax.h"
#include <unistd.h>
#endif

namespace halfplane {
namespace {

bool errorsGoToTerminal() {
#ifdef _WIN32
    return _isatty(_fileno(stderr)) != 0;
#else
    return isatty(STDERR_FILENO) != 0;
#endif
}

} // namespace

StatusLine::StatusLine() : onTerminal_(errorsGoToTerminal()) {}

StatusLine::~StatusLine() {
    if (width_ > 0) {
        std::fprintf(stderr, "\r%*s\r", width_, "");
    }
}

void StatusLine::show(const QString& text) {
    if (onTerminal_ && Clock::now() - start_ > std::chrono::milliseconds(300)) {
        const QByteArray line = text.toUtf8();
        width_ = std::max(width_, static_cast<int>(line.size()));
        std::fprintf(stderr, "\r%-*s", width_, line.constData());
    }
}

QStringList inputsOf(const CommandLine& line) {
    const std::optional<QString> source = line.argument();
    return (source ? QStringList{*source} : QStringList()) + line.texts("test");
}

void seekWithProgress(SceneRun& run, Position position) {
    StatusLine status;
    while (!run.seek(position, Clock::now() + std::chrono::milliseconds(400))) {
        status.show(QCoreApplication::translate("Progress", "Training: step %L1").arg(run.furthest()));
    }
}

void requireAccepted(const FramePtr& frame) {
    const ModelSetup& setup = frame->scene.model;
    if (const Task task = frame->scene.data.task(); frame->refusedOption.empty() && !canDo(setup, task)) {
        for (const auto& [key, value] : setup.options()) {
            ModelSetup without = setup;
            without.unset(key);
            if (canDo(without, task)) {
                throw UsageError(
                    QCoreApplication::translate("Progress", "%1 is for classes, and a fit has none.")
                        .arg(CommandLine::flagOf(QString::fromStdString(key)) + ' ' +
                             OptionSyntax::write(value)));
            }
        }
        throw UsageError(sentenceOf({frame}).text);
    }
    if (!frame->refusedOption.empty()) {
        throw UsageError(CommandLine::flagOf(QString::fromStdString(frame->refusedOption)) + ": " +
                         sentenceOf({frame}).text);
    }
}

} // namespace halfplane
