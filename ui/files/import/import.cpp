#include "ui/files/import/import.h"

#include "ui/files/import/classes.h"
#include "ui/files/import/column_choice.h"
#include "ui/files/import/column_reader.h"
#include "ui/files/import/read_table.h"
#include "ui/files/input_choice.h"
#include "ui/files/text.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace halfplane {
namespace {

using Kind = ColumnProfile::Kind;
using Role = DataTable::Column::Role;

/// A larger table keeps only its inputs, so that spare columns never make a scene too large to save.
constexpr std::int64_t mostKeptValues = 1'000'000;

/// The values of one column, for the rows that are kept.
struct ReadColumn {
    int source = 0; ///< In the file.
    std::vector<double> values;
    std::vector<std::string> categories;

    /// Numbers by value, then words by code point, so that the order of the rows does not matter.
    void sortCategories() {
        std::vector<std::tuple<bool, double, std::string, int>> order;
        order.reserve(categories.size());
        for (const std::string& name : categories) {
            const Content content = Content::of(name);
            order.emplace_back(!content.isNumber(), content.isNumber() ? content.number : 0, name,
                               order.size());
        }
        std::ranges::sort(order);
        std::vector<double> place(order.size());
        for (std::size_t k = 0; k < order.size(); ++k) {
            categories[k] = std::get<std::string>(order[k]);
            place[std::get<int>(order[k])] = static_cast<double>(k);
        }
        for (double& value : values) {
            value = place.empty() || std::isnan(value) ? value : place[static_cast<std::size_t>(value)];
        }
    }
};

class Importer {
    Q_DECLARE_TR_FUNCTIONS(Importer)

public:
    Importer(const DataTable& table, const Columns& columns)
        : table_(table), columns_(columns), inputs_(inputColumns(table, columns)),
          marks_(std::make_shared<DecimalMarks>(table, inputs_)),
          classes_(table, columns.label, columns.mergeAlike), import_{.columns = columns} {}

    Import run() && {
        checkChoice();
        std::ranges::transform(inputs_, std::back_inserter(readers_),
                               [this](int column) { return readerOf(column); });
        findSpareColumns();
        findPoints();
        keepSkippedRows();
        fillTable(readColumns());
        chooseAxes();
        addNotes();
        return std::move(import_);
    }

private:
    bool isInput(int column) const { return std::ranges::find(inputs_, column) != inputs_.end(); }
    const ColumnProfile& profile(int column) const { return columns_.profiles.at(column); }

    void checkTarget() const {
        const QString title = table_.columnTitle(columns_.label);
        if (isInput(columns_.label)) {
            throw FileError(tr("“%1” is the target, so it cannot be an input.").arg(title));
        }
        if (!profile(columns_.label).isNumeric()) {
            throw FileError(
                tr("“%1” is not a column of numbers, so it cannot be the target of a fit.").arg(title));
        }
        if (table_.format == DataTable::Format::Libsvm && columns_.label != table_.columnCount() - 1) {
            throw FileError(
                tr("In LIBSVM text the target is the number that starts each line, which is called “%1”.")
                    .arg(table_.columnTitle(table_.columnCount() - 1)));
        }
    }

    void checkChoice() {
        if (columns_.fits()) {
            checkTarget();
        } else if (columns_.isPair() && (columns_.x == columns_.y || isInput(columns_.label))) {
            throw FileError(tr("The two axes and the label must be three different columns."));
        }
        if (isInput(columns_.label)) {
            throw FileError(
                tr("“%1” is the label, so it cannot be an input.").arg(table_.columnTitle(columns_.label)));
        }
        const auto given = [](int axis) {
            return axis == Columns::none ? std::nullopt : std::optional(axis);
        };
        inputs_ = withAxes(inputs_, {given(columns_.x), given(columns_.y)},
                           [this](int column) { return table_.columnTitle(column); });
        checkNumberLimits(std::min(fewestPoints(), maxPoints));
    }

