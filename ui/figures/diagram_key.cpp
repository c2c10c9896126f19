#include "ui/figures/diagram_key.h"

#include "ui/explain/number_text.h"
#include "ui/figures/heat_map.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace halfplane {
namespace {

/// The largest weight, cut to one digit.
double sampleWeight(const NetworkDiagram& diagram) {
    double largest = 0;
    for (const NetworkDiagram::Layer& layer : diagram.layers) {
        for (const NetworkDiagram::Edge& edge : layer.edges) {
            largest = std::max(largest, std::abs(edge.weight));
        }
    }
    if (!std::isnormal(largest)) {
        return diagram.fullWeight;
    }
    const double power = std::pow(10, std::floor(std::log10(largest)));
    return std::floor(largest / power) * power;
}

} // namespace

DiagramKey::DiagramKey(const NetworkDiagram& diagram, double thinning, const QRectF& room, const Theme& theme)
    : theme_(theme), room_(room) {
    addText(tr("weight"), 7);
    const double strong = sampleWeight(diagram);
    for (const double weight : {strong, strong / 5, -strong}) {
        const QRectF place = take(18 * theme.scale, 4);
        samples_.push_back({.edge = {.weight = weight},
                            .ends = {place.left(), place.center().y(), place.right(), place.center().y()},
                            .curved = true,
                            .strength = std::abs(weight) / diagram.fullWeight,
                            .thinning = thinning});
        addText((weight > 0 ? "+" : "") + numberText(weight, 2), weight > 0 ? 9 : 20);
    }
    knob_ = take(9 * theme.scale, 5);
    addText(diagram.knobName, 20);
    if (!diagram.shades.empty()) {
        addText(tr("unit's value: low"), 4);
        ramp_ = take(40 * theme.scale, 4);
        addText(tr("high"), 0);
        constexpr int steps = 33;
        shades_ = QImage(steps, 1, QImage::Format_RGB32);
        for (int step = 0; step < steps; ++step) {
            shades_.setPixelColor(step, 0, heatColour(2.0 * step / (steps - 1) - 1, diagram.shades, theme));
        }
    }
}

QRectF DiagramKey::take(double width, double gapAfter) {
    const QRectF place(width_, -4.5 * theme_.scale, width, 9 * theme_.scale);
    width_ += width + gapAfter * theme_.scale;
    return place;
}

void DiagramKey::addText(const QString& text, double gapAfter) {
    const FormulaBox box(words(text), 11.5 * theme_.scale);
    texts_.emplace_back(box, QPointF(take(box.width(), gapAfter).left(), -box.height() / 2));
}

void DiagramKey::paint(QPainter& painter) const {
    const double zoom = std::min(1.0, room_.width() / width_);
    painter.save();
    painter.translate(room_.center().x() - zoom * width_ / 2, room_.center().y());
    painter.scale(zoom, zoom);
    for (const DiagramWire& sample : samples_) {
        sample.paint(painter, theme_);
    }
    painter.setPen(QPen(theme_.softInk, 0.8 * theme_.scale));
    painter.setBrush(theme_.tint(theme_.positive(), 0.7));
    painter.drawEllipse(knob_);
    if (!shades_.isNull()) {
        painter.drawImage(ramp_, shades_);
        painter.setPen(QPen(theme_.border, 0.8 * theme_.scale));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(ramp_);
    }
    for (const auto& [box, at] : texts_) {
        box.paint(painter, at, theme_.softInk);
    }
    painter.restore();
}

} // namespace halfplane
