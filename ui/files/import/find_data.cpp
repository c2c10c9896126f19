#include "ui/files/csv_writer.h"
#include "ui/files/import/formats.h"
#include "ui/files/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <set>

namespace halfplane {
namespace {

using Cell = DataTable::Cell;
using Format = DataTable::Format;
using Role = DataTable::Column::Role;
using Row = DataTable::Row;

/// Tells the data of a table from the titles, header, notes and totals around it, by what most rows look
/// like.
class Layout {
    Q_DECLARE_TR_FUNCTIONS(Layout)

public:
    explicit Layout(DataTable& table) : table_(table), numeric_(table.columns.size()) { survey(); }

    void apply() {
        std::vector<Row>& rows = table_.rows;
        takeCountsRow();
        auto start = std::ranges::find_if(rows, [&](const Row& row) { return isTypical(row); });
        if (start == rows.end()) {
            start = std::ranges::find_if(rows, [&](const Row& row) { return numbersIn(row) >= 2; });
        }
        if (start == rows.end()) {
            rows.clear();
            return;
        }
        auto header = findHeader(start);
        if (header == rows.end()) {
            header = findHeaderOfNumbers(start);
        }
        if (header == rows.end() && isNumberedHeader(start)) {
            rows.erase(rows.begin(), start + 1);
        } else if (header == rows.end()) {
            refuseSplitDecimals(start);
            const auto isTitle = [&](const Row& row) { return row.cellCount < 2 || !looksLikeGaps(row); };
            rows.erase(std::remove_if(rows.begin(), start, isTitle), start);
        } else {
            const Row names = *header;
            rows.erase(rows.begin(), header + 1);
            nameColumns(names);
            std::erase_if(rows, [&](const Row& row) { return isSame(row, names); });
        }
        std::erase_if(rows, [&](const Row& row) { return isNote(row); });
        markMisaligned();
        markSummaries();
    }

private:
    using RowIterator = std::vector<Row>::iterator;

    template <class Test>
    int count(const Row& row, Test test) const {
        return static_cast<int>(std::ranges::count_if(table_.filledCells(row), test));
    }

    int numbersIn(const Row& row) const { return count(row, &Cell::isNumber); }

    int wordsForNumbers(const Row& row) const {
        return count(row, [&](const Cell& cell) { return numeric_[cell.column] && cell.isWord(); });
    }

    /// Without the empty cells at its end.
    int filledWidth(const Row& row) const { return table_.filledCells(row).back().column + 1; }

    /// Finds the usual width, and the columns that hold numbers.
    void survey() {
        constexpr int sampleCells = 20'000;
        std::map<int, std::vector<Row>> byWidth;
        std::uint32_t seen = 0;
        for (auto row = table_.rows.begin(); row != table_.rows.end() && seen < sampleCells; ++row) {
            if (numbersIn(*row) >= 2) {
                byWidth[row->width].push_back(*row);
                seen += row->cellCount;
            }
        }
        std::size_t most = 0;
        for (const auto& [width, rows] : byWidth) {
            width_ = rows.size() >= most ? width : width_;
            most = std::max(most, rows.size());
        }
        std::vector<int> balance(numeric_.size());
        for (const Row& row : byWidth[width_]) {
            filledWidth_ = std::max(filledWidth_, filledWidth(row));
            for (const Cell& cell : table_.filledCells(row)) {
                balance[cell.column] += static_cast<int>(cell.isNumber()) - static_cast<int>(cell.isWord());
            }
        }
        for (std::size_t column = 0; column < balance.size(); ++column) {
            numeric_[column] = balance[column] > 0;
        }
    }

