#pragma once

#include "ui/scene/frame.h"

#include <QJsonObject>

class QIODevice;

namespace halfplane {

/// The object that `train --json` prints, less its timing. `at` is in the data's own units. The frame has a
/// model.
QJsonObject resultOf(const Frame& frame, const std::vector<Vec2>& at = {});

/// One CSV row for each update up to this frame, which has a model.
void writeTrace(QIODevice& device, const Frame& last);

} // namespace halfplane
