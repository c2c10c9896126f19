#pragma once

#include "core/data/matrix.h"
#include "core/simd/blocks.h"

namespace halfplane::perceptron {

/// Points in blocks as wide as the widest vector: each input of a block's points in turn, then their classes.
/// A scan thus reads memory in order, for any number of inputs. NaNs fill up the last block.
class PointBlocks {
public:
    PointBlocks(const Matrix& inputs, std::span<const int> classes);

    int size() const { return size_; }
    /// The point's first input. Input k is k · simd::blockLength further on, and its class follows the last.
    const double* at(int point) const { return &values_[start(point)]; }

private:
    std::size_t start(std::size_t point) const {
        return point / simd::blockLength * blockSize_ + point % simd::blockLength;
    }

    int size_;
    std::size_t blockSize_;
    simd::Blocks values_;
};

/// One two-class perceptron and its points.
struct Scan {
    const PointBlocks* points = nullptr;
    std::span<const double> weights; ///< (w, b).
    int positiveClass = 0;
    bool onLineIsMistake = false;
};

/// Appends the misclassified points from `first` on, in order, until `mistakes` holds `limit` of them. The
/// sum has the same bits as weightedSum(), so every vector target finds the same points.
void listMistakes(const Scan& scan, int first, int limit, std::vector<int>& mistakes);

/// row[c] = base[c] + slope · x[c] + offset, kept within the range of a float.
void fillLinearRow(const double* base, const double* x, double slope, double offset, std::span<float> row);

} // namespace halfplane::perceptron
