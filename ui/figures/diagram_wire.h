#pragma once

#include "ui/figures/network_diagram.h"

#include <QLineF>

namespace halfplane {

/// An edge of a network diagram, as it is drawn.
struct DiagramWire {
    NetworkDiagram::Edge edge;
    QLineF ends;
    bool curved = false; ///< It leaves and arrives level.
    double strength = 0; ///< Its weight's size, from 0 to 1.
    double thinning = 1; ///< Under 1 in a crowd.
    bool lit = false;    ///< Itself, and not only one of its nodes.
    bool faded = false;
    bool weightless = false;

    QPointF at(double share) const;
    double distanceTo(QPointF position) const;
    void paint(QPainter& painter, const Theme& theme) const;
};

/// Of a weight or a threshold.
QColor signColour(double value, const Theme& theme);

} // namespace halfplane
