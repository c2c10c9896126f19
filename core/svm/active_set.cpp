#include "core/svm/active_set.h"

#include "core/simd/gaussian_transform.h"

#include <algorithm>
#include <limits>

namespace halfplane {
namespace {

constexpr double barred = std::numeric_limits<double>::infinity();
/// So many kernel values stay in the processor's cache.
constexpr Step mostKeptValues = 1 << 19;
/// A polynomial's terms collapse into a few coefficients, at the price of about this many rows.
constexpr int rowsForCollapsing = 64;

bool rowsAreQuicker(const DualProblem& problem, Step changed) {
    return !problem.mapped && changed * problem.size() <= mostKeptValues &&
           (!problem.kernel.isPolynomial() || changed <= rowsForCollapsing);
}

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
        if (members != members_ || rowOf_[place] == nullptr) [[unlikely]] {
            admit(members, place);
        }
        latest_ = place;
        return rowOf_[place];
    }

private:
    void admit(const std::shared_ptr<const Members>& members, int place) {
        const std::size_t length = members->x1.size();
        if (members != members_) {
            members_ = members;
            rowOf_.assign(length, nullptr);
            placeIn_.assign(std::min(length, values_.size() / length), -1);
            oldest_ = 0;
        }
        rowOf_[place] = &values_[claimSlot(place) * length];
        workOut(*members, place, rowOf_[place]);
    }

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
            rowOf_[placeIn_[slot]] = nullptr;
        }
        placeIn_[slot] = place;
        return slot;
    }

    Kernel kernel_;
    std::shared_ptr<const MappedPoints> mapped_;
    simd::Blocks values_;
    std::shared_ptr<const Members> members_;
    std::vector<double*> rowOf_;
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
    const std::size_t wholeBytes = std::min(cacheBytes, zeros.size() * zeros.size() * sizeof(double));
    wholeRows_ = std::make_shared<RowCache>(problem, zeros.size(), wholeBytes);
    // Shrunken sets need less. And freeing two blocks of one size makes malloc return their pages to the
    // system, which doubles the time of many short runs in a row.
    shortRows_ = std::make_shared<RowCache>(problem, zeros.size(), wholeBytes / 3);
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

void ActiveSet::solve(const DualProblem& problem, const Choice& choice, std::span<const double> alpha,
                      PairMove& move) const {
    const auto member = [&](int place) {
        const int index = members_->points[place];
        return PairMember{index, problem.y[index], alpha[index], u_[place], members_->diagonal[place]};
    };
    move = PairMove::solve(member(choice.i), member(choice.j), row(choice.i)[choice.j], problem.c);
}

void ActiveSet::apply(const DualProblem& problem, const Choice& choice, const PairMove& move) {
    // Writing one bar makes the vector loop wait for it, and a multiplier that stays free keeps its bars.
    const auto inside = [&](double alpha) { return alpha > 0 && alpha < problem.c; };
    if (!inside(move.i.alpha) || !inside(move.j.alpha) || !inside(move.newAlphaI) ||
        !inside(move.newAlphaJ)) {
        setBars(problem, choice.i, move.newAlphaI);
        setBars(problem, choice.j, move.newAlphaJ);
    }
    const double* rowI = row(choice.i);
    const double* rowJ = row(choice.j);
    highest_ = simd::updateAndFindHighest(u_, riseBar_, (move.newAlphaI - move.i.alpha) * move.i.y, rowI,
                                          (move.newAlphaJ - move.j.alpha) * move.j.y, rowJ);
}

std::vector<int> ActiveSet::worthKeeping(BiasInterval allowed) const {
    const int most = static_cast<int>(u_.size()) * 3 / 4 / simd::smoBlock * simd::smoBlock;
    return simd::possibleViolators(u_, riseBar_, fallBar_, allowed.high, allowed.low, most);
}

void ActiveSet::shrink(std::span<const int> places) {
    Members kept{{places.begin(), places.end()},
                 gathered(members_->x1, places, 0),
                 gathered(members_->x2, places, 0),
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
    std::vector<int> changed;
    for (int s = 0; s < problem.size(); ++s) {
        if (newAlpha[s] != from.alpha[s]) {
            changed.push_back(s);
        }
    }
    if (!rowsAreQuicker(problem, std::ssize(changed))) {
        return from.movedTo(problem, newAlpha);
    }
    simd::Blocks sums(everyone_->x1.size(), 0.0);
    for (const int s : changed) {
        simd::addRow(sums, (newAlpha[s] - from.alpha[s]) * problem.y[s], wholeRows_->row(everyone_, s));
    }
    DualPoint point{{newAlpha.begin(), newAlpha.end()}, from.u};
    std::ranges::transform(point.u, sums, point.u.begin(), std::minus());
    return point;
}

Step ActiveSet::movingCost(const DualProblem& problem, int changed) {
    constexpr Step bookkeeping = 10;
    Step each = 2 * Step{changed};
    if (rowsAreQuicker(problem, changed)) {
        each = changed / 2;
    } else if (problem.mapped || problem.kernel.isPolynomial()) {
        each = rowsForCollapsing / 2;
    } else if (problem.kernel.type == KernelType::Gaussian) {
        each = std::min(changed, simd::GaussianTransform::cost);
    }
    return problem.size() * (bookkeeping + each);
}

const double* ActiveSet::row(int place) const {
    return (holdsAll() ? wholeRows_ : shortRows_)->row(members_, place);
}

void ActiveSet::setBars(const DualProblem& problem, int place, double alpha) {
    const int index = members_->points[place];
    riseBar_[place] = problem.canRise(index, alpha) ? 0 : barred;
    fallBar_[place] = problem.canFall(index, alpha) ? 0 : barred;
}

} // namespace halfplane
