#pragma once

#include <QWidget>

class QStackedWidget;

namespace halfplane {

class Presenter;
class Segmented;
class Session;

/// The right-hand tabs: "This step", "Points", and the model's own views.
class DetailTabs : public QWidget {
    Q_OBJECT

public:
    explicit DetailTabs(Session& session, QWidget* parent = nullptr);

    /// The view that the open tab shows, as `render --view` names it; "points" for the table.
    QString currentView() const;
    /// Does nothing for a view that this model lacks.
    void showView(const QString& id);

private:
    struct Tab {
        QString id;
        QString title;
        std::function<QWidget*()> make;
        QWidget* page = nullptr; ///< Made when first opened.
    };

    void dropModelPages();
    void followModel();
    void open(int index);

    Session& session_;
    const Presenter* presenter_ = nullptr;
    Segmented* switch_;
    QStackedWidget* pages_;
    std::vector<Tab> tabs_;
};

} // namespace halfplane
