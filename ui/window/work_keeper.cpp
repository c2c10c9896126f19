#include "ui/window/work_keeper.h"

#include "ui/files/cell.h"
#include "ui/files/recovery.h"
#include "ui/scene/session.h"
#include "ui/widgets/style.h"
#include "ui/window/file_dialogs.h"

#include <QEvent>
#include <QFileInfo>
#include <QMainWindow>
#include <QMessageBox>
#include <QPushButton>

namespace halfplane {
namespace {

struct Answer {
    QString text;
    QMessageBox::ButtonRole role;
    WorkKeeper::Then then;
};

/// The first answer is the default.
void ask(QWidget& window, const QString& question, const QList<Answer>& answers) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, "Halfplane", {}, QMessageBox::NoButton, &window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(question);
    for (const Answer& answer : answers) {
        QPushButton* button = box->addButton(answer.text, answer.role);
        if (!box->defaultButton()) {

            box->setDefaultButton(button);
        }
        // Queued, so that the box is gone before the next one opens or the window closes.
        QObject::connect(button, &QPushButton::clicked, &window, answer.then, Qt::QueuedConnection);
    }
    box->open();
}

QString shortName(const Scene& scene) {
    return shortened(scene.name.toStdString(), 80);
}

} // namespace

WorkKeeper::WorkKeeper(Session& session, QMainWindow& window)
    : QObject(&window), session_(session), window_(window) {
    recoveryDue_.setSingleShot(true);
    recoveryDue_.setInterval(1000);
    connect(&recoveryDue_, &QTimer::timeout, this, [this] {
        if (recovery_ && isModified()) {
            recovery_->keep(snapshot());
        }
    });
    const QUndoStack& history = session.document().undoStack();
    connect(&history, &QUndoStack::indexChanged, this, &WorkKeeper::followHistory);
    connect(&history, &QUndoStack::cleanChanged, this, &WorkKeeper::followHistory);
    window.installEventFilter(this);
    followHistory();
}

WorkKeeper::~WorkKeeper() = default;

SavedScene WorkKeeper::snapshot() const {
    const Player& player = session_.player();
    return {session_.scene(), player.position(), session_.view()};
}

bool WorkKeeper::isModified() const {
    return !session_.document().undoStack().isClean();
}

qsizetype WorkKeeper::currentLoad() const {
    const int index = session_.document().undoStack().index();
    qsizetype load = loads_.size() - 1;
    while (load >= 0 && (loads_[load].index > index || loads_[load].name != session_.scene().name)) {
        --load;
    }
    return load;
}

Origin WorkKeeper::origin() const {
    return loads_.value(currentLoad()).origin;
}

void WorkKeeper::setOrigin(Origin origin) {
    const QUndoStack& history = session_.document().undoStack();
    loads_.append(
        {history.index(), history.command(history.index() - 1), session_.scene().name, std::move(origin)});
    followHistory();
}

void WorkKeeper::followHistory() {
    // An edit after an undo drops the steps that were undone.
    const QUndoStack& history = session_.document().undoStack();
    loads_.removeIf([&](const Load& load) { return history.command(load.index - 1) != load.command; });

    const QFileInfo file(origin().scenePath);
    QString name = shortName(session_.scene());
    if (!file.fileName().isEmpty() && file.completeBaseName() != name) {
        name = tr("%1 (%2)").arg(name, file.fileName());
    }
    window_.setWindowTitle(tr("%1[*] — Halfplane").arg(name.replace("[*]", "[*][*]")));
    window_.setWindowModified(isModified());

    if (!isModified() && recovery_) {
        recovery_->clear();
    } else if (!recoveryDue_.isActive()) {
        recoveryDue_.start();
    }
}

void WorkKeeper::show(const SavedScene& saved) {
    session_.document().edit(tr("Open %1").arg(shortName(saved.scene)),
                             [&](Scene& scene) { scene = saved.scene; });
    session_.setView(saved.view);
    session_.player().seek(saved.position);
}

void WorkKeeper::open(const SavedScene& saved, const QString& path) {
    confirmDiscarding([=, this] {
        show(saved);
        setOrigin({path});
        session_.document().undoStack().setClean();
    });
}

void WorkKeeper::save(const Then& then) {
    const QString path = origin().scenePath;
    path.isEmpty() ? saveAs(then) : saveTo(path, then);
}

void WorkKeeper::saveAs(const Then& then) {
    const QString path = origin().scenePath;
    chooseFileToSave(window_, tr("Save the Scene"),
                     path.isEmpty() ? session_.scene().name : QFileInfo(path).completeBaseName(),
                     {{tr("Halfplane scenes"), "halfplane"}},
                     [this, then](const QString& chosen, int /*type*/) { saveTo(chosen, then); });
}

void WorkKeeper::saveTo(const QString& path, const Then& then) {
    try {
        saveScene(path, snapshot());
    } catch (const FileError& error) {
        showError(window_, error.message());
        return;
    }
    if (currentLoad() < 0) {
        loads_.prepend({.name = session_.scene().name});
    }
    loads_[currentLoad()].origin.scenePath = path;
    session_.document().undoStack().setClean();
    followHistory();
    emit saved(path);
    if (then) {
        then();
    }
}

void WorkKeeper::confirmDiscarding(const Then& then) {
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
    if (event->type() != QEvent::Close || mayClose_ || !isModified()) {
        return QObject::eventFilter(watched, event);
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
        keepIn(std::make_unique<RecoveryFile>());
    }
    offered_.reset();
    SavedScene saved;
    std::tie(offered_, saved) = RecoveryFile::claimAbandoned();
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
