#pragma once

#include "ui/figures/chart/run_chart.h"

#include <QFrame>
#include <QPixmap>
#include <QTimer>

class QCheckBox;
class QLabel;

namespace halfplane {

class Segmented;
class Session;

/// A card with the chart of a session's run. Pointing reads off values, and clicking or dragging seeks.
class ChartPanel : public QFrame {
    Q_OBJECT

public:
    explicit ChartPanel(Session& session, QWidget* parent = nullptr);

    /// As it was last drawn; empty without a model.
    const std::optional<RunChart>& chart() const { return chart_; }
    bool settled() const { return !stale_; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void followFrame();
    void followView(const View& previous);
    void invalidate();
    void redrawIfStale();
    void showControls();

    Session& session_;
    QLabel* title_;
    Segmented* curves_;
    QCheckBox* log_;
    QWidget* room_; ///< Keeps the layout's place for the chart.

    std::optional<ChartChoice> choice_;
    std::optional<RunChart> chart_;
    QPixmap picture_;                        ///< All but the cursor and the reading.
    std::shared_ptr<const Problem> problem_; ///< Of the picture.
    std::optional<double> pointerX_;
    bool stale_ = true;
    QTimer rest_; ///< Runs after a redraw, and holds the next one back.
};

} // namespace halfplane
