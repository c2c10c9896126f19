#pragma once

#include "ui/lessons/detour.h"
#include "ui/lessons/lesson.h"
#include "ui/scene/latest_job.h"

#include <QTimer>

namespace halfplane {

/// The lesson that a session is in, if any, and how far the student has got. It belongs to the session, so it
/// outlives any widget.
class Course : public QObject {
    Q_OBJECT

public:
    static Course& of(Session& session);

    /// The lesson has at least one page. `path` is its file, if it has one.
    void start(const Lesson& lesson, int page = 0, const QString& path = {});
    /// Gives the user's own work back.
    void leave();
    /// The same, and then shows the page's scene as an undoable edit of that work.
    void leaveWithScene();

    /// Null outside a lesson.
    const Detour* detour() const { return detour_.get(); }
    bool active() const { return detour_ != nullptr; }

    /// These return false, and do nothing, outside a lesson and beyond its first or last page. A page that
    /// was visited comes back as it was left.
    bool turnTo(int page);
    bool nextPage() { return turnTo(index_ + 1); }
    bool previousPage() { return turnTo(index_ - 1); }

    /// One press of a clicker. It shows the prediction's answer; then steps through a short run, or else
    /// shows the task's solution or the run's end; and then turns the page. False outside a lesson.
    bool forward();
    /// Steps back to where the page began, and then turns back.
    bool backward();

    // The rest is for an active course.

    const Lesson& lesson() const { return lesson_; }
    const QString& path() const { return path_; }
    int pageIndex() const { return index_; }
    const LessonPage& page() const { return lesson_.pages.at(index_); }
    bool onLastPage() const { return index_ + 1 == lesson_.pageCount(); }

    /// Its first scene comes back as an undoable edit, and the prediction and the task are open again.
    void restartPage();

    std::optional<int> choice() const { return visits_.at(index_).choice; }
    bool predicting() const { return page().prediction && !choice(); }
    void choose(int choice);

    /// A task is judged where a drag ends, not on its way. It then stays done, wherever the scene goes from
    /// there.
    bool taskDone() const { return visits_.at(index_).achieved != Achievement::Nothing; }
    /// Whether it was done in a way that makes its closing words true. Editing the scene first may not.
    bool doneAsClaimed() const { return visits_.at(index_).achieved == Achievement::GoalAndClaims; }
    void showSolution();

signals:
    void pageChanged(); ///< Also on starting and leaving.
    void progressChanged();

private:
    enum class Achievement { Nothing, Goal, GoalAndClaims };

    struct Visit {
        std::optional<SavedScene> left;
        std::optional<int> choice;
        Achievement achieved = Achievement::Nothing;
        bool solutionShown = false;
    };

    explicit Course(Session& session);

    bool stepsAreFew() const;
    void showPage();
    void useStride();
    void checkTask();

    Session& session_;
    std::unique_ptr<Detour> detour_;
    Lesson lesson_;
    QString path_;
    int index_ = 0;
    std::vector<Visit> visits_;
    bool turning_ = false; ///< The session passes through scenes that are not the page's.
    QTimer recheck_;       ///< Until the mouse lets go of a slider or the like.
    LatestJob check_;
};

} // namespace halfplane
