#pragma once

#include "core/data/planes.h"
#include "core/learner/learner.h"

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace halfplane {

/// Where a run's weights have been. It has every step at first, and then steps ever further apart.
struct WeightPath {
    std::vector<Step> steps; ///< Ascending from 0.
    Matrix weights;          ///< A row for each of them.

    bool thinned() const { return steps.back() >= std::ssize(steps); }
};

/// Runs a learner of its own, and notes its path.
class PathTracer {
public:
    using ReadWeights = std::function<std::vector<double>(const Predictor& model)>;

    /// The learner must be at step 0.
    PathTracer(std::unique_ptr<Learner> learner, ReadWeights read);

    /// Goes on to the end of the run, or until the path has reached `step`. False if it gave up first: call
    /// again. The path does not depend on how the calls fall.
    bool followTo(Step step, const GiveUp& giveUp = {});

    const WeightPath& path() const { return path_; }
    bool ended() const { return learner_->status() != Status::Running; }

private:
    void note();

    std::unique_ptr<Learner> learner_;
    ReadWeights read_;
    WeightPath path_;
    Step next_ = 0;
};

/// The plane that best holds some paths in one weight space: that of the first two principal components of
/// places evenly spaced along each, so that a long rest counts no more than a short one. Nothing if it gave
/// up.
std::optional<PrincipalPlane> planeOfPaths(std::span<const WeightPath* const> paths,
                                           const GiveUp& giveUp = {});

/// The indices of the two weights that range most widely along a path, the lower first.
std::array<int, 2> busiestWeights(const WeightPath& path);

} // namespace halfplane
