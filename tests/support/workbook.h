#pragma once

#include <QByteArray>

#include <zip.h>

#include <map>
#include <string>

namespace halfplane::testing {

/// A zip archive of these parts, by path.
inline QByteArray zipped(const std::map<std::string, QByteArray>& parts) {
    zip_source_t* memory = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_source_keep(memory);
    zip_t* archive = zip_open_from_source(memory, ZIP_TRUNCATE, nullptr);
    for (const auto& [path, bytes] : parts) {
        zip_source_t* part = zip_source_buffer(archive, bytes.constData(), bytes.size(), 0);
        zip_set_file_compression(archive, zip_file_add(archive, path.c_str(), part, 0), ZIP_CM_DEFLATE, 1);
    }
    zip_close(archive);

    zip_stat_t status{};
    zip_source_stat(memory, &status);
    QByteArray bytes(static_cast<qsizetype>(status.size), '\0');
    zip_source_open(memory);
    zip_source_read(memory, bytes.data(), bytes.size());
    zip_source_close(memory);
    zip_source_free(memory);
    return bytes;
}

/// An xlsx file with an empty first sheet, and this XML as its second sheet, shared strings and styles.
inline QByteArray workbook(const QByteArray& sheet, const QByteArray& strings = {},
                           const QByteArray& styles = {}) {
    return zipped(
        {{"_rels/.rels", R"(<R><Relationship Id="a" Type="…/officeDocument" Target="xl/book.xml"/></R>)"},
         {"xl/book.xml", R"(<workbook><sheet name="A" r:id="a"/><sheet name="B" r:id="b"/></workbook>)"},
         {"xl/_rels/book.xml.rels", R"(<R><Relationship Id="a" Type="…/worksheet" Target="s1.xml"/>
                        <Relationship Id="b" Type="…/worksheet" Target="/xl/s2.xml"/>
                        <Relationship Id="c" Type="…/sharedStrings" Target="../words.xml"/>
                        <Relationship Id="d" Type="…/styles" Target="looks.xml"/></R>)"},
         {"xl/s1.xml", "<worksheet><sheetData/></worksheet>"},
         {"xl/s2.xml", sheet},
         {"words.xml", strings},
         {"xl/looks.xml", styles}});
}

} // namespace halfplane::testing
