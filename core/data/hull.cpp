#include "core/data/hull.h"

#include <algorithm>
#include <array>
#include <limits>
#include <span>

namespace halfplane {
namespace {

bool leftOf(Vec2 a, Vec2 b) {
    return a.x < b.x || (a.x == b.x && a.y < b.y);
}

bool turnsLeft(Vec2 a, Vec2 b, Vec2 c) {
    return (b.x - a.x) * (c.y - a.y) > (b.y - a.y) * (c.x - a.x);
}

/// Andrew's monotone chain: the lower side of points sorted rightwards, or the upper side if leftwards.
std::vector<Vec2> chain(std::span<const Vec2> sorted) {
    std::vector<Vec2> corners;
    for (const Vec2 p : sorted) {
        while (corners.size() >= 2 && !turnsLeft(corners[corners.size() - 2], corners.back(), p)) {
            corners.pop_back();
        }
        corners.push_back(p);
    }
    return corners;
}

/// A hull as the heights of its floor and its ceiling over x.
class Outline {
public:
    explicit Outline(const Hull& hull) {
        const auto rightmost = std::ranges::max_element(hull, leftOf);
        floor_.assign(hull.begin(), rightmost + 1);
        ceiling_.assign(rightmost, hull.end());
        ceiling_.push_back(hull.front());
        std::ranges::reverse(ceiling_);
        if (ceiling_[0].x == ceiling_[1].x) { // An upright left side is no part of the ceiling.
            ceiling_.erase(ceiling_.begin());
        }
    }

    double left() const { return floor_.front().x; }
    double right() const { return floor_.back().x; }
    double floorAt(double x) const { return heightAt(floor_, x); }
    double ceilingAt(double x) const { return heightAt(ceiling_, x); }

private:
    static double heightAt(const std::vector<Vec2>& side, double x) {
        const auto next = std::ranges::lower_bound(side, x, {}, &Vec2::x);
        if (next->x == x) {
            return next->y;
        }
        const Vec2 previous = next[-1];
        return std::lerp(previous.y, next->y, (x - previous.x) / (next->x - previous.x));
    }

    std::vector<Vec2> floor_;
    std::vector<Vec2> ceiling_;
};

/// Two floors, then two ceilings, above one x.
using Heights = std::array<double, 4>;

/// Adds the ends of the stretch that lies above both floors and below both ceilings, if there is one.
void addCommonStretch(double x, const Heights& heights, double slack, std::vector<Vec2>& points) {
    const double low = std::max(heights[0], heights[1]);
    const double high = std::min(heights[2], heights[3]);
    if (low <= high + slack) {
        points.push_back({x, low});
    }
    if (low + slack < high) {
        points.push_back({x, high});
    }
}

/// Between two corners all four sides are straight, so the overlap can have a corner only where two cross.
void addCrossings(double fromX, const Heights& from, double toX, const Heights& to, double slack,
                  std::vector<Vec2>& points) {
    for (const auto& [first, second] : {std::pair{0, 1}, {0, 3}, {2, 1}, {2, 3}}) {
        const double before = from[first] - from[second];
        const double after = to[first] - to[second];
        if (before * after < 0) {
            const double t = before / (before - after);
            Heights heights{};
            std::ranges::transform(from, to, heights.begin(),
                                   [t](double a, double b) { return std::lerp(a, b, t); });
            addCommonStretch(std::lerp(fromX, toX, t), heights, slack, points);
        }
    }
}

} // namespace

Hull convexHull(std::vector<Vec2> points) {
    std::ranges::sort(points, [](Vec2 a, Vec2 b) { return leftOf(a, b); });
    points.erase(std::ranges::unique(points).begin(), points.end());
    if (points.size() <= 2) {
        return points;
    }
    Hull hull = chain(points);
    std::ranges::reverse(points);
    const std::vector<Vec2> upper = chain(points);
    hull.insert(hull.end(), upper.begin() + 1, upper.end() - 1);
    return hull;
}

Hull hullOverlap(const Hull& first, const Hull& second) {
    if (first.empty() || second.empty()) {
        return {};
    }
    const Outline a(first);
    const Outline b(second);
    std::vector<double> stops;
    double tallest = 0;
    for (const Hull* hull : {&first, &second}) {
        for (const Vec2 corner : *hull) {
            tallest = std::max(tallest, std::abs(corner.y));
            if (corner.x >= std::max(a.left(), b.left()) && corner.x <= std::min(a.right(), b.right())) {
                stops.push_back(corner.x);
            }
        }
    }
    std::ranges::sort(stops);

    const double slack = 8 * std::numeric_limits<double>::epsilon() * tallest;
    std::vector<Vec2> points;
    Heights previous{};
    for (std::size_t s = 0; s < stops.size(); ++s) {
        const double x = stops[s];
        const Heights heights{a.floorAt(x), b.floorAt(x), a.ceilingAt(x), b.ceilingAt(x)};
        addCommonStretch(x, heights, slack, points);
        if (s > 0) {
            addCrossings(stops[s - 1], previous, x, heights, slack, points);
        }
        previous = heights;
    }
    return convexHull(std::move(points));
}

} // namespace halfplane
