// A network's values along a row of pixels, in single precision.
#include "core/network/loops/loops.h"

#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/network/loops/pixels.cpp"
#include <hwy/foreach_target.h>

#include "core/network/loops/block-inl.h"

HWY_BEFORE_NAMESPACE();
namespace halfplane::bp::HWY_NAMESPACE {
namespace {

using Pixels = Block<float>;

HWY_INLINE Pixels loadUnaligned(const float* first) {
    return Pixels::of([&](int part)
                          HALFPLANE_INLINE { return hn::LoadU(Tag<float>(), first + part * lanes<float>); });
}

void firstLayer(Activation f, const PixelRow& row, int column, int first, int count, Table<float> b) {
    for (int h = first; h < first + count; ++h) {
        const Pixels columns = loadUnaligned(row.columns.data() + h * row.offsets.size() + column);
        const Pixels rowTerm(row.rowTerms[h]);
        if (row.factored[h]) {
            lanewise([f](auto, auto above, auto below)
                         HALFPLANE_INLINE { return squash(f == Activation::Tanh, above, below); },
                     columns, rowTerm)
                .store(b[h]);
        } else {
            const Pixels offsets = loadUnaligned(row.offsets.data() + column);
            activate(f, mulAdd(Pixels(row.crossWeights[h]), offsets, columns + rowTerm)).store(b[h]);
        }
    }
}

void fillRow(const Architecture& architecture, const PixelRow& row, int toLayer, int first, int count,
             float* out, std::size_t stride) {
    alignas(vectorBytes) std::array<std::array<float, maxHiddenUnits * Pixels::length>, 2> memory;
    const auto valuesOf = [&](int layer) { return Table<float>{memory[layer % 2].data(), Pixels::length}; };
    for (int column = 0; column < row.width; column += Pixels::length) {
        firstLayer(architecture.activation(1), row, column, toLayer == 1 ? first : 0,
                   toLayer == 1 ? count : architecture.units[1], valuesOf(1));
        for (int layer = 2; layer <= toLayer; ++layer) {
            forwardBlock<float>(architecture.activation(layer), {architecture, row.weights.data(), layer},
                                valuesOf(layer - 1), valuesOf(layer));
        }
        for (int k = 0; k < count; ++k) {
            std::copy_n(valuesOf(toLayer)[first + k], std::min(Pixels::length, row.width - column),
                        out + k * stride + column);
        }
    }
}

} // namespace
} // namespace halfplane::bp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace halfplane::bp {

HWY_EXPORT(fillRow);

void fillPixelRow(const Architecture& architecture, const PixelRow& row, int layer, int first, int count,
                  float* out, std::size_t stride) {
    HWY_DYNAMIC_DISPATCH(fillRow)(architecture, row, layer, first, count, out, stride);
}

} // namespace halfplane::bp
#endif
