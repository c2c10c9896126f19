// The first layer of a network with many inputs, for a block of points. Highway includes this file once for
// each target.
#if defined(HALFPLANE_NETWORK_WIDE_LAYER) == defined(HWY_TARGET_TOGGLE)
#ifdef HALFPLANE_NETWORK_WIDE_LAYER
#undef HALFPLANE_NETWORK_WIDE_LAYER
#else
#define HALFPLANE_NETWORK_WIDE_LAYER
#endif

#include "core/network/loops/block-inl.h"
#include "core/network/loops/loops.h"

HWY_BEFORE_NAMESPACE();
namespace halfplane::bp::HWY_NAMESPACE {

/// With many inputs, nearly all of the work is two matrix products in the first layer. Here its lanes are
/// units, so the inputs are read where they lie, and the sums need one number for each weight.
class WideLayer {
public:
    WideLayer(const LayerWeights<const double>& weights, Table<const double> x, Scratch& scratch)
        : inputs_(weights.inputs), units_(weights.units), x_(x),
          v_(zeroTable(scratch.weights, inputs_ + 1, simd::wholeBlocks(units_))),
          byPoint_(zeroTable(scratch.wideUnits, Block<double>::length, v_.stride)) {
        for (int i = 0; i <= inputs_; ++i) {
            std::copy_n(weights[i], units_, v_[i]);
        }
    }

    /// Fills nets[h][point].
    void findNets(std::span<const int> rows, Table<double> nets) const {
        const Inputs x = inputsOf(rows);
        forTiles(static_cast<int>(rows.size()), [&]<class Tile>(int point, int h) HALFPLANE_INLINE {
            netInput(
                inputs_, [&](int i) HALFPLANE_INLINE { return Tile::load(v_[i] + h); },
                [&](int i) HALFPLANE_INLINE {
                    return Tile::ofRows([&](int row) HALFPLANE_INLINE { return x[point + row][i]; });
                },
                Tile::load(v_[inputs_] + h))
                .store(byPoint_[point] + h, byPoint_.stride);
        });
        transpose(byPoint_, static_cast<int>(rows.size()), units_, nets);
    }

    /// Zeros for accumulate(), as sums[i][h], with the thresholds' in the last row.
    Table<double> emptySums(Scratch& scratch) const {
        return zeroTable(scratch.wideSums, inputs_ + 1, v_.stride);
    }

    /// Adds each point's e_h xᵢ and −e_h, given e[h][point].
    void accumulate(std::span<const int> rows, Table<double> e, Table<double> sums) const {
        const Inputs x = inputsOf(rows);
        const int count = static_cast<int>(rows.size());
        transpose(e, units_, count, byPoint_);
        const auto add = [&]<class Tile>(int i, int h, auto input) HALFPLANE_INLINE {
            accumulated(
                Tile::load(sums[i] + h, sums.stride), count,
                [&](int point) HALFPLANE_INLINE { return Tile::load(byPoint_[point] + h); }, input)
                .store(sums[i] + h, sums.stride);
        };
        forTiles(inputs_, [&]<class Tile>(int i, int h) HALFPLANE_INLINE {
            add.template operator()<Tile>(i, h, [&](int point) HALFPLANE_INLINE {
                return Tile::ofRows([&](int row) HALFPLANE_INLINE { return x[point][i + row]; });
            });
        });
        for (int h = 0; h < units_; h += lanes<double>) {
            add.template operator()<Pack<double>>(
                inputs_, h, [](int /*point*/) HALFPLANE_INLINE { return Pack<double>(thresholdInput); });
        }
    }

private:
    using Inputs = std::array<const double*, Block<double>::length>; ///< x[point][i].

    /// A tile's sums take half of the processor's vector registers.
    static constexpr int tileRows = HWY_TARGET <= HWY_AVX3 ? 8 : 4;

    Inputs inputsOf(std::span<const int> rows) const {
        Inputs x{};
        std::ranges::transform(rows, x.begin(), [this](int row) { return x_[row]; });
        return x;
    }

    /// Covers rows × units with calls of visit.operator()<Tile>(first row, first unit).
    HWY_INLINE void forTiles(int rows, auto visit) const {
        inPieces<tileRows>(rows, [&]<int Rows>(int row) HALFPLANE_INLINE {
            inPieces<2>(vectorsFor(units_), [&]<int Width>(int vector) HALFPLANE_INLINE {
                visit.template operator()<Pack<double, Width, Rows>>(row, vector * lanes<double>);
            });
        });
    }

    static void transpose(Table<double> from, int rows, int columns, Table<double> to) {
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                to[column][row] = from[row][column];
            }
        }
    }

    int inputs_;
    int units_;
    Table<const double> x_;
    Table<double> v_;       ///< v[i][h], and then the thresholds.
    Table<double> byPoint_; ///< [point][h]: net inputs on the way forward, and e_h on the way back.
};

} // namespace halfplane::bp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
