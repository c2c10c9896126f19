#pragma once

#include <QString>

#include <string>
#include <vector>

namespace halfplane {

/// A real matrix, or a list of texts, which counts as one column.
struct MatlabArray {
    QString name;
    int rows = 0;
    int columns = 0;
    std::vector<double> numbers; ///< Column after column.
    std::vector<std::string> texts;
};

/// The arrays of a MAT-file that could be part of a table, also those in a structure. Throws FileError.
std::vector<MatlabArray> readMatlabArrays(const QByteArray& bytes);

} // namespace halfplane
