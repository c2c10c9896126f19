#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace halfplane {

class ChartPanel;
class PlotWidget;
class Session;
class SharedLegend;
class ToolChoice;

/// The plot, or the two to four plots of a comparison, each under a title that chooses it and a menu that
/// changes it, and all over one legend.
class Panes : public QWidget {
    Q_OBJECT

public:
    Panes(Session& session, const ToolChoice& choice, QWidget* parent = nullptr);

    /// The first pane, which is always there. All share one view.
    PlotWidget& plot() const { return *panes_.front().plot; }
    bool settled() const;
    /// While the details are folded, a comparison has its chart here, if there is room.
    void offerChart(bool offered);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Pane {
        QWidget* frame;
        QWidget* header;
        QPushButton* title;
        QPushButton* more;
        QLabel* score;
        PlotWidget* plot;
    };

    void addPane();
    void showPaneMenu(int index, QPoint where);
    void followScene();
    void followPlots();
    void place();
    void refreshHeaders();

    Session& session_;
    const ToolChoice& choice_;
    std::vector<Pane> panes_;
    SharedLegend* legend_;
    int legendHeight_ =
        0; ///< So that the plots seldom jump, it only grows until the panes or the room change.
    ChartPanel* chart_ = nullptr; ///< Only while it shows.
    bool chartOffered_ = false;
};

/// Above a comparison: the ready-made ones, how the panes keep step, and one more pane.
class CompareBar : public QWidget {
    Q_OBJECT

public:
    explicit CompareBar(Session& session, QWidget* parent = nullptr);
};

} // namespace halfplane
