#include "tests/support/test.h"
#include "ui/raster/long_curve.h"
#include "ui/raster/stamp.h"

#include <QPainter>

namespace halfplane {
namespace {

using Painting = std::function<void(QPainter&)>;

/// The largest difference of grey between two paintings, out of 255.
int difference(const QTransform& transform, const Painting& one, const Painting& other) {
    const auto pictureOf = [&](const Painting& paint) {
        QImage image(400, 400, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setTransform(transform);
        paint(painter);
        return image;
    };
    const QImage first = pictureOf(one);
    const QImage second = pictureOf(other);
    int largest = 0;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x) {
            largest = std::max(largest, std::abs(qGray(first.pixel(x, y)) - qGray(second.pixel(x, y))));
        }
    }
    return largest;
}

} // namespace

/// The shortcuts against Qt's own painting. An edge a whole pixel out of place would differ by 255.
class RasterTest : public QObject {
    Q_OBJECT

private slots:
    void aStampLandsWhereItsShapeWould() {
        const QRectF shape(-3, -9, 12, 7);
        Stamp stamp(shape, [&](QPainter& painter) { painter.fillRect(shape, Qt::black); });
        const QList<QPointF> places{{20, 20}, {40.3, 21.9}, {60.5, 50.13}, {-1.4, 70.6}};
        for (const QTransform& transform :
             {QTransform(), QTransform::fromScale(2, 2), QTransform(1.5, 0, 0, 1.5, 0.3, 7),
              QTransform::fromScale(0.8, 0.8), QTransform().rotate(10)}) {
            const Painting stamped = [&](QPainter& painter) {
                for (const QPointF place : places) {
                    stamp.at(painter, place);
                }
            };
            const Painting plain = [&](QPainter& painter) {
                for (const QPointF place : places) {
                    painter.fillRect(shape.translated(place), Qt::black);
                }
            };
            QCOMPARE_LE(difference(transform, stamped, plain), 64); // an eighth of a pixel, both ways
        }
    }

    void aLongCurveHasNoSeamsAndKeepsItsDashes() {
        QPolygonF curve;
        for (int corner = 0; corner < 60; ++corner) {
            curve << QPointF(10 + 6 * corner, 200 + 150 * std::sin(0.15 * corner));
        }
        for (const Qt::PenStyle style : {Qt::SolidLine, Qt::DashLine, Qt::DotLine}) {
            const QPen pen(Qt::black, 2.5, style, Qt::FlatCap, Qt::BevelJoin);
            const Painting inPieces = [&](QPainter& painter) {
                painter.setPen(pen);
                drawLongCurve(painter, curve);
            };
            const Painting whole = [&](QPainter& painter) {
                painter.setPen(pen);
                painter.drawPolyline(curve);
            };
            QCOMPARE_LE(difference({}, inPieces, whole), 70); // a half-covered pixel, inked twice
        }
    }
};

HALFPLANE_TEST(RasterTest);

} // namespace halfplane

#include "raster_test.moc"
