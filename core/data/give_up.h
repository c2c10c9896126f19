#pragma once

#include <functional>

namespace halfplane {

/// Long work asks this every few milliseconds, and stops if it says so. An empty one never does.
using GiveUp = std::function<bool()>;

inline bool givesUp(const GiveUp& giveUp) {
    return giveUp && giveUp();
}

} // namespace halfplane
