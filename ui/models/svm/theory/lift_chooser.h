#pragma once

#include "core/theory/lift.h"
#include "ui/models/svm/theory/shown_machine.h"
#include "ui/models/theory/kept.h"

namespace halfplane {

/// The values of the setting "lift.map".
enum class LiftChoice { Height, Square, TurnedSquare, Paraboloid, Components, Routes };

/// The others write out a map of two inputs.
inline bool suitsAnyInputs(LiftChoice choice) {
    return choice == LiftChoice::Height || choice == LiftChoice::Components;
}

/// What the plane's two axes are called in the model's space.
std::array<Formula, 2> axisSymbols(const Plane& plane, const Dataset& data);

/// A lift, with what must be said of it.
struct ChosenLift {
    Lift lift;
    /// Whose plane and support vectors are shown: the frame's machine, or a linear SVM of its own.
    Machine machine;
    std::array<Formula, 3> axisNames;
    QString caption;
    /// For principal components, the images of points that lie off the slice.
    std::shared_ptr<const Predictor> components;
};

/// Works out lifts, and keeps what does not change from step to step.
class LiftChooser {
    Q_DECLARE_TR_FUNCTIONS(LiftChooser)

public:
    /// Empty if the kernel's values overflow, and after a stop request.
    std::optional<ChosenLift> choose(LiftChoice choice, const ShownMachine& shown, const Plane& plane,
                                     const std::stop_token& stop);

private:
    std::optional<ChosenLift> byComponents(const ShownMachine& shown, const Slice& slice,
                                           const std::stop_token& stop);
    std::optional<ChosenLift> bySeparateMachine(LiftChoice choice, const ShownMachine& shown,
                                                const std::stop_token& stop);

    Kept<ShownMachine::ProblemKey, std::optional<PrincipalComponents>> components_;
    Kept<std::pair<ShownMachine::ProblemKey, LiftChoice>, std::optional<Machine>> separate_;
};

} // namespace halfplane
