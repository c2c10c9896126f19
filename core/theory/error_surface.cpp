#include "core/theory/error_surface.h"

#include "core/theory/sample.h"

#include <algorithm>

namespace halfplane {

ErrorSurface::ErrorSurface(std::shared_ptr<const NetworkTask> task, const Problem& problem)
    : task_(std::move(task)), rows_(task_->fitted) {
    const int most = std::clamp(40'000 / task_->start.architecture.weightCount(), 300, 1000);
    if (std::ssize(rows_) > most) {
        rows_ = picked(rows_, sampleByClass(picked(problem.training.classes, rows_), most));
    }
}

double ErrorSurface::errorAt(std::vector<double> weights) const {
    const LayeredNetwork network{task_->start.architecture, task_->start.features, std::move(weights)};
    return network.meanError(task_->patterns, rows_);
}

ReliefSurvey ErrorSurface::survey(const Slice& plane, const Square& square) const {
    return {[surface = *this, plane](Vec2 place) { return surface.errorAt(plane.at(place)); }, square,
            static_cast<double>(rows_.size()) * plane.inputCount()};
}

bool shareSurface(const NetworkTask& first, const NetworkTask& second) {
    const Architecture& a = first.start.architecture;
    const Architecture& b = second.start.architecture;
    return a.units == b.units && (a.hidden == b.hidden || a.outputLayer() == 1) && a.loss == b.loss &&
           first.start.features == second.start.features && first.classWeights == second.classWeights;
}

} // namespace halfplane
