#include "core/svm/active_set.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace halfplane {
namespace {

constexpr double barred = std::numeric_limits<double>::infinity();
/// Up to this many points, the whole kernel matrix stays in the processor's cache.
constexpr int mostPointsForWholeRows = 512;

simd::Blocks gathered(const simd::Blocks& values, std::span<const int> places, double padding) {
    simd::Blocks kept(simd::wholeBlocks(static_cast<int>(places.size())));
    const auto end =
        std::ranges::transform(places, kept.begin(), [&](int place) { return values[place]; }).out;
    std::fill(end, kept.end(), padding);
    return kept;
}

} // namespace

/// The latest kernel rows of one set of members. A row has the same bits whenever it is worked out, so the
/// cache is no part of the state. It is small because, in the plane, working out a row takes no longer than
/// fetching it from main memory.
class ActiveSet::RowCache {
public:
    RowCache(const DualProblem& problem, std::size_t longestRow, std::size_t bytes)
        : kernel_(problem.kernel), mapped_(problem.mapped),
          values_(std::clamp(bytes / sizeof(double), 2 * longestRow, longestRow * longestRow)) {}

    /// The row stays valid during the next call too.
    const double* row(const std::shared_ptr<const Members>& members, int place) {
        const std::size_t length = members->x1.size();
        if (members != members_) {
            members_ = members;
            slotOf_.assign(length, -1);
            placeIn_.assign(std::min(length, values_.size() / length), -1);
            oldest_ = 0;
        }
        if (slotOf_[place] < 0) {
            workOut(*members, place, &values_[claimSlot(place) * length]);
        }
        latest_ = place;
        return &values_[slotOf_[place] * length];
    }

private:
    void workOut(const Members& members, int place, double* row) const {
        if (!mapped_) {
            simd::kernelRow(kernel_, members.x1, members.x2, members.x1[place], members.x2[place], row);
            return;
        }
        const std::vector<double>& phi = (*mapped_)[members.points[place]];
        const auto product = [&](int point) { return dot(phi, (*mapped_)[point]); };
        std::fill(std::ranges::transform(members.points, row, product).out, row + members.x1.size(), 0.0);
    }

    int claimSlot(int place) {
        const int slots = static_cast<int>(placeIn_.size());
        const int slot = placeIn_[oldest_] == latest_ ? (oldest_ + 1) % slots : oldest_;
        oldest_ = (slot + 1) % slots;
        if (placeIn_[slot] >= 0) {
            slotOf_[placeIn_[slot]] = -1;
        }
        placeIn_[slot] = place;
        return slotOf_[place] = slot;
    }

    Kernel kernel_;
    std::shared_ptr<const MappedPoints> mapped_;
    simd::Blocks values_;
    std::shared_ptr<const Members> members_;
    std::vector<int> slotOf_;
    std::vector<int> placeIn_;
    int oldest_ = 0; ///< A slot.
    int latest_ = 0; ///< A place.
};

ActiveSet::ActiveSet(const DualProblem& problem, std::size_t cacheBytes) {
    const simd::Blocks zeros(simd::wholeBlocks(problem.size()), 0.0);
    Members everyone{std::vector<int>(problem.size()), zeros, zeros, zeros};
    for (int i = 0; i < problem.size(); ++i) {
        everyone.points[i] = i;
        everyone.x1[i] = problem.x[i].x;
        everyone.x2[i] = problem.x[i].y;
    }
    if (problem.mapped) {
        std::ranges::transform(*problem.mapped, everyone.diagonal.begin(),
                               [](const auto& phi) { return dot(phi, phi); });
    } else {
        simd::kernelDiagonal(problem.kernel, everyone.x1, everyone.x2, everyone.diagonal.data());
    }
    everyone_ = std::make_shared<Members>(std::move(everyone));
    // A polynomial's sums collapse into a few coefficients, which is quicker than any rows.
    if (problem.size() <= mostPointsForWholeRows && !problem.mapped && !problem.kernel.isPolynomial()) {
        const std::size_t matrixBytes = zeros.size() * zeros.size() * sizeof(double);
        wholeRows_ = std::make_shared<RowCache>(problem, zeros.size(), matrixBytes);
        // Shrunken sets need less. And freeing two blocks of that size makes malloc return their pages to the
        // system, which doubles the time of many short runs in a row.
        cacheBytes = std::min(cacheBytes, matrixBytes / 3);
    }
    rows_ = std::make_shared<RowCache>(problem, zeros.size(), cacheBytes);
    restore(problem, DualPoint::origin(problem));
}

