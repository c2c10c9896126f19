#include "ui/figures/chart/run_chart.h"

#include "ui/explain/number_text.h"
#include "ui/explain/typesetting/formula_box.h"
#include "ui/figures/chart/chart_canvas.h"
#include "ui/figures/chart/chart_geometry.h"
#include "ui/figures/clipping.h"
#include "ui/figures/ticks.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <numeric>

namespace halfplane {
namespace {

constexpr double labelSize = ChartCanvas::labelSize;

double widestLabel(const ChartScale& scale, const QFontMetricsF& metrics) {
    QStringList labels;
    for (const ChartScale::Tick& tick : scale.ticks()) {
        labels << tick.label;
    }
    return widestOf(labels, metrics);
}

} // namespace

RunChart::RunChart(ChartSpec spec, std::shared_ptr<const History> history, const QRectF& area,
                   const Theme& theme, Step stepsPerTick)
    : spec_(std::move(spec)), history_(std::move(history)), area_(area), theme_(theme),
      stepsPerTick_(static_cast<double>(stepsPerTick)) {
    const QFontMetricsF metrics(theme.font(labelSize));
    const double line = metrics.height();
    plot_ = area.adjusted(0, 0.6 * line, 0, -2 * line - 8);
    const int rows = std::clamp(static_cast<int>(plot_.height() / (1.35 * line)), 2, 7);
    left_ = scaleOf(false, rows);
    right_ = scaleOf(true, rows);

    // While the run grows, the axis moves in a few jumps instead of creeping.
    const auto furthest = static_cast<double>(std::max<Step>(1, history_->furthest));
    const double unit = std::max(1.0, spec_.stepsPerUnit);
    const double last = history_->complete() ? furthest : unit * roundStep(std::max(furthest, 10.0) / unit);
    const double lastLabel = metrics.horizontalAdvance(numberText(last / unit));
    plot_.setLeft(std::round(area.left() + widestLabel(left_, metrics) + 12));
    plot_.setRight(std::round(
        area.right() - std::max(hasRightAxis() ? widestLabel(right_, metrics) + 12 : 0, lastLabel / 2 + 3)));
    plot_.setSize(plot_.size().expandedTo({1, 1}));
    steps_ = StepScale(last / stepsPerTick_);
    bottom_ = ChartScale::ticksAlong(steps_, unit / stepsPerTick_, plot_.width(), metrics);

    QStringList names;
    std::vector<QPolygonF> all;
    for (const ChartSpec::Series& series : spec_.series) {
        names << series.name;
        std::ranges::copy(curves_.emplace_back(curve(series)), std::back_inserter(all));
    }
    legendRows_ = legendRows(names, plot_, metrics);
    const QSizeF size =
        std::accumulate(legendRows_.begin(), legendRows_.end(), QRectF(), std::bit_or()).size();
    legend_ = clearestPlace(size, plot_, all);
    for (QRectF& row : legendRows_) {
        row.translate(legend_.topLeft());
    }
}

bool RunChart::hasRightAxis() const {
    return std::ranges::any_of(spec_.series, &ChartSpec::Series::rightAxis);
}

const std::vector<Sample>& RunChart::samplesOf(const ChartSpec::Series& series) const {
    return (series.history ? series.history : history_)->samples;
}

Sample RunChart::counterpart(const ChartSpec::Series& series, const Sample& sample) const {
    if (!series.history) {
        return sample;
    }
    return *std::ranges::min_element(series.history->samples, {},
                                     [&](const Sample& own) { return std::abs(own.step - sample.step); });
}

SeriesLine RunChart::lineOf(const ChartSpec::Series& series) const {
    return SeriesLine::of(samplesOf(series), series.measure);
}

QString RunChart::axisTitle() const {
    const auto any = [this](const auto& test) {
        return std::ranges::any_of(spec_.series, [&](const auto& series) { return test(lineOf(series)); });
    };
    QStringList notes;
    if (steps_.stretched()) {
        notes << tr("start stretched");
    }
    if (any([](const SeriesLine& line) { return line.sampled; })) {
        notes << tr("sampled");
    } else if (any([](const SeriesLine& line) { return !line.band.isEmpty(); })) {
        notes << tr("shaded: range between samples");
    }
    return notes.isEmpty() ? spec_.stepTitle : tr("%1 (%2)").arg(spec_.stepTitle, notes.join(tr("; ")));
}

ChartScale RunChart::scaleOf(bool rightAxis, int most) const {
    std::vector<double> all;
    double low = 0;
    double high = 0;
    for (const ChartSpec::Series& series : spec_.series) {
        const SeriesLine line = series.rightAxis == rightAxis ? lineOf(series) : SeriesLine();
        for (const QPointF corner : line.corners + line.band) {
            if (const double value = corner.y(); std::isfinite(value)) {
                all.push_back(value);
                low = std::min(low, value);
                high = std::max(high, value);
            }
        }
    }
    if (spec_.logarithmic && !rightAxis) {
        return ChartScale::logarithmic(all, most);
    }
    return ChartScale::enclosing(low, high, most, rightAxis ? 1 : 0);
}

double RunChart::xOf(double step) const {
    return plot_.left() + plot_.width() * steps_.shareOf(step / stepsPerTick_);
}

QPointF RunChart::placeOf(const ChartSpec::Series& series, QPointF corner) const {
    const double share = (series.rightAxis ? right_ : left_).shareOf(corner.y());
    return {xOf(corner.x()), plot_.bottom() - plot_.height() * std::clamp(share, -1e6, 1e6)};
}

QPen RunChart::penOf(const ChartSpec::Series& series) const {
    const std::array<QList<qreal>, maxPanes> dashes{{{}, {3.5, 1.8}, {1, 1.5}, {}}};
    const QList<qreal>& pattern = dashes.at(series.dashed ? 1 : series.pane);
    const QColor ink = series.pane == maxPanes - 1 ? theme_.tint(theme_.ink, 0.4) : theme_.ink;
    const QColor colour = series.rightAxis ? theme_.warning : ink;
    // Where a curve zigzags this much, dashes are lost, and a full line would blot and take long to stroke.
    const std::vector<QPolygonF> pieces = curve(series);
    // Dots or a band then tell the story. A bold line through a few samples would tell another.
    if (const SeriesLine line = lineOf(series); line.dotted || !line.band.isEmpty()) {
        return {withAlpha(colour, 0.4 - 0.06 * series.pane), std::max(1.0, 0.7 * theme_.scale)};
    }
    if (lengthInside(pieces, area_) > (pattern.isEmpty() ? 8 : 4) * plot_.width() ||
        (!series.setsRange && blots(pieces, plot_, theme_.scale))) {
        return {withAlpha(colour, series.dashed || series.rightAxis ? 0.55 : 0.85 - 0.2 * series.pane),
                std::max(1.0, 0.7 * theme_.scale)};
    }
    QPen pen(colour, (series.rightAxis ? 1.3 : 1.8) * theme_.scale, Qt::SolidLine,
             pattern.isEmpty() ? Qt::RoundCap : Qt::FlatCap, Qt::RoundJoin);
    pen.setDashPattern(pattern);
    return pen;
}

std::vector<QPolygonF> RunChart::curve(const ChartSpec::Series& series) const {
    std::vector<QPolygonF> stretches(1);
    for (const QPointF corner : lineOf(series).corners) {
        if (std::isfinite(corner.y())) {
            stretches.back() << placeOf(series, corner);
        } else if (!stretches.back().isEmpty()) {
            stretches.emplace_back();
        }
    }
    const QRectF inside = plot_.adjusted(-0.01, -0.01, 0.01, 0.01);
    std::vector<QPolygonF> pieces;
    for (const QPolygonF& stretch : stretches) {
        if (stretch.size() == 1 && inside.contains(stretch.first())) {
            pieces.push_back(stretch);
        } else {
            std::ranges::move(clipCurve(thinned(stretch), inside), std::back_inserter(pieces));
        }
    }
    return pieces;
}

void RunChart::paint(QPainter& painter) const {
    ChartCanvas canvas(plot_, theme_);
    canvas.addAxis(bottom_, Qt::AlignBottom);
    canvas.addAxis(left_.ticks(), Qt::AlignLeft);
    if (hasRightAxis()) {
        canvas.addAxis(right_.ticks(), Qt::AlignRight);
    }
    for (std::size_t index = spec_.series.size(); index-- > 0;) { // the first on top
        const QPen pen = penOf(spec_.series[index]);
        for (const QPolygonF& piece : curves_[index]) {
            canvas.addCurve(piece, pen);
        }
    }

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const ChartSpec::Series& series : spec_.series) {
        paintBand(painter, series);
    }
    canvas.paint(painter);
    for (const ChartSpec::Series& series : spec_.series) {
        const SeriesLine line = lineOf(series);
        QPolygonF dots;
        for (const QPointF corner : line.dotted ? line.corners : QPolygonF()) {
            if (std::isfinite(corner.y()) && plot_.adjusted(-1, -1, 1, 1).contains(placeOf(series, corner))) {
                dots << placeOf(series, corner);
            }
        }
        paintDots(painter, dots, series);
    }
    painter.setFont(theme_.font(labelSize));
    FormulaBox title(words(axisTitle()), labelSize * theme_.scale);
    if (title.width() > area_.width()) {
        title = {words(axisTitle()), std::floor(labelSize * theme_.scale * area_.width() / title.width())};
    }
    title.paint(painter, {area_.center().x() - title.width() / 2, area_.bottom() - title.height() - 1},
                theme_.softInk);
    paintLegend(painter);
    painter.restore();
}

