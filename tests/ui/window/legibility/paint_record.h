#pragma once

#include <QRectF>
#include <QString>

#include <functional>
#include <vector>

class QPainter;

namespace halfplane::testing {

/// A stretch of text in one font, or one glyph of a formula.
struct PaintedText {
    QString text;  ///< Empty for a glyph.
    QPointF start; ///< On the baseline.
    QRectF ink;
    QRectF clip; ///< Null if there was none.
};

struct PaintRecord {
    std::vector<PaintedText> texts;  ///< In the order of painting, and the device's coordinates.
    bool somethingIsNowhere = false; ///< A coordinate was not a number.
};

/// Lets `paint` paint on a device that is like a screen, but only takes notes.
PaintRecord recordPainting(QSize size, const std::function<void(QPainter&)>& paint);

} // namespace halfplane::testing
