#include "ui/models/plot_figure.h"

#include "ui/explain/typesetting/formula_box.h"
#include "ui/figures/plot/axes.h"
#include "ui/models/compared_pane.h"
#include "ui/models/comparisons.h"
#include "ui/models/frame_display.h"
#include "ui/models/shown_plane.h"

#include <QPainter>

#include <algorithm>

namespace halfplane {
namespace {

int countPanes(const Showing& showing) {
    return static_cast<int>(showing.frame->rivals.size()) + 1;
}

Legend::Entries entriesOf(const Showing& pane, const Page& page) {
    const Plane plane = planeOf(pane);
    return overlayOn(plane, pane, plotViewport(page, plane, pane.view), page.theme).legend;
}

/// About as much as any step of any model lists.
Legend::Entries ampleEntries(const Dataset& data) {
    return Legend::Entries(data.inputCount() > 2 ? 14 : 5, {Mark::Ring, tex(u"0 < \\alpha < C")});
}

/// The legend of a slice has too much to say for a corner.
bool hasFreeCorner(const Showing& pane, const Legend::Entries& entries, const Page& page) {
    const Scene& scene = pane.frame->scene;
    return scene.data.inputCount() <= 2 &&
           Plot({scene, plotViewport(page, scene, pane.view), page.theme}).hasRoomFor(entries);
}

/// Where one plot goes, under its title and score if it is one of several.
struct PaneLayout {
    QPointF corner;
    double head = 0;
    FormulaBox title;
    FormulaBox score;
    Page page;
};

std::vector<PaneLayout> layOut(const Showing& showing, const Page& page) {
    const int count = countPanes(showing);
    if (count == 1) {
        return {{.page = page}};
    }
    const QStringList titles = paneTitles(*showing.frame);
    const Theme theme = paneTheme(page.theme, count);
    const QMarginsF margins = axisMargins(theme);
    std::vector<PaneLayout> panes;
    double head = 0;
    for (const QRect& rect : paneRects(count, page.size.toSize())) {
        const int index = static_cast<int>(panes.size());
        const double room = rect.width() - margins.left() - margins.right();
        const FormulaBox title(words(titles[index]), 16 * theme.scale, room);
        const FormulaBox score(words(paneScore(showing.pane(index))), 13 * theme.scale, room);
        head = std::max(head, std::round(title.height() + score.height() + 14 * theme.scale));
        panes.push_back({rect.topLeft(), 0, title, score, {rect.size(), page.pixelRatio, theme}});
    }
    for (PaneLayout& pane : panes) { // the same for all, so that they keep one scale
        pane.head = head;
        pane.page.size.rheight() -= head;
    }
    return panes;
}

/// A row of panes does not grow into tall strips to fill its page.
Page usedPart(const Showing& showing, Page page) {
    const std::vector<QRect> rects = paneRects(countPanes(showing), page.size.toSize());
    if (rects.size() > 1 && rects.back().top() == 0) {
        page.size.setHeight(
            std::min(page.size.height(), std::round(1.3 * rects.front().width() + 70 * page.theme.scale)));
    }
    return page;
}

class PlotPicture : public Figure {
public:
    PlotPicture(const Showing& showing, const Page& offered, LegendUse use) {
        const Page page = usedPart(showing, offered);
        top_ = std::round((offered.size.height() - page.size.height()) / 2);
        panes_ = layOut(showing, page);
        if (use != LegendUse::None && !aCornerWillDo(showing, use)) {
            const Dataset& data = showing.frame->scene.data;
            const Page whole{page.size, page.pixelRatio, panes_.front().page.theme};
            const Legend::Entries entries = legendEntries(showing, whole);
            const double height =
                legendHeight(data, use == LegendUse::Steady ? ampleEntries(data) : entries, whole);
            legend_ = Legend::inStrip(data, entries, legendStrip(whole, height), whole.theme);
            panes_ = layOut(showing, {page.size - QSizeF(0, height), page.pixelRatio, page.theme});
        }
        for (int index = 0; index < std::ssize(panes_); ++index) {
            const Showing pane = drawnPane(showing, index);
            const Plane plane = planeOf(pane);
            const Page& own = panes_[index].page;
            const Viewport viewport = plotViewport(own, plane, pane.view);
            Overlay overlay = overlayOn(plane, pane, viewport, own.theme);
            overlay.handles.clear();
            plots_.emplace_back(
                Plot::Contents{.scene = pane.frame->scene,
                               .viewport = viewport,
                               .theme = own.theme,
                               .model = ModelLayerMaker().make(pane.frame, std::move(overlay), viewport, own),
                               .withLegend = use != LegendUse::None && !legend_});
        }
    }

