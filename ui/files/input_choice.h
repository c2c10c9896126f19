#pragma once

#include "ui/files/error.h"
#include "ui/scene/scene.h"

/// Choosing a model's inputs among the columns of a table, and saying how they are coded.
namespace halfplane {

/// Its name, or else its number.
QString columnTitle(const Dataset& data, int column);

/// The number of each column in a file without names, counted without the label: from 1, or as LIBSVM text
/// has it.
std::vector<int> columnNumbers(const Schema& schema);

/// For the header of a file: each column's name, or else x1, x2 and so on, and y for the target.
QStringList headerNames(const Dataset& data);

bool hasSeveralLabels(const Dataset& data);

bool hasValuesIn(const Row& row, std::span<const int> columns);

/// Every column but the target and those that have a gap in most rows.
std::vector<int> allColumns(const Dataset& data);

/// Throws a FileError if these columns of this many rows would pass the limits. It names a column whose
/// categories are to blame.
void checkInputLimits(const Dataset& data, std::span<const int> columns, qsizetype rowCount);

/// Scene::setColumns(), with axes that part the classes if one of the old ones is gone. Throws FileError, and
/// then changes nothing.
void setInputs(Scene& scene, const std::vector<int>& columns);
/// The same with another target, or with none in order to classify.
void setInputs(Scene& scene, const std::vector<int>& columns, std::optional<int> target);

/// The columns of the plot's axes, as far as the user has named them.
using GivenAxes = std::array<std::optional<int>, 2>;

/// These columns, in the order of the axes if they are only two. Throws FileError unless the axes are
/// different ones among them.
std::vector<int> withAxes(std::vector<int> columns, GivenAxes given,
                          const std::function<QString(int)>& titleOf);

/// Two inputs, of more than two, along which the classes of the training points lie well apart, or which tell
/// most about the target. An axis that is given stays.
std::array<int, 2> partingAxes(const Dataset& data, GivenAxes given = {});

/// "x₃", or "x₃ … x₅" for a column with three categories.
QString inputRange(int firstInput, const Column& column);

int inputsMadeBy(const Column& column);

/// "one-hot: Biscoe, Dream, Torgersen", and a sentence that says what that means.
QString oneHotText(const Column& column);
QString oneHotExplanation();

} // namespace halfplane
