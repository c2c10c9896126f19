#include "ui/models/testing/map_figure.h"

#include "ui/explain/number_text.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>
#include <numbers>
#include <numeric>

namespace halfplane {
namespace {

// In pixels, before the theme's scale.
constexpr double titleHeight = 22;
constexpr double lineHeight = 17;
constexpr double symbolWidth = 14;
constexpr double keyWidth = 50;
constexpr double tickSize = 11;

void paintStar(QPainter& painter, QPointF centre, const Theme& theme) {
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner) {
        const double angle = corner * std::numbers::pi / 5;
        star << centre +
                    (corner % 2 == 0 ? 6.5 : 2.9) * theme.scale * QPointF(std::sin(angle), -std::cos(angle));
    }
    painter.setPen(QPen(theme.ink, theme.scale));
    painter.setBrush(theme.paper);
    painter.drawPolygon(star);
}

void paintRing(QPainter& painter, QPointF centre, double radius, const Theme& theme) {
    painter.setBrush(Qt::NoBrush);
    for (const auto& [colour, width] : {std::pair(theme.paper, 3.6), std::pair(theme.ink, 1.7)}) {
        painter.setPen(QPen(colour, width * theme.scale));
        painter.drawEllipse(centre, radius * theme.scale, radius * theme.scale);
    }
}

void paintCross(QPainter& painter, QPointF centre, const Theme& theme) {
    painter.setPen(QPen(theme.warning, 1.3 * theme.scale));
    for (const double slope : {-1, 1}) {
        const QPointF arm = 3 * theme.scale * QPointF(1, slope);
        painter.drawLine(centre - arm, centre + arm);
    }
}

double widestTick(const OptionGrid::Axis& axis, const Theme& theme) {
    const QFontMetricsF metrics(theme.font(tickSize));
    double widest = 0;
    for (const double value : axis.values) {
        widest = std::max(widest, metrics.horizontalAdvance(numberText(value)));
    }
    return widest;
}

} // namespace

MapFigure::MapFigure(AccuracyMap map, FramePtr frame, const Page& page, std::optional<int> pointed)
    : map_(std::move(map)), frame_(std::move(frame)), size_(page.size), theme_(page.theme),
      pointed_(pointed) {
    const OptionGrid& grid = map_.grid();
    const double scale = theme_.scale;
    const double left = grid.up ? widestTick(*grid.up, theme_) + (symbolWidth + 5) * scale : 0;
    const double width = std::max(1.0, size_.width() - left - keyWidth * scale);
    const double room = std::max(1.0, size_.height() - (titleHeight + 5 * lineHeight) * scale);
    cells_ = {left, titleHeight * scale, width, std::min(room, grid.up ? 1.6 * width : 64 * scale)};

    if (const std::optional<int> best = map_.mostAccurateCell()) {
        highest_ = std::max(0.0, map_.valueOf(*best));
        lowest_ = std::max(0.0, highest_ - 0.05); // so that one point's difference does not look like a cliff
        for (int cell = 0; cell < map_.scored();
             ++cell) { // R² has no floor, but all below 0 is equally useless
            lowest_ =
                map_.scores()[cell].converged() ? std::clamp(map_.valueOf(cell), 0.0, lowest_) : lowest_;
        }
    }
}

void MapFigure::paint(QPainter& painter) const {
    painter.save();
    painter.setFont(theme_.font(13));
    painter.setPen(theme_.softInk);
    if (map_.possible()) {
        painter.setFont(theme_.font(12, QFont::DemiBold));
        painter.setPen(theme_.ink);
        painter.drawText(QRectF({}, size_), Qt::AlignLeft | Qt::AlignTop, map_.title());
        paintCells(painter);
        paintAxes(painter);
        paintKey(painter);
        paintLegend(painter);
    } else {
        painter.drawText(QRectF({}, size_), Qt::AlignCenter | Qt::TextWordWrap, caption());
    }
    painter.restore();
}

QRectF MapFigure::cellRect(int cell) const {
    const int column = cell / map_.grid().rows();
    const int row = cell % map_.grid().rows();
    const QSizeF size = cellSize();
    return {cells_.bottomLeft() + QPointF(column * size.width(), -(row + 1) * size.height()), size};
}