void RunChart::paintBand(QPainter& painter, const ChartSpec::Series& series) const {
    QPolygonF outline;
    for (const QPointF corner : lineOf(series).band) {
        const QPointF place = placeOf(series, corner);
        outline << QPointF(place.x(), std::clamp(place.y(), plot_.top(), plot_.bottom()));
    }
    if (!outline.isEmpty()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(
            withAlpha(series.rightAxis ? theme_.warning : theme_.ink, series.rightAxis ? 0.16 : 0.24));
        painter.drawPolygon(outline);
    }
}

/// Dots stand in for dashes in telling the panes apart: filled or hollow, round or square.
void RunChart::paintDots(QPainter& painter, const QPolygonF& dots, const ChartSpec::Series& series) const {
    const QColor colour = series.rightAxis ? theme_.warning : theme_.ink;
    const double radius = 1.4 * theme_.scale;
    painter.setPen(QPen(colour, 0.8 * theme_.scale));
    painter.setBrush(series.dashed || series.pane % 2 == 1 ? theme_.paper : colour);
    for (const QPointF dot : dots) {
        const QRectF rect(dot - QPointF(radius, radius), dot + QPointF(radius, radius));
        series.pane < 2 ? painter.drawEllipse(rect) : painter.drawRect(rect);
    }
}

