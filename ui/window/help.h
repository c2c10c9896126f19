#pragma once

#include <QCoreApplication>

class QMenu;
class QMenuBar;

namespace halfplane {

/// What the window says about itself.
struct Help {
    /// The manual, the sheet that lists the keys of this menu bar, and About.
    static void addActionsTo(QMenu& menu, QMenuBar& bar);

    Q_DECLARE_TR_FUNCTIONS(Help)
};

} // namespace halfplane
