#include "ui/figures/pairs/pairs_figure.h"

#include "ui/explain/number_text.h"
#include "ui/figures/column_name.h"
#include "ui/figures/pairs/pair_columns.h"

#include <QPainter>
#include <QTextOption>

#include "ui/figures/marker_labels.h"
#include <algorithm>
#include <cmath>
#include <numbers>

namespace halfplane {
namespace {

constexpr int mostColumns = 5;
constexpr int mostPoints = 1000;

/// About mostPoints of them. The golden ratio falls in step with no order of the classes, as a stride could.
QList<Row> sampleOf(const QList<Row>& points) {
    QList<Row> sample;
    const double share = mostPoints / static_cast<double>(points.size());
    for (int index = 0; index < points.size(); ++index) {
        if (std::fmod(index * std::numbers::phi, 1) < share) {
            sample << points[index];
        }
    }
    return sample;
}

struct Range {
    double low = std::numeric_limits<double>::infinity();
    double high = -low;

    Range(const QList<Row>& points, int column) {
        for (const Row& row : points) { // these pass over gaps
            low = std::fmin(low, row.values[column]);
            high = std::fmax(high, row.values[column]);
        }
    }

    /// From 0 to 1 across a cell, with a margin.
    double shareOf(double value) const {
        return high > low ? 0.07 + 0.86 * (value - low) / (high - low) : 0.5;
    }

    QString text() const {
        const int digits = digitsToTellApart(low, high);
        return low <= high ? numberText(low, digits) + " … " + numberText(high, digits) : QString();
    }
};

} // namespace

PairsFigure::PairsFigure(const Dataset& data, const Page& page) : theme_(page.theme), shown_(data.axes()) {
    const std::vector<int> columns = bestCandidates(data, mostColumns);
    const QList<Row> sample = sampleOf(data.points);
    Legend::Entries remarks;
    if (const std::size_t candidates = pairCandidates(data).size(); candidates > columns.size()) {
        remarks.push_back(
            {Stroke{},
             words((data.target ? tr("The %1 of %L2 columns that correlate most with the target.")
                                : tr("The %1 of %L2 columns that part the classes best, each by itself."))
                       .arg(columns.size())
                       .arg(candidates))});
    }
    if (sample.size() < data.points.size()) {
        remarks.push_back(
            {Stroke{}, words(tr("%L1 of %L2 points.").arg(sample.size()).arg(data.points.size()))});
    }

    const double gap = 4 * theme_.scale;
    QRectF area = QRectF({}, page.size).adjusted(gap, gap, -gap, -gap);
    const double legendHeight =
        Legend::inStrip(data, remarks, {0, 0, area.width(), area.height() / 4}, theme_).rect().height();
    legend_ = Legend::inStrip(
        data, remarks, {area.left(), area.bottom() - legendHeight, area.width(), legendHeight + gap}, theme_);
    area.setBottom(area.bottom() - legendHeight);

    const auto count = static_cast<int>(columns.size());
    const QSizeF pitch = QSizeF(area.width() + gap, area.height()) / std::max(1, count);
    radius_ = markerRadius(sample.size()) * theme_.scale *
              std::clamp(std::min(pitch.width(), pitch.height()) / (240 * theme_.scale), 0.55, 1.0);
    const MarkerLabels labels(data);
    std::vector<Range> ranges;
    ranges.reserve(count);
    for (const int column : columns) {
        ranges.emplace_back(data.points, column);
    }
    for (int index = 0; index < count * count; ++index) {
        const int across = index % count;
        const int up = index / count;
        const QRectF rect = QRectF(area.topLeft() + QPointF(across * pitch.width(), up * pitch.height()),
                                   pitch - QSizeF(gap, gap))
                                .toRect();
        if (across == up) {
            titles_.push_back({rect, columnName(data, columns[up]), ranges[up].text()});
            continue;
        }
        Cell& cell = cells_.emplace_back(Cell{columns[across], columns[up], rect});
        for (const Row& row : sample) {
            if (const Vec2 place{row.values[cell.across], row.values[cell.up]};
                !std::isnan(place.x) && !std::isnan(place.y)) {
                const QPointF offset(ranges[across].shareOf(place.x) * rect.width(),
                                     -ranges[up].shareOf(place.y) * rect.height());
                cell.markers.push_back({rect.bottomLeft() + offset, labels.of(row), row.heldOut});
            }
        }
    }
}

void PairsFigure::paint(QPainter& painter) const {
    const double unit = theme_.scale;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Cell& cell : cells_) {
        const bool onPlot =
            shown_.across == Encoder::Input{cell.across} && shown_.up == Encoder::Input{cell.up};
        painter.setPen(onPlot ? QPen(theme_.ink, 2 * unit) : QPen(theme_.border, unit));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(cell.rect.translated(0.5, 0.5));
        paintMarkers(painter, cell.markers, radius_, theme_);
    }
    QTextOption wrapped(Qt::AlignHCenter | Qt::AlignBottom);
    wrapped.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    for (const Title& title : titles_) {
        const QRectF inner = title.rect.adjusted(3 * unit, 0, -3 * unit, 0);
        const double middle = inner.center().y() + 4 * unit;
        painter.setFont(theme_.font(13, QFont::DemiBold));
        painter.setPen(theme_.ink);
        painter.drawText(
            QRectF(inner.topLeft(), QPointF(inner.right(), middle)),
            painter.fontMetrics().elidedText(title.name, Qt::ElideRight, qRound(1.8 * inner.width())),
            wrapped);
        painter.setFont(theme_.font(12));
        painter.setPen(theme_.softInk);
        painter.drawText(QRectF(QPointF(inner.left(), middle + 2 * unit), inner.bottomRight()), title.range,
                         QTextOption(Qt::AlignHCenter | Qt::AlignTop));
    }
    legend_->paint(painter);
    painter.restore();
}

const PairsFigure::Cell* PairsFigure::cellAt(QPointF position) const {
    const auto found =
        std::ranges::find_if(cells_, [&](const Cell& cell) { return cell.rect.contains(position); });
    return found == cells_.end() ? nullptr : &*found;
}

bool hasPairs(const Dataset& data) {
    return !data.plotsTarget() && pairCandidates(data).size() > 2;
}

FigureMaker pairsFigure() {
    using Key = std::tuple<Dataset, QSizeF, Theme>;
    return [last = std::make_shared<LastAnswer<Key, std::shared_ptr<const Figure>>>()](
               const Showing& showing, const Page& page, const std::stop_token& /*stop*/) {
        const Dataset& data = showing.frame->scene.data;
        return last->to({data, page.size, page.theme},
                        [&] { return std::make_shared<PairsFigure>(data, page); });
    };
}

} // namespace halfplane
