#pragma once

#include "ui/files/import/data_table.h"

namespace halfplane {

/// The data rows and column names of a file of any format, going by its content. Throws FileError, and
/// EncodingError if the text is not in the named encoding, the one of its byte order mark, or else UTF-8.
DataTable readTable(const QByteArray& bytes, const QString& encoding = {});

// The rest is what readTable() is made of. Text is UTF-8.

/// Walks through text with any kind of line end.
class Lines {
public:
    explicit Lines(std::string_view text, int firstNumber = 1) : rest_(text), number_(firstNumber - 1) {}

    bool next();
    std::string_view text() const { return text_; }
    int number() const { return number_; }

private:
    std::string_view rest_;
    std::string_view text_;
    int number_;
};

/// Every remaining line as a row, titles and header included, split at the delimiter that suits them best.
DataTable splitDelimited(Lines lines, char quote = '"');

/// The cells of one line of names between commas, in either kind of quotes.
std::vector<std::string> splitList(std::string_view line, int lineNumber);

/// A delimited file with its header found, which may be written as a comment.
DataTable readDelimited(std::string_view text);

/// Names the columns, drops the rows that are not data, and marks those that do not line up.
void findData(DataTable& table);

bool isArff(std::string_view text);
DataTable readArff(std::string_view text);

bool isLibsvm(std::string_view text);
DataTable readLibsvm(std::string_view text);

DataTable readXlsx(const QByteArray& bytes);

} // namespace halfplane
