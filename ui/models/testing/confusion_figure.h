#pragma once

#include "core/training/confusion.h"
#include "ui/figures/figure.h"

#include <QCoreApplication>
#include <QRectF>

namespace halfplane {

/// The confusion matrices of the model on show: one of the training points, and one of any held-out points.
class ConfusionFigure : public Figure {
public:
    struct Matrix {
        QString title;
        Confusion counts;
        bool heldOut = false;
    };

    ConfusionFigure(const Frame& frame, const Page& page);

    void paint(QPainter& painter) const override;

    /// None without a model.
    const std::vector<Matrix>& matrices() const { return matrices_; }

private:
    void paintMatrix(QPainter& painter, const Matrix& matrix) const;
    void paintClass(QPainter& painter, const QRectF& room, int label, bool hollow, bool centred) const;
    void paintCount(QPainter& painter, const QRectF& cell, const Confusion& counts, int actual,
                    int predicted) const;
    QFont tableFont(QFont::Weight weight = QFont::Normal) const;

    Dataset data_;
    QSizeF size_;
    Theme theme_;
    std::vector<Matrix> matrices_;
    std::vector<int> labels_; ///< Of the rows and columns: those that have points.
    double namesWidth_ = 0;
    double headHeight_ = 0; ///< Of a matrix's title, and of the line of its columns' classes.
    QSizeF cell_;

    Q_DECLARE_TR_FUNCTIONS(ConfusionFigure)
};

} // namespace halfplane