std::optional<int> MapFigure::cellAt(QPointF position) const {
    for (int cell = 0; map_.possible() && cell < map_.grid().size(); ++cell) {
        if (cellRect(cell).contains(position)) {
            return cell;
        }
    }
    return std::nullopt;
}

std::optional<QPointF> MapFigure::present() const {
    const OptionGrid& grid = map_.grid();
    const auto placeOn = [this](const OptionGrid::Axis& axis) {
        return axis.placeOf(std::get<double>(frame_->options.at(axis.key)));
    };
    const std::optional<double> column = placeOn(grid.across);
    const std::optional<double> row = grid.up ? placeOn(*grid.up) : 0;
    if (!column || !row || !std::ranges::includes(frame_->options, grid.fixed)) {
        return std::nullopt;
    }
    return cellRect(0).center() + QPointF(*column * cellSize().width(), -*row * cellSize().height());
}

QString MapFigure::caption() const {
    if (!map_.possible()) {
        return map_.obstacle(*frame_);
    }
    if (pointed_) {
        return map_.reading(*pointed_);
    }
    if (const std::optional<int> best = map_.bestCell()) {
        return (map_.hasWorkLeft() ? tr("Best so far is %1") : tr("Best is %1")).arg(map_.reading(*best));
    }
    if (map_.mostAccurateCell()) {
        return map_.fits() ? tr("No cell does better than always predicting the mean.")
                           : tr("No cell does better than always naming the majority class.");
    }
    return map_.scored() > 0 ? tr("No cell has converged.")
                             : tr("Each fold of the training points is tested in turn, by a model that "
                                  "learnt from the others.");
}

QSizeF MapFigure::cellSize() const {
    return {cells_.width() / map_.grid().columns(), cells_.height() / map_.grid().rows()};
}

QColor MapFigure::colourOf(double accuracy) const {
    // The cube spends most of the colours on the best cells, between which one has to choose.
    const double share = highest_ > lowest_ ? std::max(0.0, accuracy - lowest_) / (highest_ - lowest_) : 0;
    return theme_.tint(theme_.positive(), 0.14 + 0.86 * std::pow(share, 3));
}

void MapFigure::paintCells(QPainter& painter) const {
    const double gap = 0.5 * theme_.scale;
    for (int cell = 0; cell < map_.grid().size(); ++cell) {
        const bool scored = cell < map_.scored();
        const bool converged = scored && map_.scores()[cell].converged();
        painter.fillRect(cellRect(cell).adjusted(gap, gap, -gap, -gap),
                         converged ? colourOf(map_.valueOf(cell)) : theme_.tint(theme_.ink, 0.05));
        if (scored && !converged) {
            paintCross(painter, cellRect(cell).center(), theme_);
        } else if (converged) {
            paintAccuracy(painter, cell);
        }
    }
    if (pointed_) {
        painter.setPen(QPen(theme_.ink, 1.5 * theme_.scale));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(cellRect(*pointed_));
    }
    if (const std::optional<QPointF> centre = present()) {
        paintRing(painter, *centre, 7, theme_);
    }
    if (const std::optional<int> best = map_.bestCell()) {
        paintStar(painter, cellRect(*best).center(), theme_);
    }
}

/// Where a cell has room for it under the marks, since a slide cannot be pointed at.
void MapFigure::paintAccuracy(QPainter& painter, int cell) const {
    const QRectF rect = cellRect(cell);
    if (rect.width() < 26 * theme_.scale || rect.height() < 32 * theme_.scale) {
        return;
    }
    const double accuracy = map_.valueOf(cell);
    const QString rSquared =
        accuracy < 0 ? QStringLiteral("< 0") : QString::number(std::min(accuracy, 0.99), 'f', 2);
    const auto contrast = [ground = qGray(colourOf(accuracy).rgb())](const QColor& colour) {
        return std::abs(qGray(colour.rgb()) - ground);
    };
    painter.setFont(theme_.font(9.5));
    painter.setPen(std::ranges::max({theme_.ink, theme_.paper}, {}, contrast));
    painter.drawText(rect, Qt::AlignHCenter | Qt::AlignBottom,
                     map_.fits() ? rSquared : percentText(accuracy).chopped(1));
}

