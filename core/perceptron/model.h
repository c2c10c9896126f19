#pragma once

#include "core/perceptron/training_set.h"

namespace halfplane {

/// What one machine makes of one point.
struct PerceptronReading {
    int target = 0;          ///< y ∈ {0, 1}.
    double value = 0;        ///< wᵀx + b.
    int prediction = 0;      ///< ŷ.
    double normalLength = 0; ///< ‖w‖, without the bias.
    /// |wᵀx + b| / ‖w‖, in the space of the inputs. With w = 0 there is no line, and so no distance.
    std::optional<double> distance;
    /// The nearest point of the boundary. It is empty with no distance, and where extra features bend the
    /// boundary.
    std::vector<double> foot;
    double share = 0; ///< (ŷ − y) ŵᵀx̂, its term in L.

    bool mistake() const { return prediction != target; }
    int signedTarget() const { return perceptron::signedLabel(target); } ///< y = ±1.
    double functionalMargin() const { return perceptron::functionalMargin(signedTarget(), value); }
    /// y (w·x + b) / ‖w‖: the distance, negative on the wrong side.
    std::optional<double> geometricMargin() const {
        return distance ? std::optional(functionalMargin() / normalLength) : std::nullopt;
    }
};

/// For a training point or any other of class `pointClass`.
PerceptronReading readPoint(const PerceptronSet& set, int machine, const Augmented& weights,
                            std::span<const double> inputs, int pointClass);

/// The ŵ with the fewest mistakes so far, the start included.
struct Pocket {
    Augmented weights;
    int mistakes = 0;
    Step update = 0; ///< The machine's update that gave it, or 0 for the start.
};

/// One two-class machine at one step.
struct PerceptronMachine {
    Augmented weights; ///< Those that the rule updates.
    Augmented start;
    std::vector<Augmented> trail; ///< The last few earlier ŵ, newest first.
    Mistakes mistakes;
    Step updates = 0;
    Status status = Status::Running;
    std::vector<double> alpha;    ///< Of each training point, in the dual form; otherwise empty.
    std::optional<Pocket> pocket; ///< Only in the pocket form.

    /// The weights by which it predicts.
    const Augmented& answer() const { return pocket ? pocket->weights : weights; }
};

/// Novikoff's bound for any start: at most (R/ρ + ‖ŵ₀‖/(ηR))² updates, which from zero is his (R/ρ)².
struct UpdateBound {
    Novikoff lengths;
    double startLength = 0; ///< ‖ŵ₀‖.
    double updates = 0;
};

/// As a predictor, it has each machine's answer().
class PerceptronModel : public LinearPredictor {
public:
    /// `lastMachine` made the latest update, if there has been one.
    PerceptronModel(std::shared_ptr<const PerceptronSet> set, PerceptronOptions options,
                    std::vector<PerceptronMachine> machines, int lastMachine);

    const PerceptronSet& set() const { return *set_; }
    const PerceptronOptions& options() const { return options_; } ///< Completed.
    const std::vector<PerceptronMachine>& machines() const { return machines_; }
    int lastMachine() const { return lastMachine_; }

    PerceptronReading read(int machine, std::span<const double> inputs, int pointClass) const {
        return readPoint(*set_, machine, machines_[machine].answer(), inputs, pointClass);
    }

    /// Empty unless this machine's two sides are proved separable.
    std::optional<UpdateBound> updateBound(int machine) const;

    /// The weights that the rule updates, on their way through the latest update: as before it at 0, as now
    /// at 1.
    std::shared_ptr<const LinearPredictor> partWay(double fraction) const;

private:
    std::shared_ptr<const PerceptronSet> set_;
    PerceptronOptions options_;
    std::vector<PerceptronMachine> machines_;
    int lastMachine_;
};

} // namespace halfplane
