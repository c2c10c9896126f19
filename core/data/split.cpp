#include "core/data/split.h"

#include <algorithm>
#include <array>
#include <vector>

namespace halfplane {

void holdOut(std::span<Point> points, double fraction, Seed seed) {
    std::array<std::vector<Point*>, maxClasses> classes;
    for (Point& point : points) {
        classes.at(point.label).push_back(&point);
    }
    Random random(seed, 0x5b117);
    for (std::vector<Point*>& members : classes) {
        random.shuffle(std::span(members));
        const int size = static_cast<int>(members.size());
        const int count = std::min(static_cast<int>(std::lround(fraction * size)), size - 1);
        for (int rank = 0; rank < size; ++rank) {
            members[rank]->heldOut = rank < count;
        }
    }
}

} // namespace halfplane
