#include "core/simd/smo_loops.h"

#include <array>
#include <bit>
#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/simd/smo_loops.cpp"
#include <hwy/foreach_target.h> // before highway.h

#include "core/simd/kernel-inl.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace halfplane::simd::HWY_NAMESPACE {
namespace {

using Tag = hn::CappedTag<double, smoBlock>;
using Vector = hn::Vec<Tag>;
constexpr Tag d;
constexpr double infinity = std::numeric_limits<double>::infinity();

constexpr hn::RebindToSigned<Tag> di;

/// Of the values that it is shown in turn, each lane keeps the largest and where it first came.
class Largest {
public:
    HWY_INLINE explicit Largest(double floor)
        : top_(hn::Set(d, floor)), next_(hn::Iota(di, 0)), where_(next_) {}

    HWY_INLINE void see(Vector values) {
        where_ = hn::IfThenElse(hn::RebindMask(di, hn::Gt(values, top_)), next_, where_);
        top_ = hn::Max(top_, values);
        next_ = hn::Add(next_, hn::Set(di, static_cast<std::int64_t>(hn::Lanes(d))));
    }

    HWY_INLINE Candidate first() const {
        alignas(smoBlock * sizeof(double)) std::array<std::int64_t, smoBlock> indices;
        hn::Store(where_, di, indices.data());
        const Vector top = hn::MaxOfLanes(d, top_);
        const auto holdsTop = hn::RebindMask(di, hn::Eq(top_, top));
        // Ties are rare, and a second reduction would be a good part of a small problem's step.
        const std::int64_t index =
            HWY_LIKELY(hn::CountTrue(di, holdsTop) == 1)
                ? indices[hn::FindKnownFirstTrue(di, holdsTop)]
                : hn::GetLane(hn::MinOfLanes(di, hn::IfThenElse(holdsTop, where_, next_)));
        return {static_cast<int>(index), hn::GetLane(top)};
    }

private:
    Vector top_;
    hn::Vec<decltype(di)> next_;
    hn::Vec<decltype(di)> where_;
};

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

Candidate highestLoop(const double* u, const double* bar, std::size_t size) {
    Largest largest(-infinity);
    for (std::size_t t = 0; t < size; t += hn::Lanes(d)) {
        largest.see(hn::Sub(hn::Load(d, u + t), hn::Load(d, bar + t)));
    }
    return largest.first();
}

Candidate updateLoop(double* u, const double* bar, std::size_t size, double changeI, const double* rowI,
                     double changeJ, const double* rowJ) {
    Largest largest(-infinity);
    for (std::size_t t = 0; t < size; t += hn::Lanes(d)) {
        const Vector change = hn::MulAdd(hn::Set(d, changeI), hn::Load(d, rowI + t),
                                         hn::Mul(hn::Set(d, changeJ), hn::Load(d, rowJ + t)));
        const Vector updated = hn::Sub(hn::Load(d, u + t), change);
        hn::Store(updated, d, u + t);
        largest.see(hn::Sub(updated, hn::Load(d, bar + t)));
    }
    return largest.first();
}

Partner partnerLoop(const double* u, const double* bar, const double* diagonal, std::size_t size, Candidate i,
                    const double* rowI) {
    // Where κ ≤ 0 the gain has no bound; a tiny κ in its place ranks such pairs first (Fan, Chen and Lin).
    const Vector leastKappa = hn::Set(d, 1e-12);
    const Vector kii = hn::Set(d, diagonal[i.index]);
    Vector lowest = hn::Set(d, infinity);
    Largest largest(0);
    for (std::size_t t = 0; t < size; t += hn::Lanes(d)) {
        const Vector own = hn::Add(hn::Load(d, u + t), hn::Load(d, bar + t));
        lowest = hn::Min(lowest, own);
        const Vector violation = hn::Max(hn::Sub(hn::Set(d, i.u), own), hn::Zero(d));
        const Vector kappa =
            hn::NegMulAdd(hn::Set(d, 2.0), hn::Load(d, rowI + t), hn::Add(kii, hn::Load(d, diagonal + t)));
        largest.see(hn::Div(hn::Mul(violation, violation), hn::Max(kappa, leastKappa)));
    }
    const auto [index, gain] = largest.first();
    return {gain > 0 ? index : -1, hn::GetLane(hn::MinOfLanes(d, lowest))};
}

std::vector<int> violatorsLoop(const Blocks& u, const Blocks& riseBar, const Blocks& fallBar, double lowest,
                               double highest, int most) {
    const auto mayViolate = [&](std::size_t t) HWY_ATTR {
        const Vector own = hn::Load(d, &u[t]);
        return hn::Or(hn::Ge(hn::Sub(own, hn::Load(d, &riseBar[t])), hn::Set(d, lowest)),
                      hn::Le(hn::Add(own, hn::Load(d, &fallBar[t])), hn::Set(d, highest)));
    };
    std::size_t count = 0;
    for (std::size_t t = 0; t < u.size(); t += hn::Lanes(d)) {
        count += hn::CountTrue(d, mayViolate(t));
    }
    if (static_cast<int>(count) > most) {
        return {};
    }
    std::vector<int> places;
    places.reserve(count);
    for (std::size_t t = 0; t < u.size(); t += hn::Lanes(d)) {
        std::array<std::uint8_t, 8> bits{};
        hn::StoreMaskBits(d, mayViolate(t), bits.data());
        for (unsigned lanes = bits[0]; lanes != 0; lanes &= lanes - 1) {
            places.push_back(static_cast<int>(t) + std::countr_zero(lanes));
        }
    }
    return places;
}

/// Calls visit(y, α, u) on whole vectors. Lanes beyond the last point have y = α = u = 0.
template <class Visit>
HWY_INLINE void forEachPoint(const DualView& view, Visit visit) {
    std::size_t t = 0;
    for (; t + hn::Lanes(d) <= view.size; t += hn::Lanes(d)) {
        visit(hn::LoadU(d, view.y + t), hn::LoadU(d, view.alpha + t), hn::LoadU(d, view.u + t));
    }
    if (t == view.size) {
        return;
    }
    std::array<std::array<double, smoBlock>, 3> rest{};
    for (std::size_t lane = 0; t < view.size; ++t, ++lane) {
        rest[0][lane] = view.y[t];
        rest[1][lane] = view.alpha[t];
        rest[2][lane] = view.u[t];
    }
    visit(hn::LoadU(d, rest[0].data()), hn::LoadU(d, rest[1].data()), hn::LoadU(d, rest[2].data()));
}

HWY_INLINE double total(Vector lanes) {
    return hn::GetLane(hn::SumOfLanes(d, lanes));
}

DualTotals dualTotalsLoop(const DualView& view, double c) {
    const Vector zero = hn::Zero(d);
    const Vector one = hn::Set(d, 1.0);
    Vector alphaSum = zero;
    Vector wSquared = zero;
    Vector freeSum = zero;
    Vector freeCount = zero;
    Vector boundedCount = zero;
    forEachPoint(view, [&](Vector y, Vector alpha, Vector u) HWY_ATTR {
        const auto bounded = hn::Eq(alpha, hn::Set(d, c));
        const auto free = hn::AndNot(bounded, hn::Gt(alpha, zero));
        alphaSum = hn::Add(alphaSum, alpha);
        wSquared = hn::MulAdd(alpha, hn::NegMulAdd(y, u, one), wSquared);
        freeSum = hn::Add(freeSum, hn::IfThenElseZero(free, u));
        freeCount = hn::Add(freeCount, hn::IfThenElseZero(free, one));
        boundedCount = hn::Add(boundedCount, hn::IfThenElseZero(bounded, one));
    });
    return {total(alphaSum), total(wSquared), total(freeSum), static_cast<int>(total(freeCount)),
            static_cast<int>(total(boundedCount))};
}

SlackTotals slackTotalsLoop(const DualView& view, double b) {
    Vector sum = hn::Zero(d);
    Vector worst = hn::Set(d, -infinity);
    forEachPoint(view, [&](Vector y, Vector /*alpha*/, Vector u) HWY_ATTR {
        const Vector shortfall = hn::Mul(y, hn::Sub(u, hn::Set(d, b))); // 1 − y f(x)
        sum = hn::Add(sum, hn::Max(shortfall, hn::Zero(d)));
        worst = hn::Max(worst, hn::IfThenElse(hn::Eq(y, hn::Zero(d)), hn::Set(d, -infinity), shortfall));
    });
    return {total(sum), 1 - hn::GetLane(hn::MaxOfLanes(d, worst))};
}

} // namespace
} // namespace halfplane::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace halfplane::simd {

