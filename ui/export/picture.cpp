#include "ui/export/picture.h"

#include "ui/figures/axes.h"
#include "ui/figures/plot.h"
#include "ui/files/atomic_write.h"
#include "ui/models/registry.h"

#include <QBuffer>
#include <QPainter>

#include <algorithm>

namespace halfplane {
namespace {

void paintPlot(QPainter& painter, const Showing& showing, const Page& page) {
    const Scene& scene = showing.frame->scene;
    const Viewport viewport = plotViewport(page, scene, showing.view);
    const auto layer =
        ModelLayerMaker().make(showing.frame, overlayOf(showing, viewport, page.theme), viewport, page);
    Plot({scene, viewport, page.theme, layer}).paint(painter);
}

void paintView(QPainter& painter, const Showing& showing, const QString& view, const Page& page) {
    if (view == "plot" || !showing.frame->model) {
        paintPlot(painter, showing, page);
        return;
    }
    for (const ModelView& own : allViews(presenterOf(*showing.frame))) {
        if (own.id == view) {
            own.figure()(showing, page, {})->paint(painter);
        }
    }
}

} // namespace

QStringList viewsOf(const ModelSetup& setup) {
    QStringList views{"plot", "chart", "step"};
    for (const ModelView& own : allViews(presenterOf(setup))) {
        views << own.id;
    }
    return views;
}

Page pageFor(QSize pixels, Theme theme) {
    theme.scale = std::max(0.7, std::min(pixels.width() / 800.0, pixels.height() / 640.0));
    return {pixels, 1, theme};
}

QImage renderPicture(const Showing& showing, const QString& view, const Page& page) {
    QImage picture((page.size * page.pixelRatio).toSize(), QImage::Format_RGB32);
    picture.setDevicePixelRatio(page.pixelRatio);
    picture.fill(page.theme.paper);

    const double margin = std::round(12 * page.theme.scale);
    QPainter painter(&picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.translate(margin, margin);
    paintView(painter, showing, view, {page.size - 2 * QSizeF(margin, margin), page.pixelRatio, page.theme});
    painter.end();
    picture.setDevicePixelRatio(1);
    return picture;
}

void savePng(const QImage& picture, const QString& path) {
    QBuffer png;
    picture.save(&png, "PNG");
    writeAtomically(path, png.data());
}

} // namespace halfplane
