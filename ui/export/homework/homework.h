#pragma once

#include "ui/export/handout/handout.h"
#include "ui/practice/exercise.h"

namespace halfplane {

/// Sheets of problems, one variant for each student, and their key in a file of its own.
struct Homework {
    static constexpr int maxVariants = 200;
    static constexpr int maxProblems = 12; ///< Generated ones on a sheet.
    static constexpr int maxSteps = 200;
    /// Of variants times picked steps.
    static constexpr int maxUpdates = 2000;

    /// The sheet and the key of each variant.
    struct Papers {
        std::vector<Handout> sheets;
        std::vector<Handout> keys;
        QStringList notes;
    };

    /// A generated problem of each of these kinds; with none, the problems are about the scene.
    std::vector<ExerciseKind> kinds;
    Scene scene;
    View view;
    std::vector<Step> steps; ///< The updates to ask about; empty for what suits the run.
    Step until = Position::end;

    int variants = 1;
    Seed seed = 1;      ///< The same seed gives the same variants, however many are asked for.
    bool split = false; ///< A file for each variant's sheet.
    QString title;      ///< Empty for the usual one.
    Theme theme = Theme::light();

    /// Why it is too much to ask for; empty if it is not.
    QString excess() const;

    /// The sheets' files for this name, and then the key's.
    QStringList pathsFor(const QString& path) const;
    /// Those of them that exist, with their figures.
    QStringList existingFiles(const QString& path) const;
    /// Throws FileError for an excess(), and as OutputCheck does.
    void check(const QString& path, const QStringList& inputs) const;

    // These throw FileError or ExportCancelled, and then leave no file.

    Papers papers(const ExportProgress& progress) const;
    /// As ".pdf" or ".md". Returns what the user should know of the files.
    QStringList save(const QString& path, const ExportProgress& progress) const;

    Q_DECLARE_TR_FUNCTIONS(Homework)
};

} // namespace halfplane
