#pragma once

#include "ui/scene/staging.h"
#include "ui/widgets/segmented.h"
#include "ui/window/details/view_pages.h"

class QMenu;
class QPushButton;

namespace halfplane {

/// A row that chooses a view. The first few have a button each, and the last button is a menu of the rest.
class ViewTabs : public Segmented {
    Q_OBJECT

public:
    ViewTabs(int ownButtons, const QString& menuName, QWidget* parent = nullptr);

    void setViews(const std::vector<ViewName>& views, const QString& currentId);

signals:
    void viewChosen(const QString& id);

private:
    void choose(int index);
    void showLabels();

    int ownButtons_;
    QMenu* menu_;
    std::vector<ViewName> views_;
    QString currentId_;
};

/// A small button with a picture of a layout other than the plot alone.
QPushButton* layoutButton(Staging::Layout layout);

void putOnStage(Session& session, const Staging& staging);

} // namespace halfplane
