#pragma once

#include "ui/scene/staging.h"

#include <QWidget>

class QBoxLayout;

namespace halfplane {

class Session;
class ViewPages;
class ViewTabs;

/// The right-hand tabs, and the buttons that put the open one on the stage. A view that has swapped with the
/// plot leaves its tab to it.
class DetailTabs : public QWidget {
    Q_OBJECT

public:
    explicit DetailTabs(Session& session, QWidget* parent = nullptr);

    /// The view whose tab is open, as `render --view` names it; "points" for the table.
    QString currentView() const { return open_; }
    /// Does nothing for a view that this model lacks. One that does not apply yet opens once it does.
    void showView(const QString& id);
    /// Without them, only the open view shows.
    void setTabsVisible(bool visible);

    /// Where the stage puts the plot while it is swapped.
    QBoxLayout& plotRoom() const { return *plotRoom_; }

private:
    void followStaging();
    void openWanted();
    void stageOpenView(Staging::Layout layout);

    Session& session_;
    QWidget* row_;
    ViewTabs* tabs_;
    ViewPages* pages_;
    QWidget* plotPage_;
    QBoxLayout* plotRoom_;
    Staging staging_;
    QString wanted_;
    QString open_;
};

} // namespace halfplane
