#pragma once

#include <QCoreApplication>

class QMenu;
class QMenuBar;
class QWidget;

namespace halfplane {

/// What the window says about itself.
struct Help {
    /// The shortcut sheet, which lists the keys of this menu bar, and About.
    static void addActionsTo(QMenu& menu, QMenuBar& bar);

    /// A strip that tells a first-time user what to do, until it is dismissed. Null after that.
    static QWidget* firstStartHint();

    Q_DECLARE_TR_FUNCTIONS(Help)
};

} // namespace halfplane
