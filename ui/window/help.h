#pragma once

#include <QCoreApplication>

class QMenu;
class QMenuBar;

namespace halfplane {

class Session;

/// What the window says about itself.
struct Help {
    /// The manual, the glossary, the sheet that lists the keys of this menu bar, and About.
    static void addActionsTo(QMenu& menu, QMenuBar& bar, const Session& session);

    Q_DECLARE_TR_FUNCTIONS(Help)
};

} // namespace halfplane
