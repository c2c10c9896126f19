#include "core/simd/kernel_sums.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/simd/kernel_sums.cpp"
#include <hwy/foreach_target.h> // NOLINT(misc-header-include-cycle): it compiles this file for each target

#include "core/simd/kernel-inl.h"

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace halfplane::simd::HWY_NAMESPACE {
namespace {

constexpr hn::CappedTag<double, latticeColumnMultiple> d;

using Doubles = hn::Vec<decltype(d)>;

HWY_INLINE int lanes() {
    return static_cast<int>(hn::Lanes(d));
}

HWY_INLINE void addProduct(Doubles a, Doubles b, double* sum) {
    hn::StoreU(hn::MulAdd(a, b, hn::LoadU(d, sum)), d, sum);
}

HWY_INLINE Doubles termValues(KernelParameters kernel, const KernelTerm& term, Doubles x, Doubles y) {
    if (kernel.type == KernelType::Laplacian) {
        const Doubles dx = hn::Sub(x, hn::Set(d, term.x));
        const Doubles dy = hn::Sub(y, hn::Set(d, term.y));
        return kernelOfSum(d, kernel, hn::MulAdd(dx, dx, hn::MulAdd(dy, dy, hn::Set(d, term.offset))));
    }
    kernel.coef0 += kernel.gamma * term.offset;
    return kernelValues(d, kernel, x, y, hn::Set(d, term.x), hn::Set(d, term.y));
}

void addAtPositions(const KernelParameters& kernel, std::span<const KernelTerm> terms, const Batch& x,
                    const Batch& y, int count, std::span<Batch> sums) {
    alignas(64) Batch values{};
    const KernelTerm* last = nullptr;
    for (const KernelTerm& term : terms) {
        if (!last || last->x != term.x || last->y != term.y || last->offset != term.offset) {
            for (int p = 0; p < count; p += lanes()) {
                hn::Store(termValues(kernel, term, hn::LoadU(d, &x[p]), hn::LoadU(d, &y[p])), d, &values[p]);
            }
        }
        last = &term;
        // Rounding the product first lets equal and opposite terms cancel exactly, as a fused sum would not.
        for (int p = 0; p < count; p += lanes()) {
            double* sum = &sums[term.output][p];
            const Doubles product = hn::Mul(hn::Set(d, term.coefficient), hn::Load(d, &values[p]));
            hn::StoreU(hn::Add(product, hn::LoadU(d, sum)), d, sum);
        }
    }
}

/// The positions of the nodes from `node` on, measured from `zero`.
HWY_INLINE Doubles offsets(const LatticeAxis& axis, int node, double zero) {
    const Doubles index = hn::Add(hn::Iota(d, 0), hn::Set(d, axis.first + node));
    return hn::MulAdd(index, hn::Set(d, axis.step), hn::Set(d, axis.origin - zero));
}

/// A range of nodes that holds all those within `reach` of `centre`.
std::pair<int, int> nodesNear(const LatticeAxis& axis, double centre, double reach) {
    const double middle = (centre - axis.origin) / axis.step - axis.first;
    const double radius = reach / std::abs(axis.step);
    const double count = axis.count;
    // Where a step of 0 makes these NaN, fmax and fmin keep the whole axis.
    return {static_cast<int>(std::fmin(std::fmax(middle - radius, 0), count)),
            static_cast<int>(std::fmax(std::fmin(middle + radius + 1, count), 0))};
}

/// exp(−γΔ²) along one axis. It is 0 beyond the reach, which keeps products of two from being denormal.
void gaussianFactors(const LatticeAxis& axis, int begin, int end, double centre, double gamma, double reach,
                     double* factors) {
    for (int node = begin; node < end; node += lanes()) {
        const Doubles delta = offsets(axis, node, centre);
        const Doubles factor = decay(d, hn::Mul(hn::Set(d, gamma), hn::Mul(delta, delta)));
        hn::StoreU(hn::IfThenElseZero(hn::Le(hn::Abs(delta), hn::Set(d, reach)), factor), d, factors + node);
    }
}

/// exp(−γ‖Δ‖²) = exp(−γΔx²) · exp(−γΔy²), so a term costs one multiplication a node.
void addGaussianTerms(double gamma, double reach, std::span<const KernelTerm> terms, const Lattice& lattice) {
    std::vector<double> columnFactors(lattice.columns.count);
    std::vector<double> rowFactors(lattice.rows.count + lanes());
    const double* across = columnFactors.data();
    for (const KernelTerm& term : terms) {
        const auto [top, bottom] = nodesNear(lattice.rows, term.y, reach);
        const auto [nearest, right] = nodesNear(lattice.columns, term.x, reach);
        if (top >= bottom || nearest >= right) {
            continue;
        }
        const int left = nearest - nearest % lanes();
        gaussianFactors(lattice.columns, left, right, term.x, gamma, reach, columnFactors.data());
        gaussianFactors(lattice.rows, top, bottom, term.y, gamma, reach, rowFactors.data());
        for (int row = top; row < bottom; ++row) {
            const Doubles factor = hn::Set(d, term.coefficient * rowFactors[row]);
            double* sums = lattice.values + row * lattice.columns.count;
            for (int column = left; column < right; column += lanes()) {
                addProduct(factor, hn::LoadU(d, across + column), sums + column);
            }
        }
    }
}

/// The largest |a| for which exp(2a) is used as a factor. If b is then cut off a little further out, tanh(a +
/// b) is ±1 either way, and exp(2a) · exp(2b) stays finite.
constexpr double largestColumnArgument = 150;
constexpr double largestRowArgument = 175;

/// slope · (position − zero) + shift along one axis or, if `factored`, the exponential of twice that.
void sigmoidParts(const LatticeAxis& axis, double zero, double slope, double shift, bool factored,
                  double* parts) {
    const Doubles limit = hn::Set(d, largestRowArgument);
    for (int node = 0; node < axis.count; node += lanes()) {
        Doubles part = hn::MulAdd(hn::Set(d, slope), offsets(axis, node, zero), hn::Set(d, shift));
        if (factored) {
            part = hn::Min(hn::Max(part, hn::Neg(limit)), limit);
            part = hn::Exp(d, hn::Add(part, part));
        }
        hn::StoreU(part, d, parts + node);
    }
}

/// For a term too steep to factor. Such a term is ±1 at nearly every node.
HWY_INLINE Doubles steepTanh(Doubles x) {
    const bool saturated = hn::AllTrue(d, hn::Gt(hn::Abs(x), hn::Set(d, 20)));
    return saturated ? hn::CopySign(hn::Set(d, 1), x) : saturatingTanh(d, x);
}

/// tanh(a + b) = 1 − 2 / (1 + exp(2a) · exp(2b)), so a term costs one division a node.
void addSigmoidTerms(const KernelParameters& kernel, std::span<const KernelTerm> terms,
                     const Lattice& lattice) {
    const int width = lattice.columns.count;
    const double halfWidth = lattice.columns.step * width / 2;
    const double middle = lattice.columns.origin + lattice.columns.first * lattice.columns.step + halfWidth;
    std::vector<double> columnParts(width);
    std::vector<double> rowParts(lattice.rows.count + lanes());
    const double* across = columnParts.data();
    const Doubles one = hn::Set(d, 1);
    for (const KernelTerm& term : terms) {
        const double slope = kernel.gamma * term.x;
        const bool factored = std::abs(slope * halfWidth) <= largestColumnArgument;
        sigmoidParts(lattice.columns, middle, slope, 0, factored, columnParts.data());
        const double shift = kernel.coef0 + kernel.gamma * term.offset;
        sigmoidParts(lattice.rows, 0, kernel.gamma * term.y, slope * middle + shift, factored,
                     rowParts.data());
        const Doubles coefficient = hn::Set(d, term.coefficient);
        for (int row = 0; row < lattice.rows.count; ++row) {
            const Doubles b = hn::Set(d, rowParts[row]);
            double* sums = lattice.values + row * width;
            for (int column = 0; column < width; column += lanes()) {
                const Doubles a = hn::LoadU(d, across + column);
                const Doubles value = factored ? hn::Sub(one, hn::Div(hn::Set(d, 2), hn::MulAdd(a, b, one)))
                                               : steepTanh(hn::Add(a, b));
                addProduct(coefficient, value, sums + column);
            }
        }
    }
}

} // namespace
} // namespace halfplane::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace halfplane::simd {

HWY_EXPORT(addAtPositions);
HWY_EXPORT(addGaussianTerms);
HWY_EXPORT(addSigmoidTerms);

void addKernelTerms(const KernelParameters& kernel, std::span<const KernelTerm> terms, const Batch& x,
                    const Batch& y, int count, std::span<Batch> sums) {
    HWY_DYNAMIC_DISPATCH(addAtPositions)(kernel, terms, x, y, count, sums);
}

void addGaussians(double gamma, double reach, std::span<const KernelTerm> terms, const Lattice& lattice) {
    HWY_DYNAMIC_DISPATCH(addGaussianTerms)(gamma, reach, terms, lattice);
}

void addSigmoids(const KernelParameters& kernel, std::span<const KernelTerm> terms, const Lattice& lattice) {
    HWY_DYNAMIC_DISPATCH(addSigmoidTerms)(kernel, terms, lattice);
}

} // namespace halfplane::simd
#endif
