#pragma once

#include "ui/lessons/answers.h"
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

    /// From now on, progress is saved, and a lesson that is under way starts with its earlier answers.
    void keepProgress() { keepsProgress_ = true; }

    /// The lesson has at least one page. `path` is its file, if it has one. Without a page, it starts where
    /// the student left off.
    void start(const Lesson& lesson, std::optional<int> page = {}, const QString& path = {});
    /// For its author: no progress is read or saved.
    void preview(const Lesson& lesson, int page, const QString& path);
    /// Starts the lesson of lastLessonPlace(), if there is one.
    void resume();
    /// Names a built-in lesson's data, classes and axes in the program's present language. A scene that the
    /// student has edited stays as it is.
    void followLanguage();
    /// Gives the user's own work back.
    void leave();
    /// The same, and then shows the page's scene as an undoable edit of that work.
    void leaveWithScene();
    /// The session's scene, free of the limits that a page puts on its view.
    SavedScene sceneToKeep() const;

    /// Null outside a lesson.
    const Detour* detour() const { return detour_.get(); }
    bool active() const { return detour_ != nullptr; }

    /// These return false, and do nothing, outside a lesson and beyond its first or last page. A page that
    /// was visited comes back as it was left.
    bool turnTo(int page);
    bool nextPage() { return turnTo(index_ + 1); }
    bool previousPage() { return turnTo(inRecap_ ? index_ : index_ - 1); }
    /// To the next page, or from the last to the recap.
    void goOn();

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
    /// The recap follows the last page, and leaves its scene on show.
    bool inRecap() const { return inRecap_; }
    /// Whether one of `part` is on screen now. Outside a lesson all are.
    bool shows(const QString& name) const { return !active() || page().shows(name, predicting()); }
    bool holdsBack(const QString& name) const { return active() && page().holdsBack(name, predicting()); }

    /// Its first scene comes back as an undoable edit, and the prediction and the task are open again.
    void restartPage();
    /// From its first page, with nothing answered.
    void restartLesson();

    /// Those that counted, in order.
    const std::vector<MarkedAnswer>& answersOn(int page) const { return visits_.at(page).answers; }
    bool predictionOpen(int page) const;
    bool predicting() const { return predictionOpen(index_); }
    /// Does nothing unless predicting().
    MarkedAnswer answer(const QString& given);
    /// Whether the page has been seen, and has nothing left to ask.
    bool pageDone(int page) const;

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
        std::vector<MarkedAnswer> answers;
        bool seen = false;
        bool answerShown = false; ///< By a clicker, which has answered nothing.
        Achievement achieved = Achievement::Nothing;
        bool solutionShown = false;
    };

    explicit Course(Session& session);

    void begin(const Lesson& lesson, std::optional<int> page, const QString& path, const QString& name);
    /// Returns the page to go on from.
    int recallProgress();
    void noteProgress();
    void advance();
    void hideWaitingParts();
    bool stepsAreFew() const;
    void showPage();
    void enterPage();
    void checkTask();

    Session& session_;
    std::unique_ptr<Detour> detour_;
    Lesson lesson_;
    QString path_;
    QString name_; ///< That its progress is saved under; empty if it is not.
    bool keepsProgress_ = false;
    int index_ = 0;
    bool inRecap_ = false;
    std::vector<Visit> visits_;
    bool turning_ = false; ///< The session passes through scenes that are not the page's.
    QTimer recheck_;       ///< Until the mouse lets go of a slider or the like.
    LatestJob check_;
};

} // namespace halfplane
