#include "core/field/decision_rule.h"

#include "core/data/limits.h"

#include <algorithm>
#include <array>

namespace halfplane {

int DecisionRule::outputCount() const {
    if (classCount == 2) {
        return 1;
    }
    return manyClasses == ManyClasses::LargestOutput ? classCount : classCount * (classCount - 1) / 2;
}

int DecisionRule::decide(std::span<const double> outputs) const {
    if (classCount > 2 && manyClasses == ManyClasses::LargestOutput) {
        return static_cast<int>(std::ranges::max_element(outputs) - outputs.begin());
    }
    std::array<int, maxClasses> votes{};
    int pair = 0;
    for (int first = 0; first < classCount; ++first) {
        for (int second = first + 1; second < classCount; ++second) {
            ++votes[outputs[pair++] >= level ? second : first];
        }
    }
    return static_cast<int>(std::ranges::max_element(votes) - votes.begin());
}

std::vector<int> DecisionRule::classify(std::span<const double> outputs) const {
    const std::size_t perPoint = outputCount();
    std::vector<int> classes(outputs.size() / perPoint);
    for (std::size_t p = 0; p < classes.size(); ++p) {
        classes[p] = decide(outputs.subspan(p * perPoint, perPoint));
    }
    return classes;
}

} // namespace halfplane
