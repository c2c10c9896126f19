#pragma once

#include "ui/figures/theme.h"
#include "ui/scene/view.h"

#include <QPointF>
#include <QSizeF>

#include <functional>
#include <stop_token>

class QPainter;

namespace halfplane {

/// What a figure is laid out for.
struct Page {
    QSizeF size;           ///< In logical pixels.
    double pixelRatio = 1; ///< Device pixels to a logical one, for whatever is computed pixel by pixel.
    Theme theme = Theme::light();
};

/// A picture with its costly parts worked out. One painter serves the screen and every export.
class Figure {
public:
    virtual ~Figure() = default;

    /// Paints the page from (0, 0), over the caller's background.
    virtual void paint(QPainter& painter) const = 0;

    virtual Subject subjectAt(QPointF /*position*/) const { return {}; }
};

/// Makes figures off the GUI thread, one call at a time, so a maker may keep a cache in its closure. It may
/// give up and return null after a stop request. The frame may have no model.
using FigureMaker =
    std::function<std::shared_ptr<const Figure>(const Showing&, const Page&, const std::stop_token&)>;

} // namespace halfplane
