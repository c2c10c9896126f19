#pragma once

#include "tests/bench/bench.h"

namespace halfplane::bench {

/// Prints the time of some work at a size, and at ten times it, where it may take 15 times as long.
inline void growth(const std::string& work, int size, const std::function<double(int size)>& secondsAt) {
    const double usual = secondsAt(size);
    report(work + ": " + std::to_string(size), usual, 1);
    report("  the same: " + std::to_string(10 * size), secondsAt(10 * size), 15 * usual);
}

} // namespace halfplane::bench
