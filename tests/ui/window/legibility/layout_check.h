#pragma once

#include <QStringList>

class QWidget;

namespace halfplane::testing {

/// What cannot be read in a window that has settled: a widget that its parent cuts or a sibling covers, a
/// control too small for its text, sideways scrolling, and painted text that is elided, cut or run together.
QStringList layoutFaults(QWidget& window);

} // namespace halfplane::testing
