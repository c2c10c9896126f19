#include "ui/lessons/course.h"

#include "ui/lessons/condition.h"
#include "ui/lessons/lesson_file.h"
#include "ui/lessons/page_view.h"
#include "ui/lessons/progress.h"
#include "ui/models/snapshot.h"
#include "ui/scene/session.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QScopedValueRollback>

namespace halfplane {

Course& Course::of(Session& session) {
    auto* course = session.findChild<Course*>();
    return course ? *course : *new Course(session);
}

Course::Course(Session& session) : QObject(&session), session_(session) {
    connect(&session.player(), &Player::frameChanged, this, &Course::checkTask);
    connect(&session, &Session::viewChanged, this, [this] {
        if (active() && !turning_) { // a solution brings a view of its own
            hideWaitingParts();
        }
    });
    connect(&session, &Session::viewChanged, this, &Course::checkTask);
    connect(&session.player(), &Player::dragEnded, this, &Course::checkTask);
    recheck_.setSingleShot(true);
    recheck_.setInterval(30);
    connect(&recheck_, &QTimer::timeout, this, &Course::checkTask);
}

void Course::start(const Lesson& lesson, std::optional<int> page, const QString& path) {
    const QString name = lesson.id.isEmpty() ? QFileInfo(path).canonicalFilePath() : lesson.id;
    begin(lesson, page, path, keepsProgress_ ? name : QString());
}

void Course::preview(const Lesson& lesson, int page, const QString& path) {
    begin(lesson, page, path, {});
}

void Course::resume() {
    const std::optional<LessonPlace> place = lastLessonPlace();
    if (const std::optional<LessonEntry> entry = place ? lessonEntry(place->id) : std::nullopt) {
        start(entry->read(), place->page);
    }
}

void Course::begin(const Lesson& lesson, std::optional<int> page, const QString& path, const QString& name) {
    lesson_ = lesson;
    path_ = path;
    name_ = name;
    visits_.assign(lesson_.pageCount(), {});
    const int leftOff = recallProgress();
    index_ = std::clamp(page.value_or(leftOff), 0, lesson_.pageCount() - 1);
    if (!detour_) {
        detour_ = std::make_unique<Detour>(session_);
    }
    showPage();
}

int Course::recallProgress() {
    const LessonProgress progress = name_.isEmpty() ? LessonProgress() : progressIn(name_, lesson_);
    if (!progress.underWay()) {
        return 0;
    }
    for (int page = 0; page < lesson_.pageCount(); ++page) {
        const PageProgress& kept = progress.pages.at(page);
        Visit& visit = visits_[page];
        visit.seen = kept.seen;
        // The scene in which it was done is gone, so its closing words may not be true of the page's.
        visit.achieved = kept.taskDone ? Achievement::Goal : Achievement::Nothing;
        for (const QString& given : kept.answers) {
            if (predictionOpen(page)) {
                visit.answers.push_back(markAnswer(*lesson_.pages.at(page).prediction, given));
            }
        }
    }
    return progress.page;
}

void Course::noteProgress() {
    if (name_.isEmpty()) {
        return;
    }
    LessonProgress progress{.page = index_};
    for (int page = 0; page < lesson_.pageCount(); ++page) {
        const Visit& visit = visits_[page];
        PageProgress& kept = progress.pages.emplace_back(
            PageProgress{.taskDone = visit.achieved != Achievement::Nothing, .seen = visit.seen});
        std::ranges::transform(visit.answers, std::back_inserter(kept.answers), &MarkedAnswer::given);
        progress.pagesDone += pageDone(page) ? 1 : 0;
    }
    progress.finished = progress.pagesDone == lesson_.pageCount();
    saveProgress(name_, lesson_, progress);
}

void Course::followLanguage() {
    const std::optional<LessonEntry> entry = active() ? lessonEntry(lesson_.id) : std::nullopt;
    if (!entry) {
        return;
    }
    const Lesson before = std::exchange(lesson_, entry->read());
    visits_[index_].left = snapshotOf(session_);
    for (int page = 0; page < lesson_.pageCount(); ++page) {
        if (std::optional<SavedScene>& left = visits_[page].left;
            left && left->scene == before.startOf(page).scene) {
            left->scene = lesson_.startOf(page).scene;
        }
    }
    const bool wasInRecap = inRecap_;
    showPage();
    if (wasInRecap) {
        goOn();
    }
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
    const SavedScene kept = sceneToKeep();
    leave();
    showSnapshot(session_, tr("Keep the lesson's scene"), kept);
}

SavedScene Course::sceneToKeep() const {
    SavedScene saved = snapshotOf(session_);
    if (active()) {
        saved.view = withoutPageLimits(saved.view);
    }
    return saved;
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

void Course::goOn() {
    if (active() && !nextPage() && !std::exchange(inRecap_, true)) {
        emit pageChanged();
    }
}

bool Course::forward() {
    if (!active() || inRecap_) {
        return active();
    }
    Player& player = session_.player();
    const bool mayRun = page().controls.contains(control::run) && player.position().step != Position::end &&
                        !(player.settled() && player.frame()->progress.atEnd) && !taskDone();
    const bool maySolve = page().task && page().task->solution && !taskDone();
    if (predicting()) {
        visits_[index_].answerShown = true;
        advance();
    } else if (mayRun && stepsAreFew()) {
        player.step();
    } else if (maySolve && !std::exchange(visits_[index_].solutionShown, true)) {
        showSolution();
    } else if (mayRun && !page().task) {
        player.finish();
    } else {
        goOn();
    }
    return true;
}

bool Course::backward() {
    if (!active()) {
        return false;
    }
    Player& player = session_.player();
    if (!inRecap_ && stepsAreFew() && player.frame()->progress.step > page().start.position.step) {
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
    enterPage();
}

void Course::restartLesson() {
    if (!active()) {
        return;
    }
    visits_.assign(lesson_.pageCount(), {});
    index_ = 0;
    showPage();
}

bool Course::predictionOpen(int page) const {
    const std::optional<Prediction>& prediction = lesson_.pages.at(page).prediction;
    return prediction && !visits_.at(page).answerShown && !settles(answersOn(page), *prediction);
}

MarkedAnswer Course::answer(const QString& given) {
    if (!predicting()) {
        return {};
    }
    MarkedAnswer marked = markAnswer(*page().prediction, given);
    if (marked.counts) {
        visits_[index_].answers.push_back(marked);
        advance();
    }
    return marked;
}

bool Course::pageDone(int page) const {
    const Visit& visit = visits_.at(page);
    return visit.seen && !predictionOpen(page) &&
           (!lesson_.pages.at(page).task || visit.achieved != Achievement::Nothing);
}

void Course::showSolution() {
    if (page().task && page().task->solution) {
        showSnapshot(session_, tr("Show the solution"), lesson_.onPage(index_, *page().task->solution));
    }
}

void Course::showPage() {
    const QScopedValueRollback turning(turning_, true);
    check_.cancel();
    detour_->show(visits_[index_].left.value_or(lesson_.startOf(index_)));
    enterPage();
}

void Course::enterPage() {
    inRecap_ = false;
    visits_[index_].seen = true;
    Player& player = session_.player();
    if (page().byPhase) {
        player.setStride(Player::Stride::Phase);
    } else if (player.stride() == Player::Stride::Phase) {
        player.setStride(Player::Stride::Update);
    }
    hideWaitingParts();
    noteProgress();
    emit pageChanged();
}

void Course::advance() {
    hideWaitingParts();
    noteProgress();
    emit progressChanged();
}

void Course::hideWaitingParts() {
    session_.setView(withPageParts(page(), predicting(), session_.view()));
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
            advance();
        }
    });
}

} // namespace halfplane
