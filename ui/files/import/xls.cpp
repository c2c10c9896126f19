// Workbooks of Excel 97 to 2003, through FreeXL.

#include "ui/files/import/file_copy.h"
#include "ui/files/import/formats.h"
#include "ui/files/text.h"

#include <QScopeGuard>

#include <freexl.h>

#include <algorithm>

namespace halfplane {
namespace {

struct Xls {
    Q_DECLARE_TR_FUNCTIONS(Xls)
};

void check(int status) {
    if (status != FREEXL_OK) {
        throw FileError(Xls::tr("This Office file is damaged, has a password, or is no workbook. Save it as "
                                "a plain .xlsx or as CSV."));
    }
}

DataTable readCells(const void* workbook, int sheet) {
    unsigned int rows = 0;
    unsigned short columns = 0;
    check(freexl_select_active_worksheet(workbook, static_cast<unsigned short>(sheet)));
    check(freexl_worksheet_dimensions(workbook, &rows, &columns));
    constexpr unsigned int mostRows = 65'536;
    constexpr unsigned short mostColumns = 256;
    check(rows <= mostRows && columns <= mostColumns ? FREEXL_OK : FREEXL_CRAFTED_FILE);

    DataTable table;
    table.format = DataTable::Format::Excel;
    for (int row = 0; row < static_cast<int>(rows); ++row) {
        for (unsigned short column = 0; column < columns; ++column) {
            FreeXL_CellValue cell{};
            check(freexl_get_cell_value(workbook, row, column, &cell));
            if (cell.type == FREEXL_CELL_INT || cell.type == FREEXL_CELL_DOUBLE) {
                table.addNumber(column,
                                cell.type == FREEXL_CELL_INT ? cell.value.int_value : cell.value.double_value,
                                row + 1);
            } else if (cell.type != FREEXL_CELL_NULL && cell.value.text_value) { // dates come as text too
                table.addCell(column, cell.value.text_value, row + 1);
            }
        }
        table.endRow(maxColumns, row + 1); // on a grid, all rows are equally wide
    }
    findData(table);
    // FreeXL passes over formulas, and nothing tells their cells from empty ones.
    if (std::ranges::any_of(table.rows, [&](const DataTable::Row& row) { return row.cellCount < columns; })) {
        table.notes << Xls::tr(
            "Formulas in an .xls file count as empty cells. If it has any, save it as .xlsx.");
    }
    return table;
}

} // namespace

DataTable readXls(const QByteArray& bytes, const QString& sheet) {
    const FileCopy copy(bytes);
    const void* workbook = nullptr;
    const auto close = qScopeGuard([&] { freexl_close(workbook); }); // also after a failure
    check(freexl_open(copy.path().constData(), &workbook));
    unsigned int protection = 0;
    unsigned int count = 0;
    check(freexl_get_info(workbook, FREEXL_BIFF_PASSWORD, &protection));
    check(freexl_get_info(workbook, FREEXL_BIFF_SHEET_COUNT, &count));
    check(protection == FREEXL_BIFF_OBFUSCATED || count == 0 ? FREEXL_BIFF_WORKBOOK_NOT_FOUND : FREEXL_OK);

    QStringList names;
    for (unsigned int index = 0; index < count; ++index) {
        const char* name = nullptr;
        check(freexl_get_worksheet_name(workbook, static_cast<unsigned short>(index), &name));
        names << (name ? shortened(name, maxNameLength) : QString::number(index + 1));
    }
    return readSheet(names, sheet, [&](int index) { return readCells(workbook, index); });
}

} // namespace halfplane
