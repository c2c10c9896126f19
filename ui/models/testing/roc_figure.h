#pragma once

#include "core/training/roc.h"
#include "ui/figures/figure.h"

#include <QCoreApplication>
#include <QRectF>

namespace halfplane {

/// The ROC curve of the model on show, with a dot at the view's threshold. It is that of the held-out points
/// if they have both classes, and otherwise that of the training points.
class RocFigure : public Figure {
public:
    RocFigure(const Showing& showing, const Page& page);

    void paint(QPainter& painter) const override;

    /// Empty without a model of two classes.
    const std::optional<Roc>& curve() const { return curve_; }
    /// Whose curve it is.
    const QString& title() const { return title_; }
    /// The threshold, and what comes of it in each class.
    const QStringList& readings() const { return readings_; }
    QPointF pixelOf(const RocPoint& point) const;

    // These need a curve. A threshold is one for View::threshold, so it is empty for the model's own.

    /// That of the curve's point nearest to a pixel.
    std::optional<double> thresholdNear(QPointF pixel) const;
    /// The one that lies so many of the curve's points further from (0, 0).
    std::optional<double> thresholdBeyond(std::optional<double> threshold, int points) const;

private:
    std::optional<double> thresholdOf(std::ptrdiff_t point) const;
    void paintAxes(QPainter& painter) const;
    void paintCurve(QPainter& painter) const;

    QSizeF size_;
    Theme theme_;
    std::optional<Roc> curve_;
    double ownLevel_ = 0;
    double level_ = 0;
    QString title_;
    QStringList readings_;
    QRectF square_; ///< From (0, 0) to (1, 1), as far as the page lets it be square.

    Q_DECLARE_TR_FUNCTIONS(RocFigure)
};

} // namespace halfplane