    /// As many as are left if no two gaps share a row.
    int fewestPoints() const {
        int points = profile(0).rows;
        for (const int column : inputs_) {
            const ColumnProfile& cells = profile(column);
            points = std::max(0, points - cells.rows +
                                     (readerOf(column).isCategorical() ? cells.values() : cells.numbers));
        }
        if (columns_.label == Columns::none) {
            return points;
        }
        const ColumnProfile& label = profile(columns_.label);
        return points - label.rows + (columns_.fits() ? label.numbers : label.values());
    }

    /// Before any category has been read, each column counts as one input.
    void checkNumberLimits(qsizetype points) const {
        std::vector<int> all(inputs_.size());
        std::iota(all.begin(), all.end(), 0);
        checkInputLimits({.schema = Schema(all.size())}, all, points);
    }

    ColumnReader readerOf(int column) const {
        const ColumnProfile& cells = profile(column);
        const bool categorical = cells.kind == Kind::Category ||
                                 table_.columns[column].role == Role::Category ||
                                 (cells.words > 0 && !cells.isNumeric());
        return categorical && !(columns_.isPair() && isInput(column))
                   ? ColumnReader::ofCategories(table_, column)
                   : ColumnReader::ofNumbers(table_, column, marks_);
    }

    void findSpareColumns() {
        int features = 0;
        for (int column = 0; column < table_.columnCount(); ++column) {
            if (isOfLabel(table_, column, columns_.label)) {
                continue;
            }
            const Kind kind = profile(column).kind;
            features += static_cast<int>(kind == Kind::Number || kind == Kind::Category ||
                                         table_.format == DataTable::Format::Libsvm);
            if (isFeature(profile(column)) && !isInput(column)) {
                spare_.push_back(column);
            }
        }
        import_.data.provenance = {Units::Measured, std::max(features, static_cast<int>(inputs_.size()))};
        roomy_ = table_.rowCount() * (std::ssize(spare_) + std::ssize(inputs_)) <= mostKeptValues;
        if (!roomy_) {
            spare_.clear();
        }
    }

    /// Of a table without classes; none for a row that lacks its target.
    std::optional<int> onlyLabel(const DataTable::Row& row) const {
        return !columns_.fits() || table_.content(row, columns_.label).isNumber() ? std::optional(0)
                                                                                  : std::nullopt;
    }

    /// With their labels, but as yet no values.
    void findPoints() {
        QList<Row>& points = import_.data.points;
        points.reserve(std::min(table_.rowCount(), maxPoints));
        for (int index = 0; index < table_.rowCount(); ++index) {
            const DataTable::Row& row = table_.rows[index];
            std::optional<int> label;
            if (isComplete(row, readers_)) {
                label = import_.labelled() ? classes_.at(row) : onlyLabel(row);
            }
            if (!label) {
                import_.skippedRows.append(index);
                continue;
            }
            if (points.size() == maxPoints) {
                throw FileError(tr("Line %1 brings one point too many: the limit is %2 points.")
                                    .arg(QString::number(row.line), grouped(maxPoints)));
            }
            points.append(Row{.label = *label});
            keptRows_.push_back(index);
            if (points.size() * std::ssize(inputs_) > maxValues) {
                checkNumberLimits(points.size());
            }
        }
        if (points.isEmpty()) {
            const QString why = whySkipped(table_, table_.rows.front(), readers_, columns_.label);
            throw FileError((QStringList(table_.notes) << tr("No row can be used. %1").arg(why)).join(' '));
        }
        if (import_.labelled()) {
            classes_.sortInto(import_.data);
        }
    }

    /// Those that other inputs could bring back. They follow the points among the kept rows.
    void keepSkippedRows() {
        if (!roomy_ || table_.rowCount() > maxPoints ||
            inputs_.size() + spare_.size() <= (columns_.fits() ? 1U : 2U)) {
            return;
        }
        Dataset& data = import_.data;
        for (qsizetype earlier = 0; earlier < import_.skippedRows.size(); ++earlier) {
            const int index = import_.skippedRows[earlier];
            const DataTable::Row& row = table_.rows[index];
            const std::optional<int> label =
                import_.labelled() ? classes_.among(data.classNames, row) : onlyLabel(row);
            if (row.kind == DataTable::Row::Kind::Data && label) {
                data.skipped.append(
                    Dataset::Skipped{Row{.label = *label}, static_cast<int>(index - earlier)});
                keptRows_.push_back(index);
            }
        }
    }

