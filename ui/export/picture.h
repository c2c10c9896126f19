#pragma once

#include "ui/figures/figure.h"

#include <QImage>

namespace halfplane {

inline constexpr int minPictureSide = 200;
inline constexpr int maxPictureSide = 8192;

/// The views that a scene's model can be pictured in: "plot", "chart", "step" and its own.
QStringList viewsOf(const ModelSetup& setup);

/// A page of so many pixels, with type and lines in proportion to it.
Page pageFor(QSize pixels, Theme theme);

/// Lays one of those views out afresh for the page, and paints it. It belongs on the GUI thread only for
/// "chart".
QImage renderPicture(const Showing& showing, const QString& view, const Page& page);

/// Atomically. Throws FileError.
void savePng(const QImage& picture, const QString& path);

} // namespace halfplane
