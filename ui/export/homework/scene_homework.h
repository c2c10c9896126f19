#pragma once

#include "core/data/random.h"
#include "ui/export/homework/assignment.h"

namespace halfplane {

/// Problems about the teacher's own scene.
class SceneHomework {
public:
    /// `steps` are the updates to ask about, of those up to `until`; empty for what suits the run. Throws
    /// FileError if there is nothing to ask.
    SceneHomework(Scene scene, const View& view, std::vector<Step> steps, Step until,
                  ExportProgress progress);

    const std::vector<Assignment>& original() const { return original_; }

    /// The same questions with the points nudged by round amounts, further for a larger `reach`, and with
    /// another seed for the model. Empty if that run does not allow them.
    std::vector<Assignment> variant(Random random, int reach) const;

private:
    std::vector<Step> usualSteps(RunWalk& run) const;
    std::vector<Assignment> assignmentsOf(RunWalk& run) const;

    Scene scene_;
    View view_;
    std::vector<Step> steps_; ///< Empty if the whole solution is asked for.
    Step until_;
    bool picked_;
    ExportProgress progress_;
    std::vector<Assignment> original_;

    Q_DECLARE_TR_FUNCTIONS(SceneHomework)
};

} // namespace halfplane
