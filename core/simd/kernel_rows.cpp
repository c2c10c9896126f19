#include "core/simd/kernel_rows.h"

#include <algorithm>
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
constexpr int lanes = static_cast<int>(hn::MaxLanes(d));

/// A tile's sums fill half of the registers: AVX-512 has 32 of them, and narrower targets 16.
constexpr int tileVectors = 4;
constexpr std::size_t tileRows = lanes == blockLength ? 4 : 2;

/// ‖x − z‖² or xᵀz, for a few rows at a few vectors of places, which start at `offset` in the rows.
template <bool Distances, std::size_t Rows, int Vectors>
HWY_INLINE void sumTile(const PackedPoints& points, int place, const KernelRow* rows, int offset) {
    std::array<const double*, Vectors> x;
    Vector sums[Rows][Vectors]; // NOLINT(modernize-avoid-c-arrays): std::array would drop their alignment
    for (int v = 0; v < Vectors; ++v) {
        x[v] = points.at(place + v * lanes);
        for (std::size_t r = 0; r < Rows; ++r) {
            sums[r][v] = hn::Zero(d);
        }
    }
    const std::size_t inputs = points.inputCount();
    for (std::size_t k = 0; k < inputs; ++k) {
        for (int v = 0; v < Vectors; ++v) {
            const Vector xk = hn::Load(d, x[v] + k * blockLength);
            for (std::size_t r = 0; r < Rows; ++r) {
                const Vector zk = hn::Set(d, rows[r].centre[k]);
                const Vector difference = hn::Sub(xk, zk);
                sums[r][v] = Distances ? hn::MulAdd(difference, difference, sums[r][v])
                                       : hn::MulAdd(xk, zk, sums[r][v]);
            }
        }
    }
    for (std::size_t r = 0; r < Rows; ++r) {
        for (int v = 0; v < Vectors; ++v) {
            hn::Store(sums[r][v], d, rows[r].values + offset + v * lanes);
        }
    }
}

/// All the rows at a few places, which meanwhile stay in the processor's cache.
template <bool Distances, int Vectors>
HWY_INLINE void sumStrip(const PackedPoints& points, int place, std::span<const KernelRow> rows, int offset) {
    std::size_t r = 0;
    for (; r + tileRows <= rows.size(); r += tileRows) {
        sumTile<Distances, tileRows, Vectors>(points, place, &rows[r], offset);
    }
    for (; r < rows.size(); ++r) {
        sumTile<Distances, 1, Vectors>(points, place, &rows[r], offset);
    }
}

template <bool Distances>
HWY_NOINLINE void sumRows(const PackedPoints& points, int begin, int end, std::span<const KernelRow> rows) {
    int place = begin;
    for (; place + tileVectors * lanes <= end; place += tileVectors * lanes) {
        sumStrip<Distances, tileVectors>(points, place, rows, place - begin);
    }
    for (; place < end; place += lanes) {
        sumStrip<Distances, 1>(points, place, rows, place - begin);
    }
}

/// With two inputs the sums are so short that each goes straight on into its kernel value.
HWY_INLINE void rowInPlane(const KernelParameters& kernel, const double* block, int count, KernelRow row) {
    const Vector z1 = hn::Set(d, row.centre[0]);
    const Vector z2 = hn::Set(d, row.centre[1]);
    for (int t = 0; t < count; t += blockLength, block += std::size_t{2} * blockLength) {
        for (int lane = 0; lane < blockLength; lane += lanes) {
            const Vector x1 = hn::Load(d, block + lane);
            const Vector x2 = hn::Load(d, block + blockLength + lane);
            hn::Store(kernelValues(d, kernel, x1, x2, z1, z2), d, row.values + t + lane);
        }
    }
}

template <KernelType Type>
void kernelRowsOf(KernelParameters kernel, const PackedPoints& points, int begin, int end,
                  std::span<const KernelRow> rows) {
    kernel.type = Type; // known to the compiler, so that the loops hold this kernel alone
    if (points.inputCount() == 2) {
        for (const KernelRow row : rows) {
            rowInPlane(kernel, points.at(begin), end - begin, row);
        }
        return;
    }
    sumRows<KernelParameters{Type}.isRadial()>(points, begin, end, rows);
    if constexpr (Type != KernelType::Linear) {
        for (const KernelRow row : rows) {
            for (int t = 0; t < end - begin; t += lanes) {
                hn::Store(kernelOfSum(d, kernel, hn::Load(d, row.values + t)), d, row.values + t);
            }
        }
    }
}

void kernelRowsLoop(const KernelParameters& kernel, const PackedPoints& points, int begin, int end,
                    std::span<const KernelRow> rows) {
    static constexpr std::array loops{kernelRowsOf<KernelType::Linear>, kernelRowsOf<KernelType::Polynomial>,
                                      kernelRowsOf<KernelType::Gaussian>, kernelRowsOf<KernelType::Sigmoid>,
                                      kernelRowsOf<KernelType::Laplacian>};
    loops[static_cast<std::size_t>(kernel.type)](kernel, points, begin, end, rows);
}

void diagonalLoop(const KernelParameters& kernel, const PackedPoints& points, int begin, int end,
                  double* diagonal) {
    if (kernel.isRadial()) {
        std::fill_n(diagonal, wholeBlocks(end - begin), 1.0); // e⁰
        return;
    }
    for (int place = begin; place < end; place += lanes) {
        const auto input = [&](std::size_t k)
                               HWY_ATTR { return hn::Load(d, points.at(place) + k * blockLength); };
        Vector sum = hn::Zero(d);
        for (int k = 0; k < points.inputCount(); ++k) {
            sum = hn::MulAdd(input(k), input(k), sum);
        }
        hn::Store(points.inputCount() == 2 ? kernelValues(d, kernel, input(0), input(1), input(0), input(1))
                                           : kernelOfSum(d, kernel, sum),
                  d, diagonal + (place - begin));
    }
}

void addRowLoop(double* sums, std::size_t size, double factor, const double* row) {
    // Rounding the product first lets equal and opposite terms cancel exactly, as a fused sum would not.
    for (std::size_t t = 0; t < size; t += lanes) {
        hn::Store(hn::Add(hn::Mul(hn::Set(d, factor), hn::Load(d, row + t)), hn::Load(d, sums + t)), d,
                  sums + t);
    }
}

} // namespace
} // namespace halfplane::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace halfplane::simd {

HWY_EXPORT(kernelRowsLoop);
HWY_EXPORT(diagonalLoop);
HWY_EXPORT(addRowLoop);

void kernelRows(const KernelParameters& kernel, const PackedPoints& points, int begin, int end,
                std::span<const KernelRow> rows) {
    HWY_DYNAMIC_DISPATCH(kernelRowsLoop)(kernel, points, begin, end, rows);
}

void kernelDiagonal(const KernelParameters& kernel, const PackedPoints& points, int begin, int end,
                    double* diagonal) {
    HWY_DYNAMIC_DISPATCH(diagonalLoop)(kernel, points, begin, end, diagonal);
}

void addRow(std::span<double> sums, double factor, const double* row) {
    HWY_DYNAMIC_DISPATCH(addRowLoop)(sums.data(), sums.size(), factor, row);
}

} // namespace halfplane::simd
#endif
