#include "ui/models/network/activation_graph.h"

#include "ui/explain/number_text.h"
#include "ui/figures/clipping.h"
#include "ui/figures/theme.h"
#include "ui/figures/ticks.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace halfplane {
namespace {

class ActivationGraph {
public:
    ActivationGraph(Activation f, const std::vector<Pass::Unit>& units, const QRectF& area,
                    const Theme& theme)
        : f_(f), units_(units), theme_(theme), area_(area),
          plot_(area.adjusted(6 * theme.scale, 6 * theme.scale, -6 * theme.scale, -15 * theme.scale)),
          reach_(f == Activation::Sigmoid ? 5 : 2) {
        for (const Pass::Unit& unit : units) {
            reach_ = std::abs(unit.net) > reach_ ? roundStep(std::abs(unit.net)) : reach_;
        }
        low_ = f == Activation::Tanh ? -1 : 0;
        high_ = f == Activation::Relu ? reach_ : 1;
    }

    void paint(QPainter& painter) const {
        painter.setRenderHint(QPainter::Antialiasing);
        paintAxes(painter);
        constexpr int pieces = 120;
        QPolygonF curve;
        for (int k = 0; k <= pieces; ++k) {
            const double net = reach_ * (2.0 * k / pieces - 1);
            curve << placeOf(net, bp::unitAt(f_, net).value);
        }
        painter.setPen(QPen(theme_.ink, 1.5 * theme_.scale));
        painter.drawPolyline(curve);
        for (const Pass::Unit& unit : units_) {
            paintUnit(painter, unit);
        }
    }

private:
    QPointF placeOf(double net, double value) const {
        return {plot_.center().x() + plot_.width() * net / (2 * reach_),
                plot_.bottom() - plot_.height() * (value - low_) / (high_ - low_)};
    }

    void paintAxes(QPainter& painter) const {
        painter.setPen(QPen(theme_.border, theme_.scale));
        painter.drawLine(placeOf(-reach_, 0), placeOf(reach_, 0));
        painter.drawLine(placeOf(0, low_), placeOf(0, high_));
        painter.setFont(theme_.font(10));
        painter.setPen(theme_.softInk);
        painter.drawText(area_, Qt::AlignLeft | Qt::AlignBottom, numberText(-reach_));
        painter.drawText(area_, Qt::AlignHCenter | Qt::AlignBottom, numberText(0));
        painter.drawText(area_, Qt::AlignRight | Qt::AlignBottom, numberText(reach_));
        const QRectF leftHalf(area_.topLeft(),
                              QPointF(plot_.center().x() - 3 * theme_.scale, area_.bottom()));
        painter.drawText(leftHalf, Qt::AlignRight | Qt::AlignTop, numberText(high_));
    }

    void paintUnit(QPainter& painter, const Pass::Unit& unit) const {
        const QPointF dot = placeOf(unit.net, unit.value);
        const double run = reach_ / 3;
        const QLineF tangent(placeOf(unit.net - run, unit.value - run * unit.slope),
                             placeOf(unit.net + run, unit.value + run * unit.slope));
        painter.setPen(QPen(theme_.accent, theme_.scale, Qt::DotLine));
        painter.drawLine(placeOf(unit.net, 0), dot);
        painter.setPen(QPen(theme_.accent, theme_.scale));
        if (const std::optional<QLineF> inside = clipSegment(tangent, plot_.adjusted(-2, -2, 2, 2))) {
            painter.drawLine(*inside);
        }
        painter.setBrush(theme_.accent);
        painter.drawEllipse(dot, 3 * theme_.scale, 3 * theme_.scale);
    }

    Activation f_;
    const std::vector<Pass::Unit>& units_;
    const Theme& theme_;
    QRectF area_;
    QRectF plot_;
    double reach_; ///< The net input runs from −reach to reach.
    double low_ = 0;
    double high_ = 1;
};

} // namespace

Diagram activationGraph(Activation f, std::vector<Pass::Unit> units) {
    return {{132, 72},
            [f, shown = std::move(units)](QPainter& painter, const QRectF& area, const Theme& theme) {
                ActivationGraph(f, shown, area, theme).paint(painter);
            }};
}

} // namespace halfplane
