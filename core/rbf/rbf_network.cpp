#include "core/rbf/rbf_network.h"

#include "core/simd/kernel_rows.h"

#include <algorithm>
#include <array>

namespace halfplane {
namespace {

/// So many points meet each unit at a time: with 1,000 inputs, they still fit the processor's cache.
constexpr int batchPoints = 128;

} // namespace

std::optional<std::vector<double>> RbfNetwork::outputsAt(const Matrix& inputs, const GiveUp& giveUp) const {
    const std::size_t outputs = biases.size();
    std::vector<double> values(inputs.rows() * outputs);
    for (int first = 0; first < inputs.rows(); first += batchPoints) {
        if (givesUp(giveUp)) {
            return std::nullopt;
        }
        const int count = std::min(batchPoints, inputs.rows() - first);
        const int length = simd::wholeBlocks(count);
        simd::PackedPoints points(count, inputCount());
        for (int p = 0; p < count; ++p) {
            points.set(p, inputs.row(first + p));
        }
        simd::Blocks responses(length);
        simd::Blocks sums(outputs * length, 0.0);
        for (int i = 0; i < unitCount(); ++i) {
            // ρ(·, cᵢ) is a Gaussian kernel with γ = βᵢ.
            const std::array rows{simd::KernelRow{centres.row(i).data(), responses.data()}};
            simd::kernelRows({KernelType::Gaussian, betas[i]}, points, 0, length, rows);
            for (int j = 0; j < outputCount(); ++j) {
                simd::addRow(std::span(sums).subspan(static_cast<std::size_t>(j) * length, length),
                             weights(j, i), responses.data());
            }
        }
        for (int p = 0; p < count; ++p) {
            for (std::size_t j = 0; j < outputs; ++j) {
                values[(first + p) * outputs + j] = sums[j * length + p] + biases[j];
            }
        }
    }
    return values;
}

} // namespace halfplane
