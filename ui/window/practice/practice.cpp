#include "ui/window/practice/practice.h"

#include "ui/scene/session.h"

#include <QEvent>
#include <QMenu>
#include <QSettings>

#include <algorithm>

namespace halfplane {
namespace {

constexpr auto lastKindKey = "practice/kind";

QString numberKey(ExerciseKind kind) {
    return "practice/" + exerciseKey(kind);
}

} // namespace

Practice::Practice(Session& ownWork, QObject& window) : QObject(&window), ownWork_(ownWork) {
    // A file that is dropped on the window wants to be seen.
    connect(&ownWork.document(), &Document::changed, this, &Practice::leave);
    window.installEventFilter(this);
}

bool Practice::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::LanguageChange && (kind_ || active_)) {
        make();
    }
    return QObject::eventFilter(watched, event);
}

void Practice::addActionsTo(QMenu& menu) {
    menu.addAction(tr("Pra&ctice"), this, [this] {
        if (!kind_) {
            choose(
                exerciseKindOf(QSettings().value(lastKindKey).toString()).value_or(ExerciseKind::Perceptron));
        }
        enter();
    });
    menu.addAction(tr("Work the Next Step b&y Hand"), this, [this] {
        choose(std::nullopt);
        enter();
    });
}

void Practice::enter() {
    ownWork_.player().pause();
    active_ = true;
    emit toggled();
}

void Practice::leave() {
    if (std::exchange(active_, false)) {
        emit toggled();
    }
}

void Practice::choose(std::optional<ExerciseKind> kind) {
    kind_ = kind;
    const Frame& frame = *ownWork_.player().frame();
    // A run that is over has no next step, so it is worked from its start.
    const Step next = frame.status == Status::Running ? frame.step + 1 : 1;
    goTo(kind ? QSettings().value(numberKey(*kind), 1).toLongLong() : next);
}

void Practice::goTo(Step number) {
    number_ = std::clamp<Step>(number, 1, maxSeed);
    if (kind_) {
        QSettings settings;
        settings.setValue(lastKindKey, exerciseKey(*kind_));
        settings.setValue(numberKey(*kind_), static_cast<qlonglong>(number_));
    }
    settledBefore_ = settledCount();
    rightBefore_ = rightAtOnce();
    attempt_.reset();
    obstacle_.clear();
    emit problemChanged();
    make();
}

void Practice::make() {
    job_.cancel();
    job_.start(
        [kind = kind_, number = number_, scene = ownWork_.scene(),
         view = ownWork_.view()](const std::stop_token& /*stop*/) {
            return kind ? StepExercise{makeExercise(*kind, number)} : stepExercise(scene, number, view);
        },
        [this](const StepExercise& made) {
            obstacle_ = made.obstacle;
            if (made.exercise && attempt_) {
                attempt_->reword(*made.exercise);
            } else if (made.exercise) {
                attempt_.emplace(*made.exercise);
            }
            emit problemChanged();
        });
}

void Practice::answer(const QString& text) {
    if (attempt_ && !attempt_->solved()) {
        const Marking marking = attempt_->answer(text);
        if (marking.right()) {
            emit questionSettled();
        } else {
            emit refused(marking);
        }
    }
}

void Practice::giveUp() {
    if (attempt_ && !attempt_->solved()) {
        attempt_->giveUp();
        emit questionSettled();
    }
}

} // namespace halfplane
