// Weka's ARFF, dense and sparse, with its KEEL dialect.

#include "ui/files/import/formats.h"
#include "ui/files/text.h"

#include <algorithm>
#include <set>

namespace halfplane {
namespace {

using Role = DataTable::Column::Role;

struct Arff {
    Q_DECLARE_TR_FUNCTIONS(Arff)
};

bool isKeyword(std::string_view word, QByteArrayView keyword) {
    return keyword.compare(word, Qt::CaseInsensitive) == 0;
}

/// The tokens of one line, as Weka finds them: commas count as spaces, % begins a comment, a brace stands
/// alone, and either kind of quotes encloses text with backslash escapes.
class Tokens {
public:
    Tokens(std::string_view line, int number) : rest_(line), number_(number) { next(); }

    bool atEnd() const { return kind_ == Kind::End; }
    bool isBrace(char brace) const { return kind_ == Kind::Brace && text_.front() == brace; }
    bool isValue() const { return kind_ == Kind::Bare || kind_ == Kind::Quoted; }
    bool isGap() const { return kind_ == Kind::Bare && text_ == "?"; }
    std::string_view text() const { return text_; }
    int line() const { return number_; }

    /// The value that stands here, or else nothing.
    std::string take() {
        std::string value = isValue() ? text_ : "";
        next();
        return value;
    }

    void next() {
        rest_ = {std::ranges::find_if_not(rest_, isSpace), rest_.end()};
        text_.clear();
        if (rest_.empty() || rest_.front() == '%') {
            kind_ = Kind::End;
        } else if (rest_.front() == '\'' || rest_.front() == '"') {
            kind_ = Kind::Quoted;
            readQuoted();
        } else {
            kind_ = endsWord(rest_.front()) ? Kind::Brace : Kind::Bare;
            text_.assign(rest_.begin(),
                         kind_ == Kind::Brace ? rest_.begin() + 1 : std::ranges::find_if(rest_, endsWord));
            rest_.remove_prefix(text_.size());
        }
    }

private:
    enum class Kind { End, Brace, Bare, Quoted };

    static bool isSpace(unsigned char c) { return c <= ' ' || c == ','; }
    static bool endsWord(char c) {
        return isSpace(c) || c == '{' || c == '}' || c == '%' || c == '\'' || c == '"';
    }

    char takeCharacter() {
        if (rest_.empty()) {
            throw FileError(Arff::tr("A quotation mark on line %1 is never closed.").arg(number_));
        }
        const char c = rest_.front();
        rest_.remove_prefix(1);
        return c;
    }

    void readQuoted() {
        const char quote = takeCharacter();
        for (char c = 0; (c = takeCharacter()) != quote;) {
            if (c == '\\') {
                c = takeCharacter();
                const std::size_t control = std::string_view("nrt").find(c);
                c = control == std::string_view::npos ? c : "\n\r\t"[control];
            }
            text_ += c;
        }
    }

    std::string_view rest_;
    int number_;
    Kind kind_ = Kind::End;
    std::string text_;
};

class Reader {
public:
    explicit Reader(std::string_view text) : lines_(text) { table_.format = DataTable::Format::Arff; }

    DataTable read() {
        readHeader();
        bool anySparse = false;
        while (lines_.nextContent()) {
            Tokens tokens(lines_.text(), lines_.number());
            if (tokens.isBrace('{')) {
                anySparse = true;
                readSparseRow(tokens);
            } else if (!tokens.atEnd()) {
                readDenseRow(tokens);
            }
            if (tokens.isBrace('{') && table_.notes.isEmpty()) {
                table_.notes << Arff::tr("Rows have weights, as on line %1, but every point counts once.")
                                    .arg(tokens.line());
            }
        }
        if (!anySparse) {
            std::ranges::for_each(table_.columns, [](DataTable::Column& column) { column.absent.clear(); });
        }
        return std::move(table_);
    }

private:
    /// Up to and including @data.
    void readHeader() {
        QString output;
        int depth = 0; // inside relational attributes, whose own attributes are not columns
        while (lines_.nextContent()) {
            std::string_view rest = lines_.text();
            const std::string_view keyword = takeWord(rest);
            if (isKeyword(keyword, "@attribute")) {
                Tokens tokens(rest, lines_.number());
                const std::string name = tokens.take();
                const bool relational = isKeyword(tokens.text(), "relational");
                if (depth == 0) {
                    declare(name, tokens);
                }
                depth += relational ? 1 : 0;
            } else if (isKeyword(keyword, "@end")) {
                depth = std::max(0, depth - 1);
            } else if (isKeyword(keyword, "@outputs") || isKeyword(keyword, "@output")) {
                output = shortened(Tokens(rest, lines_.number()).text(), maxNameLength);
            } else if (isKeyword(keyword.substr(0, keyword.find('%')), "@data")) {
                if (const auto named = std::ranges::find(table_.columns, output, &DataTable::Column::name);
                    named != table_.columns.end()) {
                    named->role = Role::Label;
                }
                return;
            }
        }
        throw FileError(Arff::tr("The ARFF header is not followed by @data."));
    }

