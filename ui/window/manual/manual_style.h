#pragma once

class QTextDocument;

namespace halfplane {

struct Theme;

/// Gives a page that was read from Markdown room between its lines, ruled tables, shaded code, and an anchor
/// at each heading.
void styleManualPage(QTextDocument& page, const Theme& theme);

} // namespace halfplane