void RunChart::paintLegend(QPainter& painter) const {
    painter.fillRect(legend_, withAlpha(theme_.paper, 0.8));
    for (std::size_t index = 0; index < spec_.series.size(); ++index) {
        const ChartSpec::Series& series = spec_.series[index];
        const QRectF& row = legendRows_[index];
        const double line = row.height();
        const QLineF sample(row.left() + 0.3 * line, row.center().y(), row.left() + 1.6 * line,
                            row.center().y());
        painter.setPen(penOf(series));
        painter.drawLine(sample);
        if (lineOf(series).dotted) {
            paintDots(painter, QPolygonF{sample.center()}, series);
        }
        painter.setPen(theme_.ink);
        painter.drawText(row.adjusted(2 * line, 0, 0, 0), Qt::AlignVCenter, series.name);
    }
}

/// A plain line would pass for an axis at either end of the run, so it is dashed, and has a head and a bead
/// on each curve. What is still to come is veiled.
void RunChart::paintCursor(QPainter& painter, Step step) const {
    const double x = xOf(static_cast<double>(step));
    const double unit = theme_.scale;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (step < history_->furthest && !theme_.seeThrough) {
        QPainterPath toCome;
        toCome.addRect(QRectF(QPointF(x, plot_.top() - unit), plot_.bottomRight() + QPointF(unit, unit)));
        toCome.addRect(legend_ & toCome.boundingRect()); // a hole
        painter.fillPath(toCome, withAlpha(theme_.paper, 0.55));
    }
    painter.setPen(QPen(theme_.accent, 1.2 * unit, Qt::DashLine, Qt::FlatCap));
    painter.drawLine(QLineF(x, plot_.top(), x, plot_.bottom()));
    painter.setPen(QPen(theme_.paper, unit));
    painter.setBrush(theme_.accent);
    painter.drawPolygon(
        QPolygonF{QPointF(-6, -8) * unit, QPointF(6, -8) * unit, QPointF(0, 1) * unit}.translated(
            x, plot_.top()));
    for (const std::vector<QPolygonF>& pieces : curves_) {
        if (const std::optional<QPointF> bead = crossing(pieces, x)) {
            painter.drawEllipse(*bead, 3.8 * unit, 3.8 * unit);
        }
    }
    painter.restore();
}

