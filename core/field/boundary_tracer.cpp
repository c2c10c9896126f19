#include "core/field/boundary_tracer.h"

#include <algorithm>
#include <array>
#include <optional>

namespace halfplane {
namespace {

constexpr int maxOutputs = maxClasses * (maxClasses - 1) / 2;

enum Corner { TopLeft, TopRight, BottomLeft, BottomRight };
enum Side { Top, Left, Right, Bottom };

constexpr std::array<Vec2, 4> cornerPositions{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};
constexpr std::array<std::array<Corner, 2>, 4> sideEnds{
    {{TopLeft, TopRight}, {TopLeft, BottomLeft}, {TopRight, BottomRight}, {BottomLeft, BottomRight}}};

/// A quantity at the four corners of a cell.
using Corners = std::array<double, 4>;

/// How far along a side a quantity is 0; half way when its values do not tell.
double zeroAlong(Side side, const Corners& values) {
    const auto [from, to] = sideEnds[side];
    const double t = values[from] / (values[from] - values[to]);
    return t >= 0 && t <= 1 ? t : 0.5;
}

/// The square between four pixel centres, in which the outputs are interpolated. Positions run from 0 to 1.
struct Cell {
    const DecisionRule& rule;
    const simd::OutputRow& upper;
    const simd::OutputRow& lower;
    int column;
    std::array<int, 4> classes;

    bool isCrossed(Side side) const { return classes[sideEnds[side][0]] != classes[sideEnds[side][1]]; }

    Corners output(int index, double level = 0) const {
        return {upper.at(index, column) - level, upper.at(index, column + 1) - level,
                lower.at(index, column) - level, lower.at(index, column + 1) - level};
    }

    int decide(const std::array<double, maxOutputs>& outputs) const {
        return rule.decide(std::span(outputs).first(rule.outputCount()));
    }

    int classAtCentre() const {
        std::array<double, maxOutputs> outputs{};
        for (int o = 0; o < rule.outputCount(); ++o) {
            const Corners values = output(o);
            outputs[o] = (values[0] + values[1] + values[2] + values[3]) / 4;
        }
        return decide(outputs);
    }

    /// Of the votes that change along a side, the first after which another class wins.
    int decisiveVote(Side side) const {
        const auto [from, to] = sideEnds[side];
        std::array<double, maxOutputs> outputs{};
        std::vector<std::pair<double, int>> changes;
        for (int o = 0; o < rule.outputCount(); ++o) {
            outputs[o] = output(o)[from];
            if ((outputs[o] >= rule.level) != (output(o)[to] >= rule.level)) {
                changes.emplace_back(zeroAlong(side, output(o, rule.level)), o);
            }
        }
        std::ranges::sort(changes);
        for (const auto& [where, o] : changes) {
            outputs[o] = output(o)[to];
            if (decide(outputs) != classes[from]) {
                return o;
            }
        }
        return 0;
    }

    /// The quantity that is 0 on the boundary which crosses this side.
    Corners separator(Side side) const {
        if (rule.classCount == 2) {
            return output(0, rule.level);
        }
        if (rule.manyClasses == DecisionRule::ManyClasses::PairVotes) {
            return output(decisiveVote(side), rule.level);
        }
        const Corners a = output(classes[sideEnds[side][0]]);
        const Corners b = output(classes[sideEnds[side][1]]);
        return {a[0] - b[0], a[1] - b[1], a[2] - b[2], a[3] - b[3]};
    }

    Vec2 crossing(Side side) const {
        const auto [from, to] = sideEnds[side];
        return cornerPositions[from] +
               zeroAlong(side, separator(side)) * (cornerPositions[to] - cornerPositions[from]);
    }

