#include "ui/models/testing/fit_figure.h"

#include "ui/explain/number_text.h"
#include "ui/figures/ticks.h"
#include "ui/models/frame_display.h"
#include "ui/report/judgement.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace halfplane {
namespace {

// In pixels, before the theme's scale.
constexpr double lineHeight = 18;
constexpr double scoreWidth = 68;
constexpr double mostTableWidth = 380;
constexpr double rightMargin = 14;
constexpr double textSize = 12;

constexpr int oneLine = Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip;

} // namespace

FitFigure::FitFigure(const Frame& frame, const Page& page) : size_(page.size), theme_(page.theme) {
    if (!frame.model || !frame.fits()) {
        return;
    }
    target_ = frame.scene.data.targetName();
    for (const Part part : partsOf(frame)) {
        const FitScore& score = fitOf(frame, part);
        scores_.append({part == Part::HeldOut ? tr("Held-out points") : tr("Training points"),
                        numberText(score.rmse),
                        score.rSquared ? rSquaredText(*score.rSquared) : QStringLiteral("—")});
    }
    layOut(frame);
    const std::vector<double> targets = frame.scene.data.targets();
    for (const Part part : partsOf(frame)) {
        for (const int point : samplesOf(frame, part).points) {
            if (const double predicted = frame.fittedAt(point); predicted >= low_ && predicted <= high_) {
                markers_.push_back(
                    {pixelOf(targets[point], predicted), classlessLabel, part == Part::HeldOut});
                points_.push_back(point);
            }
        }
    }
}

void FitFigure::layOut(const Frame& frame) {
    std::tie(low_, high_) = frame.scene.data.targetRange();
    for (int point = 0; point < frame.scene.data.points.size(); ++point) {
        if (const double predicted = frame.fittedAt(point); std::abs(predicted) < 1e100) { // not diverged
            low_ = std::min(low_, predicted);
            high_ = std::max(high_, predicted);
        }
    }
    const double margin = 0.06 * (high_ - low_);
    low_ -= margin;
    high_ += margin;
    ticks_ = multiplesBetween(low_, high_, roundStep((high_ - low_) / 5));

    const QFontMetricsF metrics(theme_.font(textSize));
    for (const double tick : ticks_) {
        tickWidth_ = std::max(tickWidth_, metrics.horizontalAdvance(tickText(tick)));
    }
    const double scale = theme_.scale;
    const double line = lineHeight * scale;
    const QRectF room = QRectF({}, size_).adjusted(line + tickWidth_ + 6 * scale,
                                                   (static_cast<double>(scores_.size()) + 1.6) * line,
                                                   -rightMargin * scale, -2 * line - 2 * scale);
    const double height = std::max(1.0, std::min(room.height(), room.width()));
    const double width = std::max(1.0, std::min(room.width(), std::max(height, 260 * scale)));
    square_ = {room.center().x() - width / 2, room.top(), width, height};
}

QPointF FitFigure::pixelOf(double actual, double predicted) const {
    return square_.bottomLeft() +
           QPointF((actual - low_) * square_.width(), (low_ - predicted) * square_.height()) / (high_ - low_);
}

QString FitFigure::tickText(double value) const {
    return numberText(value, ticks_.size() < 2 ? 3 : digitsToTellApart(ticks_[0], ticks_[1]) + 1);
}

Subject FitFigure::subjectAt(QPointF position) const {
    const auto distance = [position](const Marker& marker) {
        return QLineF(position, marker.centre).length();
    };
    const auto nearest = std::ranges::min_element(markers_, {}, distance);
    return nearest != markers_.end() && distance(*nearest) < 8 * theme_.scale
               ? Subject::point(points_[nearest - markers_.begin()])
               : Subject{};
}

void FitFigure::paint(QPainter& painter) const {
    painter.save();
    if (scores_.isEmpty()) {
        painter.setPen(theme_.softInk);
        painter.setFont(theme_.font(13));
        painter.drawText(QRectF({}, size_), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Once there is a model, its predictions are set against the targets here."));
    } else {
        paintScores(painter);
        paintAxes(painter);
        paintMarkers(painter, markers_, 0.75 * markerRadius(std::ssize(markers_)) * theme_.scale, theme_);
    }
    painter.restore();
}

void FitFigure::paintScores(QPainter& painter) const {
    const double scale = theme_.scale;
    const double width = std::min(size_.width(), mostTableWidth * scale);
    QRectF line(std::clamp(square_.center().x() - width / 2, 0.0, size_.width() - width), 0, width,
                lineHeight * scale);
    const auto paintNumbers = [&](const QString& rmse, const QString& rSquared) {
        painter.drawText(line.adjusted(0, 0, -scoreWidth * scale, 0), oneLine | Qt::AlignRight, rmse);
        painter.drawText(line, oneLine | Qt::AlignRight, rSquared);
        line.translate(0, line.height());
    };
    painter.setFont(theme_.font(textSize));
    painter.setPen(theme_.softInk);
    paintNumbers(QStringLiteral("RMSE"), QStringLiteral("R²"));
    for (qsizetype row = 0; row < scores_.size(); ++row) {
        paintMarker(painter, {line.left() + 6 * scale, line.center().y()}, classlessLabel, 4 * scale, theme_,
                    row > 0);
        painter.setPen(theme_.ink);
        painter.setFont(theme_.font(13, QFont::DemiBold));
        painter.drawText(line.adjusted(15 * scale, 0, 0, 0), oneLine, scores_[row][0]);
        painter.setFont(theme_.font(13));
        paintNumbers(scores_[row][1], scores_[row][2]);
    }
}

void FitFigure::paintAxes(QPainter& painter) const {
    const double scale = theme_.scale;
    const double line = lineHeight * scale;
    painter.setFont(theme_.font(textSize));
    QRectF lastLabel;
    for (const double tick : ticks_) {
        const QPointF across = pixelOf(tick, low_);
        const QPointF up = pixelOf(low_, tick);
        painter.setPen(QPen(theme_.grid, scale));
        painter.drawLine(across, pixelOf(tick, high_));
        painter.drawLine(up, pixelOf(high_, tick));
        painter.setPen(theme_.softInk);
        painter.drawText(QRectF(up.x() - tickWidth_ - 5 * scale, up.y() - line / 2, tickWidth_, line),
                         oneLine | Qt::AlignRight, tickText(tick));
        const double width = tickWidth_ + 6 * scale;
        if (const QRectF label(across.x() - width / 2, across.y() + 2 * scale, width, line);
            !label.intersects(lastLabel)) {
            painter.drawText(label, oneLine | Qt::AlignHCenter, tickText(tick));
            lastLabel = label;
        }
    }
    const auto paintTitle = [&](const QRectF& room, const QString& title) {
        painter.drawText(
            room, oneLine | Qt::AlignHCenter,
            QFontMetricsF(painter.font()).elidedText(title.arg(target_), Qt::ElideRight, room.width()));
    };
    paintTitle({square_.left(), square_.bottom() + line, square_.width(), line}, tr("Actual %1"));
    painter.save();
    painter.translate(square_.left() - line - tickWidth_ - 6 * scale, square_.bottom());
    painter.rotate(-90);
    paintTitle({0, 0, square_.height(), line}, tr("Predicted %1"));
    painter.restore();

    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme_.border, scale));
    painter.drawRect(square_);
    painter.setPen(QPen(theme_.softInk, scale, Qt::DashLine)); // where a prediction is exact
    painter.drawLine(square_.bottomLeft(), square_.topRight());
}

} // namespace halfplane
