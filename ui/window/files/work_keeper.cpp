#include "ui/window/files/work_keeper.h"

#include "ui/files/output_check.h"
#include "ui/files/recovery.h"
#include "ui/files/scene_file.h"
#include "ui/files/text.h"
#include "ui/lessons/course.h"
#include "ui/models/snapshot.h"
#include "ui/models/task_switch.h"
#include "ui/scene/session.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/question.h"
#include "ui/widgets/style.h"
#include "ui/window/files/changed_file.h"
#include "ui/window/files/last_scene.h"
#include "ui/window/main_window.h"

#include <QEvent>
#include <QFileInfo>
#include <QMainWindow>

#include <algorithm>

namespace halfplane {
namespace {

constexpr auto sceneSuffix = "halfplane";

QString shortName(const Scene& scene) {
    return shortened(scene.name.toStdString(), 80);
}

bool hasBuiltInPoints(const Scene& scene) {
    if (!scene.recipe) {
        return false;
    }
    Scene fresh{.testFraction = scene.testFraction};
    fresh.load(*scene.recipe);
    return fresh.name == scene.name && fresh.data == scene.data && fresh.calibration == scene.calibration;
}

} // namespace

WorkKeeper::WorkKeeper(Session& session, QMainWindow& window)
    : QObject(&window), session_(session), course_(Course::of(session)), window_(window),
      firstModel_(session.scene().model), firstTestFraction_(session.scene().testFraction) {
    recoveryDue_.setSingleShot(true);
    recoveryDue_.setInterval(1000);
    connect(&recoveryDue_, &QTimer::timeout, this, [this] {
        if (recovery_ && isModified()) {
            const SavedScene work = ownWork();
            recovery_->keep([work] { return sceneToBytes(work); });
        }
    });
    const QUndoStack& history = session.document().undoStack();
    connect(&history, &QUndoStack::indexChanged, this, &WorkKeeper::followHistory);
    connect(&history, &QUndoStack::cleanChanged, this, &WorkKeeper::followHistory);
    connect(&course_, &Course::pageChanged, this, &WorkKeeper::followHistory);
    window.installEventFilter(this);
    followHistory();
}

WorkKeeper::~WorkKeeper() = default;

SavedScene WorkKeeper::ownWork() const {
    return course_.active() ? course_.detour()->ownWork() : snapshotOf(session_);
}

bool WorkKeeper::isModified() const {
    const Detour* detour = course_.detour();
    if (detour ? !detour->ownWorkModified() : session_.document().undoStack().isClean()) {
        return false;
    }
    // Looking at other models and other built-in sets leaves nothing that is worth saving.
    const Scene& scene = detour ? detour->ownWork().scene : session_.scene();
    const bool hasFile =
        std::ranges::any_of(loads_, [](const Load& load) { return !load.origin.scenePath.isEmpty(); });
    return hasFile || scene.ghost || scene.testFraction != firstTestFraction_ ||
           scene.model.seed != firstModel_.seed || !sameOptions(scene.model, firstModel_, scene) ||
           !hasBuiltInPoints(scene);
}

void WorkKeeper::noteLastScene() {
    const SavedScene work = ownWork();
    const QString path = origin().scenePath;
    if (path.isEmpty() && isModified()) { // the user has discarded it
        LastScene::forget();
    } else if (work.scene != MainWindow::startingScene()) { // otherwise the last offer still stands
        LastScene::keep(work, path);
    }
}

qsizetype WorkKeeper::currentLoad() const {
    const int index = session_.document().undoStack().index();
    qsizetype load = loads_.size() - 1;
    while (load >= 0 && (loads_[load].index > index || loads_[load].name != session_.scene().name)) {
        --load;
    }
    // A lesson's scene never belongs to the user's own file, even if it has the same name.
    return load >= 0 && course_.active() && loads_[load].index <= course_.detour()->ownSteps() ? -1 : load;
}

Origin WorkKeeper::origin() const {
    return loads_.value(currentLoad()).origin;
}

void WorkKeeper::setOrigin(Origin origin) {
    // A scene that keeps its file, as after a change of columns, has not read that file again.
    const auto earlier = std::ranges::find_if(loads_.crbegin(), loads_.crend(), [&](const Load& load) {
        return load.origin.scenePath == origin.scenePath;
    });
    QByteArray fingerprint =
        earlier == loads_.crend() ? fingerprintOf(origin.scenePath) : earlier->fingerprint;
    addLoad(std::move(origin), std::move(fingerprint));
}

void WorkKeeper::addLoad(Origin origin, QByteArray fingerprint) {
    const QUndoStack& history = session_.document().undoStack();
    loads_.append({history.index(), history.command(history.index() - 1), session_.scene().name,
                   std::move(origin), std::move(fingerprint)});
    followHistory();
}

void WorkKeeper::followHistory() {
    // An edit after an undo drops the steps that were undone.
    const QUndoStack& history = session_.document().undoStack();
    loads_.removeIf([&](const Load& load) { return history.command(load.index - 1) != load.command; });

    const QFileInfo file(origin().scenePath);
    QString name = course_.active() ? course_.lesson().title.shown() : shortName(session_.scene());
    if (!file.fileName().isEmpty() && file.completeBaseName() != name) {
        name = tr("%1 (%2)").arg(name, file.fileName());
    }
    window_.setWindowTitle(tr("%1[*] — Halfplane").arg(name.replace("[*]", "[*][*]")));
    window_.setWindowModified(isModified() && !course_.active());

    if (!isModified() && recovery_) {
        recovery_->clear();
    } else if (!recoveryDue_.isActive()) {
        recoveryDue_.start();
    }
}

void WorkKeeper::show(const SavedScene& saved) {
    showSnapshot(session_, tr("Open %1").arg(shortName(saved.scene)), saved);
}

void WorkKeeper::open(const SavedScene& saved, const QString& path) {
    confirmDiscarding([=, this, fingerprint = fingerprintOf(path)] {
        show(saved);
        addLoad({path}, fingerprint);
        session_.document().undoStack().setClean();
    });
}

void WorkKeeper::save(const Then& then) {
    const QString path = origin().scenePath;
    if (path.isEmpty()) {
        saveAs(then);
        return;
    }
    saveUnlessChanged(
        window_, path, loads_[currentLoad()].fingerprint, [=, this] { saveTo(path, then); },
        [=, this] { saveAs(then); });
}

void WorkKeeper::saveAs(const Then& then) {
    const QString path = origin().scenePath;
    const auto saveToChosen = [this, then](const QString& chosen, int /*type*/) {
        try {
            OutputCheck().addDocument(chosen, sceneSuffix);
        } catch (const FileError& error) {
            showError(window_, error.message());
            return;
        }
        saveTo(chosen, then);
    };
    chooseFileToSave(window_, tr("Save the Scene"),
                     path.isEmpty() ? session_.scene().name : QFileInfo(path).completeBaseName(),
                     {{tr("Halfplane scenes"), sceneSuffix}}, saveToChosen);
}

void WorkKeeper::saveTo(const QString& path, const Then& then) {
    try {
        saveScene(path, course_.sceneToKeep());
    } catch (const FileError& error) {
        showError(window_, error.message());
        return;
    }
    if (!course_.active()) { // a lesson's scene is saved as a copy
        noteSavedTo(path);
    }
    emit saved(path);
    if (then) {
        then();
    }
}

void WorkKeeper::noteSavedTo(const QString& path) {
    if (currentLoad() < 0) {
        loads_.prepend({.name = session_.scene().name});
    }
    Load& current = loads_[currentLoad()];
    current.origin.scenePath = path;
    // Undo may lead back to a load that knew the file as this one did. This save is no news to it.
    const QByteArray before = current.fingerprint;
    const QByteArray now = fingerprintOf(path);
    for (Load& load : loads_) {
        if (load.origin.scenePath == path && load.fingerprint == before) {
            load.fingerprint = now;
        }
    }
    session_.document().undoStack().setClean();
    followHistory();
}

void WorkKeeper::confirmDiscarding(const Then& then) {
    course_.leave(); // so that the question is about the scene on show
    if (!isModified()) {
        then();
        return;
    }
    ask(window_, tr("Save the changes to “%1”?").arg(shortName(session_.scene())),
        {{tr("Save"), QMessageBox::AcceptRole, [this, then] { save(then); }},
         {tr("Discard"), QMessageBox::DestructiveRole, then},
         {tr("Cancel"), QMessageBox::RejectRole, [] {}}});
}

bool WorkKeeper::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::Close) {
        return QObject::eventFilter(watched, event);
    }
    if (mayClose_ || !isModified()) {
        if (keepsLast_) {
            noteLastScene();
        }
        return false;
    }
    event->ignore();
    confirmDiscarding([this] {
        mayClose_ = true;
        keepIn(nullptr);
        window_.close();
    });
    return true;
}

