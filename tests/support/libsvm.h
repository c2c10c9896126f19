#pragma once

#include "core/data/kernel.h"
#include "core/data/problem.h"
#include "core/svm/options.h"

#include <libsvm/svm.h>

#include <array>
#include <memory>
#include <vector>

namespace halfplane::testing {

/// LIBSVM, trained on construction with shrinking and an ample cache: the peer of tests and
/// benchmarks.
class Libsvm {
public:
    /// C-SVC. `weights` has a factor of C for each class, or is empty.
    Libsvm(const Samples& samples, const Kernel& kernel, double c, double tolerance = 1e-3,
           std::vector<double> weights = {});

    /// The machine that completed options name, in the model's space. A Laplacian kernel is precomputed.
    Libsvm(const Problem& problem, const SvmOptions& options);

    /// One value per pair of classes, in the order and with the sign of DecisionRule; or the only value.
    std::vector<double> evaluate(std::span<const double> x) const;

    /// One bare call of svm_predict_values, for timing; returns the class.
    int classify(std::span<const double> x) const;
    int classify(Vec2 place) const { return classify(std::array{place.x, place.y}); }

    // The rest is for two classes.

    Matrix supportVectors() const;
    /// α y of each support vector, class 1 being positive.
    std::vector<double> coefficients() const;
    double bias() const;
    /// Q(α), in double precision.
    double dual() const;

private:
    struct Deleter {
        void operator()(svm_model* model) const { svm_free_and_destroy_model(&model); }
    };

    void train(const Matrix& inputs, std::vector<double> targets, const Kernel& kernel,
               svm_parameter parameter);

    double sign() const { return model_->label == nullptr || model_->label[0] == 1 ? 1 : -1; }

    int inputCount_;
    Kernel kernel_;
    Matrix precomputedOn_;        ///< The training points, if LIBSVM lacks the kernel.
    std::vector<svm_node> nodes_; ///< The model points into these.
    std::unique_ptr<svm_model, Deleter> model_;
};

/// The plain loop of cross-validation: how many points of all the folds LIBSVM gets right.
int rightOnFolds(std::span<const std::shared_ptr<const Problem>> folds, const Kernel& kernel, double c,
                 double tolerance = 1e-3);

} // namespace halfplane::testing
