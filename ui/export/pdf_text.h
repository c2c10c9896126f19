#pragma once

#include "ui/export/painting.h"

#include <QByteArray>

namespace halfplane {

/// Qt's PDF of these pages, with its text searchable and copied as it was written.
///
/// A PDF holds glyphs, and for each font a table from glyph to character. Qt fills that in from the font
/// alone, with the lowest character that has the glyph (QFontSubset::getReverseMap). Fonts share glyphs, so
/// 支 becomes the radical U+2F40, and 长 becomes U+2ED3, which not even normalising turns back.
QByteArray withWrittenCharacters(QByteArray pdf, const std::vector<Painting>& pages);

} // namespace halfplane
