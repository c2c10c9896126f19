// A network's values along a row of pixels, in single precision.
#include "core/simd/network.h"

#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/simd/network_grid.cpp"
#include <hwy/foreach_target.h>

#include "core/simd/network_rules-inl.h"

HWY_BEFORE_NAMESPACE();
namespace halfplane::simd::HWY_NAMESPACE {
namespace {

using V = hn::Vec<Tag<float>>;
constexpr Tag<float> d;

void firstLayer(Activation activation, const NetworkRow& row, int column, int first, int count,
                float* HWY_RESTRICT values) {
    const int lanes = static_cast<int>(hn::Lanes(d));
    for (int h = first; h < first + count; ++h) {
        const float* columns = row.columns.data() + h * row.offsets.size() + column;
        const V rowTerm = hn::Set(d, row.rowTerms[h]);
        float* block = values + h * blockSize(d);
        if (row.factored[h]) {
            for (int at = 0; at < blockSize(d); at += lanes) {
                hn::Store(squash(activation, hn::LoadU(d, columns + at), rowTerm), d, block + at);
            }
        } else {
            const V crossWeight = hn::Set(d, row.crossWeights[h]);
            for (int at = 0; at < blockSize(d); at += lanes) {
                const V net = hn::MulAdd(crossWeight, hn::LoadU(d, row.offsets.data() + column + at),
                                         hn::Add(hn::LoadU(d, columns + at), rowTerm));
                hn::Store(activate(d, activation, net), d, block + at);
            }
        }
    }
}

void fillRow(const Architecture& architecture, const NetworkRow& row, int toLayer, int first, int count,
             float* out, std::size_t stride) {
    using Layer = std::array<float, maxHiddenUnits * NetworkRow::padding>;
    alignas(vectorBytes) std::array<Layer, 2> layers;
    const std::vector<int>& units = architecture.units;
    for (int column = 0; column < row.width; column += blockSize(d)) {
        firstLayer(architecture.hidden, row, column, toLayer == 1 ? first : 0,
                   toLayer == 1 ? count : units[1], layers[1].data());
        for (int layer = 2; layer <= toLayer; ++layer) {
            forwardBlock<Tag<float>, float>(d, architecture.activation(layer),
                                            row.weights.data() + architecture.offset(layer), units[layer - 1],
                                            units[layer], layers[1 - layer % 2].data(),
                                            layers[layer % 2].data(), nullptr);
        }
        for (int k = 0; k < count; ++k) {
            std::copy_n(layers[toLayer % 2].data() + (first + k) * blockSize(d),
                        std::min(blockSize(d), row.width - column), out + k * stride + column);
        }
    }
}

} // namespace
} // namespace halfplane::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace halfplane::simd {

HWY_EXPORT(fillRow);

void fillNetworkRow(const Architecture& architecture, const NetworkRow& row, int layer, int first, int count,
                    float* out, std::size_t stride) {
    HWY_DYNAMIC_DISPATCH(fillRow)(architecture, row, layer, first, count, out, stride);
}

} // namespace halfplane::simd
#endif
