#pragma once

#include "ui/practice/attempt.h"
#include "ui/scene/latest_job.h"

class QMenu;

namespace halfplane {

class Session;

/// Which problem is being practised, and the score. It outlasts the page that shows it, and only ever reads
/// the user's own scene.
class Practice : public QObject {
    Q_OBJECT

public:
    Practice(Session& ownWork, QObject& window);

    void addActionsTo(QMenu& menu);

    bool active() const { return active_; }
    void leave();

    /// Nothing while the steps are those of the user's own scene.
    std::optional<ExerciseKind> kind() const { return kind_; }
    /// A problem's seed, or the step of the user's own scene.
    Step number() const { return number_; }
    /// Goes to the problem at which this kind was left, or to the step that follows the one on the user's
    /// screen.
    void choose(std::optional<ExerciseKind> kind);
    void goTo(Step number);
    void goOn() { goTo(number_ % static_cast<Step>(maxSeed) + 1); }

    /// Null while it is being made, and if there is an obstacle.
    const Attempt* attempt() const { return attempt_ ? &*attempt_ : nullptr; }
    const QString& obstacle() const { return obstacle_; }
    void answer(const QString& text);
    void giveUp();

    /// Of all problems since the program started.
    int settledCount() const { return settledBefore_ + (attempt_ ? attempt_->settledCount() : 0); }
    int rightAtOnce() const { return rightBefore_ + (attempt_ ? attempt_->rightAtOnce() : 0); }

signals:
    void toggled();
    void problemChanged();
    void questionSettled();
    void refused(const halfplane::Marking& marking);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void enter();
    /// Writes the problem out, in the language of the moment. Answers that were given stay.
    void make();

    Session& ownWork_;
    bool active_ = false;
    std::optional<ExerciseKind> kind_;
    Step number_ = 1;
    std::optional<Attempt> attempt_;
    QString obstacle_;
    int settledBefore_ = 0;
    int rightBefore_ = 0;
    LatestJob job_;
};

} // namespace halfplane
