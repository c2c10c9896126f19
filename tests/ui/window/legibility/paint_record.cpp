#include "tests/ui/window/legibility/paint_record.h"

#include <QFontMetricsF>
#include <QHash>
#include <QImage>
#include <QPaintEngine>
#include <QPainterPath>

#include <cmath>
#include <span>

namespace halfplane::testing {
namespace {

/// A formula's glyph is a filled outline with curves, which stands at the painter's origin.
bool isGlyph(const QPainterPath& path, const QPainter& painter) {
    const QRectF box = path.controlPointRect();
    bool curved = false;
    for (int index = 0; index < path.elementCount() && !curved; ++index) {
        curved = path.elementAt(index).isCurveTo();
    }
    constexpr int elementsOfARoundedRect = 17;
    return curved && path.elementCount() != elementsOfARoundedRect && painter.pen().style() == Qt::NoPen &&
           QRectF(-8, -40, 48, 56).contains(box) && box.top() < 0;
}

class Recorder : public QPaintEngine {
public:
    Recorder() : QPaintEngine(AllFeatures) {}

    const PaintRecord& record() const { return record_; }

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& place, const QPixmap& /*pixmap*/, const QRectF& /*part*/) override {
        check(place.center());
    }
    void drawImage(const QRectF& place, const QImage& /*image*/, const QRectF& /*part*/,
                   Qt::ImageConversionFlags /*flags*/) override {
        check(place.center());
    }

    using QPaintEngine::drawEllipse;
    void drawEllipse(const QRectF& place) override { check(place.center()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* corners, int count, PolygonDrawMode /*mode*/) override {
        for (const QPointF corner : std::span(corners, count)) {
            check(corner);
        }
    }

    void drawPath(const QPainterPath& path) override {
        check(path.controlPointRect().center());
        if (isGlyph(path, *painter())) {
            note({}, {}, path.boundingRect());
        }
    }

    void drawTextItem(const QPointF& place, const QTextItem& item) override {
        check(place);
        if (!item.text().trimmed().isEmpty()) {
            static QHash<std::pair<QFont, QString>, QRectF> inks; // they are slow to find
            QRectF& ink = inks[{item.font(), item.text()}];
            ink = ink.isNull() ? QFontMetricsF(item.font()).tightBoundingRect(item.text()) : ink;
            ink.setRight(std::min(ink.right(), item.width()));
            note(item.text(), place, ink.translated(place));
        }
    }

private:
    void note(const QString& text, QPointF start, const QRectF& ink) {
        const QTransform toDevice = painter()->combinedTransform();
        record_.texts.push_back(
            {text, toDevice.map(start), toDevice.mapRect(ink),
             painter()->hasClipping() ? toDevice.mapRect(painter()->clipBoundingRect()) : QRectF()});
    }

    void check(QPointF place) {
        record_.somethingIsNowhere = record_.somethingIsNowhere || !std::isfinite(place.x() + place.y());
    }

    PaintRecord record_;
};

class Screen : public QPaintDevice {
public:
    Screen(QSize size, QPaintEngine& engine) : size_(size), engine_(&engine) {}

    QPaintEngine* paintEngine() const override { return engine_; }

protected:
    int metric(PaintDeviceMetric metric) const override {
        switch (metric) {
        case PdmWidth:
            return size_.width();
        case PdmHeight:
            return size_.height();
        case PdmDevicePixelRatio:
            return 1;
        case PdmDevicePixelRatioScaled:
            return static_cast<int>(devicePixelRatioFScale());
        default:
            return dpi_;
        }
    }

private:
    QSize size_;
    QPaintEngine* engine_;
    int dpi_ = QImage(1, 1, QImage::Format_Mono).logicalDpiX();
};

} // namespace

PaintRecord recordPainting(QSize size, const std::function<void(QPainter&)>& paint) {
    Recorder recorder;
    Screen screen(size, recorder);
    QPainter painter(&screen);
    paint(painter);
    painter.end();
    return recorder.record();
}

} // namespace halfplane::testing