std::size_t ActiveSet::bytes() const {
    const std::size_t own = 3 * sizeof(double);
    return u_.size() * (holdsAll() ? own : 2 * own + sizeof(int));
}

ActiveSet::Choice ActiveSet::choose() const {
    const simd::Partner partner =
        simd::bestPartner(u_, fallBar_, members_->diagonal, highest_, row(highest_.index));
    return {highest_.index, partner.index, {highest_.u, partner.lowestU}};
}

PairMove ActiveSet::solve(const DualProblem& problem, const Choice& choice,
                          std::span<const double> alpha) const {
    const auto member = [&](int place) {
        const int index = members_->points[place];
        return PairMember{index, problem.y[index], alpha[index], u_[place], members_->diagonal[place]};
    };
    return PairMove::solve(member(choice.i), member(choice.j), row(choice.i)[choice.j], problem.c);
}

void ActiveSet::apply(const DualProblem& problem, const Choice& choice, const PairMove& move) {
    setBars(problem, choice.i, move.newAlphaI);
    setBars(problem, choice.j, move.newAlphaJ);
    const double* rowI = row(choice.i);
    const double* rowJ = row(choice.j);
    highest_ = simd::updateAndFindHighest(u_, riseBar_, (move.newAlphaI - move.i.alpha) * move.i.y, rowI,
                                          (move.newAlphaJ - move.j.alpha) * move.j.y, rowJ);
}

bool ActiveSet::worthShrinking(BiasInterval allowed) const {
    const int count = size();
    int kept = 0;
    for (int place = 0; place < count; ++place) {
        kept += mayViolate(place, allowed) ? 1 : 0;
    }
    return simd::wholeBlocks(kept) <= simd::wholeBlocks(count) * 3 / 4;
}

void ActiveSet::shrink(BiasInterval allowed) {
    std::vector<int> places(size());
    std::iota(places.begin(), places.end(), 0);
    std::erase_if(places, [&](int place) { return !mayViolate(place, allowed); });

    Members kept{places, gathered(members_->x1, places, 0), gathered(members_->x2, places, 0),
                 gathered(members_->diagonal, places, 0)};
    for (int& point : kept.points) {
        point = members_->points[point];
    }
    members_ = std::make_shared<Members>(std::move(kept));
    u_ = gathered(u_, places, 0);
    riseBar_ = gathered(riseBar_, places, barred);
    fallBar_ = gathered(fallBar_, places, barred);
    highest_ = simd::highest(u_, riseBar_);
}

void ActiveSet::restore(const DualProblem& problem, const DualPoint& point) {
    members_ = everyone_;
    const std::size_t length = everyone_->x1.size();
    u_.assign(length, 0);
    std::ranges::copy(point.u, u_.begin());
    riseBar_.assign(length, barred);
    fallBar_.assign(length, barred);
    for (int i = 0; i < problem.size(); ++i) {
        setBars(problem, i, point.alpha[i]);
    }
    highest_ = simd::highest(u_, riseBar_);
}

DualPoint ActiveSet::moved(const DualProblem& problem, const DualPoint& from,
                           std::span<const double> newAlpha) const {
    if (!wholeRows_) {
        return from.movedTo(problem, newAlpha);
    }
    std::vector<double> u(problem.size());
    for (int s = 0; s < problem.size(); ++s) {
        if (const double change = (newAlpha[s] - from.alpha[s]) * problem.y[s]; change != 0) {
            const double* k = wholeRows_->row(everyone_, s);
            for (std::size_t i = 0; i < u.size(); ++i) {
                u[i] += change * k[i];
            }
        }
    }
    std::ranges::transform(from.u, u, u.begin(), std::minus());
    return {{newAlpha.begin(), newAlpha.end()}, std::move(u)};
}

const double* ActiveSet::row(int place) const {
    return (wholeRows_ && holdsAll() ? wholeRows_ : rows_)->row(members_, place);
}

void ActiveSet::setBars(const DualProblem& problem, int place, double alpha) {
    const int index = members_->points[place];
    riseBar_[place] = problem.canRise(index, alpha) ? 0 : barred;
    fallBar_[place] = problem.canFall(index, alpha) ? 0 : barred;
}

/// A point can be part of a violating pair if it can rise and is not below every point that can fall, or the
/// other way round.
bool ActiveSet::mayViolate(int place, BiasInterval allowed) const {
    return std::max(u_[place] - riseBar_[place] - allowed.high,
                    allowed.low - (u_[place] + fallBar_[place])) >= 0;
}

} // namespace halfplane
