#include "ui/files/import/column_profile.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace halfplane {
namespace {

using Kind = ColumnProfile::Kind;
using Role = DataTable::Column::Role;

/// A profile in the making.
struct Tally : ColumnProfile {
    double previous = -HUGE_VAL;
    int countsUp = 0; ///< How often a number is one more than the one above it.
    int filled = 0;
    std::vector<double> someNumbers; ///< The first different ones.
    std::vector<std::string_view> someWords;

    void add(const Content& content, std::string_view text, int times) {
        if (times == 0) {
            return;
        }
        if (content.isNumber()) {
            numbers += times;
            if (std::isfinite(content.number)) {
                addNumber(content.number);
            }
        } else if (content.isWord()) {
            words += times;
            remember(someWords, text);
        }
    }

private:
    void addNumber(double number) {
        whole = whole && number == std::floor(number);
        lowest = std::min(lowest, number);
        highest = std::max(highest, number);
        countsUp += number == previous + 1 ? 1 : 0;
        previous = number;
        remember(someNumbers, number);
    }

    template <class Value>
    void remember(std::vector<Value>& seen, Value value) {
        if (std::ssize(seen) <= maxCategories && std::ranges::find(seen, value) == seen.end()) {
            seen.push_back(value);
            distinct = std::min(distinct + 1, maxCategories + 1);
        }
    }
};

QRegularExpression anyOf(const QString& names) {
    return QRegularExpression("^(" + names + ")$", QRegularExpression::CaseInsensitiveOption);
}

class Profiler {
public:
    explicit Profiler(const DataTable& table) : table_(table), tallies_(table.columns.size()) {
        int rows = 0;
        for (const DataTable::Row& row : table.rows) {
            if (row.kind == DataTable::Row::Kind::Data) {
                ++rows;
                for (const DataTable::Cell& cell : table.filledCells(row)) {
                    tallies_[cell.column].add(cell, table.text(cell), 1);
                    ++tallies_[cell.column].filled;
                }
            }
        }
        for (int column = 0; column < table.columnCount(); ++column) {
            Tally& tally = tallies_[column];
            const std::string& absent = table.columns[column].absent;
            tally.add(Content::ofDeclared(absent), absent, rows - tally.filled);
            tally.rows = rows;
            tally.hasYes = tally.distinct == 2 && std::ranges::any_of(tally.someWords, isYesLike);
            if (tally.values() > 0) {
                used_.push_back(column);
            }
        }
    }

    std::vector<ColumnProfile> profiles() const {
        std::vector<ColumnProfile> profiles(tallies_.begin(), tallies_.end());
        for (const int column : used_) {
            profiles[column].kind = kindOf(column);
        }
        return profiles;
    }

private:
    const QString& name(int column) const { return table_.columns[column].name; }

    Kind kindOf(int column) const {
        const Tally& tally = tallies_[column];
        const Role role = table_.columns[column].role;
        if (role == Role::Ignored || isIdentifier(column)) {
            return Kind::Identifier;
        }
        if (tally.distinct == 1 && tally.values() > 1) {
            return Kind::Constant;
        }
        if (role == Role::Category || role == Role::Joined) {
            return Kind::Category;
        }
        // One or two words among numbers are somebody's marks for a gap.
        const bool partlyText = tally.someWords.size() > 2 && 10 * tally.words > tally.values();
        if (!tally.isNumeric() || partlyText) {
            const bool repeating =
                tally.distinct <= ColumnProfile::maxCategories && 2 * tally.distinct <= tally.values();
            const bool words = !tally.isNumeric() && (tally.hasFewValues() || repeatsOften(column));
            return repeating || words ? Kind::Category : Kind::Text;
        }
        const bool isFeature = table_.format == DataTable::Format::Libsvm || isAxisName(name(column));
        return !isFeature && isCounting(column) ? Kind::RowNumber : Kind::Number;
    }

    /// Countries and the like are many, but far fewer than the rows.
    bool repeatsOften(int column) const {
        const int most = std::min(200, tallies_[column].values() / 5);
        std::set<std::string_view> seen;
        return std::ranges::all_of(table_.rows, [&](const DataTable::Row& row) {
            seen.insert(table_.text(row, column));
            return std::ssize(seen) <= most;
        });
    }

    bool isIdentifier(int column) const {
        static const QRegularExpression names = anyOf(
            R"(id|idx|index|no\.?|nr\.?|#|row|row ?(names?|number)|unnamed: 0|.*[ _.]id|(?-i:.*[a-z]I[dD]))"
            "|.*编号|序号|学号|date|日期");
        if (!tallies_[column].whole) {
            return false;
        }
        // pandas and R leave the first name out, and may have shuffled the rows.
        const bool lacksName = column == used_.front() && used_.size() > 2 && name(column).isEmpty() &&
                               !name(used_[1]).isEmpty();
        return name(column).contains(names) || (lacksName && !tallies_[column].repeats());
    }

    /// Row numbers without a name count up, or stand first and seldom repeat: shuffled, or serial numbers.
    bool isCounting(int column) const {
        const Tally& tally = tallies_[column];
        if (!tally.whole || tally.repeats()) {
            return false;
        }
        if (tally.numbers >= 3 && 4 * tally.countsUp >= 3 * (tally.numbers - 1)) {
            return true;
        }
        constexpr int enoughToTell = 15;
        const bool plausible = tally.highest < 3.0 * tally.rows || tally.lowest >= 1000;
        if (column != used_.front() || !name(column).isEmpty() || tally.rows < enoughToTell || !plausible) {
            return false;
        }
        std::vector<std::string_view> cells;
        cells.reserve(table_.rows.size());
        for (const DataTable::Row& row : table_.rows) {
            cells.push_back(table_.text(row, column));
        }
        std::ranges::sort(cells);
        const std::size_t rowsPerRepeat = tally.lowest >= 10'000 ? 5 : 20; // a patient may come twice
        return rowsPerRepeat * std::ranges::unique(cells).size() <= cells.size();
    }

    const DataTable& table_;
    std::vector<Tally> tallies_;
    std::vector<int> used_; ///< The columns that hold anything.
};

} // namespace

std::vector<ColumnProfile> profileColumns(const DataTable& table) {
    return Profiler(table).profiles();
}

bool isAxisName(const QString& name) {
    static const QRegularExpression axes = anyOf("x|y|x_?[012]|x₁|x₂");
    return name.contains(axes);
}

} // namespace halfplane
