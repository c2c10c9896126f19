#pragma once

#include "core/theory/lift.h"
#include "ui/figures/space3d.h"
#include "ui/models/theory/kept.h"
#include "ui/models/theory/shown_machine.h"

namespace halfplane {

/// The values of the setting "lift.map".
enum class LiftChoice { Height, Square, TurnedSquare, Paraboloid, Components, Routes };

/// A lift, with what must be said of it.
struct ChosenLift {
    Lift lift;
    /// Whose plane and support vectors are shown: the frame's machine, or a linear SVM of its own.
    Machine machine;
    std::array<Formula, 3> axisNames;
    QString caption;
};

/// Works out lifts, and keeps what does not change from step to step.
class LiftChooser {
    Q_DECLARE_TR_FUNCTIONS(LiftChooser)

public:
    /// Empty if the kernel's values overflow, and after a stop request.
    std::optional<ChosenLift> choose(LiftChoice choice, const ShownMachine& shown,
                                     const std::stop_token& stop);

private:
    std::optional<ChosenLift> byComponents(const ShownMachine& shown, const std::stop_token& stop);
    std::optional<ChosenLift> bySeparateMachine(LiftChoice choice, const ShownMachine& shown,
                                                const std::stop_token& stop);

    Kept<ShownMachine::ProblemKey, std::optional<PrincipalComponents>> components_;
    Kept<std::pair<ShownMachine::ProblemKey, LiftChoice>, std::optional<Machine>> separate_;
};

/// The points, a net of lines and the boundary, both flat and lifted.
class LiftScene {
    Q_DECLARE_TR_FUNCTIONS(LiftScene)

public:
    LiftScene(LiftChoice choice, const ChosenLift& chosen, const ShownMachine& shown, const Theme& theme);

    /// `rise` runs from 0, the plane, to 1. The separating plane is there only at 1, where it is true.
    Space at(double rise) const;

    const QString& caption() const { return caption_; }

    /// From where the separating plane looks like a line; empty if there is none.
    std::optional<Camera> edgeOn(Camera camera) const;

private:
    void addDots(const ChosenLift& chosen, const ShownMachine& shown);
    void fitAxes(const ChosenLift& chosen);
    void addNet(const Lift& lift, const std::array<QColor, 2>& sides);
    void addCurve(const Lift& lift, const std::vector<Vec2>& corners, const Stroke& stroke);
    void addPlanes(const Lift& lift, const Theme& theme);
    void addStems(Space& space, double rise) const;
    Vec3 placeOf(Vec2 flat, const Vec3& lifted, double rise, const Space& space) const;

    /// Whether the first two axes stay x₁ and x₂.
    bool keepsPlane() const { return choice_ == LiftChoice::Height || choice_ == LiftChoice::Paraboloid; }

    LiftChoice choice_;
    Theme theme_;
    QString caption_;
    Space lifted_;
    std::array<Space::Axis, 3> flatAxes_;
    std::vector<Vec2> flatDots_;
    std::vector<std::vector<Vec2>> flatCurves_;
};

} // namespace halfplane