void MapFigure::paintAxes(QPainter& painter) const {
    const OptionGrid& grid = map_.grid();
    const double scale = theme_.scale;
    const double line = lineHeight * scale;
    const auto strideFor = [](double needed, double room) {
        return static_cast<int>(std::ceil(needed / room));
    };
    painter.setFont(theme_.font(tickSize));
    painter.setPen(theme_.softInk);
    const int columnStride = strideFor(widestTick(grid.across, theme_) + 2 * scale, cellSize().width());
    for (int column = grid.columns() - 1; column >= 0; column -= columnStride) {
        const QRectF cell = cellRect(column * grid.rows());
        painter.drawText(QRectF(cell.bottomLeft(), QSizeF(cell.width(), line)),
                         Qt::AlignCenter | Qt::TextDontClip, numberText(grid.across.values[column]));
    }
    for (int row = 0; grid.up && row < grid.rows(); row += strideFor(tickSize * scale, cellSize().height())) {
        painter.drawText(QRectF(0, cellRect(row).top(), cells_.left() - 5 * scale, cellSize().height()),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                         numberText(grid.up->values[row]));
    }
    QFont symbol = theme_.font(13);
    symbol.setItalic(true);
    painter.setFont(symbol);
    painter.setPen(theme_.ink);
    painter.drawText(QRectF(cells_.left(), cells_.bottom() + 0.85 * line, cells_.width(), line),
                     Qt::AlignCenter, grid.across.symbol);
    if (grid.up) {
        painter.drawText(QRectF(0, cells_.top(), symbolWidth * scale, cells_.height()), Qt::AlignCenter,
                         grid.up->symbol);
    }
}

void MapFigure::paintKey(QPainter& painter) const {
    if (!map_.mostAccurateCell()) {
        return;
    }
    const double scale = theme_.scale;
    const QRectF bar(cells_.right() + 6 * scale, cells_.top(), 7 * scale, cells_.height());
    constexpr int stops = 16;
    QLinearGradient gradient(bar.bottomLeft(), bar.topLeft());
    for (int stop = 0; stop <= stops; ++stop) {
        const double share = static_cast<double>(stop) / stops;
        gradient.setColorAt(share, colourOf(std::lerp(lowest_, highest_, share)));
    }
    painter.fillRect(bar, gradient);

    const QRectF labels(bar.topRight() + QPointF(3 * scale, 0), QSizeF(keyWidth * scale, bar.height()));
    painter.setFont(theme_.font(tickSize));
    painter.setPen(theme_.softInk);
    painter.drawText(labels, Qt::AlignTop, map_.textOf(highest_));
    painter.drawText(labels, Qt::AlignVCenter, map_.textOf(std::midpoint(lowest_, highest_)));
    painter.drawText(labels, Qt::AlignBottom, map_.textOf(lowest_));
}

void MapFigure::paintLegend(QPainter& painter) const {
    const double scale = theme_.scale;
    const double line = lineHeight * scale;
    QPointF mark(7 * scale, cells_.bottom() + 2.3 * line);
    painter.setFont(theme_.font(12));
    const auto label = [&](const QString& text) {
        const double width = QFontMetricsF(painter.font()).horizontalAdvance(text);
        painter.setPen(theme_.softInk);
        painter.drawText(QRectF(mark.x() + 11 * scale, mark.y() - line / 2, width, line),
                         Qt::AlignVCenter | Qt::TextDontClip, text);
        mark.rx() += width + 30 * scale;
    };
    paintRing(painter, mark, 5, theme_);
    label(present() ? tr("now") : tr("now: off the map"));
    if (map_.bestCell()) {
        paintStar(painter, mark, theme_);
        label(tr("best"));
    }
    if (!std::ranges::all_of(map_.scores(), &ValidationScore::converged)) {
        paintCross(painter, mark, theme_);
        label(tr("not converged"));
    }
    painter.setPen(theme_.ink);
    painter.drawText(QRectF(QPointF(0, mark.y() + 0.7 * line), QPointF(size_.width(), size_.height())),
                     Qt::TextWordWrap, caption());
}

} // namespace halfplane
