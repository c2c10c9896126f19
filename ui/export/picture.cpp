#include "ui/export/picture.h"

#include "ui/explain/position_text.h"
#include "ui/explain/typesetting/formula_box.h"
#include "ui/figures/cards/card_stack.h"
#include "ui/figures/chart/run_chart.h"
#include "ui/figures/pairs/pairs_figure.h"
#include "ui/figures/plot/axes.h"
#include "ui/figures/plot/legend.h"
#include "ui/models/card_choice.h"
#include "ui/models/chart_words.h"
#include "ui/models/frame_display.h"
#include "ui/models/option_phrase.h"
#include "ui/models/plot_figure.h"
#include "ui/models/registry.h"
#include "ui/models/testing/roc_figure.h"
#include "ui/report/judgement.h"
#include "ui/scene/staging.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>

namespace halfplane {
namespace {

Painting paintingOf(std::shared_ptr<const Figure> figure) {
    return [figure = std::move(figure)](QPainter& painter) { figure->paint(painter); };
}

Painting viewPainting(const Showing& showing, const QString& view, const Page& page, LegendUse legend) {
    if (const QStringList pair = view.split('+'); pair.size() == 2) {
        const double gap = 16 * page.theme.scale;
        Page half = page;
        half.size.setWidth(std::max(16.0, std::floor((page.size.width() - gap) / 2)));
        half.theme.scale = std::min(page.theme.scale, half.size.width() / 420);
        return layered({viewPainting(showing, pair[0], half, legend),
                        placed(viewPainting(showing, pair[1], half, legend),
                               {page.size.width() - half.size.width(), 0})});
    }
    const Frame& frame = *showing.frame;
    const Presenter& presenter = presenterOf(frame);
    if (frame.model && view == "chart") {
        return flattened([&](QPainter& painter) { paintRunChart(painter, chartOf(showing), showing, page); },
                         page.size.toSize());
    }
    if (frame.model && view == "step") {
        const bool levelled = showing.view.settings.contains(levelKey);
        return paintingOf(cardsFigure(levelled ? chosenCards(showing) : presenter.explainer.cards(showing),
                                      phaseOf(frame, presenter.explainer.phases().size()), page));
    }
    if (view == "pairs") {
        return paintingOf(pairsFigure()(showing, page, {}));
    }
    if (view == "roc") {
        return paintingOf(std::make_shared<RocFigure>(showing, page));
    }
    for (const ModelView& own : allViews(presenter)) {
        if (frame.model && own.id == view && own.applies(frame)) {
            return paintingOf(own.figure()(showing, page, {}));
        }
    }
    Page fitted = page;
    if (const int panes = static_cast<int>(frame.rivals.size()) + 1; panes > 1) {
        const QSize cell = paneRects(panes, page.size.toSize()).front().size();
        fitted.theme.scale = std::min(page.theme.scale, std::min(cell.width(), cell.height()) / 300.0);
    }
    return paintingOf(plotFigure(showing, fitted, legend));
}

/// A rectangle that is filled from the top and the bottom with lines of text, leaving the rest for a figure.
class Sheet {
public:
    /// Text lines up with a plot's frame, not with its labels.
    Sheet(const QRectF& rect, const Page& page, const QString& view)
        : rest_(rect), page_(page), indent_(view == "plot" ? axisMargins(page.theme) : QMarginsF()) {}

    /// The whole canvas less a margin, with the title and the parameters.
    static Sheet whole(const Frame& frame, const PictureOptions& options) {
        const Page page = options.page();
        const double margin = std::round(12 * page.theme.scale);
        Sheet sheet(QRectF({}, page.size).adjusted(margin, margin, -margin, -margin), page, options.view);
        if (!options.title.isEmpty()) {
            sheet.addHeading(options.title, 20);
        }
        if (options.parameters) {
            sheet.addFootnote(Picture::parametersOf(frame));
        }
        return sheet;
    }

    const QRectF& rest() const { return rest_; }
    double unit() const { return page_.theme.scale; }

    /// One line, with a softer remark at its right end if there is room.
    void addHeading(const QString& text, double pixels, const QString& remark = {}) {
        const QRectF line = takeTop(1.55 * pixels * unit());
        layers_.emplace_back([=, theme = page_.theme](QPainter& painter) {
            const QFont font = theme.font(pixels, QFont::DemiBold);
            const double baseline = std::round(line.top() + pixels * theme.scale);
            painter.setFont(font);
            painter.setPen(theme.ink);
            painter.drawText(QPointF(line.left(), baseline),
                             QFontMetricsF(font).elidedText(text, Qt::ElideRight, line.width()));
            const QFontMetricsF small(theme.font(13));
            const double room = line.width() - QFontMetricsF(font).horizontalAdvance(text) - 10 * theme.scale;
            const QString fitted = small.elidedText(remark, Qt::ElideRight, room);
            painter.setFont(theme.font(13));
            painter.setPen(theme.softInk);
            painter.drawText(QPointF(line.right() - small.horizontalAdvance(fitted), baseline), fitted);
        });
    }

