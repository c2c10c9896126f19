#pragma once

#include "core/svm/svm.h"
#include "ui/scene/typed_frame.h"

#include <algorithm>

namespace halfplane {

/// Whether w = 0 as far as the solver can tell: f is the same +1 or −1 at every point, to a few tolerances.
/// That is the optimum where no boundary pays for its slack, and what is left of w then points anywhere.
inline bool isFlat(const Machine& machine) {
    if (!machine.problem().hasTwoClasses()) {
        return machine.norm() == 0;
    }
    const auto [lowest, highest] = machine.outputRange();
    const double level = lowest > 0 ? 1 : -1;
    const double doubt = std::min(10 * machine.problem().tolerance, 0.1);
    return machine.norm() == 0 || (lowest > level - doubt && highest < level + doubt);
}

/// Whether class weights have moved some multiplier's bound away from C.
inline bool isWeighted(const MachineProblem& problem) {
    return problem.negativeC != problem.c || problem.positiveC != problem.c;
}

/// The multiplier that speaks for a point. Of a regression's two, that is the larger, or else that of the
/// nearer edge of the tube.
inline int multiplierOf(const Machine& machine, int point) {
    const int other = point + machine.problem().pointCount();
    const auto rank = [&](int i) { return std::pair(machine.alpha()[i], machine.shortfall(i)); };
    return other < machine.problem().size() && rank(other) > rank(point) ? other : point;
}

/// A frame of an SVM with its types restored.
class SvmFrame : public TypedFrame<SvmModel, SmoStep> {
public:
    using TypedFrame::TypedFrame;

    int machineCount() const { return static_cast<int>(model.machines().size()); }
    bool manyMachines() const { return machineCount() > 1; }
    bool linear() const { return model.kernel().type == KernelType::Linear; }

    /// From an index among a machine's multipliers to one among the user's.
    int userPoint(const Machine& owner, int i) const {
        return frame.problem->training.points[owner.problem().samples[i]];
    }
};

} // namespace halfplane
