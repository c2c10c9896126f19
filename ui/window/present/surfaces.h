#pragma once

#include <QRectF>
#include <QString>
#include <QTransform>

#include <vector>

namespace halfplane {

struct View;
class Workspace;

/// Something on screen that a pen can mark, with coordinates of its own that move with it: those of the data
/// on a plot, and else fractions of its size.
struct Surface {
    QString name; ///< The same thing has the same name in any workspace.
    QRectF inSight;
    QTransform toWorkspace;
};

/// The plots, the figures, the cards and the lesson's page that are on show, and last the workspace itself.
std::vector<Surface> surfacesOf(const Workspace& workspace, const View& view);

} // namespace halfplane
