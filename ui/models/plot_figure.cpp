#include "ui/models/plot_figure.h"

#include "ui/explain/typesetting/formula_box.h"
#include "ui/figures/plot/axes.h"
#include "ui/models/comparisons.h"
#include "ui/models/frame_display.h"

#include <QPainter>

namespace halfplane {
namespace {

Plot::Contents contentsOf(const Showing& showing, const Page& page) {
    const Scene& scene = showing.frame->scene;
    const Viewport viewport = plotViewport(page, scene, showing.view);
    return {scene, viewport, page.theme,
            ModelLayerMaker().make(showing.frame, overlayOf(showing, viewport, page.theme), viewport, page)};
}

class Panes : public Figure {
public:
    Panes(const Showing& showing, const Page& page, const PlotAdjuster& adjust) {
        const QStringList titles = paneTitles(*showing.frame);
        const int count = static_cast<int>(titles.size());
        theme_ = paneTheme(page.theme, count);
        const QMarginsF margins = axisMargins(theme_);
        for (const QRect& rect : paneRects(count, page.size.toSize())) {
            const int index = static_cast<int>(panes_.size());
            const Showing pane = showing.pane(index);
            const double room = rect.width() - margins.left() - margins.right();
            const FormulaBox title(words(titles[index]), 16 * theme_.scale, room);
            const FormulaBox score(words(scoreOf(*pane.frame)), 13 * theme_.scale, room);
            const double head = std::round(title.height() + score.height() + 14 * theme_.scale);
            Plot::Contents contents =
                contentsOf(pane, {QSizeF(rect.width(), rect.height() - head), page.pixelRatio, theme_});
            if (adjust) {
                adjust(contents);
            }
            panes_.push_back({rect.topLeft(), head, title, score, Plot(std::move(contents))});
        }
    }

    void paint(QPainter& painter) const override {
        const QPointF inset(axisMargins(theme_).left(), 4 * theme_.scale);
        for (const Pane& pane : panes_) {
            painter.save();
            painter.translate(pane.corner);
            pane.title.paint(painter, inset, theme_.ink);
            pane.score.paint(painter, inset + QPointF(0, pane.title.height() + 5 * theme_.scale),
                             theme_.softInk);
            painter.translate(0, pane.head);
            pane.plot.paint(painter);
            painter.restore();
        }
    }

private:
    struct Pane {
        QPointF corner;
        double head = 0;
        FormulaBox title;
        FormulaBox score;
        Plot plot;
    };

    Theme theme_;
    std::vector<Pane> panes_;
};

} // namespace

std::vector<QRect> paneRects(int count, QSize page) {
    const auto cellOf = [&](int columns) {
        return QSize(page.width() / columns, page.height() / ((count + columns - 1) / columns));
    };
    const auto side = [&](int columns) {
        return std::min(cellOf(columns).width(), cellOf(columns).height());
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

std::shared_ptr<const Figure> plotFigure(const Showing& showing, const Page& page,
                                         const PlotAdjuster& adjust) {
    if (!showing.frame->rivals.empty()) {
        return std::make_shared<Panes>(showing, page, adjust);
    }
    Plot::Contents contents = contentsOf(showing, page);
    if (adjust) {
        adjust(contents);
    }
    return std::make_shared<Plot>(std::move(contents));
}

} // namespace halfplane
