#include "ui/models/losses/losses_figure.h"

#include "ui/explain/number_text.h"
#include "ui/explain/prose_text.h"
#include "ui/figures/plot/axes.h"
#include "ui/figures/plot/overlay_painter.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <set>

namespace halfplane {
namespace {

constexpr double dotRadius = 4;

/// It holds every mistake, and grows by doubling, so that it keeps still for most of a run. The right half is
/// never the smaller, since the key stands there.
Extent extentFor(const std::vector<double>& margins) {
    double left = 2;
    double right = 2;
    for (const double z : margins) {
        while (-z > left) {
            left *= 2;
        }
        while (z > right && right < 8) {
            right *= 2;
        }
    }
    const double top = 1.15 * (1 + left);
    return {{-1.04 * left, -0.05 * top}, {std::max(right, 1.5 * left), top}};
}

std::optional<double> marginOf(Subject subject, const PointMargins& points) {
    const bool isPoint = subject.kind == Subject::Kind::Point && subject.index >= 0 &&
                         subject.index < std::ssize(points.margins);
    return isPoint && !std::isnan(points.margins[subject.index])
               ? std::optional(points.margins[subject.index])
               : std::nullopt;
}

} // namespace

LossesFigure::LossesFigure(const PointMargins& points, const Showing& showing, const Page& page)
    : Sheet(page), own_(points.loss), extent_(extentFor(points.margins)) {
    addWords(points, showing);
    QRectF area = room().marginsRemoved(axisMargins(theme())).toRect();
    area.setSize(area.size().expandedTo({8, 8}));
    const Vec2 size = extent_.high - extent_.low;
    viewport_ = {area, extent_, {{}, {size.x / area.width(), size.y / area.height()}}};

    using enum MarginLoss;
    for (const MarginLoss loss : {ZeroOne, Hinge, Exponential, Logistic, Perceptron}) {
        if (loss != own_) {
            addCurve(loss);
        }
    }
    addCurve(own_);
    addPoints(points, showing);
}

Formula LossesFigure::nameOf(MarginLoss loss) {
    switch (loss) {
    case MarginLoss::ZeroOne:
        return words(tr("0/1 loss"));
    case MarginLoss::Hinge:
        return words(tr("hinge %1"), {tex(u"\\max(0, 1 - z)")});
    case MarginLoss::Exponential:
        return words(tr("exponential %1"), {tex(u"e^{-z}")});
    case MarginLoss::Logistic:
        return words(tr("logistic %1"), {tex(u"\\log_2(1 + e^{-z})")});
    case MarginLoss::Perceptron:
        return words(tr("perceptron %1"), {tex(u"\\max(0, -z)")});
    default:
        return words(tr("squared error %1"), {tex(u"E_k")});
    }
}

void LossesFigure::addWords(const PointMargins& points, const Showing& showing) {
    const Subject subject = marginOf(showing.hovered, points) ? showing.hovered : showing.view.selected;
    const std::optional<double> z = marginOf(subject, points);
    addParagraph(
        words(z ? tr("Point %1 has y f(x) = %2, and so the loss %3.")
                      .arg(QString::number(subject.index + 1), numberText(*z), numberText(lossAt(own_, *z)))
                : tr("The training points' losses add up to %1.").arg(numberText(points.trainingTotal))),
        Qt::TopEdge, theme().ink);

    QStringList remarks{points.remark};
    if (std::ranges::any_of(points.margins, [this](double margin) { return margin > extent_.high.x; })) {
        remarks << tr("Points further right stand at the edge.");
    }
    addParagraph(words(sentences(remarks)), Qt::BottomEdge, theme().softInk, 11.5);
}

void LossesFigure::addCurve(MarginLoss loss) {
    // In the order of MarginLoss, and in none of the colours of the first two classes.
    const std::array<Stroke, 5> others{{{theme().softInk, 1.3},
                                        {theme().classes[2], 1.4, Qt::DashLine},
                                        {theme().classes[3], 1.6, Qt::DotLine},
                                        {theme().classes[6], 1.4, Qt::DashDotLine},
                                        {theme().classes[5], 1.2, Qt::DashDotDotLine}}};
    const Stroke stroke = loss == own_ ? Stroke{theme().ink, 2.4} : others.at(static_cast<std::size_t>(loss));

    // The jump and the corners are among the places, so that they stay sharp.
    constexpr int pieces = 200;
    std::vector places{-1e-12, 0.0, 1.0};
    for (int piece = 0; piece <= pieces; ++piece) {
        places.push_back(std::lerp(extent_.low.x, extent_.high.x, 1.0 * piece / pieces));
    }
    std::ranges::sort(places);
    Overlay::Path& path = curves_.overlay.paths.emplace_back(Overlay::Path{{}, stroke});
    for (const double z : places) {
        path.corners.push_back(
            viewport_.scaling().toModel({z, std::min(lossAt(loss, z), 10 * extent_.high.y)}));
    }

    const QPointF end = viewport_.area().topRight() +
                        QPointF(-scaled(6), scaled(11 + 16.0 * static_cast<double>(keys_.size())));
    keys_.push_back({{end - QPointF(scaled(22), 0), end}, stroke});
    addLabel(nameOf(loss), end - QPointF(scaled(27), 0), Qt::AlignRight,
             loss == own_ ? theme().ink : theme().softInk);
}

QPointF LossesFigure::pixelOf(double margin) const {
    return viewport_.dataToDevice({std::min(margin, extent_.high.x), lossAt(own_, margin)});
}

void LossesFigure::addPoints(const PointMargins& points, const Showing& showing) {
    const QList<Row>& rows = showing.frame->scene.data.points;
    const auto markerOf = [&](int point) {
        return Marker{pixelOf(points.margins[point]), rows[point].label, rows[point].heldOut};
    };
    std::set<std::tuple<int, int, bool>> taken; // a marker that would hide its twin is left out
    for (int point = 0; point < rows.size(); ++point) {
        if (std::isnan(points.margins[point])) {
            continue;
        }
        if (const Marker marker = markerOf(point);
            taken.emplace(qRound(marker.centre.x()), marker.label, marker.hollow).second) {
            markers_.push_back(marker);
            markedPoints_.push_back(point);
        }
    }
    for (const Subject subject : {showing.view.selected, showing.hovered}) {
        if (marginOf(subject, points)) {
            lit_.push_back(markerOf(subject.index));
        }
    }
}

Subject LossesFigure::subjectAt(QPointF position) const {
    const auto distance = [position](const Marker& marker) {
        return QLineF(marker.centre, position).length();
    };
    const auto nearest = std::ranges::min_element(markers_, {}, distance);
    return nearest != markers_.end() && distance(*nearest) <= scaled(8)
               ? Subject::point(markedPoints_[nearest - markers_.begin()])
               : Subject();
}

void LossesFigure::draw(QPainter& painter) const {
    paintGrid(painter, viewport_, theme());
    paintAxes(painter, viewport_, {}, std::array{tex(u"z = y f(\\mathbf{x})"), words(tr("loss"))}, theme());
    paintCurvesOf(painter, curves_, viewport_, theme());
    for (const Key& key : keys_) {
        painter.setPen(penOf(key.stroke, theme()));
        painter.drawLine(key.sample);
    }
    paintMarkers(painter, markers_, scaled(dotRadius), theme());
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().lit);
    for (const Marker& marker : lit_) {
        painter.drawEllipse(marker.centre, scaled(11), scaled(11));
    }
    paintMarkers(painter, lit_, scaled(dotRadius + 1), theme());
}

} // namespace halfplane
