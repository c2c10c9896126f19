#pragma once

#include "core/data/hull.h"
#include "core/data/separability.h"
#include "core/perceptron/linear_predictor.h"
#include "core/perceptron/loops.h"
#include "core/perceptron/options.h"
#include "core/perceptron/rule.h"

#include <mutex>

namespace halfplane {

/// The convex hulls, in the plane, of the two sides that one machine has to part. They are empty unless there
/// are two inputs.
struct SideHulls {
    Hull positive;
    Hull negative;
    Hull overlap;
};

/// The misclassified points M, in order, and L(ŵ) = Σ_M (ŷᵢ − yᵢ) ŵᵀx̂ᵢ.
struct Mistakes {
    std::vector<int> points;
    double loss = 0;

    int count() const { return static_cast<int>(points.size()); }
};

/// The training points as a perceptron sees them, and all that follows from them alone. Two classes have one
/// machine, for class 1; more have one each, against the rest. Points are indices into Problem::training.
class PerceptronSet {
public:
    /// Extra features need two inputs. If it gives up, some verdicts stay undecided.
    PerceptronSet(std::shared_ptr<const Problem> problem, const PerceptronOptions& options,
                  const GiveUp& giveUp = {});

    int size() const { return rows_->rows(); }
    int machineCount() const { return static_cast<int>(separability_.size()); }
    int inputCount() const { return problem_->inputCount(); }
    ExtraFeatures features() const { return features_; }
    /// The inputs and the extra features: the length of w.
    int featureCount() const { return rows_->columns(); }
    int positiveClass(int machine) const { return machineCount() == 1 ? 1 : machine; }

    std::span<const double> inputsOf(int point) const { return problem_->training.inputs.row(point); }
    /// The x of the rule: the inputs, then the extra features.
    std::span<const double> featuresOf(int point) const { return rows_->row(point); }
    int classOf(int point) const { return problem_->training.classes[point]; }

    /// y ∈ {0, 1}.
    int target(int machine, int point) const { return classOf(point) == positiveClass(machine) ? 1 : 0; }

    /// y = ±1.
    int signedTarget(int machine, int point) const { return perceptron::signedLabel(target(machine, point)); }

    /// xᵢ·xⱼ, an entry of the Gram matrix, which is never stored.
    double innerProduct(int i, int j) const { return dot(featuresOf(i), featuresOf(j)); }

    /// wᵀx + b.
    double value(const Augmented& weights, int point) const {
        return perceptron::weightedSum(weights, featuresOf(point));
    }

    /// ŷ = sgn(wᵀx + b). Where a point on the line counts as a mistake, its ŷ is the opposite of its y.
    int prediction(double value, int target) const {
        if (value == 0 && onLineIsMistake_) {
            return 1 - target;
        }
        return perceptron::sgn(value);
    }

    perceptron::Scan scan(int machine, const Augmented& weights) const {
        return {&blocks_, weights, positiveClass(machine), onLineIsMistake_};
    }

    Mistakes mistakes(int machine, const Augmented& weights) const;

    /// Twice the mean |wᵀx + b| of a sample of the points: a scale for outputs, since ŵ has no natural
    /// length.
    double typicalValue(std::span<const Augmented> weights) const;

    /// In the space of the inputs, extra features included.
    const Separability& separability(int machine) const { return separability_[machine]; }

    /// These are worked out when first asked for, from any thread, since training needs neither.
    const std::optional<Novikoff>& novikoffLengths(int machine) const;
    const SideHulls& hulls(int machine) const;

    /// Short enough to watch if a quick test proves that the run never converges. Otherwise it is ample for
    /// narrow margins, but falls as more inputs make each update dearer, and for the pocket as more points
    /// do.
    Step defaultCap() const;
    /// The same, without the cost of a set where the test is not quick.
    static Step defaultCap(const Problem& problem, PerceptronOptions options);

private:
    LabelledRows unlabelledRows() const;
    std::vector<bool> sidesOf(int machine) const;
    void buildHulls() const;

    std::shared_ptr<const Problem> problem_;
    ExtraFeatures features_;
    bool onLineIsMistake_;
    PerceptronOptions::Form form_;
    std::shared_ptr<const Matrix> rows_;
    perceptron::PointBlocks blocks_;
    std::vector<Separability> separability_;

    mutable std::array<std::once_flag, maxClasses> novikoffFound_;
    mutable std::array<std::optional<Novikoff>, maxClasses> novikoff_;
    mutable std::once_flag hullsBuilt_;
    mutable std::vector<SideHulls> hulls_;
};

} // namespace halfplane
