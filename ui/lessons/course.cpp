#include "ui/lessons/course.h"

#include "ui/lessons/condition.h"
#include "ui/models/registry.h"
#include "ui/models/snapshot.h"
#include "ui/scene/session.h"

#include <QGuiApplication>
#include <QScopedValueRollback>

namespace halfplane {

Course& Course::of(Session& session) {
    auto* course = session.findChild<Course*>();
    return course ? *course : *new Course(session);
}

Course::Course(Session& session) : QObject(&session), session_(session) {
    connect(&session.player(), &Player::frameChanged, this, &Course::checkTask);
    connect(&session, &Session::viewChanged, this, &Course::checkTask);
    connect(&session.player(), &Player::dragEnded, this, &Course::checkTask);
    recheck_.setSingleShot(true);
    recheck_.setInterval(30);
    connect(&recheck_, &QTimer::timeout, this, &Course::checkTask);
}

void Course::start(const Lesson& lesson, int page, const QString& path) {
    lesson_ = lesson;
    path_ = path;
    index_ = std::clamp(page, 0, lesson_.pageCount() - 1);
    visits_.assign(lesson_.pageCount(), {});
    if (!detour_) {
        detour_ = std::make_unique<Detour>(session_);
    }
    showPage();
}

void Course::leave() {
    if (!active()) {
        return;
    }
    const QScopedValueRollback turning(turning_, true);
    check_.cancel();
    detour_->end();
    detour_.reset();
    emit pageChanged();
}

void Course::leaveWithScene() {
    const SavedScene kept = snapshotOf(session_);
    leave();
    showSnapshot(session_, tr("Keep the lesson's scene"), kept);
}

bool Course::turnTo(int page) {
    if (!active() || page < 0 || page >= lesson_.pageCount()) {
        return false;
    }
    visits_[index_].left = snapshotOf(session_);
    index_ = page;
    showPage();
    return true;
}

bool Course::forward() {
    if (!active()) {
        return false;
    }
    Player& player = session_.player();
    const bool mayRun = page().controls.contains(control::run) && player.position().step != Position::end &&
                        !(player.settled() && player.frame()->progress.atEnd) && !taskDone();
    const bool maySolve = page().task && page().task->solution && !taskDone();
    if (predicting()) {
        choose(page().prediction->answer);
    } else if (mayRun && stepsAreFew()) {
        player.step();
    } else if (maySolve && !std::exchange(visits_[index_].solutionShown, true)) {
        showSolution();
    } else if (mayRun && !page().task) {
        player.finish();
    } else {
        nextPage();
    }
    return true;
}

bool Course::backward() {
    if (!active()) {
        return false;
    }
    Player& player = session_.player();
    if (stepsAreFew() && player.frame()->progress.step > page().start.position.step) {
        player.back();
    } else {
        previousPage();
    }
    return true;
}

bool Course::stepsAreFew() const {
    constexpr Step mostPresses = 15;
    const Outline& outline = session_.player().outline();
    return outline.complete && outline.length <= mostPresses;
}

void Course::restartPage() {
    check_.cancel();
    visits_[index_] = {};
    const QScopedValueRollback turning(turning_, true);
    showSnapshot(session_, tr("Start the page again"), lesson_.startOf(index_));
    useStride();
    emit pageChanged();
}

void Course::choose(int choice) {
    visits_[index_].choice = choice;
    emit progressChanged();
}

void Course::showSolution() {
    if (page().task && page().task->solution) {
        showSnapshot(session_, tr("Show the solution"), lesson_.named(*page().task->solution));
    }
}

void Course::showPage() {
    const QScopedValueRollback turning(turning_, true);
    check_.cancel();
    detour_->show(visits_[index_].left.value_or(lesson_.startOf(index_)));
    useStride();
    emit pageChanged();
}

void Course::useStride() {
    Player& player = session_.player();
    const Scene& scene = session_.scene();
    if (page().byPhase) {
        player.setStride(Player::Stride::Phase);
        player.setSpeed(1);
    } else if (player.stride() == Player::Stride::Phase) {
        player.setStride(Player::Stride::Update);
        player.setSpeed(presenterOf(scene.model).words.watchableSpeed(roughOptions(scene.model)));
    }
}

void Course::checkTask() {
    if (!active() || turning_ || !page().task || doneAsClaimed() || !session_.player().settled()) {
        return;
    }
    if (session_.player().dragging() || QGuiApplication::mouseButtons() != Qt::NoButton) {
        recheck_.start();
        return;
    }
    const auto judge = [task = *page().task, showing = session_.showing(),
                        start = page().start.scene](const std::stop_token& /*stop*/) {
        if (!unmet(task.goal, showing, start).isEmpty()) {
            return Achievement::Nothing;
        }
        return unmet(task.claims, showing, start).isEmpty() ? Achievement::GoalAndClaims : Achievement::Goal;
    };
    check_.start(judge, [this](Achievement achieved) {
        if (achieved > visits_[index_].achieved) {
            visits_[index_].achieved = achieved;
            emit progressChanged();
        }
    });
}

} // namespace halfplane
