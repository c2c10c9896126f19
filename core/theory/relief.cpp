#include "core/theory/relief.h"

#include "core/field/boundary_tracer.h"
#include "core/field/pointwise.h"

#include <algorithm>
#include <cmath>

namespace halfplane {

Square Square::around(std::span<const Vec2> places, double least) {
    const auto [left, right] = std::ranges::minmax(places, {}, &Vec2::x);
    const auto [bottom, top] = std::ranges::minmax(places, {}, &Vec2::y);
    const Vec2 middle{(left.x + right.x) / 2, (bottom.y + top.y) / 2};

    // Far from the origin, a small side would be lost in rounding.
    const double side =
        std::max({least, 1.6 * (right.x - left.x), 1.6 * (top.y - bottom.y), 1e-6 * length(middle)});
    return {middle - Vec2{side / 2, side / 2}, side};
}

double Relief::heightAt(Vec2 place) const {
    const Vec2 share = square.shareOf(place);
    const double x = cells * std::clamp(share.x, 0.0, 1.0);
    const double y = cells * std::clamp(share.y, 0.0, 1.0);
    const int column = std::min(static_cast<int>(x), cells - 1);
    const int row = std::min(static_cast<int>(y), cells - 1);
    const auto along = [&](int line) {
        return std::lerp(node(column, line), node(column + 1, line), x - column);
    };
    return std::lerp(along(row), along(row + 1), y - row);
}

std::vector<std::vector<Vec2>> Relief::contour(double height) const {
    const int width = cells + 1;
    std::vector<float> above(heights.size() + simd::rowPadding);
    std::ranges::transform(heights, above.begin(), [height](double value) {
        return static_cast<float>(std::clamp(value - height, -largestPixelValue, largestPixelValue));
    });
    const auto rowAt = [&](int row) {
        return simd::OutputRow{above.data() + std::ptrdiff_t{row} * width, heights.size(), width};
    };

    BoundaryTracer tracer({}, width);
    for (int row = 0; row < width; ++row) {
        tracer.nextClasses().setByLevel(rowAt(row), 0);
        tracer.addRow(rowAt(std::max(0, row - 1)), rowAt(row));
    }
    std::vector<Polyline> curves = tracer.curves();
    for (Polyline& curve : curves) {
        for (Vec2& corner : curve) {
            corner = square.at((1.0 / cells) * corner);
        }
    }
    return curves;
}

ReliefSurvey::ReliefSurvey(std::function<double(Vec2)> height, const Square& square, double cost)
    : height_(std::move(height)), relief_{square} {
    constexpr double affordable = 2e9;
    while (lastCells_ > coarsestCells && cost * lastCells_ * lastCells_ > affordable) {
        lastCells_ /= 2;
    }
}

bool ReliefSurvey::refine(const GiveUp& giveUp) {
    if (finished()) {
        return true;
    }
    const bool first = relief_.cells == 0;
    const int cells = first ? coarsestCells : 2 * relief_.cells;
    const int width = cells + 1;
    finer_.reserve(static_cast<std::size_t>(width) * width);
    for (auto index = static_cast<int>(finer_.size()); index < width * width; ++index) {
        if (index % 4 == 0 && givesUp(giveUp)) {
            return false;
        }
        const int column = index % width;
        const int row = index / width;
        const bool known = !first && column % 2 == 0 && row % 2 == 0;
        finer_.push_back(known ? relief_.node(column / 2, row / 2)
                               : height_(relief_.square.at({1.0 * column / cells, 1.0 * row / cells})));
    }
    relief_.cells = cells;
    relief_.heights = std::move(finer_);
    finer_.clear();
    return true;
}

} // namespace halfplane
