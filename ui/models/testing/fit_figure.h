#pragma once

#include "ui/figures/figure.h"
#include "ui/figures/markers.h"

#include <QCoreApplication>

namespace halfplane {

/// How well the fit on show does: its RMSE and R² for the training and the held-out points, and each point's
/// prediction against its target.
class FitFigure : public Figure {
public:
    FitFigure(const Frame& frame, const Page& page);

    void paint(QPainter& painter) const override;
    Subject subjectAt(QPointF position) const override;

    /// A title, the RMSE and R², for the training points and any held-out ones. None without a fitted model.
    const QList<QStringList>& scores() const { return scores_; }
    /// Both are in the target's own units, on one scale, so that right answers lie on the diagonal.
    QPointF pixelOf(double actual, double predicted) const;

private:
    void layOut(const Frame& frame);
    void paintScores(QPainter& painter) const;
    void paintAxes(QPainter& painter) const;
    QString tickText(double value) const;

    QSizeF size_;
    Theme theme_;
    QString target_;
    QList<QStringList> scores_;
    double low_ = 0;
    double high_ = 1;
    std::vector<double> ticks_;
    double tickWidth_ = 0;
    QRectF square_;
    std::vector<Marker> markers_;
    std::vector<int> points_; ///< For each marker.

    Q_DECLARE_TR_FUNCTIONS(FitFigure)
};

} // namespace halfplane
