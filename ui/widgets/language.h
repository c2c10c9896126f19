#pragma once

class QString;

namespace halfplane {

/// Makes tr(), Qt's own dialogs and QLocale() speak "en" or "zh"; anything else follows the system. Widgets
/// that exist keep their words.
void setLanguage(const QString& code);

} // namespace halfplane
