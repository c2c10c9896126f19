#include "ui/files/import/column_reader.h"

#include "core/data/limits.h"
#include "ui/files/csv_writer.h"
#include "ui/files/error.h"
#include "ui/files/text.h"

#include <algorithm>
#include <cmath>

namespace halfplane {

DecimalMarks::Seen DecimalMarks::seen() {
    if (!seen_) {
        seen_ = Seen{};
        for (const DataTable::Row& row : table_.rows) {
            for (const int column : columns_) {
                const Content::Kind kind = table_.content(row, column).kind;
                seen_->point = seen_->point || kind == Content::Kind::OnlyWithPoint;
                seen_->comma = seen_->comma || kind == Content::Kind::OnlyWithComma;
            }
        }
    }
    return *seen_;
}

ColumnReader ColumnReader::ofNumbers(const DataTable& table, int column,
                                     std::shared_ptr<DecimalMarks> neighbours) {
    ColumnReader reader(table, column);
    reader.neighbours_ = std::move(neighbours);
    return reader;
}

bool ColumnReader::hasValue(const DataTable::Row& row) const {
    const Content content = table_->content(row, column_);
    return isCategorical() ? !content.isMissing() : content.isNumber();
}

double ColumnReader::at(const DataTable::Row& row) {
    const Content content = table_->content(row, column_);
    if (isCategorical()) {
        return content.isMissing() ? std::nan("") : categoryIn(table_->text(row, column_), content);
    }
    return content.isNumber() ? numberIn(row, content) : std::nan("");
}

void ColumnReader::fail(const DataTable::Row& row, const QString& message) const {
    throw FileError(message.arg(QString::number(row.line),
                                shortened(table_->text(row, column_), quotedLength),
                                table_->columnTitle(column_)));
}

double ColumnReader::numberIn(const DataTable::Row& row, const Content& content) {
    if (!std::isfinite(content.number)) {
        fail(row,
             tr("Line %1 has “%2” for %3, which is not a finite number. An empty cell would be skipped."));
    }
    const double value =
        content.kind == Content::Kind::Ambiguous ? settled(row, content.number) : content.number;
    if (std::abs(value) > maxCoordinate) {
        fail(row, tr("Line %1 has “%2” for %3, which is beyond the limit of ±1e15."));
    }
    return value;
}

double ColumnReader::settled(const DataTable::Row& row, double withPoint) {
    const std::string_view text = table_->text(row, column_);
    if (!marks_) {
        marks_ = DecimalMarks(*table_, {column_}).seen();
        if (!marks_->point && !marks_->comma) {
            marks_ = neighbours_->seen();
        }
    }
    if (marks_->point != marks_->comma) {
        return marks_->point ? withPoint : withDecimalComma(text);
    }
    if (text.find(',') == std::string_view::npos) {
        return withPoint;
    }
    // Spreadsheets separate with semicolons where the comma is the decimal mark.
    if (marks_->point || table_->format != DataTable::Format::Semicolons) {
        fail(row, tr("Line %1 has “%2” for %3, where the mark could be decimal or could separate thousands. "
                     "Write decimal points, and no separators of thousands."));
    }
    return withDecimalComma(text);
}

int ColumnReader::categoryIn(std::string_view text, const Content& content) {
    if (const auto known = bySpelling_.find(text); known != bySpelling_.end()) {
        return known->second;
    }
    // pandas writes 2.0 for 2 in a column that has a gap.
    const bool paddedWhole = content.isNumber() && text.ends_with(".0");
    const QString name =
        withoutFormulaGuard(shortened(paddedWhole ? text.substr(0, text.size() - 2) : text, maxNameLength));
    const auto [entry, isNew] = byName_.emplace(name.normalized(QString::NormalizationForm_C).toStdString(),
                                                static_cast<int>(categories_.size()));
    if (isNew) {
        categories_.push_back(entry->first);
    }
    return bySpelling_[text] = entry->second;
}

bool isComplete(const DataTable::Row& row, std::span<const ColumnReader> inputs) {
    return row.kind == DataTable::Row::Kind::Data &&
           std::ranges::all_of(inputs, [&](const ColumnReader& input) { return input.hasValue(row); });
}

QString skippedNote(const DataTable& table, const QList<int>& skippedRows,
                    std::span<const ColumnReader> inputs, int label) {
    const QString why = whySkipped(table, table.rows[skippedRows.first()], inputs, label);
    return skippedRows.size() == 1
               ? ColumnReader::tr("1 row was skipped. %1").arg(why)
               : ColumnReader::tr("%1 rows were skipped. %2").arg(grouped(skippedRows.size()), why);
}

QString whySkipped(const DataTable& table, const DataTable::Row& row, std::span<const ColumnReader> inputs,
                   int label) {
    const QString line = QString::number(row.line);
    if (row.kind == DataTable::Row::Kind::Misaligned) {
        return ColumnReader::tr("The cells of line %1 do not line up with the other rows.").arg(line);
    }
    if (row.kind == DataTable::Row::Kind::Summary) {
        return ColumnReader::tr("Line %1 sums up the other rows.").arg(line);
    }
    const auto lacking =
        std::ranges::find_if(inputs, [&](const ColumnReader& input) { return !input.hasValue(row); });
    const int column = lacking == inputs.end() ? label : lacking->column();
    return table.content(row, column).isWord()
               ? ColumnReader::tr("Line %1 has “%2” for %3, which is not a number.")
                     .arg(line, shortened(table.text(row, column), quotedLength), table.columnTitle(column))
               : ColumnReader::tr("Line %1 has no value for %2.").arg(line, table.columnTitle(column));
}

} // namespace halfplane
