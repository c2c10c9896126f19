#pragma once

#include "core/training/confusion.h"
#include "ui/figures/figure.h"

#include <QCoreApplication>
#include <QRectF>

namespace halfplane {

/// The confusion matrices of the model on show: one of the training points, and one of any held-out points.
/// Each has its classes' recall and precision at its edges. They follow the view's threshold.
class ConfusionFigure : public Figure {
public:
    struct Matrix {
        QString title;
        Confusion counts;
        bool heldOut = false;
    };

    ConfusionFigure(const Showing& showing, const Page& page);

    void paint(QPainter& painter) const override;

    /// None without a model.
    const std::vector<Matrix>& matrices() const { return matrices_; }
    /// Of a page as wide as this one, on which every number can be read.
    double leastHeight() const { return leastHeight_; }

private:
    void layOut();
    void paintMatrix(QPainter& painter, const Matrix& matrix) const;
    void paintClass(QPainter& painter, const QRectF& room, int label, bool hollow, bool centred) const;
    void paintCount(QPainter& painter, const QRectF& cell, const Confusion& counts, int actual,
                    int predicted) const;
    QString precisionTitle() const;
    QString precisionText(std::optional<double> share) const;
    QFont tableFont(QFont::Weight weight = QFont::Normal) const;

    Dataset data_;
    QSizeF size_;
    Theme theme_;
    std::vector<Matrix> matrices_;
    std::vector<int> labels_; ///< Of the rows and columns: those that have points.
    QString note_;
    double leastHeight_ = 0;
    QPointF stride_;   ///< From one matrix to the next.
    double width_ = 0; ///< Of one matrix.
    double namesWidth_ = 0;
    double recallWidth_ = 0;
    double headHeight_ = 0; ///< Of each line above and below a matrix's counts.
    QSizeF cell_;

    Q_DECLARE_TR_FUNCTIONS(ConfusionFigure)
};

} // namespace halfplane
