#include "core/field/classifier.h"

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

std::vector<int> Classifier::classify(std::span<const Vec2> positions) const {
    const DecisionRule decision = rule();
    const std::size_t outputCount = decision.outputCount();
    const std::vector<double> outputs = evaluate(positions);
    std::vector<int> classes(positions.size());
    for (std::size_t p = 0; p < classes.size(); ++p) {
        classes[p] = decision.decide(std::span(outputs).subspan(p * outputCount, outputCount));
    }
    return classes;
}

} // namespace halfplane
