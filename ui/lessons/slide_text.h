#pragma once

#include "ui/explain/formula.h"
#include "ui/export/painting.h"
#include "ui/figures/theme.h"

#include <span>

namespace halfplane {

struct SlideParagraph {
    enum class Style {
        Body,
        Display, ///< A formula on a line of its own.
        Label,   ///< A small heading, which stays with what follows.
        Strong,  ///< A question, a task or an answer.
        Soft,    ///< What an earlier slide has said.
    };

    Formula content;
    Style style = Style::Body;
    QString mark; ///< Hangs before it: a choice's letter, or a bullet.
};

/// A lesson's text in one style.
std::vector<SlideParagraph> slideParagraphs(const QString& text, SlideParagraph::Style style,
                                            const QString& mark = {});

/// The paragraphs in runs that each fit the room in type that a room can read. A paragraph is cut only if it
/// is too long on its own.
std::vector<std::vector<SlideParagraph>> inSlidefuls(std::span<const SlideParagraph> text, QSizeF room);

/// One such run, as large as fits.
Painting slideText(std::span<const SlideParagraph> text, QSizeF room, const Theme& theme);

} // namespace halfplane
