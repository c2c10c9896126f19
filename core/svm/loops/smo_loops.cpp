#include "core/svm/loops/smo_loops.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/svm/loops/smo_loops.cpp"
#include <hwy/foreach_target.h> // NOLINT(misc-header-include-cycle): it compiles this file for each target

#include "core/svm/loops/dual-inl.h"

HWY_BEFORE_NAMESPACE();
namespace halfplane::simd::HWY_NAMESPACE {
namespace {

struct Candidate {
    int place = 0;
    double value = 0;
};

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

    HWY_INLINE double top() const { return hn::GetLane(hn::MaxOfLanes(d, top_)); }

    /// The answer does not depend on the guess, but comes sooner if the guess is right.
    HWY_INLINE Candidate first(int guess) const {
        const auto lane = hn::Set(di, static_cast<std::int64_t>(guess % hn::Lanes(d)));
        const Vector guessed = hn::TableLookupLanes(top_, hn::IndicesFromVec(d, lane));
        const auto own = hn::RebindMask(d, hn::Eq(where_, hn::Set(di, guess)));
        const bool right = hn::AllTrue(d, hn::Or(own, hn::Lt(top_, guessed)));
        return right ? Candidate{guess, hn::GetLane(guessed)} : search();
    }

private:
    HWY_INLINE Candidate search() const {
        alignas(blockLength * sizeof(double)) std::array<std::int64_t, blockLength> places;
        hn::Store(where_, di, places.data());
        const Vector best = hn::MaxOfLanes(d, top_);
        const auto holdsTop = hn::RebindMask(di, hn::Eq(top_, best));
        // Ties are rare, and a second reduction would be a good part of a small problem's step.
        const std::int64_t place =
            HWY_LIKELY(hn::CountTrue(di, holdsTop) == 1)
                ? places[hn::FindKnownFirstTrue(di, holdsTop)]
                : hn::GetLane(hn::MinOfLanes(di, hn::IfThenElse(holdsTop, where_, next_)));
        return {static_cast<int>(place), hn::GetLane(best)};
    }

    Vector top_;
    hn::Vec<decltype(di)> next_;
    hn::Vec<decltype(di)> where_;
};

/// The search for i, which is shown the u of every place in turn. `BySign` keeps a pair within one sign.
template <bool BySign>
class Search;

template <>
class Search<false> {
public:
    HWY_INLINE Search() : rising_(-infinity) {}

    HWY_INLINE void see(const ActivePoints& active, std::size_t t, Vector u) {
        rising_.see(hn::Sub(u, hn::Load(d, active.riseBar + t)));
    }

    HWY_INLINE Candidate first(int guess) const { return rising_.first(guess); }

private:
    Largest rising_;
};

template <>
class Search<true> {
public:
    HWY_INLINE Search()
        : positive_(-infinity), negative_(-infinity), lowestPositive_(hn::Set(d, infinity)),
          lowestNegative_(lowestPositive_) {}

    HWY_INLINE void see(const ActivePoints& active, std::size_t t, Vector u) {
        const auto isPositive = hn::Gt(hn::Load(d, active.signs + t), hn::Zero(d));
        const Vector rising = hn::Sub(u, hn::Load(d, active.riseBar + t));
        const Vector falling = hn::Add(u, hn::Load(d, active.fallBar + t));
        positive_.see(hn::IfThenElse(isPositive, rising, hn::Set(d, -infinity)));
        negative_.see(hn::IfThenElse(isPositive, hn::Set(d, -infinity), rising));
        lowestPositive_ = hn::IfThenElse(isPositive, hn::Min(lowestPositive_, falling), lowestPositive_);
        lowestNegative_ = hn::IfThenElse(isPositive, lowestNegative_, hn::Min(lowestNegative_, falling));
    }

    HWY_INLINE BiasInterval allowed(bool positive) const {
        return {(positive ? positive_ : negative_).top(),
                hn::GetLane(hn::MinOfLanes(d, positive ? lowestPositive_ : lowestNegative_))};
    }

