#include "core/simd/gaussian_transform.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/simd/gaussian_transform.cpp"
#include <hwy/foreach_target.h> // NOLINT(misc-header-include-cycle): it compiles this file for each target

#include "core/simd/exp-inl.h"

HWY_BEFORE_NAMESPACE();
namespace halfplane::simd::HWY_NAMESPACE {
namespace {

constexpr hn::CappedTag<double, blockLength> d;
constexpr int height = 2 * GaussianTransform::reach + 1;
constexpr int width = height + blockLength - 1; // so that a window can start on a whole block

/// The nodes around one place, with exp(−2γΔ²) for each of their columns and rows.
struct Window {
    alignas(64) std::array<double, width> across;
    alignas(64) std::array<double, width> down;
    int corner;
};

/// Fills in the factors along one axis, and returns the first of their nodes.
HWY_INLINE int factorsAround(double place, double gamma, const LatticeAxis& axis, int multiple,
                             std::array<double, width>& factors) {
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is positive, and lround would be a call
    const int nearest = static_cast<int>(place / axis.step - axis.first + 0.5);
    const int start = (nearest - GaussianTransform::reach) / multiple * multiple;
    for (std::size_t node = 0; node < width; node += hn::Lanes(d)) {
        const auto index = hn::Add(hn::Iota(d, 0), hn::Set(d, axis.first + start + static_cast<int>(node)));
        const auto delta = hn::MulSub(index, hn::Set(d, axis.step), hn::Set(d, place));
        hn::Store(decay(d, hn::Mul(hn::Set(d, 2 * gamma), hn::Mul(delta, delta))), d, &factors[node]);
    }
    return start;
}

HWY_INLINE Window windowAround(double x, double y, double gamma, const LatticeAxis& columns,
                               const LatticeAxis& rows) {
    Window window;
    window.corner = factorsAround(x, gamma, columns, blockLength, window.across) +
                    factorsAround(y, gamma, rows, 1, window.down) * columns.count;
    return window;
}

void spread(const KernelTerm& term, double gamma, const Lattice& lattice) {
    const Window window = windowAround(term.x, term.y, gamma, lattice.columns, lattice.rows);
    const int stride = lattice.columns.count;
    double* nodes = lattice.values + window.corner;
    for (int row = 0; row < height; ++row, nodes += stride) {
        const auto share = hn::Set(d, term.coefficient * window.down[row]);
        for (std::size_t column = 0; column < width; column += hn::Lanes(d)) {
            hn::Store(hn::MulAdd(share, hn::Load(d, &window.across[column]), hn::Load(d, nodes + column)), d,
                      nodes + column);
        }
    }
}

double gather(double x, double y, double gamma, const LatticeAxis& columns, const LatticeAxis& rows,
              const double* nodes) {
    const Window window = windowAround(x, y, gamma, columns, rows);
    auto total = hn::Zero(d);
    nodes += window.corner;
    for (int row = 0; row < height; ++row, nodes += columns.count) {
        auto sum = hn::Zero(d);
        for (std::size_t column = 0; column < width; column += hn::Lanes(d)) {
            sum = hn::MulAdd(hn::Load(d, &window.across[column]), hn::Load(d, nodes + column), sum);
        }
        total = hn::MulAdd(hn::Set(d, window.down[row]), sum, total);
    }
    return hn::GetLane(hn::SumOfLanes(d, total));
}

} // namespace
} // namespace halfplane::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace halfplane::simd {

HWY_EXPORT(spread);
HWY_EXPORT(gather);

namespace {

constexpr double mostNodes = 4e6;
/// From this many nodes away, a term is under 1e-18 of its coefficient.
constexpr int faded = 26;
/// Beyond the outermost centres: room for the window of any position that they still reach.
constexpr int margin = faded + GaussianTransform::reach + blockLength + 1;

/// Empty if the centres are so far out that the nodes' places would be rounded.
std::optional<LatticeAxis> axisOver(std::span<const KernelTerm> terms, double KernelTerm::* place,
                                    double step) {
    const auto [low, high] = std::ranges::minmax(terms, {}, place);
    if (std::max(-(low.*place), high.*place) / step > 1e8) {
        return std::nullopt;
    }
    const int first = static_cast<int>(std::floor(low.*place / step)) - margin;
    const int last = static_cast<int>(std::ceil(high.*place / step)) + margin;
    return LatticeAxis{0, step, first, wholeBlocks(last - first + 1)};
}

bool reaches(const LatticeAxis& axis, double place) {
    const double node = place / axis.step - axis.first;
    return node >= margin - faded && node < axis.count - (margin - faded);
}

} // namespace

GaussianTransform::GaussianTransform(double gamma, const LatticeAxis& columns, const LatticeAxis& rows)
    : gamma_(gamma), columns_(columns), rows_(rows),
      nodes_(static_cast<std::size_t>(columns.count) * rows.count, 0.0) {}

std::optional<GaussianTransform> GaussianTransform::of(double gamma, std::span<const KernelTerm> terms,
                                                       std::size_t positionCount) {
    const double saved = static_cast<double>(positionCount * terms.size()) -
                         static_cast<double>(cost * (positionCount + terms.size()));
    if (saved <= 0) {
        return std::nullopt;
    }
    // With nodes h apart, the sum misses the integral by 2 exp(−π²/(4γh²)), here 1e-16. A float has so few
    // digits that its multiples are exact.
    const double step = static_cast<float>(0.256 / std::sqrt(gamma));
    const std::optional<LatticeAxis> columns = axisOver(terms, &KernelTerm::x, step);
    const std::optional<LatticeAxis> rows = axisOver(terms, &KernelTerm::y, step);
    if (!columns || !rows || 1.0 * columns->count * rows->count > std::min(mostNodes, saved / 8)) {
        return std::nullopt;
    }
    GaussianTransform transform(gamma, *columns, *rows);
    for (const KernelTerm& term : terms) {
        HWY_DYNAMIC_DISPATCH(spread)(term, gamma, {*columns, *rows, transform.nodes_.data()});
    }
    return transform;
}

double GaussianTransform::operator()(double x, double y) const {
    if (!reaches(columns_, x) || !reaches(rows_, y)) {
        return 0;
    }
    const double weight = 4 * gamma_ / std::numbers::pi * columns_.step * rows_.step;
    return weight * HWY_DYNAMIC_DISPATCH(gather)(x, y, gamma_, columns_, rows_, nodes_.data());
}

} // namespace halfplane::simd
#endif
