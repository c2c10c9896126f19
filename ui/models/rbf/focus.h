#pragma once

#include "ui/explain/formula.h"
#include "ui/report/rbf_frame.h"
#include "ui/scene/view.h"

namespace halfplane {

/// A frame of an RBF network, with the unit and the output that its cards and pictures single out.
class RbfFocus : public RbfFrame {
public:
    /// A round of k-means has them too: it measures distances, sums each centre's points, and moves it.
    enum Phase { DistancePhase, SumPhase, UpdatePhase };

    static constexpr int unitLayer = 1;
    static constexpr int outputLayer = 2;

    explicit RbfFocus(const Showing& showing);

    /// The unit that is this subject, or that this weight comes from.
    std::optional<int> unitOf(Subject subject) const;

    int userPoint(int row) const { return frame.problem->training.points[row]; }
    bool stepping() const { return step && !ended(); }

    /// A letter with a unit's number, as in ρ₃; pointing at it lights the unit.
    static Formula ofUnit(QStringView letter, int i);
    /// A letter with an output's number, if there are several.
    Formula ofOutput(QStringView letter, int j) const;
    Formula weightSymbol(int i, int j) const;

    const RbfNetwork& network; ///< The one that is drawn.
    const RbfOptions& options;
    const rbf::ClusterStep* round;  ///< Null unless the step is one.
    const rbf::DescentStep* update; ///< Likewise.
    Phase phase;
    /// The selected one; or that which responds most to the update's point, or which the round moves
    /// farthest.
    int unit = 0;
    int output = 0; ///< The selected one, or that of the point's own class.
};

} // namespace halfplane
