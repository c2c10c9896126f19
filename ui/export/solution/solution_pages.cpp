#include "ui/export/solution/solution.h"
#include "ui/figures/cards/card_box.h"
#include "ui/figures/plot/axes.h"
#include "ui/models/shown_plane.h"

#include <QPainter>

#include <algorithm>

namespace halfplane {
namespace {

// At 120 dots an inch, where a card's formulas come to about 9 pt.
constexpr QSize a4(992, 1403);
constexpr int a4Dpi = 120;
constexpr double margin = 72;
constexpr double textWidth = a4.width() - 2 * margin;
constexpr double textBottom = a4.height() - margin - 8;
constexpr double gap = 8;
constexpr QSizeF figureSize(350, 380); // with its legend
constexpr double legendHeight = 100;

/// Sets sections down the pages: the figure on the left, and the cards in a column beside it.
class Compositor {
public:
    explicit Compositor(const Theme& theme) : theme_(theme) { newPage(); }

    void addTitle(const Solution& solution) {
        addLine(solution.title, 26);
        addText(solution.parameters, theme_.softInk);
    }

    void add(const Solution::Section& section) {
        const std::vector<CardBox> boxes = boxesOf(section);
        const double body = std::max(section.figure ? figureSize.height() : 0,
                                     boxes.empty() ? 0 : boxes.front().size().height());
        y_ += 3 * gap;
        if (section.startsPage || y_ + 90 + body > textBottom) {
            newPage();
        }
        addLine(section.heading, 19);
        addText(section.sentence, theme_.ink);
        if (section.figure) {
            addFigure(*section.figure);
            addColumn(boxes, y_ + figureSize.height());
        } else {
            addRows(boxes);
        }
    }

    std::vector<Painting> finish() {
        std::vector<Painting> numbered;
        for (std::vector<Painting>& page : pages_) {
            const FormulaBox number(words(QString("%1 / %2").arg(numbered.size() + 1).arg(pages_.size())),
                                    12);
            page.emplace_back([number, ink = theme_.softInk](QPainter& painter) {
                number.paint(painter, {(a4.width() - number.width()) / 2, textBottom + 28}, ink);
            });
            numbered.push_back(layered(std::move(page)));
        }
        return numbered;
    }

private:
    void newPage() {
        pages_.emplace_back();
        y_ = margin;
    }

    std::vector<CardBox> boxesOf(const Solution::Section& section) const {
        std::vector<CardBox> boxes;
        for (const Card& card : section.cards) {
            const bool wide = std::ranges::any_of(card.blocks, [](const Block& block) {
                const auto* table = std::get_if<CardTable>(&block);
                return table && table->columnCount() > 4;
            });
            const double alone = wide ? textWidth : (textWidth - gap) / 2;
            boxes.emplace_back(card, section.figure ? textWidth - figureSize.width() - gap : alone, theme_);
        }
        return boxes;
    }

    void addLine(const QString& text, double pixels) {
        const QRectF line(margin, y_, textWidth, 1.6 * pixels);
        pages_.back().emplace_back([=, theme = theme_](QPainter& painter) {
            painter.setFont(theme.font(pixels, QFont::DemiBold));
            painter.setPen(theme.ink);
            painter.drawText(QPointF(line.left(), line.top() + pixels),
                             QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, line.width()));
        });
        y_ = line.bottom();
    }

    void addText(const QString& text, const QColor& ink) {
        if (!text.isEmpty()) {
            const FormulaBox box(words(text), 14, textWidth);
            pages_.back().emplace_back(
                [=, y = y_](QPainter& painter) { box.paint(painter, {margin, y}, ink); });
            y_ += box.height() + 1.5 * gap;
        }
    }

    void addFigure(const Showing& showing) {
        Theme small = theme_;
        small.scale = 0.82;
        // On a plot this small, a legend would hide the points.
        const Page plot{figureSize - QSizeF(0, legendHeight), 2, small};
        const Viewport viewport = plotViewport(plot, planeOf(showing), showing.view);
        const Page legend{{figureSize.width() - viewport.area().left(), legendHeight}, 2, small};
        pages_.back().push_back(placed(Picture::ofView(showing, "plot", plot, false), {margin, y_}));
        pages_.back().push_back(placed(Picture::ofLegend(showing, viewport, legend),
                                       {margin + viewport.area().left(), y_ + plot.size.height() + gap / 2}));
    }

    /// Returns its bottom. A card that is higher than the rest of its page shrinks.
    double addCard(const CardBox& box, double left) {
        const double zoom = std::min(1.0, (textBottom - y_) / box.size().height());
        pages_.back().push_back(placed(
            [box, zoom](QPainter& painter) {
                painter.scale(zoom, zoom);
                box.paint(painter, CardBox::Standing::Plain, {});
            },
            {left, y_}));
        return y_ + zoom * box.size().height();
    }

    /// True if that took a new page. A page that has only a heading so far is as good as new.
    bool makeRoomFor(const CardBox& box) {
        const bool full = y_ + box.size().height() > textBottom && y_ > margin + 100;
        if (full) {
            newPage();
        }
        return full;
    }

    void addColumn(const std::vector<CardBox>& boxes, double figureBottom) {
        for (const CardBox& box : boxes) {
            figureBottom = makeRoomFor(box) ? 0 : figureBottom;
            y_ = addCard(box, margin + textWidth - box.size().width()) + gap;
        }
        y_ = std::max(y_, figureBottom);
    }

    void addRows(const std::vector<CardBox>& boxes) {
        double left = margin;
        double bottom = y_;
        for (const CardBox& box : boxes) {
            if (left + box.size().width() > margin + textWidth + 1) {
                left = margin;
                y_ = bottom;
            }
            if (makeRoomFor(box)) {
                left = margin;
                bottom = y_;
            }
            bottom = std::max(bottom, addCard(box, left) + gap);
            left += box.size().width() + gap;
        }
        y_ = bottom;
    }

    Theme theme_;
    std::vector<std::vector<Painting>> pages_;
    double y_ = margin;
};

} // namespace

Canvas solutionCanvas(Theme theme) {
    theme.scale = 1;
    theme.seeThrough = false;
    theme.bandedRegions = true;
    return {a4, a4Dpi, theme};
}

std::vector<Painting> pagesOf(const Solution& solution, const Canvas& canvas,
                              const ExportProgress& progress) {
    Compositor compositor(canvas.theme);
    compositor.addTitle(solution);
    const auto count = static_cast<int>(solution.sections.size());
    for (int index = 0; index < count; ++index) {
        progress.reach(Solution::tr("Setting the pages"), index, count);
        compositor.add(solution.sections[index]);
    }
    return compositor.finish();
}

} // namespace halfplane
