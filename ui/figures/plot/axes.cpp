#include "ui/figures/plot/axes.h"

#include "ui/explain/number_text.h"
#include "ui/explain/typesetting/formula_box.h"
#include "ui/explain/typesetting/type_box.h"
#include "ui/figures/ticks.h"

#include <QFontMetricsF>
#include <QPainter>

#include "ui/figures/column_name.h"
#include <algorithm>

namespace halfplane {
namespace {

/// The ticks of one axis. Where their labels would be long, they show (value − offset) / 10^exponent, and the
/// axis's title says so.
class Axis {
public:
    Axis(double low, double high, double step) : ticks_(multiplesBetween(low, high, step)), step_(step) {
        if (std::max(std::abs(low), std::abs(high)) > 2000 * step) {
            const double coarse = std::pow(10.0, std::floor(std::log10(step)) + 2);
            offset_ = coarse * std::round((low + high) / 2 / coarse);
        }
        if (step < 0.001 || std::max(std::abs(low - offset_), std::abs(high - offset_)) >= 1e5) {
            exponent_ = static_cast<int>(std::floor(std::log10(step) + 1e-9));
        }
    }

    const std::vector<double>& ticks() const { return ticks_; }

    QString label(double tick) const {
        const double multiple = std::round((tick - offset_) / step_);
        return numberText(multiple * step_ / std::pow(10.0, exponent_), 6);
    }

    Formula title(Formula name) const {
        if (offset_ != 0) {
            const Formula size = words(numberText(std::abs(offset_), 15));
            name = tex(offset_ > 0 ? u"#1 - #2" : u"#1 + #2", {name, size});
        }
        if (exponent_ != 0) {
            name = tex(QString("#1 \\quad (\\times 10^{%1})").arg(exponent_), {name});
        }
        return name;
    }

private:
    std::vector<double> ticks_;
    double step_;
    double offset_ = 0;
    int exponent_ = 0;
};

std::pair<Axis, Axis> axesOf(const Viewport& viewport, const Theme& theme) {
    const Extent shown = viewport.extentOf(viewport.area());
    const Vec2 step = gridStep(viewport, theme);
    return {{shown.low.x, shown.high.x, step.x}, {shown.low.y, shown.high.y, step.y}};
}

/// A hairline is crisp only through the middle of a pixel.
double crisp(double coordinate) {
    return std::floor(coordinate) + 0.5;
}

FormulaBox titleBox(const Axis& axis, const Dataset& data, int which, double room, const Theme& theme) {
    const int input = data.axisInputs.at(which);
    const QString name = input == Slice::noInput
                             ? data.axisName(which)
                             : inputCaption(data, data.encoder().inputs().at(input), input);
    const QString symbol = input == Slice::noInput ? QString("y") : QString("x_{%1}").arg(input + 1);
    const QString fitted = QFontMetricsF(theme.font(14)).elidedText(name, Qt::ElideRight, 0.8 * room);
    return {axis.title(name.isEmpty() ? tex(symbol) : words(fitted)),
            (name.isEmpty() ? 16 : 14) * theme.scale};
}

} // namespace

QMarginsF axisMargins(const Theme& theme) {
    return QMarginsF(62, 2, 14, 44) * theme.scale;
}

Viewport plotViewport(const Page& page, const Plane& plane, const View& view) {
    QRect area = QRectF({}, page.size).marginsRemoved(axisMargins(page.theme)).toRect();
    area.setSize(area.size().expandedTo({8, 8}));
    return {area, view.extent.value_or(plane.home), plane.scaling};
}

Viewport plotViewport(const Page& page, const Scene& scene, const View& view) {
    return plotViewport(page, Plane{.scaling = scene.axisScaling(), .home = scene.home}, view);
}

Vec2 gridStep(const Viewport& viewport, const Theme& theme) {
    // A small pane has its ticks closer, since one alone would tell no scale.
    const double shortSide = std::min(viewport.area().width(), viewport.area().height());
    const double least =
        std::clamp(shortSide / 5, 44 * theme.scale, 64 * theme.scale) / viewport.pixelsPerUnit();
    const Vec2 deviation = viewport.scaling().deviation;
    return {roundStep(least * deviation.x), roundStep(least * deviation.y)};
}

void paintGrid(QPainter& painter, const Viewport& viewport, const Theme& theme) {
    const QRectF& area = viewport.area();
    const auto [across, up] = axesOf(viewport, theme);
    const int width = std::max(1, qRound(theme.scale));
    const auto middle = [width](double coordinate) { return std::floor(coordinate) + width / 2.0; };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false); // whole pixels are crisp, and many times faster
    painter.setPen(QPen(theme.grid, width, Qt::SolidLine, Qt::FlatCap));
    for (const double tick : across.ticks()) {
        const double x = middle(viewport.dataToDevice({tick, 0}).x());
        painter.drawLine(QLineF(x, area.top(), x, area.bottom()));
    }
    for (const double tick : up.ticks()) {
        const double y = middle(viewport.dataToDevice({0, tick}).y());
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
    }
    painter.restore();
}

void paintAxes(QPainter& painter, const Viewport& viewport, const Dataset& data,
               const std::optional<std::array<Formula, 2>>& titles, const Theme& theme) {
    const QRectF& area = viewport.area();
    const double unit = theme.scale;
    painter.setPen(QPen(theme.border, unit));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(area.adjusted(-unit / 2, -unit / 2, unit / 2, unit / 2));

    const auto [across, up] = axesOf(viewport, theme);
    painter.setPen(QPen(theme.softInk, unit));
    for (const double tick : across.ticks()) {
        const double x = crisp(viewport.dataToDevice({tick, 0}).x());
        const TypeBox label = TypeBox::ofWords(across.label(tick), 12 * unit);
        const double half = label.width / 2;
        painter.drawLine(QLineF(x, area.bottom() + unit, x, area.bottom() + 4 * unit));
        label.paint(painter, {std::min(x, area.right() + 13 * unit - half) - half, area.bottom() + 18 * unit},
                    theme.softInk);
    }
    const FormulaBox xTitle = titles ? FormulaBox(across.title((*titles)[0]), 14 * unit)
                                     : titleBox(across, data, 0, area.width(), theme);
    xTitle.paint(painter,
                 {area.center().x() - xTitle.width() / 2, area.bottom() + 32 * unit - xTitle.height() / 2},
                 theme.ink);
    if (data.axisInputs[1] == Slice::noInput && !data.target) {
        return;
    }

    painter.setPen(QPen(theme.softInk, unit));
    for (const double tick : up.ticks()) {
        const double y = crisp(viewport.dataToDevice({0, tick}).y());
        const TypeBox label = TypeBox::ofWords(up.label(tick), 12 * unit);
        painter.drawLine(QLineF(area.left() - 4 * unit, y, area.left() - unit, y));
        label.paint(painter,
                    {area.left() - 7 * unit - label.width, std::max(y + 4 * unit, area.top() + 9 * unit)},
                    theme.softInk);
    }

    const FormulaBox yTitle =
        titles ? FormulaBox(up.title((*titles)[1]), 14 * unit) : titleBox(up, data, 1, area.height(), theme);
    painter.save();
    painter.translate(area.left() - 51 * unit, area.center().y());
    if (yTitle.width() > 22 * unit) {
        painter.rotate(-90);
    }
    yTitle.paint(painter, {-yTitle.width() / 2, -yTitle.height() / 2}, theme.ink);
    painter.restore();
}

} // namespace halfplane
