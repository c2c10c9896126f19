#include "core/svm/loops/dual_totals.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/svm/loops/dual_totals.cpp"
#include <hwy/foreach_target.h> // NOLINT(misc-header-include-cycle): it compiles this file for each target

#include "core/svm/loops/dual-inl.h"

HWY_BEFORE_NAMESPACE();
namespace halfplane::simd::HWY_NAMESPACE {
namespace {

HWY_INLINE double total(Vector lanes) {
    return hn::GetLane(hn::SumOfLanes(d, lanes));
}

DualTotals dualTotalsLoop(const DualView& view) {
    const Vector zero = hn::Zero(d);
    Vector alphaSum = zero;
    Vector linearSum = zero;
    Vector wSquared = zero;
    Vector freeSum = zero;
    Counter supports;
    Counter frees;
    const auto add = [&](Vector y, Vector p, Vector c, Vector alpha, Vector u) HWY_ATTR {
        const auto support = hn::Gt(alpha, zero);
        const auto free = hn::And(support, hn::Lt(alpha, c));
        alphaSum = hn::Add(alphaSum, alpha);
        wSquared = hn::Add(wSquared, hn::Mul(alpha, hn::NegMulAdd(y, u, p)));
        freeSum = hn::Add(freeSum, hn::IfThenElseZero(free, u));
        supports.add(support);
        frees.add(free);
    };
    if (view.plain) {
        const Vector c = hn::Set(d, view.bound[0]);
        const auto addPlain = [&](std::size_t /*t*/, Vector y, Vector alpha, Vector u)
                                  HWY_ATTR { add(y, hn::Set(d, 1.0), c, alpha, u); };
        forEachVector(view.size, addPlain, view.y, view.alpha, view.u);
        linearSum = alphaSum;
    } else {
        const auto addAny = [&](std::size_t /*t*/, Vector y, Vector p, Vector c, Vector alpha,
                                Vector u) HWY_ATTR {
            linearSum = hn::MulAdd(p, alpha, linearSum);
            add(y, p, hn::IfThenZeroElse(hn::Eq(y, zero), c), alpha, u); // a point left out is not free
        };
        forEachVector(view.size, addAny, view.y, view.linear, view.bound, view.alpha, view.u);
    }
    const int freeCount = frees.total();
    return {total(alphaSum), total(linearSum), total(wSquared),
            total(freeSum),  freeCount,        supports.total() - freeCount};
}

SlackTotals slackTotalsLoop(const DualView& view, double b) {
    // In units of one of the bounds, so that equal bounds give exactly C Σ ξ.
    const double unit = view.bound[0];
    Vector sum = hn::Zero(d);
    Vector weighted = hn::Zero(d);
    Vector worst = hn::Set(d, -infinity);
    const auto add = [&](Vector y, Vector u, bool allCount) HWY_ATTR {
        const Vector shortfall = hn::Mul(y, hn::Sub(u, hn::Set(d, b))); // p − y f(x)
        const Vector slack = hn::Max(shortfall, hn::Zero(d));
        sum = hn::Add(sum, slack);
        worst = hn::Max(worst,
                        allCount ? shortfall
                                 : hn::IfThenElse(hn::Eq(y, hn::Zero(d)), hn::Set(d, -infinity), shortfall));
        return slack;
    };
    if (view.plain) {
        const auto addPlain = [&](std::size_t t, Vector y, Vector u)
                                  HWY_ATTR { add(y, u, t + hn::Lanes(d) <= view.size); };
        forEachVector(view.size, addPlain, view.y, view.u);
        weighted = sum;
    } else {
        const auto addWeighted = [&](std::size_t /*t*/, Vector y, Vector c, Vector u) HWY_ATTR {
            weighted = hn::MulAdd(hn::Div(c, hn::Set(d, unit)), add(y, u, false), weighted);
        };
        forEachVector(view.size, addWeighted, view.y, view.bound, view.u);
    }
    return {total(sum), unit * total(weighted), 1 - hn::GetLane(hn::MaxOfLanes(d, worst))};
}

BiasInterval allowedLoop(const DualView& view, double doubt, const double* reach) {
    Vector low = hn::Set(d, -infinity);
    Vector high = hn::Set(d, infinity);
    const auto narrow = [&](std::size_t /*t*/, Vector y, Vector c, Vector alpha, Vector u,
                            Vector r) HWY_ATTR {
        const Vector error = doubt > 0 ? hn::Mul(hn::Set(d, doubt), r) : hn::Zero(d);
        low = hn::Max(low, hn::Sub(hn::Add(u, error), barToRising(y, alpha, c)));
        high = hn::Min(high, hn::Add(hn::Sub(u, error), barToRising(hn::Neg(y), alpha, c)));
    };
    forEachVector(view.size, narrow, view.y, view.bound, view.alpha, view.u, reach);
    return {hn::GetLane(hn::MaxOfLanes(d, low)), hn::GetLane(hn::MinOfLanes(d, high))};
}

std::vector<int> differencesLoop(std::span<const double> a, std::span<const double> b) {
    return placesWhere(
        a.size(), a.size(), [](Vector first, Vector second) HWY_ATTR { return hn::Ne(first, second); },
        a.data(), b.data());
}

} // namespace
} // namespace halfplane::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace halfplane::simd {

HWY_EXPORT(dualTotalsLoop);
HWY_EXPORT(slackTotalsLoop);
HWY_EXPORT(allowedLoop);
HWY_EXPORT(differencesLoop);

DualTotals dualTotals(const DualView& view) {
    return HWY_DYNAMIC_DISPATCH(dualTotalsLoop)(view);
}

SlackTotals slackTotals(const DualView& view, double b) {
    return HWY_DYNAMIC_DISPATCH(slackTotalsLoop)(view, b);
}

BiasInterval allowedBiases(const DualView& view, double doubt, const double* reach) {
    return HWY_DYNAMIC_DISPATCH(allowedLoop)(view, doubt, reach);
}

std::vector<int> differences(std::span<const double> a, std::span<const double> b) {
    return HWY_DYNAMIC_DISPATCH(differencesLoop)(a, b);
}

} // namespace halfplane::simd
#endif
