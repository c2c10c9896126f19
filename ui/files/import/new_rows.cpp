#include "ui/files/import/new_rows.h"

#include "ui/files/import/classes.h"
#include "ui/files/import/column_match.h"
#include "ui/files/import/column_reader.h"
#include "ui/files/input_choice.h"
#include "ui/files/text.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace halfplane {
namespace {

class NewRowReader {
    Q_DECLARE_TR_FUNCTIONS(NewRowReader)

public:
    NewRowReader(const DataTable& table, const Dataset& trained, const QString& label)
        : table_(table), trained_(trained), match_(matchColumns(table, trained, label)),
          classes_(table, match_.label, false), result_{.classNames = trained.classNames} {
        std::vector<int> sources;
        for (const int column : trained.columns) {
            if (match_.columns[column] >= 0) {
                sources.push_back(match_.columns[column]);
            }
        }
        marks_ = std::make_shared<DecimalMarks>(table, sources);
        for (const int column : trained.columns) {
            if (match_.columns[column] >= 0) {
                inputs_.push_back(readerOf(column));
            }
        }
    }

    NewRows run(bool forTesting) && {
        if (forTesting && trained_.target) {
            requireTarget();
        }
        const bool needsLabels =
            forTesting && !trained_.target && (match_.label != Columns::none || hasSeveralLabels(trained_));
        if (needsLabels && match_.label == Columns::none) {
            throw FileError(tr("Testing needs a label, and no column holds the classes %1.")
                                .arg(listed(trained_.classNames)));
        }
        findRows(needsLabels);
        readValues();
        readLabels(needsLabels);
        return std::move(result_);
    }

private:
    void requireTarget() {
        if (match_.columns[*trained_.target] == Columns::none) {
            throw FileError(
                tr("Testing needs the target, and the file has no column “%1”.").arg(trained_.targetName()));
        }
        if (match_.columns[*trained_.target] != ColumnMatch::allZero) {
            inputs_.push_back(readerOf(*trained_.target));
        }
        needed_.insert(*trained_.target);
    }

    ColumnReader readerOf(int column) const {
        const int source = match_.columns[column];
        return trained_.schema[column].isCategorical() ? ColumnReader::ofCategories(table_, source)
                                                       : ColumnReader::ofNumbers(table_, source, marks_);
    }

    bool hasLabel(const DataTable::Row& row) const {
        return match_.label != Columns::none && !table_.content(row, match_.label).isMissing();
    }

    void findRows(bool needsLabels) {
        const qsizetype most = std::min<qsizetype>(maxPoints, maxValues / trained_.inputCount());
        for (int index = 0; index < table_.rowCount(); ++index) {
            const DataTable::Row& row = table_.rows[index];
            const bool usable = isComplete(row, inputs_) && (!needsLabels || hasLabel(row));
            (usable ? result_.tableRows : result_.skippedRows) << index;
            if (result_.tableRows.size() > most) {
                throw FileError(tr("Line %1 brings one point too many: the limit is %2 points.")
                                    .arg(QString::number(row.line), grouped(most)));
            }
        }
        if (result_.tableRows.isEmpty()) {
            throw FileError(tr("No row can be used. %1")
                                .arg(whySkipped(table_, table_.rows.front(), inputs_, match_.label)));
        }
        result_.notes = table_.notes;
        if (!result_.skippedRows.isEmpty()) {
            result_.notes << skippedNote(table_, result_.skippedRows, inputs_, match_.label);
        }
    }

    std::vector<double> valuesOf(int column, bool isInput) {
        std::vector values(result_.tableRows.size(),
                           match_.columns[column] == ColumnMatch::allZero ? 0 : std::nan(""));
        if (match_.columns[column] < 0) {
            return values;
        }
        ColumnReader reader = readerOf(column);
        try {
            std::ranges::transform(result_.tableRows, values.begin(),
                                   [&](int row) { return reader.at(table_.rows[row]); });
        } catch (const FileError&) {
            if (isInput) {
                throw;
            }
        }
        if (reader.isCategorical()) {
            const QStringList unknown =
                renumber(values, reader.categories(), trained_.schema[column].categories);
            if (isInput && !unknown.isEmpty()) {
                result_.notes << tr("“%1” has categories that the training rows lack: %2. For them, all its "
                                    "inputs are 0.")
                                     .arg(columnTitle(trained_, column), listed(unknown));
            }
        }
        return values;
    }

