#pragma once

#include <QFrame>

namespace halfplane {

class Session;

/// The pairs view. A click on a pair makes it the plot's axes, or its two inputs if it has no more.
class PairsPopup : public QFrame {
    Q_OBJECT

public:
    /// It lies over its parent, and deletes itself on closing.
    PairsPopup(Session& session, QWidget& parent);
};

} // namespace halfplane
