#pragma once

#include "ui/explain/card.h"
#include "ui/export/picture.h"
#include "ui/export/run_walk.h"

namespace halfplane {

/// A worked solution or a worksheet, made of the cards that the window shows and ready for any format.
struct Solution {
    struct Section {
        QString heading;
        QString sentence;
        std::optional<Showing> figure;
        std::vector<Card> cards;
        bool startsPage = false;
    };

    QString title;
    QString parameters;
    std::vector<Section> sections;

    /// The steps are in order, and the run, which has a model, reaches them all. A worksheet leaves the
    /// results blank, and ends with the answers.
    static Solution of(RunWalk& run, const std::vector<Step>& steps, bool worksheet, const QString& title,
                       const ExportProgress& progress);

    Q_DECLARE_TR_FUNCTIONS(Solution)
};

/// A4 in this theme.
Canvas solutionCanvas(Theme theme);
std::vector<Painting> pagesOf(const Solution& solution, const Canvas& canvas, const ExportProgress& progress);

/// With LaTeX mathematics, and the figures as PNG files beside it. All or none appear. Returns what
/// the user should know. Throws FileError.
QStringList saveMarkdown(const Solution& solution, const Theme& theme, const QString& path,
                         const ExportProgress& progress);

} // namespace halfplane
