#pragma once

#include "ui/explain/card.h"

namespace halfplane {

/// Words as escaped text, and what lies between them as LaTeX in dollar signs.
QString proseOf(const Formula& formula, const std::function<QString(const QString&)>& escape);

/// A fragment of a LaTeX document that uses amsmath. Diagrams are left out.
QString toLatex(const Card& card);

} // namespace halfplane