    void declare(const std::string& name, Tokens& type) {
        if (name.empty() || type.atEnd()) {
            throw FileError(Arff::tr("The attribute on line %1 needs a name and a type.").arg(type.line()));
        }
        if (table_.columnCount() == maxColumns) {
            throw FileError(Arff::tr("Line %1 brings one column too many: the limit is %2.")
                                .arg(QString::number(type.line()), grouped(maxColumns)));
        }
        DataTable::Column& column = table_.columns.emplace_back();
        column.name = shortened(name, maxNameLength);
        auto& marks = declaredMarks_.emplace_back();
        if (type.isBrace('{')) {
            column.role = Role::Category;
            type.next();
            column.absent =
                type.isValue() ? trimmed(type.text()) : ""; // a sparse row leaves out the first value
            for (; type.isValue(); type.next()) {
                if (Content::of(trimmed(type.text())).isMissing()) {
                    marks.emplace(trimmed(type.text()));
                }
            }
        } else if (isKeyword(type.text(), "string") || isKeyword(type.text(), "date") ||
                   isKeyword(type.text(), "relational")) {
            column.role = Role::Ignored;
        } else {
            column.absent = '0';
        }
    }

    void takeCell(Tokens& tokens, int column) {
        const std::string_view text = trimmed(tokens.text());
        const bool declared = !tokens.isGap() && declaredMarks_[column].contains(text);
        table_.addCell(column, text.empty() ? "?" : text,
                       declared ? Content::ofDeclared(text) : Content::of(text), tokens.line());
        tokens.next();
    }

    void readDenseRow(Tokens& tokens) {
        int width = 0;
        for (; tokens.isValue() && width < table_.columnCount(); ++width) {
            takeCell(tokens, width);
        }
        if (tokens.isValue()) {
            throw FileError(
                Arff::tr("Line %1 has more values than there are attributes. A value with a space or a "
                         "comma needs quotes.")
                    .arg(tokens.line()));
        }
        table_.endRow(width, tokens.line(), DataTable::Blank::Keep);
        if (width < table_.columnCount()) {
            table_.rows.back().kind = DataTable::Row::Kind::Misaligned;
        }
    }

    /// Such as {0 1.5, 3 yes}, which leaves out zeros.
    void readSparseRow(Tokens& tokens) {
        tokens.next();
        for (int previous = -1; !tokens.isBrace('}');) {
            const int column = readIndex(tokens.take());
            if (column <= previous || column >= table_.columnCount() || !tokens.isValue()) {
                throw FileError(
                    Arff::tr("Line %1 is not a sparse row, such as {0 1.5, 2 yes}.").arg(tokens.line()));
            }
            takeCell(tokens, column);
            previous = column;
        }
        tokens.next();
        table_.endRow(table_.columnCount(), tokens.line(), DataTable::Blank::Keep);
    }

    Lines lines_;
    DataTable table_;
    /// For each column, the declared values that would otherwise pass for gaps, such as NA.
    std::vector<std::set<std::string, std::less<>>> declaredMarks_;
};

} // namespace

bool isArff(std::string_view text) {
    Lines lines(text);
    std::string_view first = lines.nextContent() ? lines.text() : "";
    first = takeWord(first);
    return isKeyword(first, "@relation") || isKeyword(first, "@attribute");
}

DataTable readArff(std::string_view text) {
    return Reader(text).read();
}

} // namespace halfplane
