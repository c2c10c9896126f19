#pragma once

#include "core/field/decision_rule.h"
#include "core/field/predictor.h"

#include <any>
#include <array>
#include <cstdint>
#include <memory>

namespace halfplane {

/// A count of updates. Step n is the state after n of them.
using Step = std::int64_t;

/// From best to worst, so that a run of several two-class machines has the largest of their statuses.
enum class Status { Converged, StepLimit, NotSeparable, Diverged, Running };

/// The two numbers that a model's chart follows; NaN for one that has no value at this step.
using Measures = std::array<double, 2>;

/// Training, one update at a time. A learner is deterministic: its problem, options and seed fix every bit of
/// every step on one vector target, however the steps are grouped, and no const function changes what
/// follows.
class Learner {
public:
    virtual ~Learner() = default;

    /// A checkpoint. Copies may share caches, so a learner and its copies belong to one thread at a time.
    virtual std::unique_ptr<Learner> clone() const = 0;

    /// The memory that one more copy takes.
    virtual std::size_t stateBytes() const = 0;

    virtual Step steps() const = 0;

    /// Running exactly when another update follows.
    virtual Status status() const = 0;

    /// Makes `count` updates, or as many as are left.
    virtual void advance(Step count) = 0;

    /// Makes one update, which must be left, and returns the learner's own record of every number in it.
    virtual std::any recordedStep() = 0;

    /// The learner's own subclass of Predictor, with all that there is to show of this step.
    virtual std::shared_ptr<const Predictor> model() const = 0;

    /// How the model's outputs become classes. It is the same at every step, and unused in a fit.
    virtual DecisionRule rule() const = 0;

    virtual Measures measure() const = 0;

    /// How many updates take about as long as measure() does now, and at least 1. It follows from the state,
    /// not from a clock, since it spaces the chart's samples.
    virtual Step measureCost() const = 0;

    /// Whether the measures jump with every update, and are cheap enough to follow between a chart's samples.
    virtual bool measuresJump() const { return false; }

    /// The updates in one pass over the points, for a learner that counts in epochs; otherwise 0.
    virtual Step stepsPerEpoch() const { return 0; }
};

} // namespace halfplane
