#pragma once

#include <QIODevice>
#include <QVariant>

namespace halfplane {

/// Streams rows as CSV in UTF-8, by default after the byte order mark that Excel needs to show Chinese.
class CsvWriter {
public:
    /// Other programs read the mark as part of the first name, so leave it out where all text is ASCII.
    enum class Mark { ForExcel, None };

    explicit CsvWriter(QIODevice& device, Mark mark = Mark::ForExcel);

    /// Numbers keep every bit. A null value, NaN and infinity leave the cell empty. Text that a spreadsheet
    /// would run as a formula gets an apostrophe in front.
    void writeRow(const QVariantList& cells);

private:
    QIODevice& device_;
};

/// The text of a cell without the apostrophe that CsvWriter may have added.
QString withoutFormulaGuard(const QString& cell);

} // namespace halfplane
