#pragma once

#include "ui/explain/card.h"

namespace halfplane {

/// Words as escaped text, and what lies between them as LaTeX in dollar signs.
QString proseOf(const Formula& formula, const std::function<QString(const QString&)>& escape);

/// For a display, in as many lines as the width of a page calls for.
QString displayLatex(const Formula& formula);

/// A fragment of a LaTeX document that uses amsmath. Diagrams are left out.
QString toLatex(const Card& card);

} // namespace halfplane
