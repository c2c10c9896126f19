#pragma once

#include "ui/scene/view.h"

namespace halfplane {

/// What a .halfplane file holds: enough to show the same picture again.
struct SavedScene {
    Scene scene;
    Position position{Position::end};
    View view;

    friend bool operator==(const SavedScene&, const SavedScene&) = default;
};

} // namespace halfplane
