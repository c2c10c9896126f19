#include "ui/scene/document.h"

#include <algorithm>

namespace halfplane {
namespace {

/// Another scene, stored without the points that it has in common with the current one at either end, so that
/// a long history of small edits to 100,000 points stays small.
class SceneDifference {
public:
    SceneDifference(Scene other, const Scene& current) : rest_(std::move(other)) {
        const QList<Point> theirs = rest_.data.points;
        const QList<Point>& ours = current.data.points;
        head_ = std::ranges::mismatch(theirs, ours).in1 - theirs.begin();
        tail_ =
            std::mismatch(theirs.rbegin(), theirs.rend() - head_, ours.rbegin(), ours.rend() - head_).first -
            theirs.rbegin();
        rest_.data.points = theirs.mid(head_, theirs.size() - head_ - tail_);
    }

    Scene appliedTo(const Scene& current) const {
        Scene other = rest_;
        other.data.points =
            current.data.points.first(head_) + rest_.data.points + current.data.points.last(tail_);
        return other;
    }

private:
    Scene rest_;
    qsizetype head_ = 0;
    qsizetype tail_ = 0;
};

} // namespace

/// The one undo command: undo and redo both swap the document's scene with the one kept here.
class Document::Swap : public QUndoCommand {
public:
    Swap(Document& document, const QString& description, Scene next)
        : QUndoCommand(description), document_(document), other_(std::move(next), document.scene_),
          gesture_(document.gesture_) {}

    void undo() override { redo(); }

    void redo() override {
        const Scene previous = std::exchange(document_.scene_, other_.appliedTo(document_.scene_));
        other_ = SceneDifference(previous, document_.scene_);
        emit document_.changed(previous);
    }

    int id() const override { return 0; }

    bool mergeWith(const QUndoCommand* command) override {
        const auto& later = static_cast<const Swap&>(*command);
        if (later.gesture_ != gesture_ || later.text() != text()) {
            return false;
        }
        Scene first = other_.appliedTo(later.other_.appliedTo(document_.scene_));
        setObsolete(first == document_.scene_);
        other_ = SceneDifference(std::move(first), document_.scene_);
        return true;
    }

private:
    Document& document_;
    SceneDifference other_;
    int gesture_;
};

Document::Document(Scene scene) : scene_(std::move(scene)) {}

void Document::edit(const QString& description, const SceneEdit& change) {
    endGesture();
    continueGesture(description, change);
    endGesture();
}

void Document::continueGesture(const QString& description, const SceneEdit& change) {
    Scene next = scene_;
    change(next);
    if (next != scene_) {
        undoStack_.push(new Swap(*this, description, std::move(next)));
    }
}

void Document::continuePointGesture(const QString& description, const SceneEdit& change) {
    bool renewed = false;
    continueGesture(description, [&](Scene& scene) {
        change(scene);
        renewed = scene.data.points != scene_.data.points && scene.catchUpWithEdits();
    });
    if (renewed) {
        emit recalibrated();
    }
}

} // namespace halfplane
