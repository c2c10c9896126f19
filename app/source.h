#pragma once

#include "app/command_line.h"
#include "ui/files/origin.h"
#include "ui/lessons/lesson.h"
#include "ui/scene/view.h"

namespace halfplane {

class Session;

/// What SOURCE and the options ask for.
struct Source {
    Scene scene;
    Position position;
    View view;
    Origin origin;
    QStringList notes;        ///< About the data file; they have been printed too.
    bool needsLabels = false; ///< Whether a file without a label column is refused.
    std::optional<Lesson> lesson;
    int page = 0;
    QString lessonPath;
};

/// The options that choose the points, the model and the position.
void addSourceOptions(CommandLine& line);

bool namesSource(const CommandLine& line);

/// `defaults`, changed by the command line.
Source readSource(const CommandLine& line, Source defaults);

/// Gives a session that has the source's scene its view and position too, and starts its lesson.
void showSource(const Source& source, Session& session);

} // namespace halfplane
