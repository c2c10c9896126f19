#include "core/svm/row_cache.h"

#include "core/simd/kernel_rows.h"

#include <algorithm>

namespace halfplane {
namespace {

constexpr int vacant = -2;

} // namespace

Members Members::everyone(const DualProblem& problem) {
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
    return everyone;
}

Members Members::at(std::span<const int> places) const {
    Members kept{std::vector<int>(places.size()), gathered(x1, places, 0), gathered(x2, places, 0),
                 gathered(diagonal, places, 0)};
    std::ranges::transform(places, kept.points.begin(), [&](int place) { return points[place]; });
    return kept;
}

simd::Blocks gathered(const simd::Blocks& values, std::span<const int> places, double padding) {
    simd::Blocks kept(simd::wholeBlocks(static_cast<int>(places.size())));
    const auto end =
        std::ranges::transform(places, kept.begin(), [&](int place) { return values[place]; }).out;
    std::fill(end, kept.end(), padding);
    return kept;
}

RowCache::RowCache(const DualProblem& problem, std::size_t bytes)
    : kernel_(problem.kernel), mapped_(problem.mapped),
      values_(std::max<std::size_t>(bytes / sizeof(double), 2 * simd::wholeBlocks(problem.size()))) {}

void RowCache::reset(const std::shared_ptr<const Members>& members) {
    const std::size_t length = members->x1.size();
    members_ = members;
    rowOf_.assign(length, nullptr);
    placeIn_.assign(std::min(length, values_.size() / length), vacant);
    oldest_ = 0;
}

void RowCache::admit(int place, int kept) {
    const auto after = [&](std::size_t slot) { return slot + 1 < placeIn_.size() ? slot + 1 : 0; };
    const std::size_t slot = placeIn_[oldest_] == kept ? after(oldest_) : oldest_;
    oldest_ = after(slot);
    if (placeIn_[slot] != vacant) {
        rowOf_[placeIn_[slot]] = nullptr;
    }
    placeIn_[slot] = place;
    rowOf_[place] = &values_[slot * rowOf_.size()];
    workOut(place, rowOf_[place]);
}

void RowCache::workOut(int place, double* row) const {
    const Members& members = *members_;
    if (!mapped_) {
        simd::kernelRow(kernel_, members.x1, members.x2, members.x1[place], members.x2[place], row);
        return;
    }
    const std::vector<double>& phi = (*mapped_)[members.points[place]];
    const auto product = [&](int point) { return dot(phi, (*mapped_)[point]); };
    std::fill(std::ranges::transform(members.points, row, product).out, row + members.x1.size(), 0.0);
}

} // namespace halfplane
