#include "core/field/laplacian_field.h"

#include "core/field/term_sums.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numbers>

namespace halfplane {
namespace {

using Terms = std::vector<simd::KernelTerm>;

/// Along each side of a tile. A term at least one side away is then right to a few millionths of its height.
constexpr std::size_t nodeCount = 8;
constexpr int largestTile = 128;
constexpr int smallestTile = 16;

/// Over a side longer than this many times 1/γ, a term falls too steeply for a polynomial to follow.
constexpr double steepest = 4;

/// From this many times 1/γ on, a term is under the rounding of its coefficient.
constexpr double reach = 36;

/// Places along a tile's side, from 0 to 1.
template <std::size_t Count>
using Places = std::array<double, Count>;

/// Values at the same places along both sides, row by row.
template <std::size_t Count>
using Square = std::array<double, Count * Count>;

/// For each node, its weight at each of some places.
template <std::size_t Count>
using Weights = std::array<Places<Count>, nodeCount>;

template <std::size_t Count, class Function>
Places<Count> tabulated(Function function) {
    Places<Count> places{};
    for (std::size_t k = 0; k < Count; ++k) {
        places[k] = function((static_cast<double>(k) + 0.5) / Count);
    }
    return places;
}

double chebyshev(double t) {
    return (1 - std::cos(std::numbers::pi * t)) / 2;
}

template <std::size_t Count>
Weights<Count> lagrangeWeights(const Places<nodeCount>& nodes, const Places<Count>& places) {
    Weights<Count> weights{};
    for (std::size_t k = 0; k < nodeCount; ++k) {
        std::ranges::transform(places, weights[k].begin(), [&](double place) {
            double product = 1;
            for (std::size_t j = 0; j < nodeCount; ++j) {
                product *= j == k ? 1 : (place - nodes[j]) / (nodes[k] - nodes[j]);
            }
            return product;
        });
    }
    return weights;
}

template <std::size_t Count>
Square<Count> interpolated(const Square<nodeCount>& values, const Weights<Count>& across,
                           const Weights<Count>& down) {
    const auto combined = [](const Weights<Count>& rows, auto factor) {
        Places<Count> sum{};
        for (std::size_t k = 0; k < nodeCount; ++k) {
            for (std::size_t column = 0; column < Count; ++column) {
                sum[column] += factor(k) * rows[k][column];
            }
        }
        return sum;
    };
    Weights<Count> nodeRows;
    for (std::size_t row = 0; row < nodeCount; ++row) {
        nodeRows[row] = combined(across, [&](std::size_t k) { return values[row * nodeCount + k]; });
    }
    Square<Count> result;
    for (std::size_t row = 0; row < Count; ++row) {
        std::ranges::copy(combined(nodeRows, [&](std::size_t k) { return down[k][row]; }),
                          &result[row * Count]);
    }
    return result;
}

/// A square of pixels.
struct Tile {
    int column = 0;
    int row = 0;
    int side = largestTile;
};

class LaplacianEvaluator : public GridEvaluator {
public:
    LaplacianEvaluator(double gamma, Terms terms, double bias, const Grid& grid)
        : kernel_{KernelType::Laplacian, gamma}, terms_(std::move(terms)), bias_(bias), grid_(grid),
          strip_(static_cast<std::size_t>(grid.width) * std::min(largestTile, grid.height)) {
        for (simd::KernelTerm& term : terms_) {
            term.output = 0;
        }
    }

