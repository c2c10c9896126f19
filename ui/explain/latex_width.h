#pragma once

#include "ui/explain/formula.h"

namespace halfplane {

/// In ems. LaTeX's article has lines of 32.5 at 12 pt, and more at smaller sizes.
inline constexpr double latexPageWidth = 31;

/// How wide LaTeX sets the formula's longest line in Computer Modern, in ems. It errs on the wide side.
double latexWidth(const Formula& formula);

} // namespace halfplane
