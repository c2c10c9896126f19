#pragma once

#include "ui/widgets/figure_widget.h"

namespace halfplane {

/// A figure of a Space, which dragging and the arrow keys turn.
class SpaceWidget : public FigureWidget {
public:
    /// The maker must take its angles from Camera::of(view, cameraKey), and make Turnable figures.
    SpaceWidget(Session& session, FigureMaker maker, std::string cameraKey, QWidget* parent = nullptr);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;

private:
    void turn(QPointF drag);

    std::string cameraKey_;
    QPointF lastPosition_;
};

} // namespace halfplane