void WorkKeeper::keepIn(std::unique_ptr<RecoveryFile> file) {
    if (recovery_) {
        recovery_->clear();
    }
    recovery_ = std::move(file);
    if (recovery_) {
        const auto warn = [this](const QString& cause) {
            emit notice(tr("No copy of your unsaved work can be kept in case of a crash. %1").arg(cause));
        };
        connect(recovery_.get(), &RecoveryFile::failed, this, warn, Qt::SingleShotConnection);
    }
}

bool WorkKeeper::offerRecovery() {
    if (!recovery_) {
        keepIn(std::make_unique<RecoveryFile>(sceneSuffix));
    }
    offered_.reset();
    SavedScene saved;
    offered_ = RecoveryFile::claimAbandoned(sceneSuffix,
                                            [&](const QByteArray& bytes) { saved = sceneFromBytes(bytes); });
    if (!offered_) {
        return false;
    }
    const Then restore = [this, saved] {
        show(saved);
        setOrigin({});
        session_.document().undoStack().resetClean();
        keepIn(std::move(offered_));
    };
    const Then discard = [this] {
        offered_->clear();
        offerRecovery();
    };
    ask(window_, tr("Halfplane ended before “%1” was saved. Restore it?").arg(shortName(saved.scene)),
        {{tr("Restore"), QMessageBox::AcceptRole, [this, restore] { confirmDiscarding(restore); }},
         {tr("Discard"), QMessageBox::DestructiveRole, discard},
         {tr("Later"), QMessageBox::RejectRole, [this] { offered_.reset(); }}});
    return true;
}

} // namespace halfplane
