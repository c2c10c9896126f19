#include "core/training/run.h"

#include "core/data/fit_score.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace halfplane {
namespace {

using namespace std::chrono_literals;

/// The error curves of a large problem follow this many evenly spaced points of each part.
constexpr int maxCurvePoints = 1000;
/// With more inputs than this, classifying those points is so dear that it is done less often.
constexpr int manyInputs = 20;

std::vector<int> followedRows(const Samples& samples) {
    const int count = std::min(samples.size(), maxCurvePoints);
    std::vector<int> followed(count);
    for (int rank = 0; rank < count; ++rank) {
        followed[rank] = static_cast<int>(std::int64_t{rank} * samples.size() / count);
    }
    return followed;
}

double rmse(const Predictor& model, const TargetScaling& target, const Samples& samples) {
    const std::vector<int> followed = followedRows(samples);
    std::vector<double> values(followed.size());
    std::ranges::transform(followed, values.begin(), [&](int row) { return samples.values[row]; });
    return target.deviation * scoreFit(values, model.evaluate(samples.inputs.picked(followed))).rmse;
}

double errorRate(const Predictor& model, const DecisionRule& rule, const Samples& samples) {
    const std::vector<int> followed = followedRows(samples);
    const auto count = static_cast<int>(followed.size());
    const std::vector<int> predicted = rule.classify(model.evaluate(samples.inputs.picked(followed)));
    int wrong = 0;
    for (int rank = 0; rank < count; ++rank) {
        wrong += predicted[rank] != samples.classes[followed[rank]];
    }
    return static_cast<double>(wrong) / count;
}

/// How many steps can be measured by looking at four million points in the plane. A measure passes over all
/// points once for each class, or once for two, and setting out on a pass costs as much as a hundred points.
Step affordableMeasures(const Problem& problem) {
    const Step passes = problem.classCount() > 2 ? problem.classCount() : 1;
    return 4'000'000 / (passes * (Step{problem.training.size()} * ((problem.inputCount() + 1) / 2) + 100));
}

} // namespace

Run::Run(std::shared_ptr<const Problem> problem, std::unique_ptr<Learner> learner, RunOptions options)
    : problem_(std::move(problem)), options_(options), scout_(std::move(learner)),
      rangesUntil_(options.measureRanges && scout_->measuresJump() ? affordableMeasures(*problem_) : 0),
      // Copying takes about 0.3 ns a byte, so this keeps checkpoints under a twentieth of the work.
      checkpointSpacing_(500us + std::chrono::nanoseconds(6 * scout_->stateBytes())) {
    history_.ending = scout_->status();
    history_.samples.reserve(128);
    takeSample();
    takeCheckpoint();
}

bool Run::seek(Step target, Clock::time_point deadline) {
    exploreTo(target, deadline);
    if (target > history_.furthest && !history_.complete()) {
        beforeMoment_ = scout_.get();
        return false;
    }
    const Step before = std::min(target, history_.furthest) - 1;
    if (before < 0) {
        beforeMoment_ = nullptr;
        return true;
    }
    const Learner& checkpoint =
        **std::prev(std::ranges::upper_bound(checkpoints_, before, {}, &Learner::steps));
    if (!cursor_ || cursor_->steps() > before || cursor_->steps() < checkpoint.steps()) {
        cursor_ = checkpoint.clone();
    }
    beforeMoment_ = cursor_.get();
    for (Clock::time_point now = Clock::now(); cursor_->steps() < before;) {
        const Step count = std::min(burst_, before - cursor_->steps());
        cursor_->advance(count);
        now = endBurst(now, count);
        if (now >= deadline) {
            break;
        }
    }
    return cursor_->steps() == before;
}

Moment Run::moment() const {
    if (!beforeMoment_) {
        const Learner& learner = *checkpoints_.front();
        return {0, learner.status(), learner.model()};
    }
    const std::unique_ptr<Learner> learner = beforeMoment_->clone();
    std::shared_ptr<const Predictor> before = learner->model();
    std::any record = learner->recordedStep();
    return {learner->steps(), learner->status(), learner->model(), std::move(before), std::move(record)};
}

void Run::explore(Clock::time_point deadline) {
    if (beforeMoment_ == scout_.get()) {
        cursor_ = scout_->clone();
        beforeMoment_ = cursor_.get();
    }
    exploreTo(std::numeric_limits<Step>::max(), deadline);
}