HWY_EXPORT(kernelRowLoop);
HWY_EXPORT(addRowLoop);
HWY_EXPORT(diagonalLoop);
HWY_EXPORT(highestLoop);
HWY_EXPORT(updateLoop);
HWY_EXPORT(partnerLoop);
HWY_EXPORT(violatorsLoop);
HWY_EXPORT(dualTotalsLoop);
HWY_EXPORT(slackTotalsLoop);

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

Candidate highest(const Blocks& u, const Blocks& bar) {
    return HWY_DYNAMIC_DISPATCH(highestLoop)(u.data(), bar.data(), u.size());
}

Candidate updateAndFindHighest(Blocks& u, const Blocks& bar, double changeI, const double* rowI,
                               double changeJ, const double* rowJ) {
    return HWY_DYNAMIC_DISPATCH(updateLoop)(u.data(), bar.data(), u.size(), changeI, rowI, changeJ, rowJ);
}

Partner bestPartner(const Blocks& u, const Blocks& bar, const Blocks& diagonal, Candidate i,
                    const double* rowI) {
    return HWY_DYNAMIC_DISPATCH(partnerLoop)(u.data(), bar.data(), diagonal.data(), u.size(), i, rowI);
}

std::vector<int> possibleViolators(const Blocks& u, const Blocks& riseBar, const Blocks& fallBar,
                                   double lowest, double highest, int most) {
    return HWY_DYNAMIC_DISPATCH(violatorsLoop)(u, riseBar, fallBar, lowest, highest, most);
}

DualTotals dualTotals(const DualView& view, double c) {
    return HWY_DYNAMIC_DISPATCH(dualTotalsLoop)(view, c);
}

SlackTotals slackTotals(const DualView& view, double b) {
    return HWY_DYNAMIC_DISPATCH(slackTotalsLoop)(view, b);
}

} // namespace halfplane::simd
#endif
