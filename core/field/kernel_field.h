#pragma once

#include "core/data/give_up.h"
#include "core/data/kernel.h"
#include "core/field/polynomial.h"

#include <optional>

namespace halfplane {

/// Sums of one kernel's terms over a plane: a KernelExpansion of two inputs, or a slice of any other.
class KernelField : public Field {
public:
    /// There is one output for each bias.
    KernelField(const Kernel& kernel, std::vector<simd::KernelTerm> terms, std::vector<double> biases);

    int outputCount() const override { return static_cast<int>(biases_.size()); }
    std::vector<double> evaluate(std::span<const Vec2> places) const override;
    std::optional<std::vector<double>> evaluateUnless(std::span<const Vec2> places,
                                                      const GiveUp& giveUp) const;
    std::unique_ptr<GridEvaluator> onGrid(const Grid& grid) const override;

private:
    std::vector<simd::KernelTerm> termsOf(int output) const;
    std::vector<std::unique_ptr<GridEvaluator>> outputsOnGrid(const Grid& grid) const;

    Kernel kernel_;
    std::vector<simd::KernelTerm> terms_; ///< Those with one centre are neighbours.
    std::vector<double> biases_;
    std::vector<Polynomial> polynomials_; ///< Each output, if the kernel is linear or polynomial.
};

} // namespace halfplane
