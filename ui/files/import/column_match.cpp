#include "ui/files/import/column_match.h"

#include "ui/files/import/classes.h"
#include "ui/files/import/column_choice.h"
#include "ui/files/input_choice.h"
#include "ui/files/text.h"

#include <algorithm>

namespace halfplane {
namespace {

using Role = DataTable::Column::Role;

class Matcher {
    Q_DECLARE_TR_FUNCTIONS(Matcher)

public:
    Matcher(const DataTable& table, const Dataset& trained, const QString& label)
        : table_(table), trained_(trained), names_(columnNames(table)),
          match_{std::vector(trained.schema.size(), Columns::none), findColumn(names_, label)} {}

    ColumnMatch run() && {
        const auto isNamed = [this](int column) { return !trained_.schema[column].name.empty(); };
        const auto hasName = [](const DataTable::Column& column) {
            return !column.name.isEmpty() && column.role != Role::Joined;
        };
        if (table_.format == DataTable::Format::Libsvm) {
            byFeatureNumber();
            if (trained_.target && trained_.schema[*trained_.target].feature == 0) {
                match_.columns[*trained_.target] = match_.label;
            }
            match_.label = trained_.target ? Columns::none : match_.label;
        } else if (std::ranges::all_of(trained_.columns, isNamed) &&
                   std::ranges::any_of(table_.columns, hasName)) {
            byName();
        } else if (!byStandInName()) {
            byPosition();
        }
        return std::move(match_);
    }

private:
    void byFeatureNumber() {
        if (const auto isCategorical = [this](int column) { return trained_.schema[column].isCategorical(); };
            std::ranges::any_of(trained_.columns, isCategorical)) {
            throw FileError(
                tr("“%1” has categories, which LIBSVM text cannot name. Bring the rows as CSV.")
                    .arg(columnTitle(trained_, *std::ranges::find_if(trained_.columns, isCategorical))));
        }
        match_.label = table_.columnCount() - 1;
        const bool numbered = std::ranges::max(trained_.schema, {}, &Column::feature).feature > 0;
        if (!numbered && match_.label <= std::ssize(trained_.columns)) { // as the points are exported
            for (int input = 0; input < std::ssize(trained_.columns); ++input) {
                match_.columns[trained_.columns[input]] = input < match_.label ? input : ColumnMatch::allZero;
            }
            return;
        }
        std::ranges::transform(columnNumbers(trained_.schema), match_.columns.begin(), [&](int number) {
            const int column = number - (numbered ? table_.firstFeature : 1);
            return column >= 0 && column < match_.label ? column : ColumnMatch::allZero;
        });
    }

    /// Of columns that share a name, the first goes to the first.
    void byName() {
        std::vector<bool> taken(names_.size());
        for (const bool exactly : {true, false}) {
            const auto key = [exactly](const QString& name) { return exactly ? name : name.toCaseFolded(); };
            std::multimap<QString, int> open;
            for (int column = 0; column < names_.size(); ++column) {
                if (!taken[column] && column != match_.label && !names_[column].isEmpty()) {
                    open.emplace(key(names_[column]), column);
                }
            }
            for (std::size_t column = 0; column < trained_.schema.size(); ++column) {
                const auto [found, end] =
                    open.equal_range(key(QString::fromStdString(trained_.schema[column].name)));
                if (found != end && match_.columns[column] == Columns::none) {
                    match_.columns[column] = found->second;
                    taken[found->second] = true;
                    open.erase(found);
                }
            }
        }
        QStringList missing;
        for (const int column : trained_.columns) {
            if (match_.columns[column] == Columns::none) {
                missing << columnTitle(trained_, column);
            }
        }
        if (!missing.isEmpty()) {
            throw FileError(tr("The file lacks what the model needs as input: %1. Its columns are: %2.")
                                .arg(listed(missing), listed(names_)));
        }
        findLabel(taken);
    }

    /// Columns without names go by x1, x2 and so on, and a target by y. The file must have all but the
    /// target, or
    /// its x1 might be our second column. False if it does not.
    bool byStandInName() {
        if (std::ranges::any_of(trained_.schema, [](const Column& column) { return column.feature > 0; })) {
            return false;
        }
        QStringList plain;
        for (const QString& name : std::as_const(names_)) {
            plain << name.normalized(QString::NormalizationForm_KC).toCaseFolded();
        }
        const QStringList wanted = headerNames(trained_);
        if (trained_.target && wanted.size() == 2 && !plain.contains("x1") && plain.contains("x")) {
            plain[plain.indexOf("x")] = "x1";
        }
        std::vector<int> columns(wanted.size());
        std::vector<bool> taken(plain.size());
        for (int column = 0; column < wanted.size(); ++column) {
            columns[column] = static_cast<int>(plain.indexOf(wanted[column].toCaseFolded()));
            if (columns[column] != Columns::none) {
                taken[columns[column]] = true;
            } else if (column != trained_.target) {
                return false;
            }
        }
        match_.columns = columns;
        findLabel(taken);
        if (trained_.target && columns[*trained_.target] == Columns::none) {
            match_.columns[*trained_.target] = onlyOtherMeasurement(taken);
        }
        return true;
    }

    int onlyOtherMeasurement(const std::vector<bool>& taken) const {
        const std::vector<ColumnProfile> profiles = profileColumns(table_);
        std::vector<int> others;
        for (int column = 0; column < table_.columnCount(); ++column) {
            if (!taken[column] && profiles[column].kind == ColumnProfile::Kind::Number) {
                others.push_back(column);
            }
        }
        return others.size() == 1 ? others.front() : Columns::none;
    }

