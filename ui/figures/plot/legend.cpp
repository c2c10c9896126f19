#include "ui/figures/plot/legend.h"

#include "ui/figures/plot/overlay_painter.h"

#include <QFontMetricsF>
#include <QPainter>

#include "ui/explain/number_text.h"
#include <algorithm>

namespace halfplane {
namespace {

// In pixels, before the theme's scale.
constexpr double textSize = 13;
constexpr double rowHeight = 19;
constexpr double padding = 6;
constexpr double inset = 7;
constexpr double keyWidth = 72;

/// Of a plot's area. A larger legend hides too much of the model, even where there are no points.
constexpr double largestShare = 1.0 / 6;

} // namespace

Legend::Legend(const Dataset& data, const Entries& entries, double width, const Theme& theme)
    : theme_(theme) {
    addPointRows(data, width / 3);
    for (const Overlay::LegendEntry& entry : entries) {
        const auto widen = [](const auto& sample) { return Sample(sample); };
        rows_.push_back({std::visit(widen, entry.sample),
                         FormulaBox(entry.text, textSize * theme.scale),
                         {},
                         entry.text.toText()});
    }
}

Legend Legend::inCorner(const Dataset& data, const Entries& entries, std::span<const Marker> markers,
                        std::span<const Marker> lesser, const QRectF& area, const Theme& theme) {
    Legend legend(data, entries, area.width(), theme);
    if (legend.rows_.empty()) {
        return legend;
    }

    // Of a few shapes and the four corners, the first that covers least.
    const int count = static_cast<int>(legend.rows_.size());
    const std::size_t pointRows = legend.rows_.size() - entries.size();
    const double gap = inset * theme.scale;
    const QRectF room = area.adjusted(gap, gap, -gap, -gap);
    using Cover = std::pair<double, double>;
    Cover least{std::numeric_limits<double>::infinity(), 0};
    int bestRows = 0;
    for (const int rows :
         {count <= 4 ? count : (count + 1) / 2, count, (count + 2) / 3, (count + 3) / 4, 1}) {
        const QSizeF size = legend.arrange(rows, pointRows);
        if (least == Cover() || size.width() > room.width() || size.height() > room.height()) {
            continue;
        }
        const double right = room.right() - size.width();
        const double bottom = room.bottom() - size.height();
        for (const QPointF corner : {QPointF(right, room.top()), room.topLeft(), QPointF(right, bottom),
                                     QPointF(room.left(), bottom)}) {
            const QRectF rect(corner.toPoint(), size.toSize());
            if (const Cover covered{markersUnder(rect, markers, gap), markersUnder(rect, lesser, gap)};
                covered < least) {
                least = covered;
                bestRows = rows;
                legend.rect_ = rect;
            }
        }
    }
    if (bestRows > 0) {
        legend.arrange(bestRows, pointRows);
    }
    legend.framed_ = true;
    legend.inTheWay_ = least.first > 0 || legend.rect_.width() * legend.rect_.height() >
                                              largestShare * area.width() * area.height();
    return legend;
}

Legend Legend::inStrip(const Dataset& data, const Entries& entries, const QRectF& strip, Theme theme) {
    for (const double smallest = theme.scale / 2;; theme.scale *= 0.92) {
        Legend legend(data, entries, strip.width(), theme);
        legend.rect_ = {strip.topLeft(), legend.flow(strip.width())};
        if (legend.rect_.height() <= strip.height() || theme.scale < smallest) {
            return legend;
        }
    }
}

void Legend::addPointRows(const Dataset& data, double room) {
    std::array<bool, maxClasses> used{};
    bool someHeldOut = false;
    for (const halfplane::Row& point : data.points) {
        used[point.label] = true;
        someHeldOut = someHeldOut || point.heldOut;
    }
    const QFontMetricsF metrics(theme_.font(textSize));
    const auto add = [&](const Marker& marker, const QString& text) {
        rows_.push_back({marker, FormulaBox(words(metrics.elidedText(text, Qt::ElideRight, room)),
                                            textSize * theme_.scale)});
    };
    if (data.target && !data.plotsTarget() && !data.points.isEmpty()) {
        const auto [low, high] = data.targetRange();
        const int digits = digitsToTellApart(low, high);
        const QString name = metrics.elidedText(data.targetName(), Qt::ElideRight, room);
        const double size = textSize * theme_.scale;
        rows_.push_back({Key{FormulaBox(words(tr("%1: %2").arg(name, numberText(low, digits))), size)},
                         FormulaBox(words(numberText(high, digits)), size)});
    }
    for (const int label : data.labelsInListOrder()) {
        if (used[label] && !data.target) {
            add({{}, label}, data.classTitle(label));
        }
    }
    if (someHeldOut) {
        const int ofAFit = data.plotsTarget() ? classlessLabel : valueLabel(0.5);
        add({{}, data.target ? ofAFit : std::get<Marker>(rows_.front().sample).label, true}, tr("held out"));
        rows_.back().term = tr("held out");
    }
}

/// Before the theme's scale.
double Legend::sampleWidth(const Sample& sample) const {
    if (const auto* key = std::get_if<Key>(&sample)) {
        return key->least.width() / theme_.scale + keyWidth + 10;
    }
    if (const auto* stroke = std::get_if<Stroke>(&sample); stroke && !stroke->colour.isValid()) {
        return 0;
    }
    return std::holds_alternative<Marker>(sample) ? 19 : 29;
}

/// About the painter's origin.
void Legend::paintKey(QPainter& painter, const Key& key, double width) const {
    const double unit = theme_.scale;
    const double left = 2 * unit - width / 2;
    key.least.paint(painter, {left, 4.5 * unit - key.least.ascent()}, theme_.ink);
    const QRectF bar(left + key.least.width() + 5 * unit, -5 * unit, keyWidth * unit, 10 * unit);
    for (int shade = 0; shade < valueShades; ++shade) { // each to the end, which leaves no seams
        painter.fillRect(bar.adjusted(bar.width() * shade / valueShades, 0, 0, 0),
                         theme_.valueColour(shade / (valueShades - 1.0)));
    }
}

QSizeF Legend::arrange(int rowsPerColumn, std::size_t breakAt) {
    // The overlay's entries start a column of their own when that takes no more columns.
    const auto columns = [&](std::size_t count) { return (count + rowsPerColumn - 1) / rowsPerColumn; };
    const bool mayBreak = columns(breakAt) + columns(rows_.size() - breakAt) == columns(rows_.size());
    const double unit = theme_.scale;
    double left = padding * unit;
    double right = left;
    int row = 0;
    int tallest = 0;
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        if (row == rowsPerColumn || (index == breakAt && mayBreak && row > 0)) {
            row = 0;
            left = right + 10 * unit;
        }
        Row& entry = rows_[index];
        entry.place = {left, (padding - 2 + (row + 0.5) * rowHeight) * unit};
        right = std::max(right, left + sampleWidth(entry.sample) * unit + entry.text.width());
        tallest = std::max(tallest, ++row);
    }
    return {right + (padding + 2) * unit, (2 * padding - 4 + tallest * rowHeight) * unit};
}

