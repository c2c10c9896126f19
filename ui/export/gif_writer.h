#pragma once

#include <QImage>

#include <memory>
#include <span>

struct GifFileType;

namespace halfplane {

/// Writes a looping GIF. One palette serves all frames and nothing is dithered, so what stands still does not
/// flicker, and a frame holds only the pixels that have changed.
class GifWriter {
public:
    /// The palette is made for the samples, which have the frames' size, and has the `exact` colours as they
    /// are. Images are in Format_RGB32. The device keeps any error of writing.
    GifWriter(QIODevice& device, std::span<const QImage> samples, std::span<const QColor> exact);

    void add(const QImage& frame, int hundredthsOfSecond);

private:
    std::uint8_t indexOf(QRgb colour);

    QSize size_;
    std::vector<QRgb> palette_;
    std::vector<std::uint8_t> indexByColour_; ///< Of all 2²⁴ colours; 0 until one is first met.
    std::vector<std::uint8_t> shown_;
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> file_;
};

} // namespace halfplane
