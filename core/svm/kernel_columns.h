#pragma once

#include "core/field/kernel_expansion.h"
#include "core/svm/shared_inputs.h"

namespace halfplane {

/// Works out K(x, centre) for some of the inputs x, in a given order and padded to whole blocks. The values
/// have the same bits whichever way the object was made.
class KernelColumns {
public:
    /// So many rows at a time keep the processor busy while the points arrive from main memory.
    static constexpr int fullBatch = 16;

    /// From the shared blocks that hold these rows of the inputs, whose values are then put in order.
    static KernelColumns borrowing(const Kernel& kernel, const SharedInputs& inputs,
                                   std::span<const int> rows);
    /// From blocks that hold just these rows, in order: a copy, unless the shared blocks are like that.
    static KernelColumns packing(const Kernel& kernel, const SharedInputs& inputs, std::span<const int> rows);

    void workOut(std::span<const simd::KernelRow> rows) const;
    /// K(x, x)
    simd::Blocks diagonal() const;
    /// A sum without its bias, and without padding.
    std::vector<double> valuesOf(const KernelSum& sum, const Matrix& centres) const;

private:
    struct Stretch {
        int begin = 0;
        int end = 0;
    };

    KernelColumns(const Kernel& kernel, std::shared_ptr<const simd::PackedPoints> points, int count);

    Kernel kernel_;
    std::shared_ptr<const simd::PackedPoints> points_;
    int count_;
    int length_; ///< Of all stretches together.
    std::vector<Stretch> stretches_;
    std::vector<int> order_; ///< Where each column lies along the stretches. Empty if they are in order.
};

/// Copies the values at these places, and pads them to whole blocks.
void gather(const double* values, std::span<const int> places, double padding, double* kept);

} // namespace halfplane
