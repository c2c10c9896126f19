#pragma once

#include "ui/widgets/figure_widget.h"

namespace halfplane {

class RocFigure;

/// The ROC curve of a session's model. The mouse and the keys move its threshold along it.
class RocWidget : public FigureWidget {
    Q_OBJECT

public:
    explicit RocWidget(Session& session, QWidget* parent = nullptr);

    /// Null until there is a figure with a curve.
    const RocFigure* roc() const;
    void setThreshold(std::optional<double> threshold);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace halfplane
