#pragma once

#include "ui/files/scene_file.h"

class QImage;

namespace halfplane {

/// Puts a scene into the image's text, where a PNG keeps it. Skipped rows, and columns that are not inputs,
/// are left out. Throws FileError if it is too large.
void embedScene(QImage& image, const SavedScene& saved);

bool isPng(const QByteArray& bytes);

/// The scene that a PNG carries. Throws FileError, also if it carries none.
SavedScene embeddedScene(const QByteArray& png);

} // namespace halfplane
