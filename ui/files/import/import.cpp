#include "ui/files/import/import.h"

#include "ui/files/import/classes.h"
#include "ui/files/import/column_choice.h"
#include "ui/files/import/read_table.h"
#include "ui/files/text.h"

#include <algorithm>
#include <cmath>

namespace halfplane {
namespace {

using Row = DataTable::Row;

/// Reads the numbers of one column. "1,234" goes the way of those that can be read only one way.
class NumberColumn {
    Q_DECLARE_TR_FUNCTIONS(NumberColumn)

public:
    NumberColumn(const DataTable& table, int column, int otherColumn)
        : table_(table), column_(column), otherColumn_(otherColumn) {}

    /// None if the cell holds no number.
    std::optional<double> at(const Row& row) {
        const Content content = table_.content(row, column_);
        return content.isNumber() ? std::optional(checked(row, content)) : std::nullopt;
    }

private:
    struct Marks {
        bool point = false;
        bool comma = false;
    };

    [[noreturn]] void fail(const Row& row, const QString& message) const {
        throw FileError(message.arg(QString::number(row.line),
                                    shortened(table_.text(row, column_), quotedLength),
                                    table_.columnTitle(column_)));
    }

    double checked(const Row& row, const Content& content) {
        if (!std::isfinite(content.number)) {
            fail(
                row,
                tr("Line %1 has “%2” for %3, which is not a finite number. An empty cell would be skipped."));
        }
        const double value =
            content.kind == Content::Kind::Ambiguous ? settled(row, content.number) : content.number;
        if (std::abs(value) > maxCoordinate) {
            fail(row, tr("Line %1 has “%2” for %3, which is beyond the limit of ±1e15."));
        }
        return value;
    }

    Marks decimalMarksIn(int column) const {
        Marks marks;
        for (const Row& row : table_.rows) {
            const Content::Kind kind = table_.content(row, column).kind;
            marks.point = marks.point || kind == Content::Kind::OnlyWithPoint;
            marks.comma = marks.comma || kind == Content::Kind::OnlyWithComma;
        }
        return marks;
    }

    double settled(const Row& row, double withPoint) {
        const std::string_view text = table_.text(row, column_);
        if (!marks_) {
            marks_ = decimalMarksIn(column_);
            if (!marks_->point && !marks_->comma) {
                marks_ = decimalMarksIn(otherColumn_);
            }
        }
        if (marks_->point != marks_->comma) {
            return marks_->point ? withPoint : withDecimalComma(text);
        }
        if (text.find(',') == std::string_view::npos) {
            return withPoint;
        }
        // Spreadsheets separate with semicolons where the comma is the decimal mark.
        if (marks_->point || table_.format != DataTable::Format::Semicolons) {
            fail(row,
                 tr("Line %1 has “%2” for %3, where the mark could be decimal or could separate thousands. "
                    "Write decimal points, and no separators of thousands."));
        }
        return withDecimalComma(text);
    }

    const DataTable& table_;
    int column_;
    int otherColumn_;
    std::optional<Marks> marks_;
};

class Notes {
    Q_DECLARE_TR_FUNCTIONS(Notes)

public:
    static QString whySkipped(const DataTable& table, const Columns& columns, const Row& row) {
        const QString line = QString::number(row.line);
        if (row.kind == Row::Kind::Misaligned) {
            return tr("The cells of line %1 do not line up with the other rows.").arg(line);
        }
        if (row.kind == Row::Kind::Summary) {
            return tr("Line %1 sums up the other rows.").arg(line);
        }
        int column = columns.label;
        for (const int axis : {columns.y, columns.x}) {
            column = table.content(row, axis).isNumber() ? column : axis;
        }
        const std::string_view text = table.text(row, column);
        return table.content(row, column).isWord()
                   ? tr("Line %1 has “%2” for %3, which is not a number.")
                         .arg(line, shortened(text, quotedLength), table.columnTitle(column))
                   : tr("Line %1 has no value for %2.").arg(line, table.columnTitle(column));
    }

