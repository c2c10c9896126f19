#include "core/data/split.h"

#include "core/data/matrix.h"

#include <algorithm>
#include <array>

namespace halfplane {

std::vector<bool> holdOut(std::span<const int> labels, double fraction, Seed seed) {
    std::array<std::vector<int>, maxClasses> classes;
    for (int point = 0; point < std::ssize(labels); ++point) {
        classes.at(labels[point]).push_back(point);
    }
    std::vector<bool> heldOut(labels.size());
    Random random(seed, 0x5b117);
    for (std::vector<int>& members : classes) {
        random.shuffle(std::span(members));
        const int size = static_cast<int>(members.size());
        const int count = std::min(static_cast<int>(std::lround(fraction * size)), size - 1);
        for (int rank = 0; rank < count; ++rank) {
            heldOut[members[rank]] = true;
        }
    }
    return heldOut;
}

void holdOut(std::span<Point> points, double fraction, Seed seed) {
    const std::vector<bool> heldOut = holdOut(labelsOf(points), fraction, seed);
    for (std::size_t point = 0; point < points.size(); ++point) {
        points[point].heldOut = heldOut[point];
    }
}

} // namespace halfplane
