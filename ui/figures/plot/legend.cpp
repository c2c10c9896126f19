#include "ui/figures/plot/legend.h"

#include "ui/figures/plot/overlay_painter.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>

namespace halfplane {
namespace {

// In pixels, before the theme's scale.
constexpr double textSize = 13;
constexpr double rowHeight = 19;
constexpr double padding = 6;
constexpr double inset = 7;

double sampleWidth(const std::variant<Marker, Stroke, Mark>& sample) {
    return std::holds_alternative<Marker>(sample) ? 19 : 29;
}

} // namespace

Legend::Legend(const Dataset& data, const std::vector<Overlay::LegendEntry>& entries,
               std::span<const Marker> markers, const QRectF& area, const Theme& theme)
    : theme_(theme) {
    addClassRows(data, area.width() / 3);
    const std::size_t classRows = rows_.size();
    for (const Overlay::LegendEntry& entry : entries) {
        const auto widen = [](const auto& sample) { return decltype(Row::sample)(sample); };
        rows_.push_back({std::visit(widen, entry.sample), FormulaBox(entry.text, textSize * theme.scale)});
    }
    if (rows_.empty()) {
        return;
    }

    // Of a few shapes and the four corners, the first that covers the fewest points.
    const int count = static_cast<int>(rows_.size());
    const double gap = inset * theme.scale;
    const QRectF room = area.adjusted(gap, gap, -gap, -gap);
    double least = std::numeric_limits<double>::infinity();
    int bestRows = 0;
    for (const int rows :
         {count <= 4 ? count : (count + 1) / 2, count, (count + 2) / 3, (count + 3) / 4, 1}) {
        const QSizeF size = arrange(rows, classRows);
        if (size.width() > room.width() || size.height() > room.height()) {
            continue;
        }
        const double right = room.right() - size.width();
        const double bottom = room.bottom() - size.height();
        for (const QPointF corner : {QPointF(right, room.top()), room.topLeft(), QPointF(right, bottom),
                                     QPointF(room.left(), bottom)}) {
            const QRectF rect(corner.toPoint(), size.toSize());
            if (const double covered = least > 0 ? markersUnder(rect, markers, gap) : 0; covered < least) {
                least = covered;
                bestRows = rows;
                rect_ = rect;
            }
        }
    }
    if (bestRows > 0) {
        arrange(bestRows, classRows);
    }
}

void Legend::addClassRows(const Dataset& data, double room) {
    std::array<bool, maxClasses> used{};
    bool someHeldOut = false;
    for (const Point& point : data.points) {
        used[point.label] = true;
        someHeldOut = someHeldOut || point.heldOut;
    }
    const QFontMetricsF metrics(theme_.font(textSize));
    const auto add = [&](const Marker& marker, const QString& text) {
        rows_.push_back({marker, FormulaBox(words(metrics.elidedText(text, Qt::ElideRight, room)),
                                            textSize * theme_.scale)});
    };
    for (const int label : data.labelsInListOrder()) {
        if (used[label]) {
            add({{}, label}, data.classTitle(label));
        }
    }
    if (someHeldOut) {
        add({{}, std::get<Marker>(rows_.front().sample).label, true}, tr("held out"));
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

void Legend::paint(QPainter& painter) const {
    if (rect_.isEmpty()) {
        return;
    }
    const double unit = theme_.scale;
    painter.setPen(QPen(theme_.border, unit));
    painter.setBrush(withAlpha(theme_.paper, 0.88));
    painter.drawRoundedRect(rect_.translated(0.5, 0.5), 4 * unit, 4 * unit);
    for (const Row& row : rows_) {
        const double width = sampleWidth(row.sample) * unit;
        painter.save();
        painter.translate(rect_.topLeft() + row.place + QPointF(width / 2 - 2 * unit, 0));
        if (const auto* marker = std::get_if<Marker>(&row.sample)) {
            paintMarker(painter, {}, marker->label, 5 * unit, theme_, marker->hollow);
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
