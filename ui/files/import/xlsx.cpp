// Office Open XML workbooks (ECMA-376): a zip archive of XML parts.

#include "ui/files/import/formats.h"
#include "ui/files/read_file.h"
#include "ui/files/text.h"

#include <QBuffer>
#include <QDateTime>
#include <QDir>
#include <QHash>
#include <QRegularExpression>
#include <QTimeZone>
#include <QXmlStreamReader>

#include <zip.h>

#include <array>
#include <functional>
#include <memory>

namespace halfplane {
namespace {

using namespace Qt::StringLiterals;

/// Calls back with each element's start, and with its end and the text directly before that.
struct XmlVisitor {
    std::function<void(QStringView name, const QXmlStreamAttributes& attributes)> start;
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

    /// The first visible sheet that has data.
    DataTable read() {
        const QList<Sheet> sheets = visibleSheets();
        if (sheets.isEmpty()) {
            throw FileError(
                tr("This archive is not an Excel workbook. Unpack it, or save it as .xlsx or CSV."));
        }
        readSharedStrings();
        readStyles();
        for (const Sheet& sheet : sheets) {
            DataTable table = readSheet(sheet.path);
            table.sheetName = sheet.name;
            table.sheetCount = static_cast<int>(sheets.size());
            findData(table);
            if (!table.rows.empty()) {
                return table;
            }
        }
        return {};
    }

private:
    struct Sheet {
        QString name;
        QString path;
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
            if (xml.isStartElement()) {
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

    QList<Sheet> visibleSheets() {
        QHash<QString, QString> targets;
        visit("xl/_rels/workbook.xml.rels",
              {[&](QStringView /*name*/, const QXmlStreamAttributes& attributes) {
                  const QString target = attributes.value("Target"_L1).toString();
                  targets.insert(attributes.value("Id"_L1).toString(),
                                 target.startsWith('/') ? target.mid(1) : QDir::cleanPath("xl/" + target));
              }});
        QList<Sheet> sheets;
        visit("xl/workbook.xml", {[&](QStringView name, const QXmlStreamAttributes& attributes) {
                  if (name != u"sheet" || attributes.value("state"_L1).endsWith(u"idden")) {
                      return;
                  }
                  for (const QXmlStreamAttribute& attribute : attributes) {
                      if (withoutPrefix(attribute.qualifiedName()) == u"id") {
                          sheets.append({attributes.value("name"_L1).left(maxNameLength).toString(),
                                         targets.take(attribute.value().toString())});
                      }
                  }
              }});
        sheets.removeIf([](const Sheet& sheet) { return sheet.path.isEmpty(); });
        return sheets;
    }

    void readSharedStrings() {
        QString string;
        bool phonetic = false; // a reading aid above Japanese text
        const auto start = [&](QStringView name, const QXmlStreamAttributes& /*attributes*/) {
            phonetic = phonetic || name == u"rPh";
        };
        const auto end = [&](QStringView name, const QString& text) {
            phonetic = phonetic && name != u"rPh";
            if (name == u"t" && !phonetic) {
                string += text;
            } else if (name == u"si") {
                strings_.append(std::exchange(string, {}).toUtf8());
            }
        };
        visit("xl/sharedStrings.xml", {start, end});
    }

    /// A date is stored as a number, and only its style tells it from a measurement.
    void readStyles() {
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
        visit("xl/styles.xml", {start, end});
    }

    QByteArray cellText(const QString& value, QStringView type, int style) const {
        if (value.isEmpty()) {
            return {};
        }
        if (type == u"s") {
            return strings_.value(value.toInt());
        }
        if (type == u"b") {
            return value == u"1" ? "TRUE" : "FALSE";
        }
        if (!type.isEmpty() && type != u"n") {
            return value.toUtf8();
        }
        bool valid = false;
        const double number = value.toDouble(&valid);
        constexpr double lastDay = 2'958'465; // 31 December 9999
        if (valid && dateStyles_.value(style) && number >= 0 && number <= lastDay) {
            const QDateTime epoch(QDate(1899, 12, 30), QTime(0, 0), QTimeZone::utc());
            return epoch.addSecs(qRound64(number * 86'400)).toString("yyyy-MM-dd hh:mm").toUtf8();
        }
        return valid ? exactText(number) : value.toUtf8();
    }

    DataTable readSheet(const QString& path) {
        DataTable table;
        table.format = DataTable::Format::Xlsx;
        int line = 0;
        int column = -1;
        int style = 0;
        QString type;
        QString value;
        const auto start = [&](QStringView name, const QXmlStreamAttributes& attributes) {
            if (name == u"c") {
                column = std::max(column + 1, columnOf(attributes.value("r"_L1)));
                style = attributes.value("s"_L1).toInt();
                type = attributes.value("t"_L1).toString();
                value.resize(0);
            } else if (name == u"row") {
                line = std::max(line + 1, std::min(attributes.value("r"_L1).toInt(), 1 << 30));
            }
        };
        const auto end = [&](QStringView name, const QString& text) {
            if (name == u"v" || name == u"t") {
                value += text;
            } else if (name == u"c") {
                if (column < 0) {
                    failAsDamaged();
                }
                table.addCell(column, cellText(value, type, style).toStdString(), line);
            } else if (name == u"row") {
                table.endRow(maxColumns, line); // on a grid, all rows are equally wide
                column = -1;
            }
        };
        visit(path, {start, end});
        return table;
    }

    std::unique_ptr<zip_t, decltype(&zip_discard)> archive_{nullptr, zip_discard};
    qsizetype unpacked_ = 0;
    QByteArrayList strings_;
    QList<bool> dateStyles_;
};

} // namespace

DataTable readXlsx(const QByteArray& bytes) {
    return Workbook(bytes).read();
}

} // namespace halfplane
