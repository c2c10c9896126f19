// Kernels on vectors of doubles. Highway includes this file once for each target, hence the toggling guard.
#if defined(HALFPLANE_SIMD_KERNEL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef HALFPLANE_SIMD_KERNEL_INL_H
#undef HALFPLANE_SIMD_KERNEL_INL_H
#else
#define HALFPLANE_SIMD_KERNEL_INL_H
#endif

#include "core/simd/exp-inl.h"
#include "core/simd/kernel_parameters.h"

HWY_BEFORE_NAMESPACE();
namespace halfplane::simd::HWY_NAMESPACE {

/// K from its sum over the inputs: ‖x − z‖² for a radial kernel, and otherwise xᵀz.
template <class D>
HWY_INLINE hn::Vec<D> kernelOfSum(D d, const KernelParameters& kernel, hn::Vec<D> sum) {
    if (kernel.type == KernelType::Gaussian) {
        return decay(d, hn::Mul(hn::Set(d, kernel.gamma), sum));
    }
    if (kernel.type == KernelType::Laplacian) {
        return decay(d, hn::Mul(hn::Set(d, kernel.gamma), hn::Sqrt(sum)));
    }
    if (kernel.type == KernelType::Linear) {
        return sum;
    }
    const auto inner = hn::MulAdd(hn::Set(d, kernel.gamma), sum, hn::Set(d, kernel.coef0));
    if (kernel.type == KernelType::Sigmoid) {
        return saturatingTanh(d, inner);
    }
    auto power = inner;
    for (int k = 1; k < kernel.degree; ++k) {
        power = hn::Mul(power, inner);
    }
    return power;
}

/// K(x, z) of two inputs. A lane's bits depend on its own x and z alone, and K(x, z) = K(z, x) bit for bit.
template <class D>
HWY_INLINE hn::Vec<D> kernelValues(D d, const KernelParameters& kernel, hn::Vec<D> x1, hn::Vec<D> x2,
                                   hn::Vec<D> z1, hn::Vec<D> z2) {
    if (kernel.isRadial()) {
        const auto d1 = hn::Sub(x1, z1);
        const auto d2 = hn::Sub(x2, z2);
        return kernelOfSum(d, kernel, hn::MulAdd(d1, d1, hn::Mul(d2, d2)));
    }
    return kernelOfSum(d, kernel, hn::MulAdd(x1, z1, hn::Mul(x2, z2)));
}

} // namespace halfplane::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
