#pragma once

#include "core/network/record.h"
#include "ui/scene/typed_frame.h"

namespace halfplane {

using NetworkFrame = TypedFrame<NetworkModel, NetworkRecord>;

/// The model that a frame of a network draws.
inline const NetworkModel& shownNetwork(const Frame& frame) {
    return NetworkFrame::modelOf(*frame.shown());
}

} // namespace halfplane
