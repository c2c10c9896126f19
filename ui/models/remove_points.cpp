#include "ui/models/remove_points.h"

#include "ui/models/registry.h"

#include <algorithm>

namespace halfplane {

void removePoints(Scene& scene, const Frame& frame, const std::vector<int>& indices) {
    if (indices.empty()) {
        return;
    }
    const auto rests = [&](int point) { return presenterOf(frame).explainer.restsOn(frame, point); };
    const bool trainedOnThese =
        frame.model && frame.progress.atEnd && frame.scene.data.points == scene.data.points;
    const bool leavesGhost =
        trainedOnThese && std::ranges::any_of(indices, rests) && !(scene.ghost && scene.ghost->pinned);
    const std::optional<Ghost> ghost = leavesGhost ? frame.asGhost(false) : scene.ghost;

    QList<Row> kept;
    for (int index = 0; index < scene.data.points.size(); ++index) {
        if (!std::ranges::binary_search(indices, index)) {
            kept << scene.data.points.at(index);
        }
    }
    scene.editPoints() = kept;
    scene.ghost = ghost;
}

} // namespace halfplane
