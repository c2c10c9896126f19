#pragma once

#include "ui/explain/typesetting/type_box.h"

namespace halfplane {

/// An em of mathematics, in pixel sizes of the words that look as large.
inline constexpr double emPerPixelSize = 1.2;

/// The stretch of a formula between two places where a line may break.
struct Piece {
    /// What a line would begin with, if it began here.
    enum class Start { NewLine, Word, Relation, Term, Factor };

    TypeBox box;
    Start start = Start::NewLine;
    int depth = 0;  ///< How many brackets are open before it.
    double gap = 0; ///< Before it, unless it begins a line.
};

/// Whether a formula is mostly words, so that its mathematics should keep to the height of a line.
bool isProse(const Formula& formula);

/// Sets a formula by TeX's rules for spaces, scripts and fractions.
std::vector<Piece> typeset(const Formula& formula, double pixelSize);

} // namespace halfplane
