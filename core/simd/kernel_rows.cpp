#include "core/simd/kernel_rows.h"

#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/simd/kernel_rows.cpp"
#include <hwy/foreach_target.h> // NOLINT(misc-header-include-cycle): it compiles this file for each target

#include "core/simd/kernel-inl.h"

HWY_BEFORE_NAMESPACE();
namespace halfplane::simd::HWY_NAMESPACE {
namespace {

constexpr hn::CappedTag<double, blockLength> d;
using Vector = hn::Vec<decltype(d)>;

template <KernelType Type>
void kernelRowOf(KernelParameters kernel, const Blocks& x1, const Blocks& x2, double z1, double z2,
                 double* row) {
    kernel.type = Type; // known to the compiler, so that the loop holds this kernel alone
    const double* first = x1.data();
    const double* second = x2.data();
    const std::size_t size = x1.size();
    for (std::size_t t = 0; t < size; t += hn::Lanes(d)) {
        hn::Store(kernelValues(d, kernel, hn::Load(d, first + t), hn::Load(d, second + t), hn::Set(d, z1),
                               hn::Set(d, z2)),
                  d, row + t);
    }
}

void kernelRowLoop(const KernelParameters& kernel, const Blocks& x1, const Blocks& x2, double z1, double z2,
                   double* row) {
    static constexpr std::array loops{kernelRowOf<KernelType::Linear>, kernelRowOf<KernelType::Polynomial>,
                                      kernelRowOf<KernelType::Gaussian>, kernelRowOf<KernelType::Sigmoid>};
    loops[static_cast<std::size_t>(kernel.type)](kernel, x1, x2, z1, z2, row);
}

void addRowLoop(double* sums, std::size_t size, double factor, const double* row) {
    // Rounding the product first lets equal and opposite terms cancel exactly, as a fused sum would not.
    for (std::size_t t = 0; t < size; t += hn::Lanes(d)) {
        hn::Store(hn::Add(hn::Mul(hn::Set(d, factor), hn::Load(d, row + t)), hn::Load(d, sums + t)), d,
                  sums + t);
    }
}

void diagonalLoop(const KernelParameters& kernel, const Blocks& x1, const Blocks& x2, double* diagonal) {
    for (std::size_t t = 0; t < x1.size(); t += hn::Lanes(d)) {
        const Vector first = hn::Load(d, &x1[t]);
        const Vector second = hn::Load(d, &x2[t]);
        hn::Store(kernelValues(d, kernel, first, second, first, second), d, diagonal + t);
    }
}

} // namespace
} // namespace halfplane::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace halfplane::simd {

HWY_EXPORT(kernelRowLoop);
HWY_EXPORT(addRowLoop);
HWY_EXPORT(diagonalLoop);

void kernelRow(const KernelParameters& kernel, const Blocks& x1, const Blocks& x2, double z1, double z2,
               double* row) {
    HWY_DYNAMIC_DISPATCH(kernelRowLoop)(kernel, x1, x2, z1, z2, row);
}

void kernelDiagonal(const KernelParameters& kernel, const Blocks& x1, const Blocks& x2, double* diagonal) {
    HWY_DYNAMIC_DISPATCH(diagonalLoop)(kernel, x1, x2, diagonal);
}

void addRow(Blocks& sums, double factor, const double* row) {
    HWY_DYNAMIC_DISPATCH(addRowLoop)(sums.data(), sums.size(), factor, row);
}

} // namespace halfplane::simd
#endif
