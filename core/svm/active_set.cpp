#include "core/svm/active_set.h"

#include "core/simd/gaussian_transform.h"
#include "core/simd/kernel_rows.h"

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
    if (!problem.inPlane()) {
        return !collapses(problem);
    }
    return changed * problem.size() <= mostKeptValues &&
           (!collapses(problem) || changed <= rowsForCollapsing);
}

simd::Blocks gathered(const simd::Blocks& values, std::span<const int> places, double padding) {
    simd::Blocks kept(simd::wholeBlocks(static_cast<int>(places.size())));
    gather(values.data(), places, padding, kept.data());
    return kept;
}

} // namespace

bool collapses(const DualProblem& problem) {
    return problem.inPlane() ? problem.kernel.isPolynomial() : problem.kernel.type == KernelType::Linear;
}

struct ActiveSet::Caches {
    // Shrunken sets need less. And freeing two blocks of one size makes malloc return their pages to the
    // system, which doubles the time of many short runs in a row.
    Caches(const DualProblem& problem, std::size_t bytes)
        : wholeRows(problem, bytes), shortRows(problem, bytes / 3, &wholeRows) {}

    RowCache wholeRows; ///< Of everyone, kept through shrinking.
    RowCache shortRows; ///< Of the members, while some points are set aside.
    simd::PairGuesses guesses;
};

ActiveSet::ActiveSet(const DualProblem& problem, std::size_t cacheBytes) {
    const std::size_t length = simd::wholeBlocks(problem.size());
    caches_ = std::make_shared<Caches>(problem, std::min(cacheBytes, length * length * sizeof(double)));
    everyone_ = caches_->wholeRows.takeEveryone();
    const DualPoint origin = DualPoint::origin(problem);
    restore(problem, problem.start == origin.alpha ? origin : moved(problem, origin, problem.start));
}

std::size_t ActiveSet::bytes() const {
    const std::size_t own = 3 * sizeof(double);
    return u_.size() * (holdsAll() ? own : own + sizeof(double) + sizeof(int));
}

simd::ActivePoints ActiveSet::packed() {
    RowCache& rows = holdsAll() ? caches_->wholeRows : caches_->shortRows.of(members_);
    return {u_.size(), members_->points.data(), members_->diagonal.data(),
            u_.data(), riseBar_.data(),         fallBar_.data(),
            rows,      caches_->guesses,        members_->signs.empty() ? nullptr : members_->signs.data()};
}

std::vector<int> ActiveSet::worthKeeping(BiasInterval allowed) {
    const int most = static_cast<int>(u_.size()) * 3 / 4 / simd::blockLength * simd::blockLength;
    return simd::possibleViolators(packed(), allowed, 0, most);
}

void ActiveSet::shrink(std::span<const int> places) {
    Members kept{std::vector<int>(places.size()), gathered(members_->diagonal, places, 0),
                 members_->signs.empty() ? simd::Blocks() : gathered(members_->signs, places, 0)};
    std::ranges::transform(places, kept.points.begin(), [&](int place) { return members_->points[place]; });
    members_ = std::make_shared<Members>(std::move(kept));
    u_ = gathered(u_, places, 0);
    riseBar_ = gathered(riseBar_, places, barred);
    fallBar_ = gathered(fallBar_, places, barred);
}

void ActiveSet::restore(const DualProblem& problem, const DualPoint& point) {
    members_ = everyone_;
    for (simd::Blocks* values : {&u_, &riseBar_, &fallBar_}) {
        values->resize(everyone_->diagonal.size());
    }
    simd::activate(packed(), problem.view(point.alpha, point.u));
}

DualPoint ActiveSet::moved(const DualProblem& problem, const DualPoint& from,
                           std::span<const double> newAlpha) const {
    const std::vector<int> changed = simd::differences(newAlpha, from.alpha);
    if (!rowsAreQuicker(problem, std::ssize(changed))) {
        return from.movedTo(problem, newAlpha);
    }
    simd::Blocks sums(everyone_->diagonal.size(), 0.0);
    for (std::span<const int> left = changed; !left.empty(); left = left.subspan(1)) {
        const int s = left.front();
        simd::addRow(sums, (newAlpha[s] - from.alpha[s]) * problem.y[s], firstRowOf(left));
    }
    DualPoint point{{newAlpha.begin(), newAlpha.end()}, from.u};
    std::ranges::transform(point.u, sums, point.u.begin(), std::minus());
    return point;
}

const double* ActiveSet::firstRowOf(std::span<const int> points) const {
    return caches_->wholeRows.firstRowOf(points);
}

Step ActiveSet::movingCost(const DualProblem& problem, int changed) {
    constexpr Step bookkeeping = 10;
    Step each = 2 * Step{changed};
    if (!problem.inPlane()) {
        each = collapses(problem) ? problem.inputCount() / 2 : changed / 3;
    } else if (rowsAreQuicker(problem, changed)) {
        each = changed / 2;
    } else if (collapses(problem)) {
        each = rowsForCollapsing / 2;
    } else if (problem.kernel.type == KernelType::Gaussian) {
        each = std::min(changed, simd::GaussianTransform::cost);
    }
    return problem.size() * (bookkeeping + each);
}

} // namespace halfplane
