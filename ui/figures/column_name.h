#pragma once

#include "ui/scene/dataset.h"

#include <algorithm>

namespace halfplane {

/// A column's name, or else x1, x2 and so on: by its place among the inputs if there are more than two, as
/// the formulas count them, and otherwise by its place in the table.
inline QString columnName(const Dataset& data, int column) {
    if (const QString name = data.inputName({column}); !name.isEmpty()) {
        return name;
    }
    const auto found = std::ranges::find(data.columns, column);
    const bool amongMany = found != data.columns.end() && data.inputCount() > 2;
    return QString("x%1").arg(
        1 + (amongMany ? Encoder::countInputs(data.schema, {data.columns.begin(), found}) : column));
}

} // namespace halfplane
