#pragma once

#include "core/data/table.h"

#include <stdexcept>

namespace halfplane {

/// Why some columns cannot be a model's inputs.
class CodingError : public std::invalid_argument {
public:
    enum class Cause {
        TooManyInputs, ///< More than maxInputs. The column is the first of those that make the most.
        TooManyValues, ///< More than maxValues. The column is chosen in the same way.
        Gap,
        OutOfRange, ///< A number beyond ±maxCoordinate, or no category's index.
    };

    static constexpr int noRow = -1;

    CodingError(Cause cause, int column, int row = noRow);

    Cause cause() const { return cause_; }
    int column() const { return column_; } ///< In the schema.
    int row() const { return row_; }

private:
    Cause cause_;
    int column_;
    int row_;
};

/// Makes a model's inputs of some columns of a table. A number stays as it is. A categorical column is coded
/// one-hot: each category has an indicator, which is 1 in the rows of that category and 0 in the others. An
/// unknown category sets none.
class Encoder {
public:
    static constexpr int noCategory = -1;

    /// Where a coded input comes from.
    struct Input {
        int column = 0;
        int category = noCategory;

        bool isIndicator() const { return category != noCategory; }

        friend bool operator==(Input, Input) = default;
    };

    /// The inputs follow the order of `columns`. Throws CodingError for too many, and std::invalid_argument
    /// unless the columns are one or more different ones of the schema.
    Encoder(const Schema& schema, std::span<const int> columns);

    /// How many inputs these columns would make, however many that is.
    static std::int64_t countInputs(const Schema& schema, std::span<const int> columns);

    int inputCount() const { return static_cast<int>(inputs_.size()); }
    const std::vector<Input>& inputs() const { return inputs_; }
    /// For each input, whether it is an indicator.
    std::vector<bool> indicators() const;

    /// From rows with a value for every column of the schema. Throws CodingError.
    std::vector<double> encode(std::span<const double> row) const;
    Matrix encode(const Matrix& rows) const;
    /// The same for one row of many, into `inputs`, which is all zeros.
    void encodeInto(std::span<const double> row, int rowIndex, std::span<double> inputs) const;
    /// Throws CodingError if this many rows would make too many values.
    void checkSize(std::int64_t rowCount) const;

    /// Writes inputs back into their columns of a row, and leaves its other columns. Between categories the
    /// largest indicator wins, or the first of equals; if none is above 0, the category is unknown.
    void decode(std::span<const double> inputs, std::span<double> row) const;

private:
    /// The inputs that one column makes.
    struct Group {
        int column = 0;
        int firstInput = 0;
        int categories = 0;
    };

    int widestColumn() const;

    std::size_t schemaSize_;
    std::vector<Group> groups_;
    std::vector<Input> inputs_;
};

} // namespace halfplane
