#include "ui/models/snapshot.h"

#include "ui/models/registry.h"
#include "ui/scene/session.h"

namespace halfplane {

SavedScene snapshotOf(Session& session) {
    return {session.scene(), session.player().position(), session.view()};
}

void showSnapshot(Session& session, const QString& description, const SavedScene& saved) {
    session.document().edit(description, [&](Scene& scene) { scene = saved.scene; });
    lookAt(session, saved);
}

void lookAt(Session& session, const SavedScene& saved) {
    session.setView(saved.view);
    session.player().setPhaseCount(
        static_cast<int>(presenterOf(saved.scene.model).explainer.phases().size()));
    session.player().seek(saved.position);
}

} // namespace halfplane
