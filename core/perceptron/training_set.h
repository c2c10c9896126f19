#pragma once

#include "core/data/hull.h"
#include "core/data/separability.h"
#include "core/perceptron/linear_classifier.h"
#include "core/perceptron/options.h"
#include "core/simd/perceptron_loops.h"

#include <mutex>

namespace halfplane {

/// The convex hulls, in the plane, of the two sides that one machine has to part.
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
    PerceptronSet(const Problem& problem, const PerceptronOptions& options);

    int size() const { return size_; }
    int machineCount() const { return static_cast<int>(separability_.size()); }
    const std::vector<Feature>& inputs() const { return inputs_; }
    int inputCount() const { return static_cast<int>(inputs_.size()); }
    int positiveClass(int machine) const { return machineCount() == 1 ? 1 : machine; }

    double input(int point, int k) const {
        return columns_[static_cast<std::size_t>(k) * (size_ + simd::perceptronPadding) + point];
    }
    Vec2 position(int point) const { return {input(point, 0), input(point, 1)}; }
    int classOf(int point) const { return static_cast<int>(input(point, inputCount())); }

    /// y ∈ {0, 1}.
    int target(int machine, int point) const { return classOf(point) == positiveClass(machine) ? 1 : 0; }

    /// wᵀx + b.
    double value(const Augmented& weights, int point) const {
        double sum = weights[0] * input(point, 0);
        for (int k = 1; k < inputCount(); ++k) {
            sum += weights[k] * input(point, k);
        }
        return sum + weights.back();
    }

    /// ŷ = sgn(wᵀx + b). Where a point on the line counts as a mistake, its ŷ is the opposite of its y.
    int prediction(double value, int target) const {
        if (value == 0 && onLineIsMistake_) {
            return 1 - target;
        }
        return value >= 0 ? 1 : 0;
    }

    simd::PerceptronView view(int machine, const Augmented& weights) const {
        return {columns_.data(), size_, weights, positiveClass(machine), onLineIsMistake_};
    }

    Mistakes mistakes(int machine, const Augmented& weights) const;

    /// In the space of the inputs, extra features included.
    const Separability& separability(int machine) const { return separability_[machine]; }

    /// These are worked out when first asked for, from any thread, since training needs neither.
    const std::optional<Novikoff>& novikoffLengths(int machine) const;
    const SideHulls& hulls(int machine) const;

    /// Short enough to watch if the run is proved never to converge; otherwise ample for narrow margins.
    Step defaultCap() const;

private:
    LabelledRows rows(int machine) const;
    void buildHulls() const;

    std::vector<Feature> inputs_;
    int size_;
    bool onLineIsMistake_;
    std::vector<double> columns_; ///< Laid out as simd::PerceptronView wants them.
    std::vector<Separability> separability_;

    mutable std::array<std::once_flag, maxClasses> novikoffFound_;
    mutable std::array<std::optional<Novikoff>, maxClasses> novikoff_;
    mutable std::once_flag hullsBuilt_;
    mutable std::vector<SideHulls> hulls_;
};

} // namespace halfplane
