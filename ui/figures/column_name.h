#pragma once

#include "ui/scene/dataset.h"

#include <algorithm>

namespace halfplane {

/// For an axis or a list: the name of the model's input at this index. Without one it is its column's number,
/// or empty if the input's own symbol has that number.
inline QString inputCaption(const Dataset& data, Encoder::Input input, int index) {
    const int feature = data.schema.at(input.column).feature;
    const int number = feature > 0 ? feature : input.column + 1;
    const QString name = data.inputName(input);
    return !name.isEmpty() || number == index + 1
               ? name
               : QCoreApplication::translate("ColumnName", "feature %1").arg(number);
}

/// The same for a column of numbers, which need not be an input, with x1, x2 and so on in place of nothing.
inline QString columnName(const Dataset& data, int column) {
    const auto found = std::ranges::find(data.columns, column);
    const bool amongMany = found != data.columns.end() && data.inputCount() > 2;
    const int index = amongMany
                          ? static_cast<int>(Encoder::countInputs(data.schema, {data.columns.begin(), found}))
                          : column;
    const QString caption = inputCaption(data, {column}, index);
    return caption.isEmpty() ? QString("x%1").arg(index + 1) : caption;
}

} // namespace halfplane
