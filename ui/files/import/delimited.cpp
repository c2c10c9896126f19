#include "ui/files/csv_writer.h"
#include "ui/files/import/formats.h"
#include "ui/files/text.h"

#include <QRegularExpression>

#include <csv.h>

#include <algorithm>
#include <array>
#include <exception>
#include <map>

namespace halfplane {
namespace {

using Format = DataTable::Format;

struct Dialect {
    Format format = Format::Commas;
    char delimiter = ',';
    std::array<std::string_view, 3> alike{}; ///< What people type for the delimiter.
    char quote = '"';
    bool comments = true;
    bool joinLastWords = false; ///< Between spaces, the words after a row's last number are one cell.

    bool occursIn(std::string_view text) const {
        const auto occurs = [text](std::string_view part) {
            return !part.empty() && text.find(part) != std::string_view::npos;
        };
        return occurs({&delimiter, 1}) || std::ranges::any_of(alike, occurs);
    }
};

/// In the order that settles a tie.
constexpr std::array<Dialect, 7> dialects{{{Format::Tabs, '\t'},
                                           {Format::Semicolons, ';'},
                                           {Format::Commas, ','},
                                           {Format::Commas, ',', {"，"}},
                                           {Format::Semicolons, ';', {"；"}},
                                           {Format::Bars, '|'},
                                           {Format::Spaces, ' ', {"\t", "\u3000", "\u00A0"}}}};

bool isComment(std::string_view line) {
    line = trimmed(line);
    const bool marked = line.starts_with('#') || line.starts_with('%') || line.starts_with("//");
    return marked && !isMissing(line.substr(0, line.find_first_of(",;\t |"))); // #N/A is a cell
}

/// Drops " # a remark" from the end of a line, but not the end of "Class # 1".
std::string_view withoutRemark(std::string_view line, char quote) {
    const std::size_t at = line.find("# ");
    if (at == std::string_view::npos || at == 0 || !trimmed(line.substr(at - 1, 1)).empty() ||
        line.find(quote, at) != std::string_view::npos) {
        return line;
    }
    const std::string_view remark = line.substr(at + 1);
    const bool holdsCells = remark.find_first_of(",;\t|") != std::string_view::npos;
    return holdsCells || isNumber(trimmed(remark)) ? line : line.substr(0, at);
}

/// The inside of a row written as (3, 3, +1) or [3, 3, 1], with or without a comma after it.
std::string_view withoutBrackets(std::string_view line) {
    const std::string_view row = trimmed(line);
    if (!row.starts_with('(') && !row.starts_with('[')) {
        return line;
    }
    const std::size_t end = row.find_first_of(")]");
    const bool encloses =
        end != std::string_view::npos && row.find_first_not_of(",; ", end + 1) == std::string_view::npos;
    return encloses ? row.substr(1, end - 1) : line;
}

/// Feeds lines to libcsv, and its cells to a table.
class Splitter {
    Q_DECLARE_TR_FUNCTIONS(Splitter)

public:
    explicit Splitter(const Dialect& dialect, std::size_t expectedBytes = 0) : dialect_(dialect) {
        table_.reserve(expectedBytes);
        csv_init(&parser_, CSV_EMPTY_IS_NULL);
        csv_set_delim(&parser_, dialect.delimiter);
        csv_set_quote(&parser_, dialect.quote);
        csv_set_blk_size(&parser_, 1 << 16);
        table_.format = dialect.format;
    }
    ~Splitter() { csv_free(&parser_); }
    Splitter(const Splitter&) = delete;
    Splitter& operator=(const Splitter&) = delete;

    void add(std::string_view line, int number) {
        if (!inRow_) {
            if (trimmed(line).empty() || (dialect_.comments && isComment(line))) {
                return;
            }
            line = dialect_.comments ? withoutRemark(line, dialect_.quote) : line;
            line = withoutBrackets(line);
            inRow_ = true;
            rowLine_ = number;
        }
        buffer_.resize(0);
        buffer_.append(QByteArrayView(line)).append('\n');
        unifyDelimiters();
        if (dialect_.joinLastWords) {
            quoteLastWords();
        }
        csv_parse(&parser_, buffer_.data(), buffer_.size(), takeCell, takeRow, this);
        if (error_) {
            std::rethrow_exception(error_);
        }
    }

    const DataTable& soFar() const { return table_; }

    DataTable finish() {
        if (inRow_) {
            throw FileError(tr("A quotation mark on line %1 is never closed.").arg(rowLine_));
        }
        return std::move(table_);
    }

private:
    void unifyDelimiters() {
        for (const std::string_view other : dialect_.alike) {
            if (!other.empty() &&
                std::string_view(buffer_.constData(), buffer_.size()).find(other) != std::string_view::npos) {
                buffer_.replace(QByteArrayView(other), QByteArrayView(&dialect_.delimiter, 1));
            }
        }
    }

