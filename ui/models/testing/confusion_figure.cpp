#include "ui/models/testing/confusion_figure.h"

#include "ui/explain/number_text.h"
#include "ui/figures/markers.h"
#include "ui/models/frame_display.h"
#include "ui/report/judgement.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>

namespace halfplane {
namespace {

// In pixels, before the theme's scale.
constexpr double markerWidth = 15;
constexpr double narrowMarkerWidth = 11;
constexpr double noteHeight = 18;
constexpr double gapBetween = 6;
constexpr double gapBeside = 28;
constexpr double rightGap = 3; ///< Keeps the numbers off a scroll bar.
constexpr double leastLine = 15;
constexpr double leastWidth = 300;

constexpr int linesAround =
    4; ///< A matrix's title, its columns' classes, their precision and the balanced accuracy.
constexpr std::size_t mostWideColumns = 5;

constexpr int oneLine = Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip;

QString shareText(std::optional<double> share) {
    return share ? percentText(*share) : QStringLiteral("—");
}

/// Centred, and in smaller type if the cell is too narrow.
void paintFitted(QPainter& painter, const QRectF& cell, const QString& text, QFont font) {
    if (const double excess = QFontMetricsF(font).horizontalAdvance(text) / (0.85 * cell.width());
        excess > 1) {
        font.setPixelSize(std::max(1, static_cast<int>(font.pixelSize() / excess)));
    }
    painter.setFont(font);
    painter.drawText(cell, oneLine | Qt::AlignHCenter, text);
}

} // namespace

ConfusionFigure::ConfusionFigure(const Showing& showing, const Page& page)
    : data_(showing.frame->scene.data), size_(page.size), theme_(page.theme),
      labels_(data_.labelsInListOrder()) {
    const Frame& frame = *showing.frame;
    if (!frame.model || !frame.namesClasses()) {
        return;
    }
    const DecisionRule rule = shownRule(showing);
    const std::vector<int> predicted = labelsGivenBy(rule, frame);
    matrices_.push_back({tr("Training points"), confusionOf(frame, Part::Training, predicted)});
    if (frame.problem->heldOut.size() > 0) {
        matrices_.push_back({tr("Held-out points"), confusionOf(frame, Part::HeldOut, predicted), true});
    }
    std::erase_if(labels_, [this](int label) {
        return matrices_.front().counts.countOf(label) + matrices_.back().counts.countOf(label) == 0;
    });
    note_ = rule == frame.rule
                ? tr("Rows are true classes; columns are predictions.")
                : tr("Rows are true classes; columns are predictions at %1.").arg(numberText(rule.level));
    layOut();
}

void ConfusionFigure::layOut() {
    const double scale = theme_.scale;
    const auto classes = static_cast<double>(labels_.size());
    const auto count = static_cast<double>(matrices_.size());
    const double least = (gapBetween + linesAround * leastLine + classes * leastLine) * scale;
    const double height = size_.height() - noteHeight * scale;
    const double half = (size_.width() - gapBeside * scale) / 2;
    const bool beside = count > 1 && count * least > height && half > leastWidth * scale;
    const double stacked = beside ? 1 : count;
    leastHeight_ = noteHeight * scale + stacked * least;
    width_ = (beside ? half : size_.width()) - rightGap * scale;

    const double room = height / stacked - gapBetween * scale;
    headHeight_ = std::clamp(room / (classes + linesAround), leastLine * scale, 24 * scale);
    const double tallest = std::max(headHeight_, width_ / (classes + 4));
    cell_.setHeight(std::clamp((room - linesAround * headHeight_) / classes, 1.0, tallest));
    stride_ = beside ? QPointF(half + gapBeside * scale, 0)
                     : QPointF(0, gapBetween * scale + linesAround * headHeight_ + classes * cell_.height());

    const QFontMetricsF metrics(tableFont());
    for (const int label : labels_) {
        namesWidth_ = std::max(namesWidth_, metrics.horizontalAdvance(data_.classTitle(label)));
    }
    namesWidth_ = std::min(namesWidth_ + (markerWidth + 8) * scale, width_ * (classes > 5 ? 0.25 : 0.33));
    namesWidth_ = std::max(namesWidth_, metrics.horizontalAdvance(precisionTitle()) + 2 * scale);
    recallWidth_ =
        std::max(metrics.horizontalAdvance(tr("Recall")), metrics.horizontalAdvance("99.9%")) + 8 * scale;
    cell_.setWidth((width_ - namesWidth_ - recallWidth_) / classes);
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
        painter.drawText(QRectF({}, size_), note_);
        painter.translate(0, (noteHeight + gapBetween) * theme_.scale);
    }
    for (const Matrix& matrix : matrices_) {
        paintMatrix(painter, matrix);
        painter.translate(stride_);
    }
    painter.restore();
}

