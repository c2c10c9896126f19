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
        } else if (std::ranges::all_of(trained_.columns, isNamed) &&
                   std::ranges::any_of(table_.columns, hasName)) {
            byName();
        } else {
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

    void byPosition() {
        const std::vector<int> numbers = columnNumbers(trained_.schema);
        const int first = std::min(1, std::ranges::min(numbers));
        const int spanned = std::ranges::max(numbers) - first + 1;
        const qsizetype width = std::ssize(numbers);
        if (table_.columnCount() != width) {
            findLabel({});
        }
        std::vector<int> others;
        for (int column = 0; column < table_.columnCount(); ++column) {
            if (!isOfLabel(table_, column, match_.label)) {
                others.push_back(column);
            }
        }
        const qsizetype count = std::ssize(others);
        // A table that keeps only its inputs does not know how many columns followed them.
        const bool trimmed = trained_.provenance.featureCount > width;
        if (count != width && (count == spanned || (trimmed && count > spanned))) {
            std::ranges::transform(numbers, match_.columns.begin(),
                                   [&](int number) { return others[number - first]; });
            return;
        }
        if (count > width) {
            const std::vector<ColumnProfile> profiles = profileColumns(table_);
            std::erase_if(others, [&](int column) { return !isFeature(profiles[column]); });
        }
        if (std::ssize(others) != width) {
            throw FileError(
                tr("Without names in both files, columns match by position. The training data has %1 "
                   "besides the label, but this file has %2.")
                    .arg(grouped(spanned), grouped(count)));
        }
        match_.columns = others;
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
        if (match_.label != Columns::none) {
            return;
        }
        const int usual = usualLabel();
        std::tuple<bool, bool, bool, double> best{};
        for (int column = 0; column < table_.columnCount(); ++column) {
            const bool declared =
                table_.columns[column].role == Role::Label || isLabelName(names_[column].toStdString());
            const double share = isFlagged(taken, column) ? -1 : classShare(column);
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