void Run::exploreTo(Step target, Clock::time_point deadline) {
    for (Clock::time_point now = Clock::now(); history_.furthest < target && !history_.complete();) {
        const Step count = std::min(burst_, target - history_.furthest);
        scoutTo(history_.furthest + count);
        const Clock::time_point start = std::exchange(now, endBurst(now, count));
        sinceCheckpoint_ += now - start;
        if (sinceCheckpoint_ >= checkpointSpacing_ && !history_.complete()) {
            takeCheckpoint();
        }
        if (now >= deadline) {
            return;
        }
    }
}

void Run::scoutTo(Step target) {
    while (history_.furthest < target && !history_.complete()) {
        const bool ranging = nextSample_ <= rangesUntil_;
        scout_->advance(ranging ? 1 : std::min(target, nextSample_) - history_.furthest);
        history_.furthest = scout_->steps();
        history_.ending = scout_->status();
        if (history_.furthest == nextSample_ || history_.complete()) {
            takeSample();
        } else if (ranging) {
            widenRange(scout_->measure());
        }
    }
}

/// Fits the next burst to the time that these updates took, and returns the time now.
Clock::time_point Run::endBurst(Clock::time_point start, Step count) {
    const Clock::time_point now = Clock::now();
    const Clock::duration taken = now - start;
    if (taken < 200us && count == burst_) {
        burst_ *= 2;
    } else if (taken > 1ms) {
        burst_ = std::max<Step>(1, count / 2);
    }
    return now;
}

void Run::widenRange(const Measures& measures) {
    MeasureRange range = range_.value_or(MeasureRange{measures, measures});
    for (std::size_t index = 0; index < measures.size(); ++index) {
        range.lowest[index] = std::fmin(range.lowest[index], measures[index]);
        range.highest[index] = std::fmax(range.highest[index], measures[index]);
    }
    range_ = range;
}

void Run::takeSample() {
    constexpr double none = std::numeric_limits<double>::quiet_NaN();
    const Step step = scout_->steps();
    const Step points = problem_->training.size();
    Sample& sample = history_.samples.emplace_back(Sample{step, scout_->measure(), none, none});
    if (range_) {
        widenRange(sample.measures);
        sample.range = std::exchange(range_, std::nullopt);
    } else if (step == 0 || step == history_.samples.end()[-2].step + 1) {
        sample.range = {sample.measures, sample.measures};
    }

    // Gaps grow with the step, so a run of any length has a few thousand samples at most. They also keep
    // measuring to half of the work at first, so that a short run has a chart, and to an eighth later on. On
    // a hundred points or so its cost does not matter.
    const Step cost = scout_->measureCost();
    const Step thrifty = std::clamp(step / 16, cost, 8 * cost);
    Step gap = std::max({Step{1}, step / 96, std::min(thrifty, cost * points * points / 16'384)});
    const bool tested = problem_->heldOut.size() > 0;
    // No label says which points are outliers, so a model that finds them has no error to follow.
    if ((tested || options_.sampleErrors) && (problem_->task == Task::Fit || !scout_->rule().findsOutliers)) {
        const std::shared_ptr<const Predictor> model = scout_->model();
        const auto errorOn = [&](const Samples& samples) {
            return problem_->task == Task::Fit ? rmse(*model, problem_->target, samples)
                                               : errorRate(*model, scout_->rule(), samples);
        };
        sample.trainingError = errorOn(problem_->training);
        sample.testError = tested ? errorOn(problem_->heldOut) : none;
        const Step sparseness = problem_->inputCount() > manyInputs ? 4 : 1;
        gap = std::max({gap, sparseness * step / 32, sparseness * points / 128});
    }
    nextSample_ = step + gap;
}

void Run::takeCheckpoint() {
    checkpoints_.push_back(scout_->clone());
    checkpointBytes_ += scout_->stateBytes();
    sinceCheckpoint_ = {};
    if (checkpointBytes_ > options_.checkpointBytes || checkpoints_.size() > 4096) {
        // Keep every second one, step 0 among them, and take them half as often from now on.
        for (std::size_t index = 1; index < checkpoints_.size(); index += 2) {
            checkpointBytes_ -= std::exchange(checkpoints_[index], nullptr)->stateBytes();
        }
        std::erase(checkpoints_, nullptr);
        checkpointSpacing_ = std::min<Clock::duration>(2 * checkpointSpacing_, 1h);
    }
}

} // namespace halfplane