void ConfusionFigure::paintMatrix(QPainter& painter, const Matrix& matrix) const {
    const Confusion& counts = matrix.counts;
    const QRectF head(0, 0, width_, headHeight_);
    const int classes = static_cast<int>(labels_.size());
    const auto left = [this](int column) { return namesWidth_ + column * cell_.width(); };
    const auto top = [this](int row) { return 2 * headHeight_ + row * cell_.height(); };

    painter.setPen(theme_.ink);
    painter.setFont(theme_.font(13, QFont::DemiBold));
    painter.drawText(head, oneLine, matrix.title);
    painter.setFont(theme_.font(12));
    painter.drawText(head, oneLine | Qt::AlignRight,
                     tr("%L1 of %L2 right · %3")
                         .arg(counts.right())
                         .arg(counts.total())
                         .arg(percentText(static_cast<double>(counts.right()) / counts.total())));
    painter.drawText(head.translated(0, top(classes) + headHeight_), oneLine | Qt::AlignRight,
                     tr("Balanced accuracy (mean recall): %1").arg(shareText(counts.balancedAccuracy())));
    painter.setPen(theme_.softInk);
    painter.setFont(tableFont());
    painter.drawText(head.translated(0, headHeight_), oneLine | Qt::AlignRight, tr("Recall"));
    painter.drawText(head.translated(0, top(classes)), oneLine, precisionTitle());

    for (int row = 0; row < classes; ++row) {
        const int label = labels_[row];
        paintClass(painter, {left(row), headHeight_, cell_.width(), headHeight_}, label, false, true);
        paintClass(painter, {0, top(row), namesWidth_, cell_.height()}, label, matrix.heldOut, false);
        for (int column = 0; column < classes; ++column) {
            paintCount(painter, {QPointF(left(column), top(row)), cell_}, counts, label, labels_[column]);
        }
        painter.setPen(theme_.softInk);
        painter.setFont(tableFont());
        painter.drawText(QRectF(0, top(row), width_, cell_.height()), oneLine | Qt::AlignRight,
                         shareText(counts.recall(label)));
        paintFitted(painter, {left(row), top(classes), cell_.width(), headHeight_},
                    precisionText(counts.precision(label)), tableFont());
    }
}

QString ConfusionFigure::precisionTitle() const {
    return labels_.size() > mostWideColumns ? tr("Precision %") : tr("Precision");
}

/// Under narrow columns it is a whole number, which is 0 or 100 only if that is exact.
QString ConfusionFigure::precisionText(std::optional<double> share) const {
    if (!share || labels_.size() <= mostWideColumns) {
        return shareText(share);
    }
    return QString::number(std::clamp(qRound(100 * *share), *share > 0 ? 1 : 0, *share < 1 ? 99 : 100));
}

/// A marker and a name. Over a narrow column a long name is left out, since the rows say what the marker
/// means.
void ConfusionFigure::paintClass(QPainter& painter, const QRectF& room, int label, bool hollow,
                                 bool centred) const {
    const double scale = theme_.scale;
    const bool narrow = centred && room.width() < 60 * scale;
    const double marker = (narrow ? narrowMarkerWidth : markerWidth) * scale;
    const QFontMetricsF metrics(tableFont());
    const double space = room.width() - marker - (centred ? 0 : 3 * scale);
    QString name = metrics.elidedText(data_.classTitle(label), Qt::ElideRight, space);
    if (narrow) {
        const QString& bare = data_.classNames[label];
        name = metrics.horizontalAdvance(bare) <= space ? bare : QString();
    }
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

    painter.setPen(count == 0 ? theme_.tint(theme_.ink, 0.45) : theme_.ink);
    paintFitted(painter, cell, QString::number(count), tableFont(right ? QFont::DemiBold : QFont::Normal));
}

QFont ConfusionFigure::tableFont(QFont::Weight weight) const {
    return theme_.font(std::clamp(0.8 * cell_.height() / theme_.scale, 9.0, 13.0), weight);
}

} // namespace halfplane