    static QStringList on(const DataTable& table, const Import& import) {
        QStringList notes = table.notes;
        if (const qsizetype count = import.skippedRows.size(); count > 0) {
            const QString why = whySkipped(table, import.columns, table.rows[import.skippedRows.first()]);
            if (import.data.points.isEmpty()) {
                throw FileError((notes << tr("No row can be used. %1").arg(why)).join(' '));
            }
            notes.append(count == 1 ? tr("1 row was skipped. %1").arg(why)
                                    : tr("%1 rows were skipped. %2").arg(grouped(count), why));
        }
        if (const QStringList alike = Classes::firstAlike(import.data.classNames); !alike.isEmpty()) {
            notes.append(tr("“%1” and “%2” differ only in capitals or punctuation, and are two classes.")
                             .arg(alike[0], alike[1]));
        }
        const Columns& columns = import.columns;
        if (import.labelled() && table.columns[columns.label].role == DataTable::Column::Role::Joined) {
            notes.append(tr("The label is one-hot: a row's class is the one of %1 that holds its 1.")
                             .arg(table.columnTitle(columns.label)));
        }
        if (columns.otherLabel != Columns::none) {
            notes.append(tr("The label was taken to be %1, but %2 is about as likely.")
                             .arg(table.columnTitle(columns.label), table.columnTitle(columns.otherLabel)));
        }
        if (!import.labelled()) {
            notes.append(tr("There is no label column, so the points have no classes to learn."));
        }
        return notes;
    }
};

} // namespace

QList<std::pair<QString, int>> Import::classCounts() const {
    QList<std::pair<QString, int>> counts;
    for (int label = 0; labelled() && label < data.classNames.size(); ++label) {
        if (const auto count = std::ranges::count(data.points, label, &halfplane::Row::label); count > 0) {
            counts.append({data.classNames[label], static_cast<int>(count)});
        }
    }
    return counts;
}

Import importTable(const DataTable& table, const Columns& columns) {
    if (columns.x == columns.y || columns.x == columns.label || columns.y == columns.label) {
        throw FileError(Notes::tr("The two axes and the label must be three different columns."));
    }
    Import import{.columns = columns};
    Dataset& data = import.data;
    data.schema = {{table.columns[columns.x].name.toStdString()},
                   {table.columns[columns.y].name.toStdString()}};
    data.provenance = {Units::Measured};
    data.points.reserve(std::min(table.rowCount(), maxPoints));

    NumberColumn xs(table, columns.x, columns.y);
    NumberColumn ys(table, columns.y, columns.x);
    Classes classes(table, columns.label, columns.mergeAlike);
    for (int index = 0; index < table.rowCount(); ++index) {
        const DataTable::Row& row = table.rows[index];
        const bool isData = row.kind == DataTable::Row::Kind::Data;
        const std::optional<double> x = isData ? xs.at(row) : std::nullopt;
        const std::optional<double> y = isData ? ys.at(row) : std::nullopt;
        const std::optional<int> label = x && y && import.labelled() ? classes.at(row) : 0;
        if (!x || !y || !label) {
            import.skippedRows.append(index);
        } else if (data.points.size() < maxPoints) {
            data.points.append({{*x, *y}, *label});
        } else {
            throw FileError(Notes::tr("Line %1 brings one point too many: the limit is %2 points.")
                                .arg(QString::number(row.line), grouped(maxPoints)));
        }
    }
    if (import.labelled()) {
        classes.sortInto(data);
    }
    import.hasAlikeClasses = !Classes::firstAlike(data.classNames).isEmpty();
    import.notes = Notes::on(table, import);
    return import;
}

Import importBytes(const QByteArray& bytes, const ImportOptions& options) {
    const DataTable table = readTable(bytes, options.encoding, options.sheet);
    return importTable(table, chooseColumns(table, options));
}

} // namespace halfplane
