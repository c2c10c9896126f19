#pragma once

#include "ui/scene/scene.h"

#include <QObject>
#include <QUndoStack>

#include <functional>

namespace halfplane {

using SceneEdit = std::function<void(Scene&)>;

/// The scene being edited, and its undo history.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Scene scene);

    const Scene& scene() const { return scene_; }
    QUndoStack& undoStack() { return undoStack_; }

    /// Applies an edit as one undoable step. An edit that changes nothing leaves no trace.
    void edit(const QString& description, const SceneEdit& change);

    /// The same, but joined with the edits since the last endGesture(), so that a whole drag undoes at once.
    void continueGesture(const QString& description, const SceneEdit& change);
    /// The same, for an edit of points by hand, which may renew the calibration.
    void continuePointGesture(const QString& description, const SceneEdit& change);
    void endGesture() { ++gesture_; }

signals:
    void changed(const halfplane::Scene& previous);
    /// The edit just made left the calibration far behind, and renewed it.
    void recalibrated();

private:
    class Swap;

    Scene scene_;
    QUndoStack undoStack_;
    int gesture_ = 0;
};

} // namespace halfplane
