#pragma once

#include "ui/scene/frame.h"

#include <QCoreApplication>

namespace halfplane {

/// Names a place in a run: by its step, or for a network by its epoch.
class PositionText {
    Q_DECLARE_TR_FUNCTIONS(PositionText)

public:
    /// "Step 23", "Epoch 4" or "Epoch 4, update 12".
    static QString of(const Progress& progress);
    /// "Step 23 of 67", with an ellipsis while the run may go further.
    static QString of(const Progress& progress, Step last, bool complete = true);
};

} // namespace halfplane
