#pragma once

#include "core/theory/losses.h"
#include "ui/figures/markers.h"
#include "ui/figures/plot/model_layer.h"
#include "ui/figures/plot/viewport.h"
#include "ui/models/theory/sheet.h"

#include <QCoreApplication>

#include <vector>

namespace halfplane {

/// A model's loss, and where the user's points stand on it.
struct PointMargins {
    MarginLoss loss = MarginLoss::Hinge;
    QString remark;
    std::vector<double> margins; ///< y f(x) of each of the user's points; NaN for one that has none.
    double trainingTotal = 0;
};

class LossesFigure : public Sheet {
    Q_DECLARE_TR_FUNCTIONS(LossesFigure)

public:
    LossesFigure(const PointMargins& points, const Showing& showing, const Page& page);

    Subject subjectAt(QPointF position) const override;

    /// Of a margin on the model's curve. Those beyond the right edge, where no loss is left, stand on it.
    QPointF pixelOf(double margin) const;

private:
    struct Key {
        QLineF sample;
        Stroke stroke;
    };

    static Formula nameOf(MarginLoss loss);

    void addWords(const PointMargins& points, const Showing& showing);
    void addCurve(MarginLoss loss);
    void addPoints(const PointMargins& points, const Showing& showing);
    void draw(QPainter& painter) const override;

    MarginLoss own_;
    Extent extent_;
    Viewport viewport_;
    ModelLayer curves_;
    std::vector<Key> keys_;
    std::vector<Marker> markers_;
    std::vector<int> markedPoints_;
    std::vector<Marker> lit_;
};

} // namespace halfplane