    HWY_INLINE Candidate first(int guess) const {
        return (allowed(true).violation() >= allowed(false).violation() ? positive_ : negative_).first(guess);
    }

private:
    Largest positive_;
    Largest negative_;
    Vector lowestPositive_;
    Vector lowestNegative_;
};

template <bool BySign>
HWY_INLINE Search<BySign> searchAll(const ActivePoints& active) {
    Search<BySign> search;
    for (std::size_t t = 0; t < active.length; t += hn::Lanes(d)) {
        search.see(active, t, hn::Load(d, active.u + t));
    }
    return search;
}

template <bool BySign>
HWY_INLINE PairChoice withPartner(const ActivePoints& active, Candidate i, int guess) {
    // Where η ≤ 0 the gain has no bound; a tiny η in its place ranks such pairs first (Fan, Chen and Lin).
    const Vector leastEta = hn::Set(d, 1e-12);
    const double* rowI = active.rows.row(active, i.place);
    const Vector kii = hn::Set(d, active.diagonal[i.place]);
    Vector lowest = hn::Set(d, infinity);
    Largest gains(0);
    for (std::size_t t = 0; t < active.length; t += hn::Lanes(d)) {
        Vector u = hn::Add(hn::Load(d, active.u + t), hn::Load(d, active.fallBar + t));
        if constexpr (BySign) {
            const auto sameSign = hn::Eq(hn::Load(d, active.signs + t), hn::Set(d, active.signs[i.place]));
            u = hn::IfThenElse(sameSign, u, hn::Set(d, infinity));
        }
        lowest = hn::Min(lowest, u);
        const Vector violation = hn::Sub(hn::Set(d, i.value), u);
        const Vector eta = hn::NegMulAdd(hn::Set(d, 2.0), hn::Load(d, rowI + t),
                                         hn::Add(kii, hn::Load(d, active.diagonal + t)));
        // The gain keeps the violation's sign, so a pair that meets KKT never wins.
        gains.see(hn::Div(hn::Mul(violation, hn::Abs(violation)), hn::Max(eta, leastEta)));
    }
    const Candidate j = gains.first(guess);
    const BiasInterval allowed{i.value, hn::GetLane(hn::MinOfLanes(d, lowest))};
    if (j.value > 0) [[likely]] {
        return {i.place, j.place, allowed};
    }
    return {i.place, -1, allowed};
}

PairChoice chooseLoop(const ActivePoints& active) {
    return active.signs ? withPartner<true>(active, searchAll<true>(active).first(0), 0)
                        : withPartner<false>(active, searchAll<false>(active).first(0), 0);
}

/// u ← u − Δαᵢ yᵢ K(·, xᵢ) − Δαⱼ yⱼ K(·, xⱼ), and in the same pass the next i.
template <bool BySign>
HWY_INLINE Candidate updateU(const ActivePoints& active, const PairChoice& choice, const PairMove& move,
                             int guess) {
    const double* rowI = active.rows.row(active, choice.i);
    const double* rowJ = active.rows.row(active, choice.j, choice.i);
    const Vector changeI = hn::Set(d, (move.newAlphaI - move.i.alpha) * move.i.y);
    const Vector changeJ = hn::Set(d, (move.newAlphaJ - move.j.alpha) * move.j.y);
    Search<BySign> search;
    for (std::size_t t = 0; t < active.length; t += hn::Lanes(d)) {
        const Vector change =
            hn::MulAdd(changeI, hn::Load(d, rowI + t), hn::Mul(changeJ, hn::Load(d, rowJ + t)));
        const Vector u = hn::Sub(hn::Load(d, active.u + t), change);
        hn::Store(u, d, active.u + t);
        search.see(active, t, u);
    }
    return search.first(guess);
}

/// Rewrites a whole vector, since loading one must wait long for a store to a part of it.
HWY_INLINE void setLane(double* values, std::size_t place, Vector value) {
    const std::size_t lane = place % hn::Lanes(d);
    const auto own = hn::RebindMask(d, hn::Eq(hn::Iota(di, 0), hn::Set(di, static_cast<std::int64_t>(lane))));
    double* vector = values + (place - lane);
    hn::Store(hn::IfThenElse(own, value, hn::Load(d, vector)), d, vector);
}

HWY_INLINE void setBars(const ActivePoints& active, int place, const PairMember& member, double alpha) {
    const Vector c = hn::Set(d, member.c);
    setLane(active.riseBar, place, barToRising(hn::Set(d, member.y), hn::Set(d, alpha), c));
    setLane(active.fallBar, place, barToRising(hn::Set(d, -member.y), hn::Set(d, alpha), c));
}

HWY_INLINE void setMultipliers(const ActivePoints& active, const Multipliers& all, const PairChoice& choice,
                               const PairMove& move) {
    all.alpha[move.i.index] = move.newAlphaI;
    all.alpha[move.j.index] = move.newAlphaJ;
    // A multiplier that stays free keeps its bars.
    const auto atBound = [](const PairMember& member, double after) {
        return std::min(member.alpha, after) <= 0 || std::max(member.alpha, after) >= member.c;
    };
    if (atBound(move.i, move.newAlphaI) || atBound(move.j, move.newAlphaJ)) {
        setBars(active, choice.i, move.i, move.newAlphaI);
        setBars(active, choice.j, move.j, move.newAlphaJ);
    }
}

template <bool BySign>
HWY_FLATTEN StepsTaken stepsOf(const ActivePoints& sharedActive, const Multipliers& sharedAll,
                               PairChoice& lastChoice, const PairMove& firstMove, const StepLimits& limits) {
    // Copies stay in registers, where a store of a vector might have changed the originals.
    const ActivePoints active = sharedActive;
    const Multipliers all = sharedAll;
    PairChoice choice = lastChoice;
    PairMove move = firstMove;
    StepsTaken taken;
    do {
        if (all.anchor) {
            taken.departures += static_cast<int>(move.i.alpha == all.anchor[move.i.index]) +
                                static_cast<int>(move.j.alpha == all.anchor[move.j.index]);
        }
        setMultipliers(active, all, choice, move);
        PairGuesses::Guess& guess = active.guesses.after(choice.i, choice.j);
        choice = withPartner<BySign>(active, updateU<BySign>(active, choice, move, guess.i), guess.j);
        guess = {static_cast<std::uint16_t>(choice.i), static_cast<std::uint16_t>(choice.j)};

        if (++taken.steps == limits.steps || choice.j < 0 || choice.allowed.violation() < limits.violation) {
            break;
        }
        move = solvePair(active, all, choice);
    } while (move.changesAnything() && move.largestAlpha() <= limits.alpha);
    lastChoice = choice;
    return taken;
}

StepsTaken stepLoop(const ActivePoints& active, const Multipliers& all, PairChoice& choice,
                    const PairMove& move, const StepLimits& limits) {
    return (active.signs ? stepsOf<true> : stepsOf<false>)(active, all, choice, move, limits);
}

void activateLoop(const ActivePoints& active, const DualView& view) {
    const auto set = [&](std::size_t t, Vector y, Vector c, Vector alpha, Vector u) HWY_ATTR {
        hn::Store(u, d, active.u + t);
        hn::Store(barToRising(y, alpha, c), d, active.riseBar + t);
        hn::Store(barToRising(hn::Neg(y), alpha, c), d, active.fallBar + t);
    };
    for (std::size_t t = active.length - blockLength; t < active.length; t += hn::Lanes(d)) {
        set(t, hn::Zero(d), hn::Zero(d), hn::Zero(d), hn::Zero(d));
    }
    forEachVector(view.size, set, view.y, view.bound, view.alpha, view.u);
}

std::vector<int> violatorsLoop(const ActivePoints& active, BiasInterval allowed, double room, int most) {
    const auto mayViolate = [room](BiasInterval interval, Vector u, Vector riseBar, Vector fallBar) HWY_ATTR {
        return hn::Or(hn::Ge(hn::Sub(u, riseBar), hn::Set(d, interval.high - room)),
                      hn::Le(hn::Add(u, fallBar), hn::Set(d, interval.low + room)));
    };
    if (!active.signs) {
        const auto test = [&](Vector u, Vector riseBar, Vector fallBar)
                              HWY_ATTR { return mayViolate(allowed, u, riseBar, fallBar); };
        return placesWhere(active.length, most, test, active.u, active.riseBar, active.fallBar);
    }
    const Search<true> search = searchAll<true>(active);
    const BiasInterval positive = search.allowed(true);
    const BiasInterval negative = search.allowed(false);
    const auto test = [&](Vector y, Vector u, Vector riseBar, Vector fallBar) HWY_ATTR {
        return hn::Or(hn::And(hn::Gt(y, hn::Zero(d)), mayViolate(positive, u, riseBar, fallBar)),
                      hn::And(hn::Lt(y, hn::Zero(d)), mayViolate(negative, u, riseBar, fallBar)));
    };
    return placesWhere(active.length, most, test, active.signs, active.u, active.riseBar, active.fallBar);
}

} // namespace
} // namespace halfplane::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace halfplane::simd {

HWY_EXPORT(activateLoop);
HWY_EXPORT(chooseLoop);
HWY_EXPORT(stepLoop);
HWY_EXPORT(violatorsLoop);

void activate(const ActivePoints& active, const DualView& view) {
    HWY_DYNAMIC_DISPATCH(activateLoop)(active, view);
}

PairChoice choosePair(const ActivePoints& active) {
    return HWY_DYNAMIC_DISPATCH(chooseLoop)(active);
}

StepsTaken takeSteps(const ActivePoints& active, const Multipliers& all, PairChoice& choice,
                     const PairMove& move, const StepLimits& limits) {
    return HWY_DYNAMIC_DISPATCH(stepLoop)(active, all, choice, move, limits);
}

std::vector<int> possibleViolators(const ActivePoints& active, BiasInterval allowed, double room, int most) {
    return HWY_DYNAMIC_DISPATCH(violatorsLoop)(active, allowed, room, most);
}

} // namespace halfplane::simd
#endif