    ReadColumn read(ColumnReader reader) const {
        ReadColumn column{reader.column()};
        column.values.reserve(keptRows_.size());
        for (const int index : keptRows_) {
            column.values.push_back(reader.at(table_.rows[index]));
            if (std::ssize(reader.categories()) > maxInputs) {
                throw FileError(tr("“%1” has more than %2 categories. Each would be an input, and the limit "
                                   "is %2 inputs.")
                                    .arg(table_.columnTitle(column.source), grouped(maxInputs)));
            }
        }
        column.categories = reader.categories();
        column.sortCategories();
        return column;
    }

    std::vector<ReadColumn> readColumns() const {
        std::vector<ReadColumn> columns;
        columns.reserve(readers_.size() + spare_.size() + 1);
        if (columns_.fits()) {
            columns.push_back(read(ColumnReader::ofNumbers(table_, columns_.label, marks_)));
        }
        for (const ColumnReader& reader : readers_) {
            columns.push_back(read(reader));
        }
        for (const int column : spare_) {
            try {
                columns.push_back(read(readerOf(column)));
            } catch (const FileError&) {
                continue; // a column that is not used is no reason to refuse the file
            }
        }
        // Without names, only their order tells them apart.
        const auto isNamed = [this](int column) { return !table_.columns[column].name.isEmpty(); };
        if (columns.size() > 2 || columns_.fits() || !std::ranges::all_of(inputs_, isNamed)) {
            std::ranges::sort(columns, {}, &ReadColumn::source);
        }
        return columns;
    }

    void fillTable(const std::vector<ReadColumn>& columns) {
        Dataset& data = import_.data;
        data.schema.clear();
        for (const ReadColumn& column : columns) {
            data.schema.push_back({table_.columns[column.source].name.toStdString(), column.categories});
            import_.kept.push_back(column.source);
        }
        numberColumns();
        data.columns.clear();
        std::ranges::transform(inputs_, std::back_inserter(data.columns),
                               [this](int column) { return *placeOf(column); });
        data.target = columns_.fits() ? placeOf(columns_.label) : std::nullopt;
        checkInputLimits(data, data.columns, data.points.size());

        std::vector<double> values(columns.size());
        for (qsizetype row = 0; row < std::ssize(keptRows_); ++row) {
            std::ranges::transform(columns, values.begin(),
                                   [row](const ReadColumn& column) { return column.values[row]; });
            const qsizetype points = data.points.size();
            (row < points ? data.points[row] : data.skipped[row - points].row).values = Values(values);
        }
    }

    /// Columns without names keep their numbers, if their places in the table do not tell them.
    void numberColumns() {
        Schema& schema = import_.data.schema;
        if (std::ranges::none_of(schema, &std::string::empty, &Column::name)) {
            return;
        }
        // A target is a column of the table, and counts as one unless it leads a line of LIBSVM text.
        const int uncounted =
            columns_.fits() && table_.format != DataTable::Format::Libsvm ? Columns::none : columns_.label;
        std::vector<int> numbers(table_.columns.size());
        for (int column = 0, next = table_.firstFeature; column < table_.columnCount(); ++column) {
            numbers[column] = isOfLabel(table_, column, uncounted) ? 0 : next++;
        }
        if (table_.format == DataTable::Format::Libsvm ||
            numbers[import_.kept.back()] != std::ssize(schema)) {
            for (std::size_t column = 0; column < schema.size(); ++column) {
                schema[column].feature = numbers[import_.kept[column]];
            }
        }
    }

    /// In the schema, of a column of the file.
    std::optional<int> placeOf(int column) const {
        const auto found = std::ranges::find(import_.kept, column);
        return found == import_.kept.end() ? std::nullopt
                                           : std::optional(static_cast<int>(found - import_.kept.begin()));
    }

