#pragma once

#include <QString>

namespace halfplane {

/// Plain text, escaped for LaTeX's text mode.
QString latexText(const QString& text);

} // namespace halfplane
