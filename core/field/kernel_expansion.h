#pragma once

#include "core/field/kernel_field.h"
#include "core/field/predictor.h"

namespace halfplane {

/// One output, f(x) = Σ coefficient · K(x, centre) + bias (6.24).
struct KernelSum {
    struct Term {
        int centre = 0;         ///< A row of the expansion's centres.
        double coefficient = 0; ///< α y
    };

    std::vector<Term> terms;
    double bias = 0;

    /// w = Σ coefficient · centre (6.9), so that under the linear kernel f(x) = wᵀx + bias.
    std::vector<double> weights(const Matrix& centres) const;
};

/// Sums of one kernel over shared centres: a support vector machine, several that vote, or the coordinates of
/// kernel PCA.
class KernelExpansion : public Predictor {
public:
    /// There is one output for each sum. Centres that no term names, and terms whose coefficient is 0, cost
    /// nothing later, so `centres` may well be all the training points.
    KernelExpansion(const Kernel& kernel, std::shared_ptr<const Matrix> centres,
                    const std::vector<KernelSum>& sums);
    KernelExpansion(const Kernel& kernel, Matrix centres, const std::vector<KernelSum>& sums);

    int inputCount() const override { return centres_->columns(); }
    int outputCount() const override { return static_cast<int>(biases_.size()); }
    std::shared_ptr<const Field> restrictedTo(const Slice& slice) const override;

    const Kernel& kernel() const { return kernel_; }
    /// How many centres some term uses: the support vectors.
    int centreCount() const { return centreCount_; }

private:
    struct Term {
        int centre = 0;
        int output = 0;
        double coefficient = 0;
    };

    std::optional<std::vector<double>> outputsAt(const Matrix& inputs, const GiveUp& giveUp) const override;
    bool sumBatch(const Matrix& inputs, int first, std::span<double> outputs, const GiveUp& giveUp) const;
    void collapseToWeights(const std::vector<KernelSum>& sums);
    std::shared_ptr<const KernelField> fieldOver(const Slice& slice) const;

    Kernel kernel_;
    std::shared_ptr<const Matrix> centres_;
    std::vector<Term> terms_; ///< By centre.
    std::vector<double> biases_;
    int centreCount_ = 0;
    std::shared_ptr<const KernelField> plane_; ///< With two inputs this does all the work.
};

} // namespace halfplane
