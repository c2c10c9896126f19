#pragma once

#include "ui/scene/document.h"
#include "ui/scene/player.h"
#include "ui/scene/view.h"

namespace halfplane {

/// What the widgets of one window share: the document, the player that follows it, and the way it is looked
/// at.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(const Scene& scene);

    Document& document() { return document_; }
    Player& player() { return player_; }
    const Scene& scene() const { return document_.scene(); }

    const View& view() const { return view_; }
    void setView(const View& view);
    void setExtent(const std::optional<Extent>& extent);
    void select(Subject subject);
    /// What a click does: selects a subject, or lets go of the one that is selected.
    void toggleSelection(Subject subject);
    void setSetting(const std::string& key, double value);

    Subject hovered() const { return hovered_; }
    void hover(Subject subject);

    Showing showing() const {
        return {player_.frame(), player_.history(), view_, hovered_, player_.outline().rivalHistories};
    }

signals:
    void viewChanged(const halfplane::View& previous);
    void hoverChanged();

private:
    void follow(const Scene& previous);

    Document document_;
    Player player_;
    View view_;
    Subject hovered_;
};

} // namespace halfplane
