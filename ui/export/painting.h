#pragma once

#include <QPointF>
#include <QSize>

#include <functional>

class QPainter;

namespace halfplane {

/// Paints from (0, 0), and owns all that it reads.
using Painting = std::function<void(QPainter&)>;

/// Runs a painting now and keeps what it drew as plain shapes: text becomes outlines, and whatever a clip
/// would hide is cut off. The result needs no font, no clipping and no GUI thread.
Painting flattened(const Painting& painting, QSize size);

/// Moved by an offset.
Painting placed(Painting painting, QPointF corner);

/// The later over the earlier.
Painting layered(std::vector<Painting> layers);

} // namespace halfplane