    /// scikit-learn's files begin with the numbers of rows and of features, and then name the classes 0, 1, 2
    /// …
    void takeCountsRow() {
        if (table_.rows.empty() || table_.rows.front().cellCount < 4) {
            return;
        }
        const Row& first = table_.rows.front();
        const std::span<const Cell> cells = table_.filledCells(first);
        if (cells[0].number == table_.rowCount() - 1 && cells[1].number == filledWidth_ - 1 &&
            numbersIn(first) == 2 && cells[1].isNumber() && wordsForNumbers(first) > 0) {
            DataTable::Column& label = table_.columns[filledWidth_ - 1];
            label.role = Role::Label;
            for (const Cell& cell : cells.subspan(2)) {
                label.valueNames << shortened(table_.text(cell), maxNameLength);
            }
            table_.rows.erase(table_.rows.begin());
            if (std::ranges::none_of(table_.rows,
                                     [&](const Row& row) { return filledWidth(row) > filledWidth_; })) {
                table_.columns.resize(filledWidth_);
            }
        }
    }

    bool isTypical(const Row& row) const {
        return row.width >= width_ && numbersIn(row) >= 2 && wordsForNumbers(row) == 0;
    }

    /// Whether a row above the first whole one is data with gaps, rather than a title.
    bool looksLikeGaps(const Row& row) const {
        const int words = wordsForNumbers(row);
        return words == 0 || (row.width == width_ && numbersIn(row) > words);
    }

    /// The row above the data that names most columns. Of equals the lowest wins, since titles come first.
    RowIterator findHeader(RowIterator start) const {
        auto best = table_.rows.end();
        int most = 0;
        const bool spaced = table_.format == Format::Spaces;
        const bool rowNames = hasRowNames(start);
        for (auto row = table_.rows.begin(); row != start; ++row) {
            const bool fits = (spaced ? row->width == width_ : row->width >= filledWidth_) ||
                              (rowNames && lacksFirstName(*row));
            std::set<std::string_view> seen;
            const int names = count(*row, [&](const Cell& cell) {
                const std::string_view text = table_.text(cell);
                const bool unit = text.starts_with('(') || text.starts_with('[');
                return cell.isWord() && !unit && !isRule(cell) && seen.insert(text).second;
            });
            if (fits && names >= std::max(most, 2) && wordsForNumbers(*row) > 0 && names > numbersIn(*row)) {
                best = row;
                most = names;
            }
        }
        return best;
    }

    /// Columns may be named by numbers, as in "0,1,label" or "name,2019,2020". The other name gives that
    /// away.
    RowIterator findHeaderOfNumbers(RowIterator start) const {
        const auto isName = [&](const Cell& cell) {
            return (isLabelName(table_.text(cell)) || table_.text(cell) == "name") && occursOnce(cell);
        };
        const auto first = start == table_.rows.begin() ? start : std::prev(start);
        const auto found = std::find_if(first, start + 1, [&](const Row& row) {
            return row.width >= filledWidth_ && row.width <= width_ && count(row, isName) > 0;
        });
        return found > start ? table_.rows.end() : found;
    }

    bool occursOnce(const Cell& cell) const {
        return std::ranges::count_if(table_.rows, [&](const Row& row) {
                   return table_.text(row, cell.column) == table_.text(cell);
               }) == 1;
    }

    bool lacksFirstName(const Row& header) const {
        return header.width < width_ && filledWidth(header) == filledWidth_ - 1;
    }

    /// R names each row in a first column, for which the header has no cell.
    bool hasRowNames(RowIterator start) const {
        const auto end = start + std::min(table_.rows.end() - start, std::ptrdiff_t{100});
        std::set<std::string_view> seen;
        return std::all_of(start, end, [&](const Row& row) {
            const std::string_view name = table_.text(row, 0);
            return !isFraction(name) && seen.insert(name).second;
        });
    }

    bool isRule(const Cell& cell) const {
        const std::string_view text = table_.text(cell);
        return cell.isWord() && text.size() > 1 && text.find_first_not_of("-=:_+") == std::string_view::npos;
    }

    static bool isFraction(std::string_view text) {
        return isNumber(text) && text.find_first_of(".,") != std::string_view::npos;
    }

