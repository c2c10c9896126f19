#pragma once

#include "ui/models/presenter.h"

/// What is said and drawn of any frame: by its presenter, or in its place while there is no model.
namespace halfplane {

Sentence sentenceOf(const Showing& showing);

/// "57 of 60 right · 13 support vectors".
QString scoreOf(const Frame& frame);

Overlay overlayOf(const Showing& showing, const Viewport& viewport, const Theme& theme, double glide = 1);

} // namespace halfplane