    /// Takes only the room that it needs.
    void addSentence(const QString& text) {
        const FormulaBox box(words(text), 14 * unit(), column().width());
        addText(box, takeTop(box.height() + 8 * unit()).topLeft(), page_.theme.ink);
    }

    /// Takes the room of a long sentence whatever this one's length, so that a series of figures lines up.
    void addCaption(const QString& text) {
        const double lines = std::min(4.0, std::ceil(1150 * unit() / column().width()));
        const QRectF room = takeTop(std::min((19 * lines + 6) * unit(), rest_.height() / 3));
        FormulaBox box;
        for (int pixels = 14; pixels == 14 || (box.height() > room.height() - 4 * unit() && pixels > 6);
             --pixels) {
            box = {words(text), pixels * unit(), room.width()};
        }
        addText(box, room.topLeft(), page_.theme.ink);
    }

    void addProgress(double share) {
        QRectF bar = takeTop(11 * unit());
        bar.setHeight(std::round(3 * unit()));
        layers_.emplace_back([=, theme = page_.theme](QPainter& painter) {
            painter.fillRect(bar, theme.well);
            painter.fillRect(QRectF(bar.topLeft(), QSizeF(share * bar.width(), bar.height())), theme.accent);
        });
    }

    void add(Painting painting) { layers_.push_back(std::move(painting)); }

    /// At the foot, for all the plots that will share the rest.
    void addLegend(const Showing& showing) {
        const Page inner{rest_.size(), page_.pixelRatio, paneTheme(page_.theme, maxPanes)};
        const Dataset& data = showing.frame->scene.data;
        const Legend::Entries entries = legendEntries(showing, inner);
        const QRectF strip =
            legendStrip(inner, legendHeight(data, entries, inner)).translated(rest_.topLeft());
        add([legend = Legend::inStrip(data, entries, strip, inner.theme)](QPainter& painter) {
            legend.paint(painter);
        });
        rest_.setBottom(strip.top());
    }

    Painting around(const Showing& showing, const QString& view, LegendUse legend) {
        const Page inner{rest_.size().expandedTo({16, 16}), page_.pixelRatio, page_.theme};
        add(placed(viewPainting(showing, view, inner, legend), rest_.topLeft()));
        return painting();
    }

    Painting painting() const { return layered(layers_); }

private:
    QRectF column() const {
        return rest_.adjusted(std::round(indent_.left()), 0, -std::round(indent_.right()), 0);
    }

    QRectF takeTop(double height) {
        QRectF taken = column();
        taken.setHeight(std::round(height));
        rest_.setTop(taken.bottom());
        return taken;
    }

    void addText(const FormulaBox& box, QPointF corner, const QColor& colour) {
        layers_.emplace_back([=](QPainter& painter) { box.paint(painter, corner, colour); });
    }

    void addFootnote(const QString& text) {
        const FormulaBox box(words(text), 12 * unit(), column().width());
        addText(box, {column().left(), rest_.bottom() - box.height()}, page_.theme.softInk);
        rest_.setBottom(std::floor(rest_.bottom() - box.height() - 4 * unit()));
    }