    void byPosition() {
        std::vector<int> numbers = columnNumbers(trained_.schema);
        if (table_.columnCount() != std::ssize(numbers)) {
            findLabel({});
        }
        std::vector<int> others;
        for (int column = 0; column < table_.columnCount(); ++column) {
            if (!isOfLabel(table_, column, match_.label)) {
                others.push_back(column);
            }
        }
        if (!trained_.target || !lacksTarget(others, numbers)) {
            match_.columns = placesAmong(others, numbers);
            return;
        }
        const int target = numbers[*trained_.target];
        numbers.erase(numbers.begin() + *trained_.target);
        std::ranges::for_each(numbers, [target](int& number) { number -= number > target ? 1 : 0; });
        match_.columns = placesAmong(others, numbers);
        match_.columns.insert(match_.columns.begin() + *trained_.target, Columns::none);
    }

    static int spanOf(const std::vector<int>& numbers) {
        return std::ranges::max(numbers) - std::min(1, std::ranges::min(numbers)) + 1;
    }

    /// Whether a file is one column short of the training file, or of what was kept of that.
    bool lacksTarget(const std::vector<int>& others, const std::vector<int>& numbers) const {
        const std::vector<ColumnProfile> profiles = profileColumns(table_);
        const auto count = std::ranges::count_if(
            others, [&](int column) { return profiles[column].kind != ColumnProfile::Kind::Identifier; });
        const bool allFeatures =
            std::ranges::all_of(others, [&](int column) { return isFeature(profiles[column]); });
        return count < std::ssize(numbers) ||
               (std::ssize(others) == spanOf(numbers) - 1 && (count != std::ssize(numbers) || !allFeatures));
    }

    /// For columns that had these numbers in the training file, which of the others they are.
    std::vector<int> placesAmong(std::vector<int> others, const std::vector<int>& numbers) const {
        const int first = std::min(1, std::ranges::min(numbers));
        const int spanned = spanOf(numbers);
        const qsizetype width = std::ssize(numbers);
        const qsizetype count = std::ssize(others);
        // A table that keeps only its inputs does not know how many columns followed them.
        const bool trimmed = trained_.provenance.featureCount > std::ssize(trained_.schema);
        if (count != width && (count == spanned || (trimmed && count > spanned))) {
            std::vector<int> places(numbers.size());
            std::ranges::transform(numbers, places.begin(),
                                   [&](int number) { return others[number - first]; });
            return places;
        }
        if (count > width) {
            const std::vector<ColumnProfile> profiles = profileColumns(table_);
            std::erase_if(others, [&](int column) { return !isFeature(profiles[column]); });
        }
        if (std::ssize(others) != width && trained_.target) {
            throw FileError(tr("Without names in both files, columns match by position. The training data "
                               "has %1 besides the target, but this file has %2.")
                                .arg(grouped(spanOf(columnNumbers(trained_.schema)) - 1), grouped(count)));
        }
        if (std::ssize(others) != width) {
            throw FileError(
                tr("Without names in both files, columns match by position. The training data has %1 "
                   "besides the label, but this file has %2.")
                    .arg(grouped(spanned), grouped(count)));
        }
        return others;
    }

    /// The share of a column's first values that are trained classes.
    double classShare(int column) const {
        constexpr int enough = 200;
        const Classes classes(table_, column, false);
        int values = 0;
        int known = 0;
        for (const DataTable::Row& row : std::span(table_.rows).first(std::min(table_.rowCount(), enough))) {
            values += table_.content(row, column).isMissing() ? 0 : 1;
            known += classes.among(trained_.classNames, row) ? 1 : 0;
        }
        return values == 0 ? 0 : static_cast<double>(known) / values;
    }

    /// The one that the file would have if it were opened on its own.
    int usualLabel() const {
        try {
            return chooseColumns(table_, {.inputs = "all"}).label;
        } catch (const FileError&) {
            return Columns::none;
        }
    }

    void findLabel(const std::vector<bool>& taken) {
        if (match_.label != Columns::none || trained_.target) {
            return;
        }
        const int usual = usualLabel();
        const std::vector<ColumnProfile> profiles = profileColumns(table_);
        std::tuple<bool, bool, bool, double> best{};
        for (int column = 0; column < table_.columnCount(); ++column) {
            const bool declared =
                table_.columns[column].role == Role::Label || isLabelName(names_[column].toStdString());
            const bool identifier = !declared && profiles[column].kind == ColumnProfile::Kind::Identifier;
            const double share = isFlagged(taken, column) || identifier ? -1 : classShare(column);
            // Rows to be predicted often have a last column of nothing but “?”.
            const bool awaited = column == table_.columnCount() - 1 &&
                                 std::ranges::all_of(table_.rows, [&](const DataTable::Row& row) {
                                     return table_.content(row, column).isMissing();
                                 });
            const std::tuple worth(declared || awaited, share >= 0.9, column == usual, share);
            if (share >= (declared || awaited || column == usual ? 0 : 0.5) && worth >= best) {
                best = worth;
                match_.label = column;
            }
        }
    }

    const DataTable& table_;
    const Dataset& trained_;
    QStringList names_;
    ColumnMatch match_;
};

} // namespace

ColumnMatch matchColumns(const DataTable& table, const Dataset& trained, const QString& label) {
    return Matcher(table, trained, label).run();
}

} // namespace halfplane
