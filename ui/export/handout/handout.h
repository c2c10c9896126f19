#pragma once

#include "ui/explain/card.h"
#include "ui/export/canvas.h"
#include "ui/export/run_walk.h"

namespace halfplane {

class FileSet;

/// A worked solution, a homework sheet or its key, ready for any format.
struct Handout {
    struct Drawing {
        QSizeF size; ///< On the A4 canvas.
        std::function<Painting(const Theme&)> painting;
    };

    /// A lettered question, with blanks or with answers.
    struct Item {
        QString label;
        Formula prompt;
        std::vector<Formula> fields;
        std::vector<Block> working; ///< Paragraphs, formulas and equations.
        bool leavesRoom = false;    ///< For a student's own working.
    };

    /// Its parts are set in this order, with the cards beside the figure.
    struct Section {
        QString heading;
        std::vector<Block> text; ///< Paragraphs, formulas and equations.
        std::optional<Drawing> figure;
        std::vector<Card> cards;
        std::vector<Item> items;
    };

    QString title;
    QString subtitle;
    QString mark; ///< "Variant 3", on every page.
    bool asksName = false;
    std::vector<Section> sections;

    Q_DECLARE_TR_FUNCTIONS(Handout)
};

/// A4 in this theme.
Canvas handoutCanvas(Theme theme);
std::vector<Painting> pagesOf(const Handout& handout, const Canvas& canvas, const ExportProgress& progress);

/// Adds one file of all the handouts: a PDF in which each starts a page, or for ".md" Markdown with LaTeX
/// mathematics and PNG figures beside it. Returns what the user should know. Throws FileError.
QStringList addHandouts(FileSet& files, std::span<const Handout> handouts, const Theme& theme,
                        const QString& path, const ExportProgress& progress);

} // namespace halfplane
