#pragma once

#include "core/data/slice.h"
#include "core/field/field.h"
#include "core/network/layered_network.h"

namespace halfplane {

/// The values over a slice of `count` units of any layer, from `first` on. The slice is folded into the first
/// layer, so a pixel costs the same for any number of inputs. The field may outlive the network.
std::shared_ptr<const Field> unitsOnSlice(const LayeredNetwork& network, const Slice& slice, int layer,
                                          int first, int count);

/// The line normalᵀ(s, t) + offset = 0 of a slice.
struct UnitLine {
    Vec2 normal;
    double offset = 0;
};

/// Where a first-layer unit's net input is zero. Empty if extra features bend it, or if the net input is the
/// same all over the slice.
std::optional<UnitLine> unitLine(const LayeredNetwork& network, const Slice& slice, int unit);

} // namespace halfplane
