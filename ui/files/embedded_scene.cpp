#include "ui/files/embedded_scene.h"

#include "ui/files/input_choice.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImageReader>

#include <algorithm>

namespace halfplane {
namespace {

/// Qt tidies the white space of an image's text, hence Base64, and libpng reads no text over 8 MB, hence
/// parts.
constexpr qsizetype partBytes = 3 << 20;

QString keyOf(qsizetype part) {
    return QString("HalfplaneScene%1").arg(part + 1); // QImageReader loses a key that has a space
}

/// A picture is passed around, and nobody expects it to hold columns or rows that it does not show.
SavedScene withOnlyWhatIsUsed(SavedScene saved) {
    Scene& scene = saved.scene;
    Dataset& data = scene.data;
    data.skipped.clear();
    std::vector<int> kept = data.columns;
    if (data.target) {
        kept.push_back(*data.target);
        data.classNames = Dataset().classNames;
        const auto unlabel = [](Row& row) { row.label = 0; };
        std::ranges::for_each(data.points, unlabel);
        if (scene.ghost) {
            std::ranges::for_each(scene.ghost->points, unlabel);
        }
    }
    if (kept.size() == data.schema.size()) {
        return saved;
    }
    std::ranges::sort(kept);
    const auto narrow = [&](Row& row) {
        std::vector<double> values(kept.size());
        std::ranges::transform(kept, values.begin(), [&](int column) { return row.values[column]; });
        row.values = Values(values);
    };
    std::ranges::for_each(data.points, narrow);
    if (scene.ghost) {
        std::ranges::for_each(scene.ghost->points, narrow);
    }
    const std::vector<int> numbers = columnNumbers(data.schema);
    Schema schema;
    std::map<int, double> sliders;
    for (const int column : kept) {
        if (const auto slider = saved.view.plane.sliders.find(column);
            slider != saved.view.plane.sliders.end()) {
            sliders[static_cast<int>(schema.size())] = slider->second;
        }
        schema.push_back(data.schema[column]);
        if (schema.back().name.empty()) { // its number is all that a test file can be matched by
            schema.back().feature = numbers[column];
        }
    }
    data.schema = std::move(schema);
    saved.view.plane.sliders = std::move(sliders);
    const auto renumber = [&](int& column) {
        column = static_cast<int>(std::ranges::lower_bound(kept, column) - kept.begin());
    };
    std::ranges::for_each(data.columns, renumber);
    if (data.target) {
        renumber(*data.target);
    }
    return saved;
}

} // namespace

void embedScene(QImage& image, const SavedScene& saved) {
    const QByteArray bytes = sceneToBytes(withOnlyWhatIsUsed(saved));
    for (qsizetype part = 0; part * partBytes < bytes.size(); ++part) {
        image.setText(keyOf(part), bytes.mid(part * partBytes, partBytes).toBase64());
    }
}

bool isPng(const QByteArray& bytes) {
    return bytes.startsWith("\x89PNG\r\n");
}

SavedScene embeddedScene(const QByteArray& png) {
    QBuffer buffer;
    buffer.setData(png);
    const QImageReader reader(&buffer, "png");
    QByteArray bytes;
    for (qsizetype part = 0; reader.textKeys().contains(keyOf(part)); ++part) {
        bytes += QByteArray::fromBase64(reader.text(keyOf(part)).toLatin1());
    }
    if (bytes.isEmpty()) {
        throw FileError(QCoreApplication::translate(
            "EmbeddedScene", "This picture carries no scene. Only a PNG exported with “Embed the scene” "
                             "(--embed-scene) can be opened."));
    }
    return sceneFromBytes(bytes);
}

} // namespace halfplane
