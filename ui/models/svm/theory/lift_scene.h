#pragma once

#include "ui/figures/space3d.h"
#include "ui/models/svm/theory/lift_chooser.h"

namespace halfplane {

/// The points, the sheet they lie on and the boundary, both flat and lifted.
class LiftScene {
    Q_DECLARE_TR_FUNCTIONS(LiftScene)

public:
    LiftScene(LiftChoice choice, const ChosenLift& chosen, const ShownMachine& shown, const Plane& plane,
              const Theme& theme);

    /// `rise` runs from 0, the plane, to 1. The separating plane is there only at 1, where it is true.
    Space at(double rise) const;

    const QString& caption() const { return caption_; }

    /// From where the separation shows, once the sheet has risen.
    Camera separating() const { return Camera::separating(lifted_); }
    /// From above while the sheet is flat, and in the end as `lifted`.
    static Camera cameraAt(double rise, Camera lifted);
    /// From where the separating plane looks like a line; empty if there is none.
    std::optional<Camera> edgeOn(Camera camera) const;

private:
    void addDots(const ChosenLift& chosen, const ShownMachine& shown, const Slice& slice);
    std::vector<Triple> imagesOfDots(const ChosenLift& chosen, const ShownMachine& shown) const;
    void fitAxes(const ChosenLift& chosen, const std::array<Formula, 2>& flatNames);
    void addNet(const Lift& lift, const std::array<QColor, 2>& sides);
    void addCurve(const Lift& lift, const std::vector<Vec2>& corners, const Stroke& stroke);
    void addPlanes(const Lift& lift, bool withMargins);
    void addStems(Space& space, double rise) const;
    Vec3 placeOf(Vec2 flat, const Vec3& lifted, double rise, const Space& space) const;

    /// Whether the first two axes stay the plane's.
    bool keepsPlane() const { return choice_ == LiftChoice::Height || choice_ == LiftChoice::Paraboloid; }

    LiftChoice choice_;
    Theme theme_;
    QString caption_;
    Space lifted_;
    std::array<Space::Axis, 3> flatAxes_;
    std::vector<Vec2> flatDots_;
    std::vector<Vec2> flatNet_;
    std::vector<std::vector<Vec2>> flatCurves_;
};

} // namespace halfplane
