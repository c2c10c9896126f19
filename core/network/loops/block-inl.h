// A layer's way forward for a block of points or pixels. Highway includes this file once for each target.
#if defined(HALFPLANE_NETWORK_BLOCK) == defined(HWY_TARGET_TOGGLE)
#ifdef HALFPLANE_NETWORK_BLOCK
#undef HALFPLANE_NETWORK_BLOCK
#else
#define HALFPLANE_NETWORK_BLOCK
#endif

#include "core/network/backpropagation-inl.h"
#include "core/network/loops/table.h"

HWY_BEFORE_NAMESPACE();
namespace halfplane::bp::HWY_NAMESPACE {

/// One number of one unit for each point of a block.
template <class T>
using Block = Pack<T, 4>;

/// The tables have a block for each unit. `nets` may be left out.
template <class T>
HWY_INLINE void forwardBlock(Activation f, const LayerWeights<const T>& v, Table<T> x, Table<T> b,
                             Table<T> nets = {}) {
    for (int h = 0; h < v.units; ++h) {
        const Block<T> net = netInput(
            v.inputs, [&](int i) HALFPLANE_INLINE { return Block<T>(v[i][h]); },
            [&](int i) HALFPLANE_INLINE { return Block<T>::load(x[i]); }, Block<T>(v.thresholds()[h]));
        if (nets.first) {
            net.store(nets[h]);
        }
        activate(f, net).store(b[h]);
    }
}

} // namespace halfplane::bp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