    /// The point nearest, by least squares, to the tangents of the boundaries that enter the cell.
    Vec2 junction(std::span<const Side> crossed) const {
        // A slight pull towards the centre settles the case of parallel tangents.
        constexpr double pull = 1e-4;
        Vec2 firstRow{pull, 0};
        Vec2 secondRow{0, pull};
        Vec2 target{pull / 2, pull / 2};
        for (const Side side : crossed) {
            const Corners g = separator(side);
            const Vec2 gradient{g[TopRight] - g[TopLeft] + g[BottomRight] - g[BottomLeft],
                                g[BottomLeft] - g[TopLeft] + g[BottomRight] - g[TopRight]};
            const Vec2 normal = (1 / length(gradient)) * gradient;
            if (std::isfinite(normal.x + normal.y)) {
                firstRow = firstRow + normal.x * normal;
                secondRow = secondRow + normal.y * normal;
                target = target + dot(normal, crossing(side)) * normal;
            }
        }
        const double determinant = firstRow.x * secondRow.y - firstRow.y * secondRow.x;
        return {std::clamp((target.x * secondRow.y - target.y * firstRow.y) / determinant, 0.0, 1.0),
                std::clamp((target.y * firstRow.x - target.x * secondRow.x) / determinant, 0.0, 1.0)};
    }

    /// In a saddle one class runs through the centre from corner to corner, and two curves pass by it.
    /// Returns the side on which the curve from the top leaves.
    std::optional<Side> saddleExit() const {
        const int centre = classAtCentre();
        if (centre == classes[TopLeft] && centre == classes[BottomRight]) {
            return Right;
        }
        if (centre == classes[TopRight] && centre == classes[BottomLeft]) {
            return Left;
        }
        return std::nullopt;
    }
};

} // namespace

BoundaryTracer::BoundaryTracer(const DecisionRule& rule, int width, double noise)
    : rule_(rule), noise_(noise), upperClasses_(rule.classCount, width), lowerClasses_(upperClasses_),
      bottomNodes_(width) {
    rule_.level = static_cast<float>(rule.level); // as the pixels were classified
}

void BoundaryTracer::addRow(const simd::OutputRow& upper, const simd::OutputRow& lower) {
    if (row_ > 0) {
        upperClasses_.findMixedCells(lowerClasses_, mixedCells_);
        for (const int column : mixedCells_) {
            traceCell(column, upper, lower);
        }
    }
    std::swap(upperClasses_, lowerClasses_);
    ++row_;
}

void BoundaryTracer::traceCell(int column, const simd::OutputRow& upper, const simd::OutputRow& lower) {
    const Cell cell{
        rule_,
        upper,
        lower,
        column,
        {upperClasses_[column], upperClasses_[column + 1], lowerClasses_[column], lowerClasses_[column + 1]}};
    const Vec2 origin{static_cast<double>(column), row_ - 1.0};

    // The cells above and to the left have already put their nodes on the sides that they share with this
    // one.
    std::array<int, 4> nodes{bottomNodes_[column], rightNode_};
    std::array<Side, 4> crossed{};
    std::size_t count = 0;
    for (const Side side : {Top, Left, Right, Bottom}) {
        if (!cell.isCrossed(side)) {
            continue;
        }
        crossed[count++] = side;
        const bool shared = (side == Top && row_ > 1) || (side == Left && column > 0);
        if (!shared) {
            nodes[side] = graph_.addNode(origin + cell.crossing(side));
        }
    }
    bottomNodes_[column] = nodes[Bottom];
    rightNode_ = nodes[Right];

    if (noise_ > 0 &&
        std::ranges::all_of(cell.separator(crossed[0]), [&](double g) { return std::abs(g) < noise_; })) {
        return;
    }
    if (count == 2) {
        graph_.join(nodes[crossed[0]], nodes[crossed[1]]);
    } else if (const auto exit = count == 4 ? cell.saddleExit() : std::nullopt) {
        graph_.join(nodes[Top], nodes[*exit]);
        graph_.join(nodes[Bottom], nodes[*exit == Left ? Right : Left]);
    } else {
        const auto branches = std::span(crossed).first(count);
        const Vec2 junction = origin + cell.junction(branches);
        for (const Side side : branches) {
            graph_.join(nodes[side], graph_.addNode(junction));
        }
    }
}

std::vector<Polyline> BoundaryTracer::curves(double tolerance) const {
    return graph_.curves(tolerance);
}

} // namespace halfplane