    /// pandas heads unnamed columns 0, 1, 2 …, after an empty cell for its index.
    bool isNumberedHeader(RowIterator row) const {
        const std::span<const Cell> cells = table_.filledCells(*row);
        for (std::size_t i = 0; i < cells.size(); ++i) {
            if (table_.text(cells[i]) != std::to_string(i)) {
                return false;
            }
        }
        const auto fractionsBelow = [&](const Row& other) {
            return isFraction(table_.text(other, cells[0].column)) &&
                   isFraction(table_.text(other, cells[1].column));
        };
        const auto below = std::span(row + 1, table_.rows.end());
        const bool indexed = cells[0].column == 1 && !below.empty() && table_.text(below.front(), 0) == "0";
        return indexed || (below.size() >= 5 && std::ranges::all_of(below, fractionsBelow));
    }

    /// Under the header x,y,label, the row 0,5,1,5,a has decimal commas that nothing tells from the others.
    void refuseSplitDecimals(RowIterator start) const {
        if (table_.format != Format::Commas || start == table_.rows.begin()) {
            return;
        }
        const Row& above = *std::prev(start);
        const auto hasPoint = [&](const Cell& cell) { return isFraction(table_.text(cell)); };
        if (above.cellCount >= 3 && above.width < filledWidth(*start) && numbersIn(above) == 0 &&
            count(*start, hasPoint) == 0) {
            throw FileError(
                tr("Line %1 has %2 cells, but the header has %3. If some commas are decimal marks, "
                   "write points for them, or separate the cells with semicolons.")
                    .arg(start->line)
                    .arg(filledWidth(*start))
                    .arg(above.width));
        }
    }

    void nameColumns(const Row& header) {
        const int shift = lacksFirstName(header) ? 1 : 0;
        width_ = std::max(width_, header.width);
        for (const Cell& cell : table_.filledCells(header)) {
            if (cell.column + shift < table_.columnCount()) {
                table_.columns[cell.column + shift].name =
                    withoutFormulaGuard(shortened(table_.text(cell), maxNameLength));
            }
        }
    }

    bool isSame(const Row& a, const Row& b) const {
        const auto text = [&](const Cell& cell) { return table_.text(cell); };
        return std::ranges::equal(table_.filledCells(a), table_.filledCells(b), {}, text, text);
    }

    /// A ruled line, or a lone piece of text unless it is the label of a row that lacks everything else.
    bool isNote(const Row& row) const {
        const Cell& first = table_.filledCells(row).front();
        if (row.cellCount == 1) {
            return first.isWord() && (row.width == 1 || numeric_[first.column]);
        }
        return std::ranges::all_of(table_.filledCells(row), [&](const Cell& cell) { return isRule(cell); });
    }

    /// Between spaces, a gap shifts the cells after it. Elsewhere a stray delimiter does, as in 0,5 for 0.5.
    void markMisaligned() {
        const auto usualNumbers = std::ranges::count(numeric_, true);
        for (Row& row : table_.rows) {
            const bool shifted = table_.format == Format::Spaces
                                     ? row.width != width_
                                     : row.width > width_ && numbersIn(row) > usualNumbers;
            row.kind = shifted ? Row::Kind::Misaligned : Row::Kind::Data;
        }
    }

    /// The last rows may add up the others. "Average" can also be a class, but then it comes more than once.
    void markSummaries() {
        static const QRegularExpression summary(
            "^((grand )?totals?|sum|mean|average|合计|总计|平均值?)[:：]?$",
            QRegularExpression::CaseInsensitiveOption);
        constexpr int mostSummaries = 4;
        for (Row& row : std::span(table_.rows).last(std::min(table_.rowCount(), mostSummaries))) {
            const Cell& first = table_.filledCells(row).front();
            if (first.isWord() && shortened(table_.text(first), maxNameLength).contains(summary) &&
                occursOnce(first)) {
                row.kind = Row::Kind::Summary;
            }
        }
    }

    DataTable& table_;
    std::vector<bool> numeric_;
    int width_ = 0;
    int filledWidth_ = 0; ///< Less than the width if the rows end in a delimiter.
};

} // namespace

void findData(DataTable& table) {
    takeOrangeRows(table);
    Layout(table).apply();
    takeOrangeFlags(table);
}

} // namespace halfplane
