#pragma once

#include "ui/practice/draft.h"
#include "ui/report/svm_frame.h"

namespace halfplane {

/// A hard-margin SVM on a few points in the plane, trained until only rounding is left, with that rounding
/// taken off. Its points are numbered as the scene's, of which any held-out ones come last.
class SolvedMachine {
    Q_DECLARE_TR_FUNCTIONS(SolvedMachine)

public:
    /// Nothing if the classes cannot be separated.
    static std::optional<SolvedMachine> of(Scene scene);

    const Frame& frame() const { return *frame_; }
    const Machine& machine() const { return SvmFrame(*frame_).model.machines().front(); }
    int size() const { return machine().problem().size(); }
    Vec2 x(int point) const;
    int y(int point) const { return frame_->scene.data.points[point].label == 1 ? 1 : -1; }
    double alpha(int point) const;
    double bias() const;
    /// For the linear kernel.
    Vec2 w() const;

    /// A draft that leads from no model to this one, and states the training points after this sentence.
    Draft draft(const QString& task) const;

    /// Asks for b, from a support vector's y f = 1. `sum` is the rest of f there.
    Draft::Question biasQuestion(int point, const Formula& sumRule, const Formula& sumNumbers) const;
    /// The same from w.
    Draft::Question biasQuestion(int point) const;

private:
    explicit SolvedMachine(FramePtr frame) : frame_(std::move(frame)) {}

    FramePtr frame_;
};

} // namespace halfplane
