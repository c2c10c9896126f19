#include "ui/window/export/window_picture.h"

#include "ui/models/plot_figure.h"
#include "ui/scene/session.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/style.h"
#include "ui/window/details/chart_panel.h"
#include "ui/window/stage/plot_widget.h"

#include <QPainter>

namespace halfplane {
namespace {

QRect placeIn(const QWidget& window, const QWidget& part) {
    return {part.mapTo(&window, QPoint()), part.size()};
}

template <class Widget>
QList<Widget*> shownIn(const QWidget& window) {
    QList<Widget*> found = window.findChildren<Widget*>();
    found.removeIf([&](const Widget* each) { return !each->isVisible() || each->window() != &window; });
    return found;
}

Painting chartCard(const Showing& showing, QSize size) {
    return [size, theme = currentTheme(),
            chart = Picture::ofView(showing, "chart", {size, 1, currentTheme()}, true)](QPainter& painter) {
        painter.setPen(theme.border);
        painter.setBrush(theme.paper);
        painter.drawRoundedRect(QRectF({}, size).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
        chart(painter);
    };
}

/// The plots and the chart keep their pictures as pixels, so they are left out of the widgets and drawn
/// afresh.
PaintingMaker redrawn(QWidget& window, const Showing& showing, double zoom, bool banded) {
    QRegion rest = window.rect();
    std::vector<PaintingMaker> parts;
    for (const PlotWidget* plot : shownIn<PlotWidget>(window)) {
        const QRect place = placeIn(window, *plot);
        rest -= place;
        Page page{place.size(), zoom, plot->live().theme()};
        page.theme.bandedRegions = banded;
        Showing pane = plot->live().showing();
        auto alone = std::make_shared<Frame>(*pane.frame);
        alone->rivals.clear();
        pane.frame = alone;
        const bool legend = !showing.frame->scene.comparing() && showsLegend(showing.view); // panes share one
        parts.emplace_back(
            [=] { return placed(Picture::ofView(pane, "plot", page, legend), place.topLeft()); });
    }
    for (const ChartPanel* chart : shownIn<ChartPanel>(window)) {
        if (const QRect place = placeIn(window, *chart); showing.frame->model) {
            rest -= place;
            parts.emplace_back(
                [card = placed(chartCard(showing, place.size()), place.topLeft())] { return card; });
        }
    }
    const Painting widgets =
        flattened([&](QPainter& painter) { window.render(&painter, {}, rest); }, window.size());
    return [=] {
        std::vector<Painting> layers{widgets};
        for (const PaintingMaker& part : parts) {
            layers.push_back(part());
        }
        return [zoom, all = layered(layers)](QPainter& painter) {
            painter.scale(zoom, zoom);
            painter.setRenderHint(QPainter::SmoothPixmapTransform);
            all(painter);
        };
    };
}

} // namespace

void pictureTheWindow(Export& request, QWidget& window, Session& session) {
    Canvas& canvas = request.picture.canvas;
    canvas.theme = currentTheme();
    canvas.size = window.size().scaled(canvas.size, Qt::KeepAspectRatio);
    const double zoom = static_cast<double>(canvas.size.width()) / window.width();
    request.ownView = [&window, &session, zoom](const Theme& theme) -> PaintingMaker {
        hideNotice(window);
        if (theme.bandedRegions || zoom > window.devicePixelRatioF()) {
            return redrawn(window, session.showing(), zoom, theme.bandedRegions);
        }
        QImage screen = window.grab().toImage();
        screen.setDevicePixelRatio(1);
        return [screen, size = window.size() * zoom] {
            return [fitted = screen.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)](
                       QPainter& painter) { painter.drawImage(0, 0, fitted); };
        };
    };
}

} // namespace halfplane
