#pragma once

#include <QWidget>

class QMenu;
class QStackedWidget;

namespace halfplane {

struct Frame;
struct Presenter;
class Segmented;
class Session;

/// The right-hand tabs: "This step", "Points", and those of the model's views that apply. Where they are
/// too many for one row, the last is a menu of the rest.
class DetailTabs : public QWidget {
    Q_OBJECT

public:
    explicit DetailTabs(Session& session, QWidget* parent = nullptr);

    /// The view that the open tab shows, as `render --view` names it; "points" for the table.
    QString currentView() const { return open_; }
    /// Does nothing for a view that this model lacks. One that does not apply yet
    /// opens once it does.
    void showView(const QString& id);

private:
    struct Tab {
        QString id;
        QString title;
        std::function<QWidget*()> make;
        std::function<bool(const Frame&)> applies; ///< Null if always.
        QWidget* page = nullptr;                   ///< Made when first opened.
    };

    void dropModelPages();
    void followModel();
    void choose(int index);
    void openWanted();
    void showLabels(int current);

    Session& session_;
    const Presenter* presenter_ = nullptr;
    Segmented* switch_;
    QMenu* menu_;
    QStackedWidget* pages_;
    std::vector<Tab> tabs_;
    std::vector<std::size_t> offered_; ///< Those of the tabs that apply.
    QString wanted_;
    QString open_;
};

} // namespace halfplane
