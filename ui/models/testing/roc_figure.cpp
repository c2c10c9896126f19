#include "ui/models/testing/roc_figure.h"

#include "ui/explain/number_text.h"
#include "ui/models/frame_display.h"
#include "ui/models/registry.h"
#include "ui/report/judgement.h"

#include <QFontMetricsF>
#include <QPainter>

#include <QLocale>
#include <algorithm>
#include <numeric>

namespace halfplane {
namespace {

// In pixels, before the theme's scale.
constexpr double headHeight = 28;
constexpr double lineHeight = 16;
constexpr double leftMargin = 42;
constexpr double rightMargin = 10;
constexpr double axisHeight = 38;

constexpr int oneLine = Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip;

} // namespace

RocFigure::RocFigure(const Showing& showing, const Page& page) : size_(page.size), theme_(page.theme) {
    const Frame& frame = *showing.frame;
    if (!frame.model) {
        return;
    }
    curve_ = rocOf(frame, Part::HeldOut);
    const Part part = curve_ ? Part::HeldOut : Part::Training;
    if (!curve_) {
        curve_ = rocOf(frame, part);
    }
    if (!curve_) {
        return;
    }
    const DecisionRule rule = shownRule(showing);
    ownLevel_ = frame.rule.level;
    level_ = rule.level;
    title_ = part == Part::HeldOut ? tr("Held-out points") : tr("Training points");

    const Confusion counts = confusionOf(frame, part, labelsGivenBy(rule, frame));
    const int negative = frame.problem->labels[0];
    const int positive = frame.problem->labels[1];
    const auto reading = [&](const QString& text, int label) {
        return text.arg(
            percentText(static_cast<double>(counts.count(label, positive)) / counts.countOf(label)),
            QLocale().toString(counts.count(label, positive)), QLocale().toString(counts.countOf(label)),
            frame.scene.data.classTitle(label));
    };
    readings_ = {
        tr("Where %1 ≥ %2, the answer is %3.")
            .arg(presenterOf(frame).explainer.outputSymbol(), numberText(level_), frame.classTitle(1)),
        reading(tr("True positives: %1 (%2 of %3 in %4)"), positive),
        reading(tr("False positives: %1 (%2 of %3 in %4)"), negative)};

    const double scale = theme_.scale;
    const double foot = axisHeight + lineHeight * static_cast<double>(readings_.size());
    const QRectF room = QRectF({}, size_).adjusted(leftMargin * scale, headHeight * scale,
                                                   -rightMargin * scale, -foot * scale);
    const double height = std::max(1.0, std::min(room.height(), room.width()));
    const double width = std::max(1.0, std::min(room.width(), std::max(height, 260 * scale)));
    square_ = {room.center().x() - width / 2, room.top(), width, height};
}

QPointF RocFigure::pixelOf(const RocPoint& point) const {
    return square_.bottomLeft() +
           QPointF(point.falsePositiveRate * square_.width(), -point.truePositiveRate * square_.height());
}

std::optional<double> RocFigure::thresholdNear(QPointF pixel) const {
    const std::vector<RocPoint>& points = curve_->points();
    const auto distance = [&](const RocPoint& point) { return QLineF(pixel, pixelOf(point)).length(); };
    return thresholdOf(std::ranges::min_element(points, {}, distance) - points.begin());
}

std::optional<double> RocFigure::thresholdBeyond(std::optional<double> threshold, int points) const {
    const std::ptrdiff_t from = &curve_->at(threshold.value_or(ownLevel_)) - curve_->points().data();
    return thresholdOf(std::clamp<std::ptrdiff_t>(from + points, 0, std::ssize(curve_->points()) - 1));
}

/// Halfway to the next output, so that the boundary passes between two points and not through one.
std::optional<double> RocFigure::thresholdOf(std::ptrdiff_t point) const {
    const std::vector<RocPoint>& points = curve_->points();
    if (&points[point] == &curve_->at(ownLevel_)) {
        return std::nullopt;
    }
    if (point + 1 == std::ssize(points)) {
        return points[point].threshold;
    }
    const double above = points[point].threshold;
    const double below = points[point + 1].threshold;
    const double least = std::nextafter(below, above);
    return std::isinf(above) ? least : std::max(least, std::midpoint(below, above));
}

void RocFigure::paint(QPainter& painter) const {
    painter.save();
    if (!curve_) {
        painter.setPen(theme_.softInk);
        painter.setFont(theme_.font(13));
        painter.drawText(
            QRectF({}, size_), Qt::AlignCenter | Qt::TextWordWrap,
            tr("A ROC curve needs a model of two classes, with a finite output for each point."));
        painter.restore();
        return;
    }
    const double scale = theme_.scale;
    // On a wide page the words stay with the curve.
    const double inset =
        std::max(0.0, std::min(square_.left() - leftMargin * scale, size_.width() / 2 - 200 * scale));
    QRectF line(inset, 0, size_.width() - 2 * inset, 20 * scale);
    painter.setPen(theme_.ink);
    painter.setFont(theme_.font(13, QFont::DemiBold));
    painter.drawText(line, oneLine, title_);
    // Only a perfect ranking may read as 1.
    const double area = curve_->area() < 1 ? std::min(curve_->area(), 0.999) : 1;
    painter.drawText(line, oneLine | Qt::AlignRight, tr("AUC %1").arg(area, 0, 'f', 3));

    painter.setFont(theme_.font(12));
    line.moveTop(square_.bottom() + axisHeight * scale);
    line.setHeight(lineHeight * scale);
    for (const QString& reading : readings_) {
        painter.drawText(line, oneLine,
                         QFontMetricsF(painter.font()).elidedText(reading, Qt::ElideRight, line.width()));
        line.translate(0, line.height());
    }
    paintAxes(painter);
    paintCurve(painter);
    painter.restore();
}

void RocFigure::paintAxes(QPainter& painter) const {
    const double scale = theme_.scale;
    const double line = lineHeight * scale;
    painter.setFont(theme_.font(12));
    for (const double rate : {0.0, 0.5, 1.0}) {
        const QPointF across = pixelOf({0, rate, 0});
        const QPointF up = pixelOf({0, 0, rate});
        painter.setPen(QPen(rate == 0.5 ? theme_.grid : theme_.border, scale));
        painter.drawLine(across, pixelOf({0, rate, 1}));
        painter.drawLine(up, pixelOf({0, 1, rate}));
        painter.setPen(theme_.softInk);
        painter.drawText(QRectF(across.x() - line, across.y() + 3 * scale, 2 * line, line),
                         oneLine | Qt::AlignHCenter, numberText(rate));
        painter.drawText(QRectF(up.x() - 2 * line - 6 * scale, up.y() - line / 2, 2 * line, line),
                         oneLine | Qt::AlignRight, numberText(rate));
    }
    painter.drawText(QRectF(square_.left(), square_.bottom() + line + scale, square_.width(), line),
                     oneLine | Qt::AlignHCenter, tr("False positive rate"));
    painter.save();
    painter.translate(square_.left() - leftMargin * scale, square_.bottom());
    painter.rotate(-90);
    painter.drawText(QRectF(0, 0, square_.height(), line), oneLine | Qt::AlignHCenter,
                     tr("True positive rate"));
    painter.restore();
}

void RocFigure::paintCurve(QPainter& painter) const {
    const double scale = theme_.scale;
    QPolygonF corners{square_.bottomLeft()};
    for (const RocPoint& point : curve_->points()) {
        if (const QPointF pixel = pixelOf(point); (pixel - corners.last()).manhattanLength() > 0.5) {
            corners << pixel;
        }
    }
    corners << square_.topRight();
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme_.positive(), 0.12));
    painter.drawPolygon(QPolygonF(corners) << square_.bottomRight());
    painter.setPen(QPen(theme_.tint(theme_.softInk, 0.6), scale, Qt::DashLine)); // what guessing gives
    painter.drawLine(square_.bottomLeft(), square_.topRight());
    painter.setPen(QPen(theme_.positive(), 2 * scale, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(corners);

    if (level_ != ownLevel_) {
        painter.setPen(QPen(theme_.softInk, 1.5 * scale));
        painter.setBrush(theme_.paper);
        painter.drawEllipse(pixelOf(curve_->at(ownLevel_)), 3.5 * scale, 3.5 * scale);
    }
    painter.setPen(QPen(theme_.paper, 1.5 * scale));
    painter.setBrush(theme_.ink);
    painter.drawEllipse(pixelOf(curve_->at(level_)), 6 * scale, 6 * scale);
}

} // namespace halfplane
