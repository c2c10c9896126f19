#include "core/theory/sample.h"

#include <algorithm>
#include <cstdint>
#include <map>

namespace halfplane {

std::vector<int> sampleByClass(std::span<const int> classes, int most) {
    std::map<int, std::vector<int>> byClass;
    for (int i = 0; i < std::ssize(classes); ++i) {
        byClass[classes[i]].push_back(i);
    }
    // Beyond the first of each class, places are dealt in proportion to the points that are left.
    std::int64_t points = std::ssize(classes) - std::ssize(byClass);
    std::int64_t places = std::min(points, std::int64_t{most} - std::ssize(byClass));
    std::vector<int> sample;
    for (const auto& [label, members] : byClass) {
        const std::int64_t size = std::ssize(members);
        const std::int64_t extra = points > 0 ? (size - 1) * places / points : 0;
        points -= size - 1;
        places -= extra;
        for (std::int64_t k = 0; k <= extra; ++k) {
            sample.push_back(members[k * size / (extra + 1)]);
        }
    }
    return sample;
}

} // namespace halfplane
