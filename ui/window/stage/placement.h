#pragma once

#include "ui/scene/plane.h"

namespace halfplane {

/// Turns places on a plane, in the units of its axes, into a scene's values. A categorical column always gets
/// a category: the one that is nearest to what the place asks for.
class Placement {
public:
    /// Without a plane, it lies along the axis inputs.
    Placement(const Scene& scene, std::optional<Plane> plane);

    /// False once the table or its inputs have changed, as undoing during a drag can do.
    bool suits(const Dataset& data) const {
        return data.schema == schema_ && data.columns == columns_ && data.target == target_;
    }
    /// Moves a point parallel to the plane.
    Values moved(const Values& from, Vec2 to) const;
    /// A point on the plane, with gaps in the columns that are not inputs. Nothing if there are many inputs
    /// and no plane to say where the others are held.
    std::optional<Values> added(Vec2 place) const;

private:
    Values alongAxes(Values values, Vec2 to) const;
    double categoryAt(int column, double present, Vec2 place) const;
    Values decoded(std::span<const double> x, const Values& over) const;

    Schema schema_;
    std::vector<int> columns_;
    std::optional<int> target_;
    Encoder encoder_;
    Axes axes_;
    Scaling scaling_;
    std::optional<Plane> plane_;
};

/// To the decimal that a difference of `resolution` can tell, and within the range of an input.
double roundedTo(double value, double resolution);

} // namespace halfplane
