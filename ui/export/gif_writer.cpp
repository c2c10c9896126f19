#include "ui/export/gif_writer.h"

#include <QHash>
#include <QIODevice>

#include <gif_lib.h>
#include <libimagequant.h>

#include <algorithm>
#include <array>

namespace halfplane {
namespace {

constexpr int paletteSize = 256;
constexpr std::uint8_t unchanged = 0; // the transparent index

/// Both libraries fail here only for want of memory.
void require(bool succeeded) {
    if (!succeeded) {
        throw std::bad_alloc();
    }
}

liq_color liqColour(QRgb colour) {
    return {static_cast<unsigned char>(qRed(colour)), static_cast<unsigned char>(qGreen(colour)),
            static_cast<unsigned char>(qBlue(colour)), 255};
}

std::span<const QRgb> rowOf(const QImage& image, int row) {
    return {reinterpret_cast<const QRgb*>(image.constScanLine(row)), static_cast<std::size_t>(image.width())};
}

/// Where a pixel equals its neighbour the picture is smooth and a wrong colour would show as a band, so such
/// pixels count for far more than those on the edges of lines and letters.
std::vector<liq_histogram_entry> histogramOf(std::span<const QImage> samples) {
    constexpr unsigned smoothWeight = 24;
    QHash<QRgb, double> weights;
    for (const QImage& image : samples) {
        for (int row = 0; row < image.height(); row += 2) {
            const std::span<const QRgb> pixels = rowOf(image, row);
            for (auto run = pixels.begin(); run != pixels.end();) {
                const auto end = std::find_if(run, pixels.end(), [run](QRgb next) { return next != *run; });
                weights[*run] +=
                    1 + smoothWeight * static_cast<double>(std::min<std::ptrdiff_t>(end - run - 1, 8));
                run = end;
            }
        }
    }
    std::vector<liq_histogram_entry> entries;
    for (auto entry = weights.begin(); entry != weights.end(); ++entry) {
        entries.push_back({liqColour(entry.key()), static_cast<unsigned>(std::min(entry.value(), 1e6))});
    }
    return entries;
}

std::vector<QRgb> paletteFor(std::span<const QImage> samples, std::span<const QColor> exact) {
    const std::unique_ptr<liq_attr, void (*)(liq_attr*)> options(liq_attr_create(), liq_attr_destroy);
    require(options != nullptr);
    liq_set_max_colors(options.get(), paletteSize - 1 - static_cast<int>(exact.size()));
    const std::unique_ptr<liq_histogram, void (*)(liq_histogram*)> histogram(
        liq_histogram_create(options.get()), liq_histogram_destroy);
    const std::vector<liq_histogram_entry> entries = histogramOf(samples);
    liq_result* result = nullptr;
    require(histogram &&
            liq_histogram_add_colors(histogram.get(), options.get(), entries.data(),
                                     static_cast<int>(entries.size()), 0) == LIQ_OK &&
            liq_histogram_quantize(histogram.get(), options.get(), &result) == LIQ_OK);
    const liq_palette found = *liq_get_palette(result);
    liq_result_destroy(result);

    std::vector<QRgb> palette{exact.empty() ? 0
                                            : exact.front().rgb()}; // `unchanged`, which is the background
    for (const QColor& colour : exact) {
        palette.push_back(colour.rgb());
    }
    for (const liq_color& colour : std::span(found.entries).first(found.count)) {
        palette.push_back(qRgb(colour.r, colour.g, colour.b));
    }
    return palette;
}

int writeBytes(GifFileType* file, const GifByteType* bytes, int count) {
    static_cast<QIODevice*>(file->UserData)->write(reinterpret_cast<const char*>(bytes), count);
    return count;
}

void closeFile(GifFileType* file) {
    EGifCloseFile(file, nullptr);
}

void putEndlessLoop(GifFileType* file) {
    const std::array<GifByteType, 3> endless{1, 0, 0};
    EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE);
    EGifPutExtensionBlock(file, 11, "NETSCAPE2.0");
    EGifPutExtensionBlock(file, endless.size(), endless.data());
    EGifPutExtensionTrailer(file);
}

void putDelay(GifFileType* file, int hundredths) {
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, unchanged};
    std::array<GifByteType, 4> bytes{};
    EGifGCBToExtension(&control, bytes.data());
    EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, bytes.size(), bytes.data());
}

} // namespace

GifWriter::GifWriter(QIODevice& device, std::span<const QImage> samples, std::span<const QColor> exact)
    : size_(samples.front().size()), palette_(paletteFor(samples, exact)), indexByColour_(1 << 24),
      shown_(static_cast<std::size_t>(size_.width()) * size_.height(), unchanged),
      file_(EGifOpen(&device, writeBytes, nullptr), closeFile) {
    require(file_ != nullptr);
    std::array<GifColorType, paletteSize> colours{};
    std::ranges::transform(palette_, colours.begin(), [](QRgb colour) {
        const liq_color parts = liqColour(colour);
        return GifColorType{parts.r, parts.g, parts.b};
    });
    const ColorMapObject map{paletteSize, 8, false, colours.data()};
    EGifSetGifVersion(file_.get(), true);
    require(EGifPutScreenDesc(file_.get(), size_.width(), size_.height(), 8, unchanged, &map) == GIF_OK);
    putEndlessLoop(file_.get());
}

std::uint8_t GifWriter::indexOf(QRgb colour) {
    std::uint8_t& index = indexByColour_[colour & RGB_MASK];
    if (index == 0) {
        const auto distance = [colour](QRgb other) {
            const int red = qRed(colour) - qRed(other);
            const int green = qGreen(colour) - qGreen(other);
            const int blue = qBlue(colour) - qBlue(other);
            return red * red + green * green + blue * blue;
        };
        index = static_cast<std::uint8_t>(
            std::ranges::min_element(palette_.begin() + 1, palette_.end(), {}, distance) - palette_.begin());
    }
    return index;
}

void GifWriter::add(const QImage& frame, int hundredthsOfSecond) {
    const std::size_t width = size_.width();
    std::vector<std::uint8_t> changes(shown_.size(), unchanged);
    int top = size_.height() - 1;
    int bottom = -1;
    for (int row = 0; row < size_.height(); ++row) {
        const std::span<const QRgb> pixels = rowOf(frame, row);
        for (std::size_t column = 0; column < width; ++column) {
            const std::uint8_t index = indexOf(pixels[column]);
            if (std::exchange(shown_[row * width + column], index) != index) {
                changes[row * width + column] = index;
                top = std::min(top, row);
                bottom = row;
            }
        }
    }
    const int rows = std::max(1, bottom - top + 1);
    putDelay(file_.get(), hundredthsOfSecond);
    require(EGifPutImageDesc(file_.get(), 0, top, size_.width(), rows, false, nullptr) == GIF_OK &&
            EGifPutLine(file_.get(), &changes[top * width], rows * size_.width()) == GIF_OK);
}

} // namespace halfplane
