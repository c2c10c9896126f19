#pragma once

#include <initializer_list>

class QString;
class QWidget;

namespace halfplane {

/// Widgets one under another, under a heading unless that is empty.
QWidget* formGroup(const QString& heading, std::initializer_list<QWidget*> widgets);
/// Widgets side by side.
QWidget* formRow(std::initializer_list<QWidget*> widgets);

} // namespace halfplane
