#pragma once

#include <QFrame>

class QLabel;
class QTableView;

namespace halfplane {

class PointsModel;
class Session;

/// The "Points" tab: a sortable, editable table whose hover and selection are the plot's.
class PointsTable : public QFrame {
    Q_OBJECT

public:
    explicit PointsTable(Session& session, QWidget* parent = nullptr);

    PointsModel& model() const { return *model_; }
    QTableView& view() const { return *view_; }

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setUpView();
    void linkWithSession();
    void followRefresh();
    void fitColumns();
    void showSelection();
    void shareSelection();
    void reveal(int point);
    void removeSelected();
    int selectedRowCount() const;

    Session& session_;
    PointsModel* model_;
    QTableView* view_;
    QLabel* note_;
    QLabel* warning_;
    std::vector<int> neededWidths_; ///< They only grow, so that columns keep still during play.
    bool linking_ = false;          ///< A selection is being passed on, and must not come back.
    bool pointing_ = false;
};

} // namespace halfplane
