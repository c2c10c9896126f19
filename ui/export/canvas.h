#pragma once

#include "ui/export/painting.h"
#include "ui/figures/theme.h"

#include <QImage>

namespace halfplane {

inline constexpr int minPictureSide = 200;
inline constexpr int maxPictureSide = 8192;
inline constexpr int minDpi = 36;
inline constexpr int maxDpi = 1200;

/// What a painting goes onto. Its background is the theme's paper, unless the theme is see-through.
struct Canvas {
    QSize size{1200, 900}; ///< In pixels, which in a vector file are just its units.
    int dpi = 96;
    Theme theme = Theme::light();

    /// `zoom` shrinks the image, for a preview.
    QImage image(const Painting& painting, double zoom = 1) const;
    QByteArray svg(const Painting& painting) const;
    QByteArray pdf(const std::vector<Painting>& pages, const QString& title) const;
};

QByteArray pngOf(const QImage& image);

} // namespace halfplane
