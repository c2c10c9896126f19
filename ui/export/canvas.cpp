#include "ui/export/canvas.h"

#include "ui/export/pdf_text.h"

#include <QBuffer>
#include <QImageWriter>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace halfplane {
namespace {

constexpr double metresPerInch = 0.0254;
constexpr double pointsPerInch = 72;

void paintOn(QPainter& painter, const Canvas& canvas, const Painting& painting) {
    if (!canvas.theme.seeThrough) {
        painter.fillRect(QRect({}, canvas.size), canvas.theme.paper);
    }
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing |
                           QPainter::LosslessImageRendering);
    painting(painter);
}

} // namespace

QImage Canvas::image(const Painting& painting, double zoom) const {
    // With an alpha channel, text gets no coloured fringes from the screen's settings.
    QImage picture((QSizeF(size) * zoom).toSize(), QImage::Format_ARGB32_Premultiplied);
    if (picture.isNull()) {
        throw std::bad_alloc();
    }
    picture.fill(theme.seeThrough ? Qt::transparent : theme.paper);
    QPainter painter(&picture);
    painter.scale(zoom, zoom);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom != 1);
    paintOn(painter, *this, painting);
    painter.end();
    if (!theme.seeThrough) {
        picture.convertTo(QImage::Format_RGB32);
    }
    picture.setDotsPerMeterX(qRound(dpi / metresPerInch));
    picture.setDotsPerMeterY(qRound(dpi / metresPerInch));
    return picture;
}

QByteArray Canvas::svg(const Painting& painting) const {
    QBuffer bytes;
    QSvgGenerator generator;
    generator.setOutputDevice(&bytes);
    generator.setSize(size);
    generator.setViewBox(QRect({}, size));
    generator.setResolution(dpi);
    generator.setTitle({});
    generator.setDescription("Halfplane");
    QPainter painter(&generator);
    paintOn(painter, *this, flattened(painting, size)); // the generator drops clipping, and embeds no font
    painter.end();
    return bytes.data();
}

QByteArray Canvas::pdf(const std::vector<Painting>& pages, const QString& title) const {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter writer(&bytes);
    const QSize points = (QSizeF(size) * pointsPerInch / dpi).toSize(); // Qt writes only whole points
    writer.setPageSize(QPageSize(points, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    writer.setResolution(qRound(pointsPerInch));
    writer.setTitle(title);
    writer.setCreator("Halfplane");
    QPainter painter(&writer);
    painter.scale(static_cast<double>(points.width()) / size.width(),
                  static_cast<double>(points.height()) / size.height());
    for (const Painting& page : pages) {
        if (&page != &pages.front()) {
            writer.newPage();
        }
        paintOn(painter, *this, page);
    }
    painter.end();
    return withWrittenCharacters(bytes.data(), pages);
}

QByteArray pngOf(const QImage& image) {
    QBuffer bytes;
    QImageWriter writer(&bytes, "png");
    writer.setCompression(35); // zlib's level 3: half the time of the default, for a slightly larger file
    if (!writer.write(image)) {
        throw std::bad_alloc(); // nothing else keeps a PNG from being written to memory
    }
    return bytes.data();
}

} // namespace halfplane