    void paint(QPainter& painter) const override {
        for (std::size_t index = 0; index < panes_.size(); ++index) {
            const PaneLayout& pane = panes_[index];
            const Theme& theme = pane.page.theme;
            const QPointF inset(axisMargins(theme).left(), 4 * theme.scale);
            painter.save();
            painter.translate(pane.corner + QPointF(0, top_));
            if (panes_.size() > 1) {
                pane.title.paint(painter, inset, theme.ink);
                pane.score.paint(painter, inset + QPointF(0, pane.title.height() + 5 * theme.scale),
                                 theme.softInk);
            }
            painter.translate(0, pane.head);
            plots_[index].paint(painter);
            painter.restore();
        }
        if (legend_) {
            painter.save();
            painter.setRenderHint(QPainter::Antialiasing);
            painter.translate(0, top_);
            legend_->paint(painter);
            painter.restore();
        }
    }

private:
    bool aCornerWillDo(const Showing& showing, LegendUse use) const {
        const Page& page = panes_.front().page;
        return panes_.size() == 1 &&
               hasFreeCorner(showing,
                             use == LegendUse::Steady ? ampleEntries(showing.frame->scene.data)
                                                      : entriesOf(showing, page),
                             page);
    }

    double top_ = 0;
    std::vector<PaneLayout> panes_;
    std::vector<Plot> plots_;
    std::optional<Legend> legend_; ///< Under all panes.
};

} // namespace

int plotSide(QSize pane) {
    return std::min(pane.width(), pane.height() * 4 / 5);
}

std::vector<QRect> paneRects(int count, QSize page) {
    const auto cellOf = [&](int columns) {
        return QSize(page.width() / columns, page.height() / ((count + columns - 1) / columns));
    };
    const auto side = [&](int columns) {
        const bool ragged = count == 3 && columns == 2;
        return ragged ? 0 : plotSide(cellOf(columns));
    };
    int columns = count;
    for (int fewer = count - 1; fewer >= 1; --fewer) {
        columns = side(fewer) >= side(columns) ? fewer : columns;
    }
    const QSize cell = cellOf(columns);
    std::vector<QRect> rects;
    rects.reserve(count);
    for (int index = 0; index < count; ++index) {
        rects.emplace_back(QPoint(index % columns * cell.width(), index / columns * cell.height()), cell);
    }
    return rects;
}

Theme paneTheme(Theme theme, int paneCount) {
    theme.scale *= paneCount > 1 ? 0.78 : 1;
    return theme;
}

bool showsLegend(const View& view) {
    return view.setting("plot.legend", 1) != 0;
}

bool showsScore(const View& view) {
    return view.setting("plot.score", 1) != 0;
}

void addNewEntries(Legend::Entries& entries, const Legend::Entries& more) {
    const auto textOf = [](const Overlay::LegendEntry& each) { return each.text.toText(); };
    for (const Overlay::LegendEntry& entry : more) {
        if (std::ranges::find(entries, textOf(entry), textOf) == entries.end()) {
            entries.push_back(entry);
        }
    }
}

Legend::Entries legendEntries(const Showing& showing, const Page& page) {
    Legend::Entries all;
    for (int index = 0; index < countPanes(showing); ++index) {
        addNewEntries(all, entriesOf(drawnPane(showing, index), page));
    }
    return all;
}

QRectF legendStrip(const Page& page, double height) {
    const QMarginsF margins = axisMargins(page.theme);
    return {margins.left(), page.size.height() - height, page.size.width() - margins.left() - margins.right(),
            height};
}

double legendHeight(const Dataset& data, const Legend::Entries& entries, const Page& page) {
    const QRectF most = legendStrip(page, page.size.height() / 4);
    return std::ceil(Legend::inStrip(data, entries, most, page.theme).rect().height());
}

double legendRoom(const Showing& showing, const Page& page) {
    const Legend::Entries entries = entriesOf(showing, page);
    return hasFreeCorner(showing, entries, page) ? 0 : legendHeight(showing.frame->scene.data, entries, page);
}

std::shared_ptr<const Figure> plotFigure(const Showing& showing, const Page& page, LegendUse legend) {
    return std::make_shared<PlotPicture>(showing, page, showsLegend(showing.view) ? legend : LegendUse::None);
}

} // namespace halfplane
