#pragma once

#include "ui/models/presenter.h"
#include "ui/scene/session.h"

namespace halfplane {

/// An edit from one of a model's own views. Such a view stays until the first frame of the next model that
/// the user chose, whose options are not its to set, so meanwhile this does nothing.
inline void editShownModel(Session& session, const QString& description, const SceneEdit& change) {
    if (session.player().frame()->scene.model.kind == session.scene().model.kind) {
        session.document().edit(description, change);
    }
}

/// A remedy or an experiment fits the scene of the frame that it was offered for, and no other.
inline void applyRemedy(Session& session, const Frame& offeredFor, const Sentence::Remedy& remedy) {
    if (offeredFor.scene == session.scene()) {
        session.document().edit(remedy.label, remedy.apply);
    }
}

inline void setShownOptions(Session& session, const QString& description, const OptionValues& options) {
    editShownModel(session, description, [&options](Scene& scene) {
        for (const auto& [key, value] : options) {
            scene.model.set(key, value);
        }
    });
}

} // namespace halfplane
