#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace halfplane {

/// Saves at once, unless that would drop what another window or program has written since the file had this
/// fingerprint. Then it asks.
void saveUnlessChanged(QWidget& window, const QString& path, const QByteArray& fingerprint,
                       const std::function<void()>& save, const std::function<void()>& saveAs);

} // namespace halfplane
