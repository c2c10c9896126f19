#include "ui/export/painting.h"

#include "ui/figures/clipping.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

#include <variant>

namespace halfplane {
namespace {

struct Shape {
    QPainterPath path;
    QPen pen;
    QBrush brush;
};

struct Bitmap {
    QImage image;
    QRectF rect;
    QTransform transform;
    double opacity = 1;
};

using Items = std::vector<std::variant<Shape, Bitmap>>;

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(colour.alphaF() * static_cast<float>(opacity));
    return colour;
}

QPainterPath cutTo(const QPainterPath& path, const QRectF& area) {
    constexpr double fineness = 4; // Qt flattens curves to a fraction of the unit
    const QTransform back = QTransform::fromScale(1 / fineness, 1 / fineness);
    QPainterPath cut;
    cut.setFillRule(path.fillRule());
    for (const QPolygonF& ring : path.toSubpathPolygons(back.inverted())) {
        cut.addPolygon(clipPolygon(back.map(ring), area));
    }
    return cut;
}

/// Collects shapes in the device's coordinates. QPaintEngine itself turns text, rectangles, lines and
/// ellipses into paths and polygons.
class Recorder : public QPaintEngine {
public:
    explicit Recorder(QSize size) : QPaintEngine(AllFeatures), page_({}, size), clip_(page_) {}

    Items takeItems() { return std::move(items_); }

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }

    void updateState(const QPaintEngineState& changed) override {
        if (changed.state() & DirtyClipEnabled) {
            clipping_ = changed.isClipEnabled();
        }
        if (changed.state() & (DirtyClipPath | DirtyClipRegion)) {
            const QRectF rect = changed.transform().mapRect(changed.state() & DirtyClipPath
                                                                ? changed.clipPath().boundingRect()
                                                                : changed.clipRegion().boundingRect());
            clip_ = clipping_ && changed.clipOperation() == Qt::IntersectClip ? clip_ & rect : rect;
            clipping_ = changed.clipOperation() != Qt::NoClip;
            clip_ = clipping_ ? clip_ : page_;
        }
    }

    void drawPath(const QPainterPath& path) override { add(path, state->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        path.setFillRule(mode == WindingMode ? Qt::WindingFill : Qt::OddEvenFill);
        if (mode != PolylineMode) {
            path.closeSubpath();
        }
        add(path, mode == PolylineMode ? QBrush() : state->brush());
    }

    void drawPixmap(const QRectF& rect, const QPixmap& pixmap, const QRectF& source) override {
        drawImage(rect, pixmap.toImage(), source, {});
    }

    void drawImage(const QRectF& rect, const QImage& image, const QRectF& source,
                   Qt::ImageConversionFlags /*flags*/) override {
        const QRectF seen = rect & state->transform().inverted().mapRect(visible());
        if (seen.isEmpty()) {
            return;
        }
        const double across = source.width() / rect.width();
        const double down = source.height() / rect.height();
        const QPointF offset = seen.topLeft() - rect.topLeft();
        const QRectF part(source.left() + offset.x() * across, source.top() + offset.y() * down,
                          seen.width() * across, seen.height() * down);
        if (const QRect pixels = part.toRect() & image.rect(); !pixels.isEmpty()) {
            items_.emplace_back(Bitmap{image.copy(pixels), seen, state->transform(), state->opacity()});
        }
    }

private:
    QRectF visible() const {
        const QRectF area = clipping_ ? clip_ & page_ : page_;
        return systemClip().isEmpty() ? area : area & systemClip().boundingRect(); // a widget's own edges
    }

    QPen devicePen() const {
        QPen pen = state->pen();
        if (pen.style() == Qt::NoPen || pen.color().alpha() == 0) {
            return {Qt::NoPen};
        }
        const double zoom = pen.isCosmetic() ? 1 : std::sqrt(std::abs(state->transform().determinant()));
        pen.setWidthF(pen.widthF() > 0 ? pen.widthF() * zoom : 1);
        pen.setCosmetic(false);
        pen.setColor(faded(pen.color(), state->opacity()));
        return pen;
    }

    void add(const QPainterPath& drawn, QBrush brush) {
        const QPainterPath path = state->transform().map(drawn);
        const QPen pen = devicePen();
        const bool stroked = pen.style() != Qt::NoPen;
        const bool filled = brush.style() != Qt::NoBrush && brush.color().alpha() > 0;
        brush.setColor(faded(brush.color(), state->opacity()));

        const double reach = stroked ? pen.widthF() / 2 : 0;
        const QRectF bounds = path.controlPointRect().adjusted(-reach, -reach, reach, reach);
        const QRectF area = visible();
        if ((!stroked && !filled) || !area.intersects(bounds)) {
            return;
        }
        if (area.adjusted(-0.01, -0.01, 0.01, 0.01).contains(bounds)) {
            items_.emplace_back(Shape{path, pen, brush});
            return;
        }
        if (filled) {
            items_.emplace_back(Shape{cutTo(path, area), Qt::NoPen, brush});
        }
        if (stroked) {
            items_.emplace_back(
                Shape{cutTo(QPainterPathStroker(pen).createStroke(path), area), Qt::NoPen, pen.brush()});
        }
    }

    QRectF page_;
    QRectF clip_;
    bool clipping_ = false;
    Items items_;
};

class RecordingDevice : public QPaintDevice {
public:
    RecordingDevice(Recorder& recorder, QSize size) : recorder_(recorder), size_(size) {}

    QPaintEngine* paintEngine() const override { return &recorder_; }

protected:
    int metric(PaintDeviceMetric wanted) const override {
        switch (wanted) {
        case PdmWidth:
            return size_.width();
        case PdmHeight:
            return size_.height();
        case PdmDepth:
            return 32;
        case PdmDevicePixelRatio:
            return 1;
        case PdmDevicePixelRatioScaled:
            return static_cast<int>(devicePixelRatioFScale());
        default: // the resolutions
            return 96;
        }
    }

private:
    Recorder& recorder_;
    QSize size_;
};

void replay(QPainter& painter, const Shape& shape) {
    painter.setPen(shape.pen);
    painter.setBrush(shape.brush);
    painter.drawPath(shape.path);
}

void replay(QPainter& painter, const Bitmap& bitmap) {
    painter.save();
    painter.setTransform(bitmap.transform, true);
    painter.setOpacity(bitmap.opacity);
    painter.drawImage(bitmap.rect, bitmap.image);
    painter.restore();
}

} // namespace

Painting flattened(const Painting& painting, QSize size) {
    Recorder recorder(size);
    RecordingDevice device(recorder, size);
    QPainter recording(&device);
    painting(recording);
    recording.end();
    return [items = std::make_shared<Items>(recorder.takeItems())](QPainter& painter) {
        for (const auto& item : *items) {
            std::visit([&painter](const auto& each) { replay(painter, each); }, item);
        }
    };
}

Painting placed(Painting painting, QPointF corner) {
    return [painting = std::move(painting), corner](QPainter& painter) {
        painter.save();
        painter.translate(corner);
        painting(painter);
        painter.restore();
    };
}

Painting layered(std::vector<Painting> layers) {
    return [layers = std::move(layers)](QPainter& painter) {
        for (const Painting& layer : layers) {
            layer(painter);
        }
    };
}

} // namespace halfplane
