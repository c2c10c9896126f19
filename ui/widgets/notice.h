#pragma once

class QString;
class QWidget;

namespace halfplane {

/// Lays a sentence over the foot of the window for as long as it takes to read, in place of any earlier one.
/// Nothing moves to make room, and clicks go through it.
void showNotice(QWidget& window, const QString& sentence);

void hideNotice(QWidget& window);

} // namespace halfplane
