#pragma once

#include "ui/figures/theme.h"

class QEvent;
class QLabel;
class QPushButton;
class QWidget;

namespace halfplane {

/// The theme of every window: light until applyTheme() says otherwise.
const Theme& currentTheme();

/// Dresses the application. Its style sheet knows these object names: "card" and "sidebar" for a QFrame,
/// "primary" and "quiet" for a button, and "heading", "strong", "soft", "small" and "warning" for a QLabel.
void applyTheme(const Theme& theme);

/// Whether a widget's changeEvent means that it should fetch currentTheme() again.
bool isThemeChange(const QEvent& event);

/// A label that never takes its text for markup.
QLabel* plainLabel(const QString& text = {}, const QString& objectName = {});

/// A button that a click does not give the focus to, so that Space and the arrows stay with the transport.
QPushButton* plainButton(const QString& text, const QString& objectName = {}, const QString& toolTip = {});

/// The same with an empty menu.
QPushButton* menuButton(const QString& text, const QString& objectName = {});

/// Shows plain text in a box over the window, without waiting for it to be closed.
void showError(QWidget& window, const QString& message);

/// A tooltip's text, escaped so that it is shown as it is.
QString plainToolTip(const QString& text);

} // namespace halfplane
