#pragma once

#include <QObject>

#include <functional>
#include <optional>

class QLabel;

namespace halfplane {

class DetailTabs;
class ModelPanel;
class PointsPanel;
class Session;
class Stage;
class ToolChoice;

/// Shows those parts of a workspace that a lesson's page, or Present, calls for.
class LessonLayout : public QObject {
    Q_OBJECT

public:
    struct Parts {
        QWidget& models;
        QWidget& transport;
        QWidget& sidebar;
        PointsPanel& points;
        ModelPanel& options;
        ToolChoice& choice;
        Stage& stage;
        DetailTabs& tabs;
        QWidget& chart;
        /// Opens or closes the right-hand panel. With no value, it is as the user left it.
        std::function<void(std::optional<bool>)> showDetails;
    };

    LessonLayout(Session& session, Parts parts, bool presenting, QObject* parent);

private:
    void followLesson();
    void showParts();
    void scrollTo(QWidget* part);
    void openLessonView();

    Session& session_;
    Parts parts_;
    bool presenting_;
    QLabel* waitNote_;                                   ///< In place of the tabs.
    std::optional<std::pair<bool, bool>> panelAndChart_; ///< As this page last asked.
    QString lessonView_;                                 ///< The tab to open, until the frame is the page's.
};

} // namespace halfplane
