#pragma once

#include <QStackedWidget>

namespace halfplane {

struct Frame;
struct Presenter;
class Session;

struct ViewName {
    QString id; ///< As `render --view` names it; "points" for the table.
    QString title;

    friend bool operator==(const ViewName&, const ViewName&) = default;
};

/// Shows one of a session's views at a time: "This step", the model's own, the points or the chart.
class ViewPages : public QStackedWidget {
    Q_OBJECT

public:
    explicit ViewPages(Session& session, QWidget* parent = nullptr);

    /// Those that apply to the frame: "This step", then the model's chief view, then the rest.
    const std::vector<ViewName>& offered() const { return offered_; }
    bool offers(const QString& id) const;
    /// Whether the model has this view, even if it does not apply now.
    bool knows(const QString& id) const;

    /// One of those offered. It is made when first opened.
    void open(const QString& id);
    void discard(const QString& id);

signals:
    /// Other views are offered, or the open one is gone.
    void changed();

private:
    struct Entry {
        ViewName name;
        std::function<QWidget*()> make;
        std::function<bool(const Frame&)> applies; ///< Null if always.
        bool ofModel = false;
        QWidget* page = nullptr;
    };

    void dropModelPages();
    void listViews(const Presenter& presenter);
    void followModel();

    Session& session_;
    const Presenter* presenter_ = nullptr;
    std::vector<Entry> entries_;
    std::vector<ViewName> offered_;
    bool dropped_ = false;
};

} // namespace halfplane