void RunChart::paintReading(QPainter& painter, const Sample& sample) const {
    const double x = xOf(static_cast<double>(sample.step));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF(x - 0.5, plot_.top(), 1, plot_.height()), theme_.softInk);
    painter.setPen(QPen(theme_.paper, theme_.scale));
    for (const ChartSpec::Series& series : spec_.series) {
        const Sample own = counterpart(series, sample);
        if (const QPointF corner(static_cast<double>(own.step), measureOf(own, series.measure));
            std::isfinite(corner.y()) && area_.contains(placeOf(series, corner))) {
            painter.setBrush(withAlpha(penOf(series).color(), 1));
            painter.drawEllipse(placeOf(series, corner), 4 * theme_.scale, 4 * theme_.scale);
        }
    }
    const QString text = reading(sample).join('\n');
    const QFont font = theme_.font(labelSize);
    QRectF box(QPointF(0, plot_.top()), QFontMetricsF(font).size(0, text) + QSizeF(14, 8));
    box.moveLeft(
        std::max(area_.left() + 1, x + 10 + box.width() < area_.right() ? x + 10 : x - 10 - box.width()));
    painter.setPen(theme_.border);
    painter.setBrush(theme_.paper);
    painter.drawRoundedRect(box, 5, 5);
    painter.setPen(theme_.ink);
    painter.setFont(font);
    painter.drawText(box.adjusted(7, 4, 0, 0), 0, text);
    painter.restore();
}

QString RunChart::seriesAt(QPointF position) const {
    const auto row =
        std::ranges::find_if(legendRows_, [&](const QRectF& each) { return each.contains(position); });
    return row == legendRows_.end() ? QString() : spec_.series.at(row - legendRows_.begin()).name;
}

Step RunChart::stepAt(double x) const {
    return std::min<Step>(std::llround(stepsPerTick_ * steps_.stepAt((x - plot_.left()) / plot_.width())),
                          history_->furthest);
}

const Sample* RunChart::sampleAt(double x) const {
    const auto& samples = history_->samples;
    const auto nearest = std::ranges::min_element(samples, {}, [&](const Sample& sample) {
        return std::abs(xOf(static_cast<double>(sample.step)) - x);
    });
    return nearest == samples.end() ? nullptr : &*nearest;
}

QStringList RunChart::reading(const Sample& sample) const {
    const auto placeText = [this](Step step) {
        return spec_.stepsPerUnit > 1 ? numberText(static_cast<double>(step) / spec_.stepsPerUnit, 4)
                                      : QString::number(step);
    };
    QStringList lines{tr("%1: %2").arg(spec_.stepTitle, placeText(sample.step))};
    for (const ChartSpec::Series& series : spec_.series) {
        const Sample own = counterpart(series, sample);
        if (const double value = measureOf(own, series.measure); std::isfinite(value)) {
            const bool isShare = series.measure == trainingErrorMeasure || series.measure == testErrorMeasure;
            const QString form = isShare ? tr("%1: %2%") : tr("%1: %2");
            const QString line = form.arg(series.name, numberText(value, 4));
            const bool stopped = series.history && series.history->furthest < sample.step;
            lines << (stopped ? tr("%1 (at %2)").arg(line, placeText(own.step)) : line);
        }
    }
    return lines;
}

void paintRunChart(QPainter& painter, const ChartSpec& modelSpec, const Showing& showing, const Page& page) {
    const ChartChoice choice(modelSpec, showing);
    const ChartSpec& spec = choice.spec;
    const double margin = 12 * page.theme.scale;
    const QRectF area = QRectF({}, page.size).adjusted(margin, margin, -margin, -margin);
    painter.save();
    painter.setFont(page.theme.font(14, QFont::DemiBold));
    painter.setPen(page.theme.ink);
    painter.drawText(area, 0, spec.title);
    const RunChart chart(spec, choice.history, area.adjusted(0, 2 * margin, 0, 0), page.theme,
                         choice.stepsPerTick);
    chart.paint(painter);
    chart.paintCursor(painter, showing.frame->progress.step * choice.stepsPerTick);
    painter.restore();
}

} // namespace halfplane
