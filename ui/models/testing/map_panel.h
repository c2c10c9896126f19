#pragma once

#include "ui/models/testing/map_figure.h"
#include "ui/scene/latest_job.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace halfplane {

class Session;

/// The accuracy map of a session's model, and the button that starts and cancels it. Once started, it fills
/// in the background, a cell at a time, and begins again whenever its scores no longer hold.
class MapPanel : public QWidget {
    Q_OBJECT

public:
    explicit MapPanel(Session& session, QWidget* parent = nullptr);

    /// Empty while the model offers none.
    const std::optional<AccuracyMap>& map() const { return map_; }
    /// What is on show, in this widget's coordinates. There must be a map.
    MapFigure figure() const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void followFrame();
    void toggle();
    void fillNextCell();
    void showProgress();
    void pointAt(std::optional<int> cell);
    void usePointedCell();

    Session& session_;
    QLabel* progress_;
    QPushButton* button_;
    FramePtr frame_; ///< The one that the map was last checked against.
    std::optional<AccuracyMap> map_;
    std::optional<int> pointed_;
    bool wanted_ = false;  ///< The user has started it, and not cancelled.
    bool filling_ = false; ///< A cell of this map is being scored.
    LatestJob job_;
};

} // namespace halfplane
