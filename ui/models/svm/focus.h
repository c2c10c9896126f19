#pragma once

#include "core/svm/svm.h"
#include "ui/models/medium.h"

#include <algorithm>

namespace halfplane {

/// The phases of one update.
enum class SmoPhase { Choose, Move, Clip, Update };

/// Whether w = 0 as far as the solver can tell: f is the same +1 or −1 at every point, to a few tolerances.
/// That is the optimum where no boundary pays for its slack, and what is left of w then points anywhere.
inline bool isFlat(const Machine& machine) {
    const auto [lowest, highest] = machine.outputRange();
    const double level = lowest > 0 ? 1 : -1;
    const double doubt = std::min(10 * machine.problem().tolerance, 0.1);
    return machine.norm() == 0 || (lowest > level - doubt && highest < level + doubt);
}

/// A frame of an SVM with its types restored, and the two-class machine that the user is looking at.
class SvmFocus {
    Q_DECLARE_TR_FUNCTIONS(SvmFocus)

public:
    /// 0 follows the run; 1 + m stays with machine m.
    static constexpr auto pairKey = "svm.pair";
    static constexpr auto slackKey = "svm.slack";

    explicit SvmFocus(const Frame& shownFrame, const View& view = {})
        : frame(shownFrame), model(static_cast<const SvmModel&>(*frame.shown())),
          step(std::any_cast<SmoStep>(&frame.record)),
          phase(static_cast<SmoPhase>(std::max(0, static_cast<int>(SmoPhase::Update) - frame.phasesLeft))),
          index(step && !ended() ? step->machine : worstIndex()), medium(mediumOf(view)) {
        if (const int chosen = view.choice(pairKey, 1 + machineCount()); chosen > 0) {
            index = chosen - 1;
        }
    }

    const Machine& machine() const { return model.machines()[index]; }
    const DualProblem& problem() const { return machine().problem(); }
    int machineCount() const { return static_cast<int>(model.machines().size()); }
    bool manyMachines() const { return machineCount() > 1; }
    /// The first machine with the worst status.
    int worstIndex() const {
        return static_cast<int>(std::ranges::max_element(model.machines(), {}, &Machine::status) -
                                model.machines().begin());
    }

    /// The machine that the latest update changed, on either side of it.
    const Machine& before() const {
        return static_cast<const SvmModel&>(*frame.before).machines()[step->machine];
    }
    const Machine& after() const {
        return static_cast<const SvmModel&>(*frame.model).machines()[step->machine];
    }

    bool linear() const { return model.kernel().type == KernelType::Linear; }
    /// The last phase of the last update has been shown.
    bool ended() const { return frame.status != Status::Running && frame.phasesLeft == 0; }

    /// From an index among a machine's points to one among the user's.
    int userPoint(const Machine& owner, int i) const {
        return frame.problem->training.points[owner.problem().samples[i]];
    }

    QString pairTitle(const Machine& owner) const {
        return tr("%1 against %2")
            .arg(frame.classTitle(owner.problem().positiveClass),
                 frame.classTitle(owner.problem().negativeClass));
    }

    const Frame& frame;
    const SvmModel& model; ///< The one that is drawn: from before the update until its last phase.
    const SmoStep* step;   ///< Null at step 0.
    SmoPhase phase;
    int index;
    Medium medium;
};

} // namespace halfplane