    QRectF rest_;
    Page page_;
    QMarginsF indent_;
    std::vector<Painting> layers_;
};

/// A comparison has a score over each pane instead.
QString remarkOn(const Frame& frame) {
    return frame.rivals.empty() && frame.model ? scoreOf(frame) : QString();
}

} // namespace

Page pageFor(QSize pixels, Theme theme, int dpi) {
    constexpr double dpiOfSevenPoints = 123; // at which the smallest type, 12 pixels, is 7 pt high
    const double width = pixels.width();
    const double height = pixels.height();
    const double legible = std::min({dpi / dpiOfSevenPoints, width / 400, height / 320});
    // On a 16:9 slide this comes to type of about 15 pt, which the back of a room can read.
    theme.scale = std::max(legible, std::min(width / 800, height / 480));
    return {pixels, 1, theme};
}

QImage renderPicture(const Showing& showing, const QString& view, const Page& page) {
    return Canvas{.size = page.size.toSize(), .theme = page.theme}.image(
        Picture::ofView(showing, view, page, true));
}

Page PictureOptions::page() const {
    Page whole = pageFor(canvas.size, canvas.theme, canvas.dpi);
    // Outlines gain nothing from more than a node or so to a line's width.
    whole.pixelRatio = canvas.theme.bandedRegions ? std::min(zoom, 1.5 / whole.theme.scale) : zoom;
    return whole;
}

std::vector<PictureView> Picture::viewsOf(const Frame& frame) {
    std::vector<PictureView> views{{"plot", tr("Plot")}, {"chart", tr("Chart")}, {"step", tr("This step")}};
    for (const ModelView& own : allViews(presenterOf(frame))) {
        if (own.applies(frame)) {
            views.push_back({own.id, own.title});
        }
    }
    if (hasTwoClasses(frame)) {
        views.push_back({"roc", tr("ROC curve")});
    }
    if (hasPairs(frame.scene.data)) {
        views.push_back({"pairs", tr("Pairs of columns")});
    }
    return views;
}

std::vector<PictureView> Picture::viewsOf(const Showing& showing) {
    std::vector<PictureView> views = viewsOf(*showing.frame);
    if (const QString staged = stagedView(showing); staged.contains('+')) {
        const QString title = std::ranges::find(views, staged.section('+', 1), &PictureView::id)->title;
        views.insert(views.begin() + 1, {staged, tr("Plot and %1").arg(title)});
    }
    return views;
}

bool Picture::offers(const Frame& frame, const QString& view) {
    const std::vector<PictureView> views = viewsOf(frame);
    const QStringList parts = view.split('+');
    return parts.size() <= 2 && std::ranges::all_of(parts, [&views](const QString& part) {
               return std::ranges::count(views, part, &PictureView::id) > 0;
           });
}

QString Picture::stagedView(const Showing& showing) {
    const auto [layout, view] = Staging::of(showing.view);
    if (view == "plot" || view.contains('+') || !offers(*showing.frame, view)) {
        return "plot";
    }
    return layout == Staging::Layout::SideBySide ? "plot+" + view : view;
}

Painting Picture::ofView(const Showing& showing, const QString& view, const Page& page, bool legend) {
    return viewPainting(showing, view, page, legend ? LegendUse::Fitted : LegendUse::None);
}

Painting Picture::of(const Showing& showing, const PictureOptions& options) {
    Sheet sheet = Sheet::whole(*showing.frame, options);
    if (options.caption) {
        sheet.addSentence(sentenceOf(showing).text);
    }
    return sheet.around(showing, options.view, options.legend ? LegendUse::Fitted : LegendUse::None);
}

Painting Picture::ofLegend(const Showing& showing, const Viewport& plot, const Page& page) {
    const Legend legend =
        Legend::inStrip(showing.frame->scene.data, overlayOf(showing, plot, page.theme).legend,
                        QRectF({}, page.size), page.theme);
    return flattened([&legend](QPainter& painter) { legend.paint(painter); }, page.size.toSize());
}

Painting Picture::ofMoment(const Showing& showing, Step lastStep, const PictureOptions& options) {
    const Frame& frame = *showing.frame;
    Sheet sheet = Sheet::whole(frame, options);
    sheet.addHeading(PositionText::of(frame.progress, lastStep), 15, remarkOn(frame));
    sheet.addProgress(lastStep > 0 ? static_cast<double>(frame.progress.step) / static_cast<double>(lastStep)
                                   : 1);
    if (options.caption) {
        sheet.addCaption(sentenceOf(showing).text);
    }
    return sheet.around(showing, options.view, options.legend ? LegendUse::Steady : LegendUse::None);
}

Painting Picture::ofSteps(const std::vector<Showing>& steps, const PictureOptions& options) {
    Sheet sheet = Sheet::whole(*steps.back().frame, options);
    if (options.legend && options.view == "plot") {
        sheet.addLegend(steps.back());
    }
    const std::vector<QRect> cells = paneRects(static_cast<int>(steps.size()), sheet.rest().size().toSize());
    Page page = options.page();
    page.theme.scale = std::min({page.theme.scale, cells[0].width() / 430.0, cells[0].height() / 400.0});
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const Showing& step = steps[index];
        Sheet pane(QRectF(cells[index]).translated(sheet.rest().topLeft()), page, options.view);
        pane.addHeading(PositionText::of(step.frame->progress), 15, remarkOn(*step.frame));
        if (options.caption) {
            pane.addCaption(sentenceOf(step).text);
        }
        sheet.add(pane.around(step, options.view, LegendUse::None));
    }
    return sheet.painting();
}

QString Picture::parametersOf(const Frame& frame) {
    const Presenter& presenter = presenterOf(frame);
    QStringList parts;
    if (frame.rivals.empty()) { // else each pane's title says what sets it apart
        parts << presenter.words.title();
        for (const OptionText& text : presenter.words.options()) {
            const auto value = frame.options.find(text.key);
            const bool worthSaying =
                text.place == OptionText::Place::Main || frame.scene.model.options().contains(text.key);
            const bool possible = (!text.needsTwoInputs || frame.problem->inputCount() == 2) &&
                                  (!text.task || text.task == frame.problem->task);
            if (worthSaying && possible && value != frame.options.end() &&
                (!text.applies || text.applies(frame.options))) {
                parts << optionPhrase(*presenter.kind.option(text.key), text, value->second,
                                      PhraseFor::Footnote);
            }
        }
    }
    if (const int inputs = frame.problem->inputCount(); inputs != 2) {
        parts << tr("Inputs: %L1").arg(inputs);
    }
    if (frame.fits()) {
        parts << tr("Target: %1").arg(frame.scene.data.targetName());
    }
    parts << tr("Training points: %L1").arg(frame.problem->training.size());
    if (const int heldOut = frame.problem->heldOut.size(); heldOut > 0) {
        parts << tr("Held out: %L1").arg(heldOut);
    }
    if (frame.scene.calibration.standardised) {
        parts << tr("standardised");
    }
    if (presenter.words.usesSeed()) {
        parts << tr("Seed %1").arg(frame.scene.model.seed);
    }
    parts.removeAll(QString());
    return parts.join("  ·  ");
}

} // namespace halfplane
