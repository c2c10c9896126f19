#pragma once

#include "ui/figures/plot/viewport.h"
#include "ui/scene/subject.h"

#include <QKeySequence>

#include <functional>
#include <memory>

namespace halfplane {

class Plot;
class Session;

/// Where the pointer is on the plot, as a tool needs it.
struct Pointer {
    QPointF position;
    Viewport viewport;
    const Plot* plot = nullptr; ///< It keeps up with the session's scene.
    Subject under;
    int label = 1;      ///< The class to give: the chosen one, or with the right button the other.
    bool other = false; ///< The right button is down.
    Vec2 snap;          ///< The grid to snap to while Shift is down; otherwise zero.
};

/// What happens from a press to its release: called for the press and for each move. Null if nothing does.
using Drag = std::function<void(const Pointer&)>;

struct Tool {
    QString title;
    QString hint;
    QKeySequence shortcut;
    Qt::CursorShape cursor = Qt::CrossCursor;
    double brushRadius = 0; ///< In pixels; drawn around the pointer.
    bool repeats = false;   ///< Its drag is also called while the pointer rests.
    std::function<Drag(Session&, const Pointer&)> press;
    std::function<bool(const Dataset&)> applies = [](const Dataset& /*data*/) { return true; };
    QString fitHint; ///< For a fit, if `hint` speaks of classes.
};

/// Add, Spray, Move, Erase and Label.
std::vector<Tool> plotTools();

Drag panDrag(Session& session, const Pointer& press);

/// Magnifies by `factor` about a place on the plot, within limits that keep every coordinate meaningful.
void zoom(Session& session, const Viewport& viewport, QPointF about, double factor);

} // namespace halfplane
