#pragma once

#include "core/perceptron/step.h"
#include "ui/models/compared_pane.h"
#include "ui/models/medium.h"
#include "ui/models/overlay_words.h"
#include "ui/models/perceptron/notation.h"
#include "ui/scene/typed_frame.h"

#include <algorithm>

namespace halfplane {

/// The phases of one update.
enum class PerceptronPhase { Choose, Predict, Measure, Update };

/// A frame of a perceptron with its types restored, and the machine that the user is looking at.
class PerceptronFocus : public TypedFrame<PerceptronModel, PerceptronStep> {
public:
    /// 0 follows the latest update; 1 + m stays with machine m.
    static constexpr auto machineKey = "perceptron.machine";
    static constexpr auto hullsKey = "perceptron.hulls";
    enum class Hulls { WhenTheyMeet, Always, Never };

    explicit PerceptronFocus(const Frame& shownFrame, const View& view = {})
        : TypedFrame(shownFrame), set(model.set()), phase(phaseUpTo(PerceptronPhase::Update)),
          hulls(static_cast<Hulls>(view.choice(hullsKey, 3))), index(step ? step->machine : 0),
          notation(notationOf(view)), compared(isCompared(view)), plain(speaksPlainly(view)) {
        if (const int chosen = view.choice(machineKey, 1 + set.machineCount()); chosen > 0) {
            index = chosen - 1;
        }
    }

    const PerceptronMachine& machine() const { return model.machines()[index]; }
    bool manyMachines() const { return set.machineCount() > 1; }
    bool dual() const { return model.options().form == PerceptronOptions::Form::Dual; }
    /// Whether y = ±1, as in Li Hang's book. The dual form has no other notation.
    bool signedLabels() const { return dual() || notation == PerceptronNotation::Li; }
    /// Without extra features a boundary is flat.
    bool straight() const { return set.features().none(); }
    /// Only with two inputs is a straight boundary a line, and are there hulls to draw.
    bool inPlane() const { return set.inputCount() == 2; }
    Verdict verdict(int machineIndex) const { return set.separability(machineIndex).verdict; }

    /// From an index among the training points to one among the user's.
    int userPoint(int trainingPoint) const { return frame.problem->training.points[trainingPoint]; }
    QString positiveTitle(int machineIndex) const {
        return frame.classTitle(set.positiveClass(machineIndex));
    }

    const PerceptronSet& set;
    PerceptronPhase phase;
    Hulls hulls;
    int index;
    PerceptronNotation notation;
    bool compared;
    bool plain; ///< The reader takes the mathematics in words.
};

/// With w = 0 there is no boundary, whatever the bias.
inline bool hasBoundary(const Augmented& weights) {
    return std::any_of(weights.begin(), weights.end() - 1, [](double w) { return w != 0; });
}

} // namespace halfplane
