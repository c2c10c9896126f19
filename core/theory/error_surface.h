#pragma once

#include "core/data/problem.h"
#include "core/data/slice.h"
#include "core/network/model.h"
#include "core/theory/relief.h"

#include <memory>
#include <span>
#include <vector>

namespace halfplane {

/// A network's error E (5.16), without any penalty, as a function of its weights and thresholds.
class ErrorSurface {
public:
    /// With more points than a picture can afford, E is that of a sample, in which each class has its share.
    ErrorSurface(std::shared_ptr<const NetworkTask> task, const Problem& problem);

    /// The training points that E is the mean over.
    const std::vector<int>& rows() const { return rows_; }
    bool sampled() const { return rows_.size() < task_->fitted.size(); }

    double errorAt(std::vector<double> weights) const;

    /// E over a square of a plane in weight space. The survey may outlive this surface.
    ReliefSurvey survey(const Slice& plane, const Square& square) const;

private:
    std::shared_ptr<const NetworkTask> task_;
    std::vector<int> rows_;
};

/// Whether two runs on one problem have the same weights to set and the same error to lower.
bool shareSurface(const NetworkTask& first, const NetworkTask& second);

} // namespace halfplane
