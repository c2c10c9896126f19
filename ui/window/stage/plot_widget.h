#pragma once

#include "ui/window/stage/live_plot.h"
#include "ui/window/stage/plot_tools.h"

#include <QWidget>

namespace halfplane {

class ToolChoice;

/// The plot on screen. It hands the mouse to the tool in hand, and says what the model predicts under the
/// pointer.
class PlotWidget : public QWidget {
    Q_OBJECT

public:
    PlotWidget(Session& session, const ToolChoice& choice, int pane = 0, QWidget* parent = nullptr);

    const LivePlot& live() const { return live_; }
    void zoomBy(double factor);
    void fit();
    /// Starts or ends working the plot with the arrow keys and Enter.
    void toggleKeyboardPointer();

    /// What is written beside the pointer; empty when it is off the plot.
    QString readout() const;

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void updatePage();
    Pointer pointerAt(QPointF position, bool other, bool snaps) const;
    Pointer pointerOf(const QMouseEvent& event) const;
    void press(bool pans);
    void moveTo(const Pointer& pointer);
    void release();
    Drag handleDrag(int handle);
    bool grabsAt(QPointF position, Subject there) const;
    void hoverAt(QPointF position);
    void paintReadout(QPainter& painter) const;

    Session& session_;
    const ToolChoice& choice_;
    int pane_;
    LivePlot live_;
    QImage picture_; ///< The plot as last painted, so that moving the pointer repaints only what follows it.
    bool pictureIsStale_ = true;
    std::optional<Pointer> pointer_;
    bool byKeyboard_ = false;
    Drag drag_;
    QTimer repeater_;
};

} // namespace halfplane
