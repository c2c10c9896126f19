// Office Open XML workbooks (ECMA-376): a zip archive of XML parts, which find one another by relationships.

#include "ui/files/import/formats.h"
#include "ui/files/read_file.h"

#include <QBuffer>
#include <QDateTime>
#include <QDir>
#include <QHash>
#include <QRegularExpression>
#include <QTimeZone>
#include <QXmlStreamReader>

#include <zip.h>

#include <algorithm>
#include <array>
#include <functional>
#include <memory>

namespace halfplane {
namespace {

using namespace Qt::StringLiterals;

/// Calls back with each element's start, and with its end and the text directly before that.
struct XmlVisitor {
    std::function<void(QStringView name, const QXmlStreamAttributes& attributes)> start =
        [](QStringView, const QXmlStreamAttributes&) {};
    std::function<void(QStringView name, const QString& text)> end = [](QStringView, const QString&) {};
};

QStringView withoutPrefix(QStringView name) {
    return name.sliced(name.lastIndexOf(u':') + 1);
}

/// Column 0 for A1, and 27 for AB7.
int columnOf(QStringView reference) {
    int number = 0;
    for (const QChar letter : reference.left(3)) {
        if (letter < u'A' || letter > u'Z') {
            break;
        }
        number = 26 * number + (letter.unicode() - u'A' + 1);
    }
    return number - 1;
}

/// Text writes a character that XML cannot hold as _x000D_, and the start of such a sequence as _x005F_.
QString unescaped(const QString& text) {
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    if (!text.contains(u"_x")) {
        return text;
    }
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        plain += QStringView(text).sliced(done, match.capturedStart() - done);
        plain += QChar(match.capturedView(1).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return plain + text.sliced(done);
}

class Workbook {
    Q_DECLARE_TR_FUNCTIONS(Workbook)

public:
    explicit Workbook(const QByteArray& bytes) {
        zip_source_t* source = zip_source_buffer_create(bytes.constData(), bytes.size(), 0, nullptr);
        archive_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
        if (!archive_) {
            zip_source_free(source);
            failAsDamaged();
        }
    }

    DataTable read(const QString& wanted) {
        const QString main = partOfType(relationshipsOf({}), u"officeDocument");
        if (main.endsWith(u".bin")) {
            throw FileError(tr("This is a binary Excel workbook (.xlsb). Save it as .xlsx or as CSV."));
        }
        const Relationships parts = main.isEmpty() ? Relationships() : relationshipsOf(main);
        readSheetList(main, parts);
        if (sheetNames_.isEmpty()) {
            throw FileError(
                tr("This archive is not an Excel workbook. Unpack it, or save it as .xlsx or CSV."));
        }
        readSharedStrings(partOfType(parts, u"sharedStrings"));
        readStyles(partOfType(parts, u"styles"));
        return readSheet(sheetNames_, wanted, [this](int index) { return readCells(sheetPaths_[index]); });
    }

private:
    struct Part {
        QString type; ///< The last word of its address, in which transitional and strict files agree.
        QString path;
    };
    using Relationships = QHash<QString, Part>; ///< By their Id.

    /// A c element.
    struct Cell {
        QString type;
        QString value;
        int style = 0;
        bool hasFormula = false;
        bool hasValue = false;
    };

    [[noreturn]] static void failAsDamaged() { throw FileError(tr("The workbook is damaged or cut short.")); }

    /// Empty if there is no such part. The sizes that an archive states may be false, so bytes are counted.
    QByteArray unpack(const QString& path) {
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
            zip_fopen(archive_.get(), qUtf8Printable(path), ZIP_FL_NOCASE), zip_fclose);
        QByteArray bytes;
        std::array<char, 1 << 16> piece{};
        while (file) {
            const zip_int64_t size = zip_fread(file.get(), piece.data(), piece.size());
            if (size < 0) {
                failAsDamaged();
            }
            if (size == 0) {
                break;
            }
            bytes.append(piece.data(), size);
            unpacked_ += size;
            if (unpacked_ > maxFileBytes) {
                throw FileError(
                    tr("Unpacked, the workbook is larger than the limit of %1 MB.").arg(maxFileMegabytes));
            }
        }
        return bytes;
    }

    void visit(const QString& path, const XmlVisitor& visitor) {
        QByteArray bytes = unpack(path);
        if (bytes.isEmpty()) {
            return;
        }
        QBuffer buffer(&bytes);
        buffer.open(QIODevice::ReadOnly);
        QXmlStreamReader xml(&buffer);
        xml.setNamespaceProcessing(false);
        constexpr int maxDepth = 64;
        QString text;
        for (int depth = 0; !xml.atEnd();) {
            xml.readNext();
            if (xml.hasError() || xml.isDTD() || depth > maxDepth) {
                failAsDamaged();
            }
            if (xml.isStartElement() && withoutPrefix(xml.qualifiedName()) == u"rPh") {
                xml.skipCurrentElement(); // a reading aid above Japanese text, and no part of it
            } else if (xml.isStartElement()) {
                ++depth;
                text.resize(0);
                visitor.start(withoutPrefix(xml.qualifiedName()), xml.attributes());
            } else if (xml.isEndElement()) {
                --depth;
                visitor.end(withoutPrefix(xml.qualifiedName()), text);
            } else if (xml.isCharacters()) {
                text += xml.text();
            }
        }
    }

    /// Those of the part a/b.xml are in a/_rels/b.xml.rels, and those of the whole package in _rels/.rels.
    Relationships relationshipsOf(const QString& part) {
        const QString folder = part.first(part.lastIndexOf(u'/') + 1);
        Relationships found;
        const auto start = [&](QStringView /*name*/, const QXmlStreamAttributes& attributes) {
            const QString target = attributes.value("Target"_L1).toString();
            found.insert(attributes.value("Id"_L1).toString(),
                         {attributes.value("Type"_L1).toString().section(u'/', -1),
                          QDir::cleanPath(target.startsWith('/') ? target.mid(1) : folder + target)});
        };
        visit(folder + "_rels/" + part.sliced(folder.size()) + ".rels", {start});
        return found;
    }

    static QString partOfType(const Relationships& parts, QStringView type) {
        const auto found = std::ranges::find_if(parts, [&](const Part& part) { return part.type == type; });
        return found == parts.end() ? QString() : found->path;
    }

    /// The visible sheets of cells.
    void readSheetList(const QString& path, Relationships parts) {
        const auto start = [&](QStringView name, const QXmlStreamAttributes& attributes) {
            if (name == u"workbookPr") {
                countsFrom1904_ =
                    attributes.value("date1904"_L1) == u"1" || attributes.value("date1904"_L1) == u"true";
            }
            if (name != u"sheet" || attributes.value("state"_L1).endsWith(u"idden")) {
                return;
            }
            for (const QXmlStreamAttribute& attribute : attributes) {
                const Part part = withoutPrefix(attribute.qualifiedName()) == u"id"
                                      ? parts.take(attribute.value().toString())
                                      : Part();
                if (part.type == u"worksheet") {
                    sheetNames_ << unescaped(attributes.value("name"_L1).left(maxNameLength).toString());
                    sheetPaths_ << part.path;
                }
            }
        };
        visit(path, {start});
    }

    void readSharedStrings(const QString& path) {
        QString string;
        const auto end = [&](QStringView name, const QString& text) {
            if (name == u"t") {
                string += text;
            } else if (name == u"si") {
                strings_.append(unescaped(std::exchange(string, {})).toUtf8());
            }
        };
        visit(path, {.end = end});
    }

    /// A date is stored as a number, and only its style tells it from a measurement.
    void readStyles(const QString& path) {
        static const QRegularExpression literal(R"("[^"]*"|\[[^\]]*\]|[\\_*].)");
        static const QRegularExpression datePart("[ymdhs]", QRegularExpression::CaseInsensitiveOption);
        QHash<int, bool> custom;
        bool ofCells = false;
        const auto start = [&](QStringView name, const QXmlStreamAttributes& attributes) {
            const int id = attributes.value("numFmtId"_L1).toInt();
            if (name == u"numFmt") {
                QString code = attributes.value("formatCode"_L1).left(maxNameLength).toString();
                custom.insert(id, code.remove(literal).contains(datePart));
            } else if (name == u"xf" && ofCells) {
                const bool builtIn = (id >= 14 && id <= 22) || (id >= 27 && id <= 36) ||
                                     (id >= 45 && id <= 47) || (id >= 50 && id <= 58);
                dateStyles_.append(custom.value(id, builtIn));
            }
            ofCells = ofCells || name == u"cellXfs";
        };
        const auto end = [&](QStringView name, const QString& /*text*/) {
            ofCells = ofCells && name != u"cellXfs";
        };
        visit(path, {start, end});
    }

    void add(const Cell& cell, DataTable& table, int column, int line) const {
        bool isNumber = false;
        const double number = cell.type.isEmpty() || cell.type == u"n" ? cell.value.toDouble(&isNumber) : 0;
        constexpr double lastDay = 2'958'465; // 31 December 9999
        if (isNumber && dateStyles_.value(cell.style) && number >= 0 && number <= lastDay) {
            const QDateTime epoch(countsFrom1904_ ? QDate(1904, 1, 1) : QDate(1899, 12, 30), QTime(0, 0),
                                  QTimeZone::utc());
            table.addCell(column,
                          epoch.addSecs(qRound64(number * 86'400)).toString("yyyy-MM-dd hh:mm").toStdString(),
                          line);
        } else if (isNumber) {
            table.addNumber(column, number, line);
        } else if (cell.type == u"e") {
            table.addCell(column, cell.value.toStdString(), Content(), line);
        } else if (cell.type == u"s") {
            table.addCell(column, strings_.value(cell.value.toInt()).toStdString(), line);
        } else if (cell.type == u"b") {
            table.addCell(column, cell.value == u"1" || cell.value == u"true" ? "TRUE" : "FALSE", line);
        } else {
            table.addCell(column, unescaped(cell.value).toStdString(), line);
        }
    }

    DataTable readCells(const QString& path) {
        DataTable table;
        table.format = DataTable::Format::Excel;
        int line = 0;
        int column = -1;
        Cell cell;
        const auto start = [&](QStringView name, const QXmlStreamAttributes& attributes) {
            if (name == u"c") {
                column = std::max(column + 1, columnOf(attributes.value("r"_L1)));
                cell = {.type = attributes.value("t"_L1).toString(),
                        .style = attributes.value("s"_L1).toInt()};
            } else if (name == u"row") {
                line = std::max(line + 1, std::min(attributes.value("r"_L1).toInt(), 1 << 30));
            }
            cell.hasFormula = cell.hasFormula || name == u"f";
        };
        const auto end = [&](QStringView name, const QString& text) {
            if (name == u"v" || name == u"t") {
                cell.value += text;
                cell.hasValue = !cell.value.isEmpty() || cell.type == u"str"; // a formula may well give ""
            } else if (name == u"c") {
                if (column < 0) {
                    failAsDamaged();
                }
                if (!cell.value.isEmpty()) {
                    add(cell, table, column, line);
                } else if (cell.hasFormula && !cell.hasValue && table.notes.isEmpty()) {
                    table.notes
                        << tr("Formulas have no saved values, as in column %1 of line %2, and so count as "
                              "empty. Open the workbook in a spreadsheet, and save it again.")
                               .arg(column + 1)
                               .arg(line);
                }
            } else if (name == u"row") {
                table.endRow(maxColumns, line); // on a grid, all rows are equally wide
                column = -1;
            }
        };
        visit(path, {start, end});
        findData(table);
        return table;
    }

    std::unique_ptr<zip_t, decltype(&zip_discard)> archive_{nullptr, zip_discard};
    qsizetype unpacked_ = 0;
    QStringList sheetNames_;
    QStringList sheetPaths_;
    QByteArrayList strings_;
    bool countsFrom1904_ = false;
    QList<bool> dateStyles_;
};

} // namespace

DataTable readXlsx(const QByteArray& bytes, const QString& sheet) {
    return Workbook(bytes).read(sheet);
}

} // namespace halfplane
