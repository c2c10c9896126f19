// Makes a table of a MAT-file's arrays: a matrix of features, and beside it the arrays that are as long.

#include "ui/files/import/formats.h"
#include "ui/files/import/matlab_file.h"

#include <algorithm>

namespace halfplane {
namespace {

using Arrays = std::vector<const MatlabArray*>;

struct Matlab {
    Q_DECLARE_TR_FUNCTIONS(Matlab)
};

bool isMatrix(const MatlabArray& array) {
    return array.rows > 1 && array.columns > 1;
}

bool hasLength(const MatlabArray& array, int length) {
    return array.rows == length || array.columns == length;
}

/// y for X, and yval for Xval.
bool isLabelOf(const MatlabArray& label, const MatlabArray& features) {
    const qsizetype x = features.name.indexOf(u'x', 0, Qt::CaseInsensitive);
    return x >= 0 &&
           QString(features.name).replace(x, 1, u'y').compare(label.name, Qt::CaseInsensitive) == 0 &&
           (hasLength(label, features.rows) || hasLength(label, features.columns));
}

/// The points run along the side that the labels match, and otherwise along the longer one.
int lengthOf(const MatlabArray& features, const Arrays& others) {
    const auto matches = [&](int length) {
        return std::ranges::any_of(others,
                                   [&](const MatlabArray* other) { return hasLength(*other, length); });
    };
    const int longer = std::max(features.rows, features.columns);
    const int shorter = std::min(features.rows, features.columns);
    return !matches(longer) && shorter == features.rows && features.rows > 3 && matches(shorter) ? shorter
                                                                                                 : longer;
}

DataTable sideBySide(const Arrays& arrays, int length) {
    DataTable table;
    table.format = DataTable::Format::Matlab;
    for (int row = 0; row < length; ++row) {
        int column = 0;
        for (const MatlabArray* array : arrays) {
            const bool upright = array->rows == length;
            const int width = upright ? array->columns : array->rows;
            for (int i = 0; i < width; ++i, ++column) {
                if (array->texts.empty()) {
                    table.addNumber(column, array->numbers[upright ? i * length + row : row * width + i],
                                    row + 1);
                } else {
                    table.addCell(column, array->texts[row].empty() ? "?" : array->texts[row], row + 1);
                }
                if (row == 0 && column < table.columnCount()) {
                    table.columns[column].name =
                        width == 1 ? array->name : array->name + QString::number(i + 1);
                }
            }
        }
        table.endRow(column, row + 1);
    }
    return table;
}

DataTable tableAround(const MatlabArray& features, const std::vector<MatlabArray>& all) {
    const auto label =
        std::ranges::find_if(all, [&](const MatlabArray& array) { return isLabelOf(array, features); });
    const bool labelled = label != all.end() && isMatrix(features);
    Arrays arrays;
    for (const MatlabArray& array : all) {
        if (&array != &features && (labelled ? &array == &*label : !isMatrix(array))) {
            arrays.push_back(&array);
        }
    }
    const int length = lengthOf(features, arrays);
    std::erase_if(arrays, [&](const MatlabArray* array) { return !hasLength(*array, length); });
    arrays.insert(arrays.begin(), &features);
    DataTable table = sideBySide(arrays, length);
    if (labelled && arrays.size() == 2 && !isMatrix(*label)) {
        table.columns.back().role = DataTable::Column::Role::Label;
    }
    return table;
}

} // namespace

bool isMatlab(const QByteArray& bytes) {
    constexpr int byteOrderAt = 126;
    const QByteArray byteOrder = bytes.mid(byteOrderAt, 2);
    return bytes.startsWith("MATLAB") && (byteOrder == "IM" || byteOrder == "MI");
}

DataTable readMatlab(const QByteArray& bytes, const QString& sheet) {
    const std::vector<MatlabArray> all = readMatlabArrays(bytes);
    if (all.size() > maxColumns / 10) {
        throw FileError(
            Matlab::tr("The file has more than %1 arrays, which is the limit.").arg(maxColumns / 10));
    }
    Arrays tables;
    for (const MatlabArray& array : all) {
        const auto isItsFeatures = [&](const MatlabArray& other) {
            return isMatrix(other) && isLabelOf(array, other);
        };
        if (isMatrix(array) && std::ranges::none_of(all, isItsFeatures)) {
            tables.insert(array.name.toLower() == "x" ? tables.begin() : tables.end(), &array);
        }
    }
    const auto size = [](const MatlabArray& array) { return array.numbers.size(); };
    if (tables.empty() && !all.empty()) { // each column is then a variable of its own
        tables.push_back(&*std::ranges::max_element(all, {}, size));
    }
    if (tables.empty()) {
        throw FileError(Matlab::tr("The MATLAB file holds no matrix of numbers. Save a matrix X and a column "
                                   "y, or write a table to CSV with writetable."));
    }
    QStringList names;
    for (const MatlabArray* array : tables) {
        names << array->name;
    }
    return readSheet(names, sheet, [&](int index) { return tableAround(*tables[index], all); });
}

} // namespace halfplane
