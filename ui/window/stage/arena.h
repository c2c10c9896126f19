#pragma once

#include "ui/scene/staging.h"

#include <QWidget>

class QBoxLayout;
class QPushButton;

namespace halfplane {

class Session;
class ViewPages;
class ViewTabs;

/// The large room of the stage. It holds the plot, another view, or both, as the session's Staging says.
class Arena : public QWidget {
    Q_OBJECT

public:
    Arena(Session& session, QWidget* plot, QWidget* parent = nullptr);

    /// The plot alone while the view that is wanted does not apply.
    const Staging& shown() const { return shown_; }
    /// The row that chooses what is shown, for the stage to place.
    QWidget* chooser() const { return chooser_; }
    /// Where the plot goes while it is swapped. Without one, it is hidden.
    void setPlotRoom(QBoxLayout& room);

signals:
    void rearranged();

private:
    Staging wanted() const;
    void arrange();
    void choose(const QString& id);
    void toggleSideBySide();

    Session& session_;
    QWidget* plot_;
    QBoxLayout* row_;
    QBoxLayout* plotRoom_ = nullptr;
    ViewPages* pages_;
    QWidget* chooser_;
    ViewTabs* tabs_;
    QPushButton* beside_;
    Staging shown_;
};

} // namespace halfplane
