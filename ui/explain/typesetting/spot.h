#pragma once

#include "ui/explain/formula.h"

#include <QRectF>

namespace halfplane {

/// Where one symbol or one word of a formula was set.
struct Spot {
    QRectF rect;
    Formula item;       ///< A symbol, with its hat if it has one; or the words that this one is among.
    qsizetype from = 0; ///< Of a word, in its item's text.
    qsizetype length = 0;
};

} // namespace halfplane
