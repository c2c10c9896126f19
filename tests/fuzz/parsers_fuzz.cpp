// Any bytes must give either a FileError or a scene that is within the limits and survives saving. Run by
// ./dev fuzz.

#include "tests/support/workbook.h"
#include "ui/files/import/import.h"
#include "ui/files/import/new_rows.h"
#include "ui/files/import/read_table.h"
#include "ui/files/scene_file.h"

#include <cstdint>
#include <cstdlib>

namespace {

using namespace halfplane;

std::optional<SavedScene> read(const QByteArray& bytes) {
    try {
        if (isScene({}, bytes)) {
            return sceneFromBytes(bytes);
        }
        // A mutated archive fails its checksum, so XML parts between tildes are packed here.
        const QByteArrayList parts = bytes.split('~');
        const QByteArray file =
            bytes.startsWith('<') ? testing::workbook(parts[0], parts.value(1), parts.value(2)) : bytes;
        SavedScene saved;
        // Every other file is read with all its columns, and is its own test file.
        const bool all = bytes.size() % 2 == 1;
        saved.scene.load("fuzz", importBytes(file, {.inputs = all ? "all" : ""}).data);
        if (all) {
            addTestRows(saved.scene, readNewRows(readTable(file), saved.scene.data, true));
        }
        return saved;
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (const auto saved =
            read(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)))) {
        saved->scene.problem();
        if (sceneFromBytes(sceneToBytes(*saved)).scene != saved->scene) {
            std::abort();
        }
    }
    return 0;
}
