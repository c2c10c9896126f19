#pragma once

#include "core/network/network.h"

#include <numeric>

namespace halfplane::networks {

using List = std::vector<double>;
using Model = std::shared_ptr<const NetworkModel>;
inline constexpr Step toTheEnd = Step{1} << 60;

inline Model modelOf(const Learner& learner) {
    return std::static_pointer_cast<const NetworkModel>(learner.model());
}

inline NetworkRecord stepOf(Learner& learner) {
    return std::any_cast<NetworkRecord>(learner.recordedStep());
}

inline std::vector<int> classesOf(const NetworkModel& model, const Matrix& inputs) {
    const DecisionRule rule{model.task->classCount, DecisionRule::ManyClasses::LargestOutput, 0.5};
    return rule.classify(model.evaluate(inputs));
}

inline double accuracy(const NetworkModel& model, const Samples& samples) {
    const std::vector<int> predicted = classesOf(model, samples.inputs);
    return std::inner_product(predicted.begin(), predicted.end(), samples.classes.begin(), 0.0, std::plus(),
                              std::equal_to()) /
           samples.size();
}

} // namespace halfplane::networks
