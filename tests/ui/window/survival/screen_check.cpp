#include "tests/ui/window/survival/screen_check.h"

#include "tests/ui/explain/card_check.h"
#include "ui/models/registry.h"
#include "ui/window/stage/plot_widget.h"

#include <QImage>
#include <QPaintEngine>
#include <QPainterPath>
#include <QRegularExpression>

namespace halfplane::testing {
namespace {

/// A device that paints nothing, and notes the texts and corners that are not numbers.
class Proofreader : public QPaintDevice, private QPaintEngine {
public:
    explicit Proofreader(QSize size) : QPaintEngine(AllFeatures), likeAScreen_(size, QImage::Format_Mono) {}

    QPaintEngine* paintEngine() const override { return const_cast<Proofreader*>(this); }
    const QStringList& faults() const { return faults_; }

private:
    int metric(PaintDeviceMetric metric) const override {
        switch (metric) {
        case PdmWidth:
            return likeAScreen_.width();
        case PdmHeight:
            return likeAScreen_.height();
        case PdmDevicePixelRatio:
            return 1;
        case PdmDevicePixelRatioScaled:
            return static_cast<int>(devicePixelRatioFScale());
        default:
            return likeAScreen_.logicalDpiX();
        }
    }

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
    void drawPath(const QPainterPath& path) override { check(path.controlPointRect().center()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* corners, int count, PolygonDrawMode /*mode*/) override {
        for (const QPointF corner : std::span(corners, count)) {
            check(corner);
        }
    }

    void drawTextItem(const QPointF& place, const QTextItem& item) override {
        static const QRegularExpression notANumber(R"(\b(nan|inf)\b(?!!))",
                                                   QRegularExpression::CaseInsensitiveOption);
        check(place);
        if (item.text().contains(notANumber)) {
            faults_ << "on screen: " + item.text();
        }
    }

    void check(QPointF place) {
        if (!std::isfinite(place.x() + place.y())) {
            faults_ << "something is painted at no place";
        }
    }

    QImage likeAScreen_;
    QStringList faults_;
};

QStringList paintingFaults(WindowUser& user) {
    Proofreader reader(user.window().size());
    QPainter painter(&reader);
    user.window().render(&painter);
    for (const PlotWidget* plot : user.window().findChildren<PlotWidget*>()) {
        plot->live().plot().paint(painter); // the widget shows only a picture of it
    }
    return reader.faults();
}

} // namespace

QStringList screenFaults(WindowUser& user) {
    QStringList faults = paintingFaults(user);
    const Frame& frame = user.frame();
    if (frame.scene != user.scene() ||
        frame.outputs != frameAt(user.scene(), {frame.progress.step, frame.phasesLeft})->outputs) {
        faults << "the frame is not that of the scene";
    }
    for (const PlotWidget* plot : user.window().findChildren<PlotWidget*>()) {
        if (plot->isVisible() && plot->live().layer()->frame != plot->live().showing().frame) {
            faults << "a plot shows an old frame";
        }
    }
    if (frame.model) {
        faults << cardFaults(presenterOf(frame).explainer.cards(user.session().showing()));
    }
    return faults;
}

} // namespace halfplane::testing
