#include "core/svm/kernel_columns.h"

#include <algorithm>
#include <array>

namespace halfplane {
namespace {

using simd::blockLength;

bool areAllInOrder(const SharedInputs& inputs, std::span<const int> rows) {
    int place = 0;
    return std::ssize(rows) == inputs.matrix().rows() &&
           std::ranges::all_of(rows, [&](int row) { return inputs.placeOf(row) == place++; });
}

} // namespace

void gather(const double* values, std::span<const int> places, double padding, double* kept) {
    std::fill(std::ranges::transform(places, kept, [&](int place) { return values[place]; }).out,
              kept + simd::wholeBlocks(static_cast<int>(places.size())), padding);
}

KernelColumns::KernelColumns(const Kernel& kernel, std::shared_ptr<const simd::PackedPoints> points,
                             int count)
    : kernel_(kernel), points_(std::move(points)), count_(count), length_(simd::wholeBlocks(count)) {}

KernelColumns KernelColumns::packing(const Kernel& kernel, const SharedInputs& inputs,
                                     std::span<const int> rows) {
    const int count = static_cast<int>(rows.size());
    if (areAllInOrder(inputs, rows)) {
        return {kernel, inputs.packed(), count};
    }
    auto points = std::make_shared<simd::PackedPoints>(count, inputs.matrix().columns());
    for (int place = 0; place < count; ++place) {
        points->set(place, inputs.matrix().row(rows[place]));
    }
    return {kernel, std::move(points), count};
}

KernelColumns KernelColumns::borrowing(const Kernel& kernel, const SharedInputs& inputs,
                                       std::span<const int> rows) {
    KernelColumns columns(kernel, inputs.packed(), static_cast<int>(rows.size()));
    if (areAllInOrder(inputs, rows)) {
        return columns;
    }
    std::vector<bool> needed(inputs.packed()->blockCount());
    for (const int row : rows) {
        needed[inputs.placeOf(row) / blockLength] = true;
    }
    std::vector<int> blockStart(needed.size()); // along the stretches
    columns.length_ = 0;
    for (int block = 0; block < std::ssize(needed); ++block) {
        if (needed[block]) {
            if (block == 0 || !needed[block - 1]) {
                columns.stretches_.push_back({block * blockLength});
            }
            columns.stretches_.back().end = (block + 1) * blockLength;
            blockStart[block] = columns.length_;
            columns.length_ += blockLength;
        }
    }
    columns.order_.resize(rows.size());
    std::ranges::transform(rows, columns.order_.begin(), [&](int row) {
        return blockStart[inputs.placeOf(row) / blockLength] + inputs.placeOf(row) % blockLength;
    });
    return columns;
}

void KernelColumns::workOut(std::span<const simd::KernelRow> rows) const {
    if (order_.empty()) {
        simd::kernelRows(kernel_, *points_, 0, length_, rows);
        return;
    }
    simd::Blocks values(rows.size() * length_);
    std::vector<simd::KernelRow> parts(rows.size());
    std::size_t done = 0;
    for (const auto [begin, end] : stretches_) {
        for (std::size_t r = 0; r < rows.size(); ++r) {
            parts[r] = {rows[r].centre, &values[r * length_ + done]};
        }
        simd::kernelRows(kernel_, *points_, begin, end, parts);
        done += end - begin;
    }
    for (std::size_t r = 0; r < rows.size(); ++r) {
        gather(&values[r * length_], order_, 0, rows[r].values);
    }
}

simd::Blocks KernelColumns::diagonal() const {
    simd::Blocks values(length_);
    if (order_.empty()) {
        simd::kernelDiagonal(kernel_, *points_, 0, length_, values.data());
        return values;
    }
    std::size_t done = 0;
    for (const auto [begin, end] : stretches_) {
        simd::kernelDiagonal(kernel_, *points_, begin, end, &values[done]);
        done += end - begin;
    }
    simd::Blocks ordered(simd::wholeBlocks(count_));
    gather(values.data(), order_, 0, ordered.data());
    return ordered;
}

std::vector<double> KernelColumns::valuesOf(const KernelSum& sum, const Matrix& centres) const {
    simd::Blocks sums(simd::wholeBlocks(count_), 0.0);
    if (kernel_.type == KernelType::Linear) {
        const std::vector<double> w = sum.weights(centres);
        workOut(std::array{simd::KernelRow{w.data(), sums.data()}});
        return {sums.begin(), sums.begin() + count_};
    }
    simd::Blocks values(std::min<std::size_t>(fullBatch, sum.terms.size()) * sums.size());
    for (std::size_t first = 0; first < sum.terms.size(); first += fullBatch) {
        std::vector<simd::KernelRow> rows(std::min<std::size_t>(fullBatch, sum.terms.size() - first));
        for (std::size_t r = 0; r < rows.size(); ++r) {
            rows[r] = {centres.row(sum.terms[first + r].centre).data(), &values[r * sums.size()]};
        }
        workOut(rows);
        for (std::size_t r = 0; r < rows.size(); ++r) {
            simd::addRow(sums, sum.terms[first + r].coefficient, rows[r].values);
        }
    }
    return {sums.begin(), sums.begin() + count_};
}

} // namespace halfplane
