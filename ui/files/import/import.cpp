#include "ui/files/import/import.h"

#include "ui/files/csv_writer.h"
#include "ui/files/import/column_choice.h"
#include "ui/files/import/read_table.h"
#include "ui/files/text.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace halfplane {
namespace {

using Row = DataTable::Row;

constexpr int quotedLength = 40;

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

/// The classes of a label column, numbered as they come and sorted at the end.
class Classes {
    Q_DECLARE_TR_FUNCTIONS(Classes)

public:
    Classes(const DataTable& table, int column) : table_(table), column_(column) {}

    /// None if the row has no label.
    std::optional<int> at(const Row& row) {
        const std::string_view text = table_.text(row, column_);
        if (const auto known = bySpelling_.find(text); known != bySpelling_.end()) {
            return known->second;
        }
        const std::optional<double> number = numberIn(text);
        if (isMissing(text) || (number && !std::isfinite(*number))) {
            return std::nullopt;
        }
        const QString name = nameOf(text, number, row.line);
        auto same = std::ranges::find_if(
            classes_, [&](const Class& c) { return c.name == name || (number && c.number == number); });
        if (same == classes_.end()) {
            same = classes_.insert(same, {name, number});
        }
        if (std::ssize(classes_) > maxClasses) {
            throw FileError(tr("Line %1 brings one class too many, “%2” in %3: the limit is %4 classes.")
                                .arg(QString::number(row.line), shortened(text, quotedLength),
                                     table_.columnTitle(column_), QString::number(maxClasses)));
        }
        return bySpelling_[text] = static_cast<int>(same - classes_.begin());
    }

    /// Names the classes of the data, and renumbers its points to match.
    void sortInto(Dataset& data) const {
        std::vector<int> order(classes_.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, [&](int a, int b) { return comesBefore(classes_[a], classes_[b]); });
        std::vector<int> place(order.size());
        data.classNames.clear();
        for (const int label : order) {
            place[label] = static_cast<int>(data.classNames.size());
            data.classNames.append(classes_[label].name);
        }
        for (Point& point : data.points) {
            point.label = place[point.label];
        }
        if (data.classNames.size() == 1) {
            data.addClass();
        }
    }

private:
    struct Class {
        QString name;
        std::optional<double> number;
    };

    /// 1, +1, 1.0 and 1,0 are one class, but $1 is not 1 € and 1% is not 0.01.
    static std::optional<double> numberIn(std::string_view text) {
        const bool plain = text.find_first_not_of("0123456789+-.,eE−") == std::string_view::npos;
        const Content content = Content::of(text);
        const bool hasComma = text.find(',') != std::string_view::npos;
        if (!content.isNumber() || (content.kind == Content::Kind::OnlyWithComma && !hasComma) ||
            (!plain && std::isfinite(content.number))) {
            return std::nullopt;
        }
        return content.kind == Content::Kind::Ambiguous && hasComma ? withDecimalComma(text) : content.number;
    }

    static QString nameOf(std::string_view text, std::optional<double> number, int line) {
        if (number && text.find_first_not_of("0123456789+-") != std::string_view::npos) {
            return exactText(*number + 0.0); // adding zero turns −0 into 0
        }
        const QString name = QString::fromUtf8(text.substr(0, 4 * maxNameLength));
        if (name.size() > maxNameLength) {
            throw FileError(tr("The label on line %1 is longer than the limit of %2 characters.")
                                .arg(line)
                                .arg(maxNameLength));
        }
        // An é may be saved as one character or as two, and no reader can tell which.
        return withoutFormulaGuard(name).normalized(QString::NormalizationForm_C);
    }

    bool comesBefore(const Class& a, const Class& b) const {
        const auto key = [&](const Class& c) {
            return std::tuple(classes_.size() == 2 && isYesLike(c.name.toStdString()), !c.number, c.number,
                              c.name);
        };
        return key(a) < key(b);
    }

    const DataTable& table_;
    int column_;
    std::vector<Class> classes_;
    std::map<std::string_view, int> bySpelling_;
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
        QStringList notes;
        if (table.sheetCount > 1) {
            notes.append(tr("Only “%1” was read, of the workbook's %2 sheets. For another, copy its cells "
                            "and paste them.")
                             .arg(table.sheetName, grouped(table.sheetCount)));
        }
        if (const qsizetype count = import.skippedRows.size(); count > 0) {
            const QString why = whySkipped(table, import.columns, table.rows[import.skippedRows.first()]);
            if (import.data.points.isEmpty()) {
                throw FileError(tr("No row can be used. %1").arg(why));
            }
            notes.append(count == 1 ? tr("1 row was skipped. %1").arg(why)
                                    : tr("%1 rows were skipped. %2").arg(grouped(count), why));
        }
        const QStringList& names = import.data.classNames;
        const auto hasTwin = [&](const QString& name) {
            return std::ranges::count(names, name.toCaseFolded(),
                                      [](const QString& other) { return other.toCaseFolded(); }) > 1;
        };
        if (const auto twin = std::ranges::find_if(names, hasTwin); twin != names.end()) {
            notes.append(tr("“%1” is also spelt with other capitals, which makes another class.").arg(*twin));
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
        if (const auto count = std::ranges::count(data.points, label, &Point::label); count > 0) {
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
    data.xName = table.columns[columns.x].name;
    data.yName = table.columns[columns.y].name;
    data.points.reserve(std::min(table.rowCount(), maxPoints));

    NumberColumn xs(table, columns.x, columns.y);
    NumberColumn ys(table, columns.y, columns.x);
    Classes classes(table, columns.label);
    for (int index = 0; index < table.rowCount(); ++index) {
        const Row& row = table.rows[index];
        const bool isData = row.kind == Row::Kind::Data;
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
    import.notes = Notes::on(table, import);
    return import;
}

Import importBytes(const QByteArray& bytes, const ImportOptions& options) {
    const DataTable table = readTable(bytes, options.encoding);
    return importTable(table, chooseColumns(table, options));
}

} // namespace halfplane
