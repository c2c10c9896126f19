#include "ui/report/judgement.h"

#include <algorithm>

namespace halfplane {

std::vector<int> labelsGivenBy(const DecisionRule& rule, const Frame& frame) {
    if (rule == frame.rule || !frame.namesClasses()) {
        return frame.predicted;
    }
    std::vector<int> labels = rule.classify(frame.outputs);
    for (int& each : labels) {
        each = frame.problem->labels[each];
    }
    return labels;
}

Confusion confusionOf(const Frame& frame, Part part, std::span<const int> predicted) {
    const Dataset& data = frame.scene.data;
    return {data.labels(), predicted, data.heldOut(), part == Part::HeldOut};
}

int insideCount(const Frame& frame, Part part) {
    return static_cast<int>(std::ranges::count_if(samplesOf(frame, part).points,
                                                  [&](int point) { return frame.isInside(point); }));
}

std::vector<Part> partsOf(const Frame& frame) {
    return frame.problem->heldOut.size() > 0 ? std::vector{Part::Training, Part::HeldOut}
                                             : std::vector{Part::Training};
}

std::optional<Roc> rocOf(const Frame& frame, Part part) {
    if (!hasTwoClasses(frame)) {
        return std::nullopt;
    }
    const Samples& samples = samplesOf(frame, part);
    std::vector<double> outputs(samples.points.size());
    std::ranges::transform(samples.points, outputs.begin(), [&](int point) { return frame.outputs[point]; });
    return Roc::of(outputs, samples.classes);
}

} // namespace halfplane