    /// From indices among the categories found to those among the known. Returns the ones that are not known.
    static QStringList renumber(std::vector<double>& values, const std::vector<std::string>& found,
                                const std::vector<std::string>& known) {
        QStringList unknown;
        std::vector<double> indices;
        indices.reserve(found.size());
        for (const std::string& category : found) {
            const auto same = std::ranges::find(known, category);
            indices.push_back(same == known.end() ? unknownCategory
                                                  : static_cast<double>(same - known.begin()));
            if (same == known.end()) {
                unknown << shortened(category, quotedLength);
            }
        }
        for (double& value : values) {
            value = std::isnan(value) ? value : indices[static_cast<std::size_t>(value)];
        }
        return unknown;
    }

    void readValues() {

        const qsizetype count = result_.tableRows.size();
        if (const qsizetype width = std::ssize(trained_.schema); count * width > maxValues) {
            throw FileError(tr("With the training data's %1 columns, the limit is %2 rows.")
                                .arg(grouped(width), grouped(maxValues / width)));
        }
        Matrix values(static_cast<int>(count), static_cast<int>(trained_.schema.size()));
        for (int column = 0; column < values.columns(); ++column) {
            const std::vector<double> read = valuesOf(column, needed_.contains(column));
            for (int row = 0; row < values.rows(); ++row) {
                values(row, column) = read[row];
            }
        }
        result_.rows.reserve(count);
        for (int row = 0; row < values.rows(); ++row) {
            result_.rows.append(Row{Values(values.row(row))});
        }
    }

    /// Why the rows cannot all be given a class, or nothing if they have been.
    QString giveClasses() {
        QStringList& names = result_.classNames;
        const qsizetype trainedCount = trained_.classNames.size();
        std::map<std::string_view, int> bySpelling;
        for (qsizetype index = 0; index < result_.rows.size(); ++index) {
            const DataTable::Row& row = table_.rows[result_.tableRows[index]];
            const auto [entry, isNew] = bySpelling.try_emplace(table_.text(row, match_.label));
            if (isNew) {
                entry->second = classes_.among(names, row).value_or(static_cast<int>(names.size()));
                if (entry->second == names.size()) {
                    names << shortened(entry->first, maxNameLength);
                }
            }
            if (names.size() > maxClasses) {
                break;
            }
            result_.rows[index].label = entry->second;
        }
        const bool noneKnown =
            std::ranges::none_of(bySpelling, [&](const auto& entry) { return entry.second < trainedCount; });
        if (noneKnown || names.size() > maxClasses) {
            return tr("“%1” holds %2, but the classes of the training data are %3.")
                .arg(table_.columnTitle(match_.label), listed(names.mid(trainedCount)),
                     listed(trained_.classNames));
        }
        if (names.size() > trainedCount) {
            result_.notes
                << tr("The training rows lack these classes, so the model cannot get them right: %1.")
                       .arg(listed(names.mid(trainedCount)));
        }
        return {};
    }

    void readLabels(bool needed) {
        if (!std::ranges::all_of(result_.tableRows, [this](int row) { return hasLabel(table_.rows[row]); })) {
            return;
        }
        const QString trouble = giveClasses();
        if (needed && !trouble.isEmpty()) {
            throw FileError(trouble);
        }
        result_.labelled = trouble.isEmpty();
        if (!result_.labelled) {
            result_.classNames = trained_.classNames;
            std::ranges::for_each(result_.rows, [](Row& row) { row.label = 0; });
        }
    }

    const DataTable& table_;
    const Dataset& trained_;
    ColumnMatch match_;
    Classes classes_;
    NewRows result_;
    std::shared_ptr<DecimalMarks> marks_;
    std::set<int> needed_{trained_.columns.begin(),
                          trained_.columns.end()}; ///< The inputs, and a target to test on.
    std::vector<ColumnReader> inputs_;             ///< Those of them that the file has.
};

} // namespace

NewRows readNewRows(const DataTable& table, const Dataset& trained, bool needsLabels, const QString& label) {
    return NewRowReader(table, trained, label).run(needsLabels);
}

void addTestRows(Scene& scene, NewRows rows) {
    const Dataset& data = scene.data;
    checkInputLimits(data, data.columns,
                     std::ranges::count(data.points, false, &Row::inTestFile) + rows.rows.size());
    removeTestRows(scene);
    for (Row& row : rows.rows) {
        row.label = rows.labelled || data.points.isEmpty() ? row.label : data.points.first().label;
        row.heldOut = row.inTestFile = true;
    }
    scene.recipe.reset();
    scene.data.points += rows.rows;
    scene.data.classNames = std::move(rows.classNames);
    scene.home = scene.aroundPoints();
}

void removeTestRows(Scene& scene) {
    scene.data.points.removeIf([](const Row& row) { return row.inTestFile; });
    scene.data.skipped.removeIf([](const Dataset::Skipped& skipped) { return skipped.row.inTestFile; });
}

} // namespace halfplane
