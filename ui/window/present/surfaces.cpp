#include "ui/window/present/surfaces.h"

#include "ui/scene/staging.h"
#include "ui/widgets/figure_widget.h"
#include "ui/window/details/card_view.h"
#include "ui/window/details/chart_panel.h"
#include "ui/window/details/detail_tabs.h"
#include "ui/window/lessons/lesson_card.h"
#include "ui/window/stage/plot_widget.h"
#include "ui/window/workspace.h"

#include <QScrollBar>

#include <algorithm>

namespace halfplane {
namespace {

template <class Widget>
QList<Widget*> shownIn(const Workspace& workspace) {
    QList<Widget*> found = workspace.findChildren<Widget*>();
    found.removeIf([](const Widget* each) { return !each->isVisible(); });
    return found;
}

QTransform scaledFrom(QPointF corner, double across, double down) {
    return {across, 0, 0, down, corner.x(), corner.y()};
}

QTransform dataToWidget(const Viewport& viewport) {
    const QRectF& area = viewport.area();
    const Vec2 topLeft = viewport.toData(area.topLeft());
    const Vec2 bottomRight = viewport.toData(area.bottomRight());
    return QTransform::fromTranslate(-topLeft.x, -topLeft.y) *
           scaledFrom(area.topLeft(), area.width() / (bottomRight.x - topLeft.x),
                      area.height() / (bottomRight.y - topLeft.y));
}

} // namespace

std::vector<Surface> surfacesOf(const Workspace& workspace, const View& view) {
    std::vector<Surface> surfaces;
    const auto add = [&](const QString& kind, const QWidget& widget, const QRectF& inSight,
                         const QTransform& own) {
        const auto alike = std::ranges::count_if(
            surfaces, [&](const Surface& other) { return other.name.startsWith(kind + ' '); });
        const QPointF corner = widget.mapTo(&workspace, QPointF());
        surfaces.push_back({kind + ' ' + QString::number(alike), inSight.translated(corner),
                            own * scaledFrom(corner, 1, 1)});
    };
    const auto addPicture = [&](const QString& kind, const QWidget& widget) {
        add(kind, widget, widget.rect(), scaledFrom({}, widget.width(), widget.height()));
    };
    // Text grows downwards, so its marks must not stretch with its height.
    const auto addText = [&](const QString& kind, const QWidget& widget, int scrolled) {
        add(kind, widget, widget.visibleRegion().boundingRect(),
            scaledFrom({0, -1.0 * scrolled}, widget.width(), widget.width()));
    };
    for (const PlotWidget* plot : shownIn<PlotWidget>(workspace)) {
        add("plot", *plot, plot->live().viewport().area(), dataToWidget(plot->live().viewport()));
    }
    const DetailTabs& tabs = workspace.details();
    for (const FigureWidget* figure : shownIn<FigureWidget>(workspace)) {
        addPicture("view:" + (tabs.isAncestorOf(figure) ? tabs.currentView() : Staging::of(view).view),
                   *figure);
    }
    for (const ChartPanel* chart : shownIn<ChartPanel>(workspace)) {
        addPicture("chart", *chart);
    }
    for (const CardView* cards : shownIn<CardView>(workspace)) {
        addText("cards", *cards->viewport(), cards->verticalScrollBar()->value());
    }
    for (const LessonCard* page : shownIn<LessonCard>(workspace)) {
        addText("page", *page, 0);
    }
    addPicture("workspace", workspace);
    return surfaces;
}

} // namespace halfplane
