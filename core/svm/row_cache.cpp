#include "core/svm/row_cache.h"

#include <algorithm>
#include <limits>
#include <numeric>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace halfplane {
namespace {

constexpr int vacant = -2;
constexpr std::size_t megabyte = 1 << 20;

/// Working out such a row takes no longer than fetching it from main memory. So it is worked out alone, from
/// a copy of just the members, and kept only while the processor's caches have room.
bool rowsAreCheap(int inputCount) {
    return inputCount <= 2;
}

/// How many rows to work out together. Once the points outgrow the processor's cache, a row's time goes into
/// reading them, and a few more rows come almost free.
std::size_t batchSize(std::size_t points, int inputCount) {
    const std::size_t bytes = points * inputCount * sizeof(double);
    // With few inputs, guessing which rows will be needed takes longer than it saves.
    if (inputCount < 24 || bytes < megabyte) {
        return 1;
    }
    return bytes < 16 * megabyte ? 4 : KernelColumns::fullBatch / 2;
}

/// The first write to each small page of memory takes longer than working out its kernel values.
void preferLargePages([[maybe_unused]] simd::Blocks& values) {
#ifdef __linux__
    constexpr std::size_t page = 2 * megabyte;
    void* first = values.data();
    if (std::size_t bytes = values.size() * sizeof(double); std::align(page, page, first, bytes) != nullptr) {
        madvise(first, bytes / page * page, MADV_HUGEPAGE); // if it is refused, small pages serve
    }
#endif
}

} // namespace

std::size_t RowCache::bytesFor(int inputCount) {
    return megabyte * (rowsAreCheap(inputCount) ? 4 : std::min(16 * inputCount, 192));
}

RowCache::RowCache(const DualProblem& problem, std::size_t bytes, RowCache* whole)
    : problem_(problem), whole_(whole),
      values_(std::max<std::size_t>(bytes / sizeof(double), 2 * simd::wholeBlocks(problem.size()))) {
    if (!rowsAreCheap(problem.inputCount())) {
        preferLargePages(values_);
    }
}

std::shared_ptr<const Members> RowCache::takeEveryone() {
    std::vector<int> points(problem_.size());
    std::iota(points.begin(), points.end(), 0);
    KernelColumns columns = columnsOf(points);
    simd::Blocks signs(problem_.keepsSum ? simd::wholeBlocks(problem_.size()) : 0);
    if (problem_.keepsSum) {
        gather(problem_.y.data(), points, 0, signs.data());
    }
    reset(std::make_shared<Members>(Members{std::move(points), columns.diagonal(), std::move(signs)}));
    columns_ = std::move(columns);
    return members_;
}

void RowCache::reset(const std::shared_ptr<const Members>& members) {
    const std::size_t length = members->diagonal.size();
    members_ = members;
    columns_.reset();
    rowOf_.assign(length, nullptr);
    placeIn_.assign(std::min(length, values_.size() / length), vacant);
    oldest_ = 0;
}

const double* RowCache::firstRowOf(std::span<const int> places) {
    if (rowOf_[places.front()] == nullptr) {
        const std::size_t most = std::min<std::size_t>(KernelColumns::fullBatch, placeIn_.size() / 2);
        std::vector<int> batch{places.front()};
        for (std::size_t next = 1;
             !rowsAreCheap(problem_.inputCount()) && next < places.size() && batch.size() < most; ++next) {
            if (rowOf_[places[next]] == nullptr) {
                batch.push_back(places[next]);
            }
        }
        workOut(batch, -1);
    }
    return rowOf_[places.front()];
}

void RowCache::admit(int place, int kept, const simd::ActivePoints& active) {
    if (rowsAreCheap(problem_.inputCount())) {
        workOut({&place, 1}, kept);
    } else if (whole_ == nullptr || (!isKnown(place) && !cutsFromWhole())) {
        workOut(batchFor(place, active), kept);
    } else {
        std::vector<int> points = isKnown(place) ? std::vector{place} : batchFor(place, active);
        std::ranges::transform(points, points.begin(), [&](int other) { return members_->points[other]; });
        gather(whole_->firstRowOf(points), members_->points, 0, makeRoom(place, kept));
    }
}

/// This place, and those that are likely to be chosen soon: the worst violators, in either direction, whose
/// rows are not known.
std::vector<int> RowCache::batchFor(int place, const simd::ActivePoints& active) const {
    const std::size_t size =
        std::min(batchSize(members_->points.size(), problem_.inputCount()), placeIn_.size() / 2);
    std::vector<int> batch{place};
    if (size <= 1) {
        return batch;
    }
    using Ranked = std::vector<std::pair<double, int>>;
    constexpr std::pair none{-std::numeric_limits<double>::infinity(), -1};
    Ranked rising(size / 2, none);
    Ranked falling(size / 2, none);
    const auto rank = [&](Ranked& best, double score, int other) {
        if (score > best.back().first && other != place && !isKnown(other)) {
            best.back() = {score, other};
            std::ranges::sort(best, std::greater());
        }
    };
    for (int other = 0; other < std::ssize(members_->points); ++other) {
        rank(rising, active.u[other] - active.riseBar[other], other);
        rank(falling, -active.u[other] - active.fallBar[other], other);
    }
    for (std::size_t k = 0; k < size / 2; ++k) {
        for (const int other : {rising[k].second, falling[k].second}) {
            if (other >= 0 && batch.size() < size && std::ranges::count(batch, other) == 0) {
                batch.push_back(other);
            }
        }
    }
    return batch;
}

bool RowCache::isKnown(int place) const {
    return rowOf_[place] != nullptr || (whole_ != nullptr && whole_->isKnown(members_->points[place]));
}

/// A whole row outlasts the shrinking, and is needed when the others catch up. So only a small part of the
/// points, whose copy is no larger than its rows, is worth rows of its own.
bool RowCache::cutsFromWhole() const {
    const std::size_t count = members_->points.size();
    return 4 * count > problem_.rows.size() || count * problem_.inputCount() > values_.size();
}

void RowCache::workOut(std::span<const int> places, int kept) {
    if (!columns_) {
        columns_ = columnsOf(members_->points);
    }
    const auto rowFor = [&](int place) {
        return simd::KernelRow{problem_.point(members_->points[place]).data(), makeRoom(place, kept)};
    };
    if (places.size() == 1) {
        columns_->workOut(std::array{rowFor(places.front())});
        return;
    }
    std::vector<simd::KernelRow> rows(places.size());
    std::ranges::transform(places, rows.begin(), rowFor);
    columns_->workOut(rows);
}

/// Gives the place the oldest slot but that of `kept`.
double* RowCache::makeRoom(int place, int kept) {
    const auto after = [&](std::size_t slot) { return slot + 1 < placeIn_.size() ? slot + 1 : 0; };
    const std::size_t slot = placeIn_[oldest_] == kept ? after(oldest_) : oldest_;
    oldest_ = after(slot);
    if (placeIn_[slot] != vacant) {
        rowOf_[placeIn_[slot]] = nullptr;
    }
    placeIn_[slot] = place;
    rowOf_[place] = &values_[slot * rowOf_.size()];
    return rowOf_[place];
}

KernelColumns RowCache::columnsOf(std::span<const int> points) const {
    std::vector<int> rows(points.size());
    std::ranges::transform(points, rows.begin(), [&](int point) { return problem_.rows[point]; });
    return whole_ != nullptr || rowsAreCheap(problem_.inputCount())
               ? KernelColumns::packing(problem_.kernel, *problem_.inputs, rows)
               : KernelColumns::borrowing(problem_.kernel, *problem_.inputs, rows);
}

} // namespace halfplane