QSizeF Legend::flow(double width) {
    const double unit = theme_.scale;
    QSizeF size(0, 0);
    double left = 0;
    for (Row& entry : rows_) {
        const double own = sampleWidth(entry.sample) * unit + entry.text.width();
        if (size.height() == 0 || left + own > width) {
            left = 0;
            size.rheight() += rowHeight * unit;
        }
        entry.place = {left, size.height() - rowHeight * unit / 2};
        size.setWidth(std::max(size.width(), left + own));
        left += own + 12 * unit;
    }
    return size;
}

QString Legend::termAt(QPointF position) const {
    const double unit = theme_.scale;
    const auto found = std::ranges::find_if(rows_, [&](const Row& row) {
        const QSizeF size(sampleWidth(row.sample) * unit + row.text.width(), rowHeight * unit);
        return QRectF(rect_.topLeft() + row.place - QPointF(0, size.height() / 2), size).contains(position);
    });
    return found == rows_.end() || rect_.isEmpty() ? QString() : found->term;
}

void Legend::paint(QPainter& painter) const {
    if (rect_.isEmpty()) {
        return;
    }
    const double unit = theme_.scale;
    if (framed_) {
        painter.setPen(QPen(theme_.border, unit));
        painter.setBrush(withAlpha(theme_.paper, 0.88));
        painter.drawRoundedRect(rect_.translated(0.5, 0.5), 4 * unit, 4 * unit);
    }
    for (const Row& row : rows_) {
        const double width = sampleWidth(row.sample) * unit;
        painter.save();
        painter.translate(rect_.topLeft() + row.place + QPointF(width / 2 - 2 * unit, 0));
        if (const auto* marker = std::get_if<Marker>(&row.sample)) {
            paintMarker(painter, {}, marker->label, 5 * unit, theme_, marker->hollow);
        } else if (const auto* key = std::get_if<Key>(&row.sample)) {
            paintKey(painter, *key, width);
        } else if (const auto* stroke = std::get_if<Stroke>(&row.sample)) {
            painter.setPen(penOf(*stroke, theme_));
            painter.drawLine(QLineF(-11 * unit, 0, 11 * unit, 0));
        } else {
            const Mark mark = std::get<Mark>(row.sample);
            const double shrink = mark == Mark::Chosen ? 0.5 : 0.72;
            painter.scale(shrink, shrink);
            paintMark(painter, mark, 5 * unit, theme_);
        }
        painter.restore();
        row.text.paint(painter, rect_.topLeft() + row.place + QPointF(width, 4.5 * unit - row.text.ascent()),
                       theme_.ink);
    }
}

} // namespace halfplane
