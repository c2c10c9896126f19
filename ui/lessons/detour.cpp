#include "ui/lessons/detour.h"

#include "ui/models/snapshot.h"
#include "ui/scene/session.h"

namespace halfplane {
namespace {

/// Widgets hear of the scene that it ends on, and not of each on the way.
void jump(Document& document, int index) {
    const Scene previous = document.scene();
    {
        const QSignalBlocker blocker(document);
        document.undoStack().setIndex(index);
    }
    emit document.changed(previous);
}

} // namespace

Detour::Detour(Session& session)
    : session_(session), ownWork_(snapshotOf(session)),
      ownWorkModified_(!session.document().undoStack().isClean()),
      ownIndex_(session.document().undoStack().index()), ownSteps_(session.document().undoStack().count()),
      ownStride_(session.player().stride()), ownSpeed_(session.player().speed()) {
    QUndoStack& history = session.document().undoStack();
    guard_ = QObject::connect(&history, &QUndoStack::indexChanged, [this, &history](int index) {
        if (index < floor_) {
            history.setIndex(floor_);
        }
    });
}

Detour::~Detour() {
    QObject::disconnect(guard_);
}

void Detour::show(const SavedScene& saved) {
    QUndoStack& history = session_.document().undoStack();
    if (history.index() < ownSteps_) {
        jump(session_.document(), ownSteps_); // or the next step would drop those that can be redone
    }
    showSnapshot(session_, {}, saved);
    history.push(new QUndoCommand); // what an undo too many undoes, before the guard redoes it
    floor_ = history.index();
}

void Detour::end() {
    floor_ = 0;
    Document& document = session_.document();
    jump(document, ownSteps_);
    // Pushing drops the steps above, and an obsolete command is not kept itself.
    auto* dropper = new QUndoCommand;
    dropper->setObsolete(true);
    document.undoStack().push(dropper);
    jump(document, ownIndex_);
    // The stack says nothing when it drops steps, and Redo would still be offered.
    emit document.undoStack().canRedoChanged(document.undoStack().canRedo());
    emit document.undoStack().redoTextChanged(document.undoStack().redoText());

    session_.player().setStride(ownStride_);
    session_.player().setSpeed(ownSpeed_);
    lookAt(session_, ownWork_);
}

} // namespace halfplane