    void fill(int firstRow, int rowCount, std::span<float> values) override {
        const std::size_t width = grid_.width;
        for (int r = 0; r < rowCount; ++r) {
            const int within = (firstRow + r) % largestTile;
            if (const int top = firstRow + r - within; top != stripTop_) {
                stripTop_ = top;
                for (int column = 0; column < grid_.width; column += largestTile) {
                    fillTile({column, top}, {}, terms_);
                }
            }
            std::copy_n(&strip_[within * width], width, &values[r * width]);
        }
    }

private:
    /// `smooth` has, at the tile's nodes, the sum of all the terms that are not in `terms`.
    void fillTile(Tile tile, Square<nodeCount> smooth, const Terms& terms) {
        const Vec2 centre = placeIn(tile, 0.5, 0.5);
        const Vec2 half{std::abs(grid_.step.x) * tile.side / 2, std::abs(grid_.step.y) * tile.side / 2};
        const double side = 2 * std::max(half.x, half.y);
        Terms clear;
        Terms close;
        for (const simd::KernelTerm& term : terms) {
            const Vec2 gap{std::max(std::abs(term.x - centre.x) - half.x, 0.0),
                           std::max(std::abs(term.y - centre.y) - half.y, 0.0)};
            if (const double distance = std::sqrt(dot(gap, gap) + term.offset);
                kernel_.gamma * distance < reach) {
                (distance >= side && kernel_.gamma * side <= steepest ? clear : close).push_back(term);
            }
        }
        addTerms(clear, tile, nodes_, smooth);
        if (tile.side == smallestTile) {
            Square<smallestTile> pixels = interpolated(smooth, toPixels_, toPixels_);
            addTerms(close, tile, pixels_, pixels);
            store(tile, pixels);
            return;
        }
        const int step = tile.side / 2;
        for (int down = 0; down < 2 && tile.row + down * step < grid_.height; ++down) {
            for (int across = 0; across < 2 && tile.column + across * step < grid_.width; ++across) {
                fillTile({tile.column + across * step, tile.row + down * step, step},
                         interpolated(smooth, toHalves_[across], toHalves_[down]), close);
            }
        }
    }

    Vec2 placeIn(Tile tile, double across, double down) const {
        return {grid_.xAt(tile.column - 0.5 + across * tile.side),
                grid_.yAt(tile.row - 0.5 + down * tile.side)};
    }

    template <std::size_t Count>
    void addTerms(const Terms& terms, Tile tile, const Places<Count>& places, Square<Count>& sums) const {
        if (terms.empty()) {
            return;
        }
        std::array<Vec2, Count * Count> positions;
        for (std::size_t p = 0; p < positions.size(); ++p) {
            positions[p] = placeIn(tile, places[p % Count], places[p / Count]);
        }
        std::ranges::transform(sums, sumTerms(kernel_, terms, std::array{0.0}, positions, {}).value(),
                               sums.begin(), std::plus());
    }

    void store(Tile tile, const Square<smallestTile>& pixels) {
        const std::size_t columns = std::min(smallestTile, grid_.width - tile.column);
        const std::size_t rows = std::min(smallestTile, grid_.height - tile.row);
        for (std::size_t row = 0; row < rows; ++row) {
            std::ranges::transform(std::span(pixels).subspan(row * smallestTile, columns),
                                   &strip_[(tile.row - stripTop_ + row) * grid_.width + tile.column],
                                   [this](double sum) { return static_cast<float>(sum + bias_); });
        }
    }

    KernelParameters kernel_;
    Terms terms_;
    double bias_;
    Grid grid_;
    Places<nodeCount> nodes_ = tabulated<nodeCount>(chebyshev);
    Places<smallestTile> pixels_ = tabulated<smallestTile>(std::identity());
    Weights<smallestTile> toPixels_ = lagrangeWeights(nodes_, pixels_);
    std::array<Weights<nodeCount>, 2> toHalves_{
        lagrangeWeights(nodes_, tabulated<nodeCount>([](double t) { return chebyshev(t) / 2; })),
        lagrangeWeights(nodes_, tabulated<nodeCount>([](double t) { return (1 + chebyshev(t)) / 2; }))};
    std::vector<float> strip_; ///< One row of the largest tiles.
    int stripTop_ = -1;
};

} // namespace

std::unique_ptr<GridEvaluator> laplaciansOnGrid(double gamma, Terms terms, double bias, const Grid& grid) {
    return std::make_unique<LaplacianEvaluator>(gamma, std::move(terms), bias, grid);
}

} // namespace halfplane
