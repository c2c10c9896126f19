#include "ui/models/testing/confusion_figure.h"

#include "ui/explain/number_text.h"
#include "ui/figures/markers.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>

namespace halfplane {
namespace {

// In pixels, before the theme's scale.
constexpr double markerWidth = 15;
constexpr double noteHeight = 18;
constexpr double gapBetween = 6;

constexpr int oneLine = Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip;

} // namespace

ConfusionFigure::ConfusionFigure(const Frame& frame, const Page& page)
    : data_(frame.scene.data), size_(page.size), theme_(page.theme), labels_(data_.labelsInListOrder()) {
    if (!frame.model) {
        return;
    }
    const std::vector<int> labels = data_.labels();
    const std::vector<bool> heldOut = data_.heldOut();
    matrices_.push_back({tr("Training points"), {labels, frame.predicted, heldOut, false}});
    if (frame.problem->heldOut.size() > 0) {
        matrices_.push_back({tr("Held-out points"), {labels, frame.predicted, heldOut, true}, true});
    }
    std::erase_if(labels_, [this](int label) {
        return matrices_.front().counts.countOf(label) + matrices_.back().counts.countOf(label) == 0;
    });

    const double scale = theme_.scale;
    const auto classes = static_cast<double>(labels_.size());
    const double room =
        (size_.height() - noteHeight * scale) / static_cast<double>(matrices_.size()) - gapBetween * scale;
    headHeight_ = std::clamp(room / (classes + 2), 15 * scale, 24 * scale);
    cell_.setHeight(std::clamp((room - 2 * headHeight_) / classes, 1.0, size_.width() / (classes + 0.5)));
    const QFontMetricsF metrics(tableFont());
    for (const int label : labels_) {
        namesWidth_ = std::max(namesWidth_, metrics.horizontalAdvance(data_.classTitle(label)));
    }
    namesWidth_ =
        std::min(namesWidth_ + (markerWidth + 8) * scale, size_.width() * (classes > 5 ? 0.25 : 0.33));
    cell_.setWidth((size_.width() - namesWidth_) / classes);
}

void ConfusionFigure::paint(QPainter& painter) const {
    painter.save();
    painter.setPen(theme_.softInk);
    if (matrices_.empty()) {
        painter.setFont(theme_.font(13));
        painter.drawText(QRectF({}, size_), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Once there is a model, its right and wrong answers are counted here."));
    } else {
        painter.setFont(theme_.font(12));
        painter.drawText(QRectF({}, size_), tr("Rows are true classes; columns are predictions."));
        painter.translate(0, noteHeight * theme_.scale);
    }
    for (const Matrix& matrix : matrices_) {
        painter.translate(0, gapBetween * theme_.scale);
        paintMatrix(painter, matrix);
        painter.translate(0, 2 * headHeight_ + static_cast<double>(labels_.size()) * cell_.height());
    }
    painter.restore();
}

void ConfusionFigure::paintMatrix(QPainter& painter, const Matrix& matrix) const {
    const Confusion& counts = matrix.counts;
    const QRectF head(0, 0, size_.width(), headHeight_);
    painter.setPen(theme_.ink);
    painter.setFont(theme_.font(13, QFont::DemiBold));
    painter.drawText(head, oneLine, matrix.title);
    painter.setFont(theme_.font(12));
    painter.drawText(head, oneLine | Qt::AlignRight,
                     tr("%L1 of %L2 right · %3")
                         .arg(counts.right())
                         .arg(counts.total())
                         .arg(percentText(static_cast<double>(counts.right()) / counts.total())));

    const auto left = [this](int column) { return namesWidth_ + column * cell_.width(); };
    for (int row = 0; row < std::ssize(labels_); ++row) {
        const double top = 2 * headHeight_ + row * cell_.height();
        paintClass(painter, {left(row), headHeight_, cell_.width(), headHeight_}, labels_[row], false, true);
        paintClass(painter, {0, top, namesWidth_, cell_.height()}, labels_[row], matrix.heldOut, false);
        for (int column = 0; column < std::ssize(labels_); ++column) {
            paintCount(painter, {QPointF(left(column), top), cell_}, counts, labels_[row], labels_[column]);
        }
    }
}

/// A marker and a name. Over a narrow column the marker stands alone, since the rows say what it means.
void ConfusionFigure::paintClass(QPainter& painter, const QRectF& room, int label, bool hollow,
                                 bool centred) const {
    const double scale = theme_.scale;
    const double marker = markerWidth * scale;
    const QFontMetricsF metrics(tableFont());
    const QString name =
        centred && room.width() < 60 * scale
            ? QString()
            : metrics.elidedText(data_.classTitle(label), Qt::ElideRight, room.width() - marker - 3 * scale);
    const double left =
        centred ? room.center().x() - (marker + metrics.horizontalAdvance(name)) / 2 : room.left();
    paintMarker(painter, {left + marker / 2, room.center().y()}, label, 4 * scale, theme_, hollow);
    painter.setFont(tableFont());
    painter.setPen(theme_.ink);
    painter.drawText(QRectF(QPointF(left + marker, room.top()), room.bottomRight()), oneLine, name);
}

/// The shade grows with the cell's share of its row, so a small class's mistakes show as much as a large
/// one's.
void ConfusionFigure::paintCount(QPainter& painter, const QRectF& cell, const Confusion& counts, int actual,
                                 int predicted) const {
    const int count = counts.count(actual, predicted);
    const bool right = actual == predicted;
    const QColor fill = count == 0
                            ? theme_.tint(theme_.ink, 0.04)
                            : theme_.tint(right ? theme_.softInk : theme_.warning,
                                          0.12 + (right ? 0.16 : 0.4) * count / counts.countOf(actual));
    const double gap = std::min(theme_.scale, cell.height() / 24);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(cell.adjusted(gap, gap, -gap, -gap), 3 * gap, 3 * gap);

    const QString text = QString::number(count);
    QFont font = tableFont(right ? QFont::DemiBold : QFont::Normal);
    if (const double excess = QFontMetricsF(font).horizontalAdvance(text) / cell.width(); excess > 1) {
        font.setPixelSize(std::max(1, static_cast<int>(font.pixelSize() / excess)));
    }
    painter.setFont(font);
    painter.setPen(count == 0 ? theme_.tint(theme_.ink, 0.45) : theme_.ink);
    painter.drawText(cell, oneLine | Qt::AlignHCenter, text);
}

QFont ConfusionFigure::tableFont(QFont::Weight weight) const {
    return theme_.font(std::clamp(0.8 * cell_.height() / theme_.scale, 9.0, 13.0), weight);
}

} // namespace halfplane
