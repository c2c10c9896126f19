#include "ui/report/judgement.h"

#include <algorithm>

namespace halfplane {

std::vector<int> labelsGivenBy(const DecisionRule& rule, const Frame& frame) {
    if (rule == frame.rule) {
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

std::optional<Roc> rocOf(const Frame& frame, Part part) {
    if (frame.problem->classCount() != 2) {
        return std::nullopt;
    }
    const Samples& samples = part == Part::HeldOut ? frame.problem->heldOut : frame.problem->training;
    std::vector<double> outputs(samples.points.size());
    std::ranges::transform(samples.points, outputs.begin(), [&](int point) { return frame.outputs[point]; });
    return Roc::of(outputs, samples.classes);
}

} // namespace halfplane