    void quoteLastWords() {
        const std::string_view row = trimmed({buffer_.constBegin(), buffer_.constEnd()});
        for (std::size_t end = row.size(); end > 0 && end != std::string_view::npos;) {
            const std::size_t space = row.rfind(' ', end - 1);
            if (isNumber(row.substr(space + 1, end - space - 1))) {
                if (end < row.size() && row.find(dialect_.quote) == std::string_view::npos) {
                    buffer_ = QByteArrayView(row.substr(0, end)).toByteArray() + ' ' + dialect_.quote +
                              QByteArrayView(row.substr(end)).toByteArray() + dialect_.quote + '\n';
                }
                return;
            }
            end = space;
        }
    }

    /// No exception may cross libcsv, which is C.
    template <class Work>
    void guarded(Work work) {
        try {
            if (!error_) {
                work();
            }
        } catch (...) {
            error_ = std::current_exception();
        }
    }

    static void takeCell(void* text, std::size_t size, void* splitter) {
        auto& self = *static_cast<Splitter*>(splitter);
        if (text) {
            self.guarded(
                [&] { self.table_.addCell(self.width_, {static_cast<char*>(text), size}, self.rowLine_); });
        }
        self.width_ += text || self.dialect_.format != Format::Spaces ? 1 : 0;
    }

    static void takeRow(int /*terminator*/, void* splitter) {
        auto& self = *static_cast<Splitter*>(splitter);
        self.guarded([&] { self.table_.endRow(self.width_, self.rowLine_); });
        self.width_ = 0;
        self.inRow_ = false;
    }

