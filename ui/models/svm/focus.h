#pragma once

#include "ui/models/medium.h"
#include "ui/report/svm_frame.h"

#include <algorithm>

namespace halfplane {

/// The phases of one update.
enum class SmoPhase { Choose, Move, Clip, Update };

/// A frame of an SVM, and the machine that the user is looking at.
class SvmFocus : public SvmFrame {
    Q_DECLARE_TR_FUNCTIONS(SvmFocus)

public:
    /// 0 follows the run; 1 + m stays with machine m.
    static constexpr auto pairKey = "svm.pair";
    static constexpr auto slackKey = "svm.slack";

    explicit SvmFocus(const Frame& shownFrame, const View& view = {})
        : SvmFrame(shownFrame), phase(phaseUpTo(SmoPhase::Update)),
          index(step && !ended() ? step->machine : worstIndex()), medium(mediumOf(view)) {
        if (const int chosen = view.choice(pairKey, 1 + machineCount()); chosen > 0) {
            index = chosen - 1;
        }
    }

    const Machine& machine() const { return model.machines()[index]; }
    const MachineProblem& problem() const { return machine().problem(); }
    /// The machine's f at any of the user's points.
    double outputAt(int point) const {
        return frame.outputs[static_cast<std::size_t>(point) * machineCount() + index];
    }
    /// The first machine with the worst status.
    int worstIndex() const {
        return static_cast<int>(std::ranges::max_element(model.machines(), {}, &Machine::status) -
                                model.machines().begin());
    }

    /// The machine that the latest update changed, on either side of it.
    const Machine& before() const { return modelBefore().machines()[step->machine]; }
    const Machine& after() const { return modelAfter().machines()[step->machine]; }

    QString pairTitle(const Machine& owner) const {
        return tr("%1 against %2")
            .arg(frame.classTitle(owner.problem().positiveClass),
                 frame.classTitle(owner.problem().negativeClass));
    }

    SmoPhase phase;
    int index;
    Medium medium;
};

} // namespace halfplane
