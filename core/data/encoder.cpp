#include "core/data/encoder.h"

#include <algorithm>
#include <array>
#include <set>

namespace halfplane {
namespace {

std::string describe(CodingError::Cause cause, int column) {
    constexpr std::array causes{"too many inputs", "too many values", "a gap", "a value out of range"};
    return "halfplane: column " + std::to_string(column) + " gives " + causes.at(static_cast<int>(cause));
}

} // namespace

CodingError::CodingError(Cause cause, int column, int row)
    : std::invalid_argument(describe(cause, column)), cause_(cause), column_(column), row_(row) {}

Encoder::Encoder(const Schema& schema, std::span<const int> columns) : schemaSize_(schema.size()) {
    const std::set<int> different(columns.begin(), columns.end());
    if (columns.empty() || different.size() != columns.size() || *different.begin() < 0 ||
        *different.rbegin() >= std::ssize(schema)) {
        throw std::invalid_argument("halfplane: the inputs must be different columns of the table");
    }
    for (const int column : columns) {
        groups_.push_back({column, 0, static_cast<int>(schema[column].categories.size())});
    }
    if (countInputs(schema, columns) > maxInputs) {
        throw CodingError(CodingError::Cause::TooManyInputs, widestColumn());
    }
    for (Group& group : groups_) {
        group.firstInput = inputCount();
        if (group.categories == 0) {
            inputs_.push_back({group.column});
        }
        for (int category = 0; category < group.categories; ++category) {
            inputs_.push_back({group.column, category});
        }
    }
}

std::int64_t Encoder::countInputs(const Schema& schema, std::span<const int> columns) {
    std::int64_t count = 0;
    for (const int column : columns) {
        count += std::max<std::int64_t>(1, std::ssize(schema.at(column).categories));
    }
    return count;
}

int Encoder::widestColumn() const {
    return std::ranges::max(groups_, {}, &Group::categories).column;
}

std::vector<bool> Encoder::indicators() const {
    std::vector<bool> flags(inputs_.size());
    for (std::size_t k = 0; k < flags.size(); ++k) {
        flags[k] = inputs_[k].isIndicator();
    }
    return flags;
}

std::vector<double> Encoder::encode(std::span<const double> row) const {
    std::vector<double> inputs(inputs_.size());
    encodeInto(row, CodingError::noRow, inputs);
    return inputs;
}

void Encoder::checkSize(std::int64_t rowCount) const {
    if (rowCount * inputCount() > maxValues) {
        throw CodingError(CodingError::Cause::TooManyValues, widestColumn());
    }
}

Matrix Encoder::encode(const Matrix& rows) const {
    checkSize(rows.rows());
    Matrix inputs(rows.rows(), inputCount());
    for (int i = 0; i < rows.rows(); ++i) {
        encodeInto(rows.row(i), i, inputs.row(i));
    }
    return inputs;
}

void Encoder::encodeInto(std::span<const double> row, int rowIndex, std::span<double> inputs) const {
    if (row.size() != schemaSize_) {
        throw std::invalid_argument("halfplane: a row needs a value for each column");
    }
    for (const auto& [column, firstInput, categories] : groups_) {
        const double value = row[column];
        if (categories == 0 && std::abs(value) <= maxCoordinate) {
            inputs[firstInput] = value;
        } else if (value >= 0 && value < categories && value == std::floor(value)) {
            inputs[firstInput + static_cast<int>(value)] = 1;
        } else if (value != unknownCategory) {
            using Cause = CodingError::Cause;
            throw CodingError(std::isnan(value) ? Cause::Gap : Cause::OutOfRange, column, rowIndex);
        }
    }
}

void Encoder::decode(std::span<const double> inputs, std::span<double> row) const {
    if (inputs.size() != inputs_.size() || row.size() != schemaSize_) {
        throw std::invalid_argument("halfplane: the inputs or the row have another length");
    }
    for (const auto& [column, firstInput, categories] : groups_) {
        if (categories == 0) {
            row[column] = inputs[firstInput];
            continue;
        }
        const std::span<const double> own = inputs.subspan(firstInput, categories);
        const auto largest = std::ranges::max_element(own);
        row[column] = *largest > 0 ? static_cast<double>(largest - own.begin()) : unknownCategory;
    }
}

} // namespace halfplane