    Dialect dialect_;
    csv_parser parser_{};
    DataTable table_;
    QByteArray buffer_;
    std::exception_ptr error_;
    bool inRow_ = false;
    int rowLine_ = 0;
    int width_ = 0;
};

/// Whether a cell that is no number is several numbers, which another delimiter would part.
bool isSeveralNumbers(std::string_view cell) {
    return cell.find_first_of(" \t,;|") != std::string_view::npos &&
           cell.find_first_not_of("0123456789.+-eE \t,;|") == std::string_view::npos;
}

/// How well a dialect turns the first lines into rows of one width that hold two numbers or more.
int score(const Dialect& dialect, Lines lines) {
    constexpr int sampleRows = 300;
    constexpr std::size_t sampleBytes = 1 << 20;
    Splitter splitter(dialect);
    const DataTable& table = splitter.soFar();
    try {
        for (std::size_t size = 0; size < sampleBytes && table.rowCount() < sampleRows && lines.next();) {
            splitter.add(lines.text().substr(0, sampleBytes), lines.number());
            size += lines.text().size() + 1;
        }
    } catch (const FileError&) {
        return 1; // too wide, which is worth saying if no other dialect fits
    }

    std::map<int, int> byWidth;
    int best = 0;
    for (const DataTable::Row& row : table.rows) {
        int numbers = 0;
        bool clean = true;
        for (const DataTable::Cell& cell : table.filledCells(row)) {
            numbers += cell.isNumber() ? 1 : 0;
            clean = clean && (cell.isNumber() || !isSeveralNumbers(table.text(cell)));
        }
        if (numbers >= 2) {
            best = std::max(best, byWidth[row.width] += clean ? 4 : 2);
        }
    }
    return best;
}

/// Python and MATLAB put text in single quotes. They are taken for quotes if more cells begin and end with
/// one than begin with a double quote or with a mere apostrophe.
char quoteOf(Lines lines) {
    static const QRegularExpression opening(R"((?<![^,;|\s(\[])(?:('[^']*')(?![^,;|\s)\]])|'|"[^"]*"?))");
    constexpr int sampleLines = 300;
    constexpr std::size_t sampleLength = 1000;
    int balance = 0;
    for (int i = 0; i < sampleLines && lines.nextContent(); ++i) {
        const QString line = QString::fromUtf8(lines.text().substr(0, sampleLength));
        for (const QRegularExpressionMatch& match : opening.globalMatch(line)) {
            balance += match.hasCaptured(1) ? 1 : -1;
        }
    }
    return balance > 0 ? '\'' : '"';
}

Dialect bestDialect(const Lines& lines) {
    const char quote = quoteOf(lines);
    Dialect best{.quote = quote};
    int bestScore = 0;
    // Where no data is left without the comments, the mark begins a cell, as in "#1".
    for (const bool comments : {true, false}) {
        for (Dialect dialect : dialects) {
            dialect.quote = quote;
            dialect.comments = comments;
            // Spaces would also part a table that has gaps, and shift its cells, so they must win clearly.
            const int points = dialect.occursIn(lines.rest()) ? score(dialect, lines) : 0;
            if (points > bestScore + (dialect.format == Format::Spaces ? bestScore / 10 : 0)) {
                best = dialect;
                bestScore = points;
            }
        }
        if (bestScore > 0) {
            break;
        }
    }
    return best;
}

DataTable split(Lines lines, Dialect dialect) {
    // One search of the text spares one of every line.
    std::ranges::replace_if(
        dialect.alike,
        [&](std::string_view other) { return lines.rest().find(other) == std::string_view::npos; },
        std::string_view());
    Splitter splitter(dialect, lines.rest().size());
    while (lines.next()) {
        splitter.add(lines.text(), lines.number());
    }
    return splitter.finish();
}

/// NumPy and gnuplot write the header as the last comment before the data, and some call the first column
/// "#".
void nameColumnsFromComment(DataTable& table, Lines lines, Dialect dialect) {
    std::string_view comment;
    while (lines.next() && lines.number() < table.rows.front().line) {
        comment = isComment(lines.text()) ? trimmed(lines.text()) : comment;
    }
    dialect.comments = false;
    const std::string_view bare = comment.substr(std::min(comment.find_first_not_of("#%/ "), comment.size()));
    for (const std::string_view line : {bare, comment}) {
        Splitter splitter(dialect);
        splitter.add(line.substr(0, 1 << 12), 1);
        const DataTable& header = splitter.soFar();
        if (header.rowCount() != 1 || header.columnCount() != table.columnCount()) {
            continue;
        }
        const auto cells = header.filledCells(header.rows.front());
        if (std::ranges::all_of(cells, &Content::isWord)) {
            for (const DataTable::Cell& cell : cells) {
                table.columns[cell.column].name = shortened(header.text(cell), maxNameLength);
            }
            return;
        }
    }
}

bool isUnnamed(const DataTable& table) {
    return std::ranges::all_of(table.columns, &QString::isEmpty, &DataTable::Column::name);
}

bool endsInTwoWords(const DataTable& table) {
    return std::ranges::any_of(table.rows, [&](const DataTable::Row& row) {
        return row.cellCount > 3 && std::ranges::all_of(table.filledCells(row).last(2), &Content::isWord);
    });
}

DataTable readIn(const Lines& lines, const Dialect& dialect) {
    DataTable table = split(lines, dialect);
    findData(table);
    if (!table.rows.empty() && isUnnamed(table)) {
        nameColumnsFromComment(table, lines, dialect);
    }
    return table;
}

/// Categories alone, with no two numbers in a row to find the data by. Every row must then be as wide as the
/// first, which is a header if none of its cells is a number or comes again in its column.
DataTable readWords(const Lines& lines) {
    for (const Dialect& dialect : dialects) {
        DataTable table = dialect.format == Format::Spaces || !dialect.occursIn(lines.rest())
                              ? DataTable()
                              : split(lines, dialect);
        const auto isWhole = [&](const DataTable::Row& row) { return row.width == table.columnCount(); };
        if (table.rowCount() < 2 || table.columnCount() < 2 || !std::ranges::all_of(table.rows, isWhole)) {
            continue;
        }
        const auto cells = table.filledCells(table.rows.front());
        const auto isName = [&](const DataTable::Cell& cell) {
            return cell.isWord() &&
                   std::ranges::none_of(std::span(table.rows).subspan(1), [&](const DataTable::Row& row) {
                       return table.text(row, cell.column) == table.text(cell);
                   });
        };
        if (std::ranges::all_of(cells, isName)) {
            for (const DataTable::Cell& cell : cells) {
                table.columns[cell.column].name =
                    withoutFormulaGuard(shortened(table.text(cell), maxNameLength));
            }
            table.rows.erase(table.rows.begin());
        }
        return table;
    }
    return {};
}

} // namespace

DataTable readDelimited(std::string_view text) {
    const Lines lines(text);
    Dialect dialect = bestDialect(lines);
    DataTable table = readIn(lines, dialect);
    // Unless a header says otherwise, "very good" and "not good" are two classes, not twice "good".
    if (dialect.format == Format::Spaces && isUnnamed(table) && endsInTwoWords(table)) {
        dialect.joinLastWords = true;
        table = readIn(lines, dialect);
    }
    if (table.rows.empty()) {
        return readWords(lines);
    }
    return table;
}

} // namespace halfplane