    void chooseAxes() {
        Dataset& data = import_.data;
        if (data.inputCount() > 2) {
            data.axisInputs = partingAxes(data, {placeOf(columns_.x), placeOf(columns_.y)});
        } else if (data.inputCount() == 1) {
            data.axisInputs = {0, Slice::noInput};
        }
        const Axes axes = data.axes();
        import_.columns.x = import_.kept[axes.across.column];
        import_.columns.y = axes.up && !data.plotsTarget() ? import_.kept[axes.up->column] : Columns::none;
    }

    void noteWhatAllLeavesOut() {
        QStringList identifiers;
        QStringList texts;
        QStringList gappy;
        for (int column = 0; column < table_.columnCount(); ++column) {
            const Kind kind = profile(column).kind;
            if (kind == Kind::Empty || isInput(column) || isOfLabel(table_, column, columns_.label)) {
                continue;
            }
            QStringList& others = kind == Kind::Text ? texts : gappy;
            (kind == Kind::Identifier || kind == Kind::RowNumber ? identifiers : others)
                << table_.columnTitle(column);
        }
        for (const auto& [titles, sentence] :
             {std::pair(identifiers, tr("Left out as identifiers or row numbers: %1.")),
              std::pair(texts, tr("Left out as text with too many different values: %1.")),
              std::pair(gappy, tr("Left out for a gap in most rows: %1."))}) {
            if (!titles.isEmpty()) {
                import_.notes << sentence.arg(listed(titles));
            }
        }
    }

    void addNotes() {
        QStringList& notes = import_.notes;
        notes = table_.notes;
        if (!import_.skippedRows.isEmpty()) {
            notes << skippedNote(table_, import_.skippedRows, readers_, columns_.label);
        }
        if (columns_.all) {
            noteWhatAllLeavesOut();
        }
        if (const QStringList alike = Classes::firstAlike(import_.data.classNames); !alike.isEmpty()) {
            import_.hasAlikeClasses = true;
            notes << tr("“%1” and “%2” differ only in capitals or punctuation, and are two classes.")
                         .arg(alike[0], alike[1]);
        }
        if (import_.labelled() && table_.columns[columns_.label].role == Role::Joined) {
            notes << tr("The label is one-hot: a row's class is the one of %1 that holds its 1.")
                         .arg(table_.columnTitle(columns_.label));
        }
        if (columns_.otherLabel != Columns::none) {
            notes << tr("The label was taken to be %1, but %2 is about as likely.")
                         .arg(table_.columnTitle(columns_.label), table_.columnTitle(columns_.otherLabel));
        }
        if (columns_.label == Columns::none) {
            notes << Import::noLabelNote();
        }
    }

    const DataTable& table_;
    const Columns& columns_;
    std::vector<int> inputs_;
    std::shared_ptr<DecimalMarks> marks_;
    Classes classes_;
    Import import_;
    std::vector<ColumnReader> readers_; ///< Of the inputs.
    std::vector<int> spare_;            ///< The other columns that are kept.
    bool roomy_ = false;                ///< Whether more than the points' inputs may be kept.
    std::vector<int> keptRows_;
};

} // namespace

QString Import::noLabelNote() {
    return Importer::tr("There is no label column, so the points have no classes to learn.");
}

QList<std::pair<QString, int>> Import::classCounts() const {
    QList<std::pair<QString, int>> counts;
    for (int label = 0; labelled() && label < data.classNames.size(); ++label) {
        if (const auto count = std::ranges::count(data.points, label, &Row::label); count > 0) {
            counts.append({data.classNames[label], static_cast<int>(count)});
        }
    }
    return counts;
}

Import importTable(const DataTable& table, const Columns& columns) {
    return Importer(table, columns).run();
}

Import importBytes(const QByteArray& bytes, const ImportOptions& options) {
    const DataTable table = readTable(bytes, options.encoding, options.sheet);
    return importTable(table, chooseColumns(table, options));
}

} // namespace halfplane
