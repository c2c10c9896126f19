#pragma once

#include "ui/files/json_field.h"
#include "ui/scene/scene.h"

#include <QJsonObject>

namespace halfplane {

QJsonValue toJson(const OptionValue& value);
QJsonObject toJson(const ModelSetup& model);

/// Checks each option against its spec. Throws FileError.
ModelSetup readModelSetup(const JsonField& field);

} // namespace halfplane
