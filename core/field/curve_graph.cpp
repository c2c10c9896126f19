#include "core/field/curve_graph.h"

#include <algorithm>

namespace halfplane {
namespace {

/// Of every `stride`th point between `from` and `to`, the one that is farthest from their chord, or `from` if
/// all are within tolerance.
std::size_t farthestFromChord(const Polyline& curve, std::size_t from, std::size_t to, std::size_t stride,
                              double tolerance) {
    const Vec2 chord = curve[to] - curve[from];
    const double inverseSquare = dot(chord, chord) > 0 ? 1 / dot(chord, chord) : 0;
    std::size_t farthest = from;
    double largestSquare = tolerance * tolerance;
    for (std::size_t p = from + stride; p < to; p += stride) {
        const Vec2 offset = curve[p] - curve[from];
        const Vec2 away = offset - std::clamp(dot(offset, chord) * inverseSquare, 0.0, 1.0) * chord;
        if (dot(away, away) > largestSquare) {
            largestSquare = dot(away, away);
            farthest = p;
        }
    }
    return farthest;
}

/// Douglas and Peucker's method: split each chord at the farthest point until every chord fits.
Polyline simplified(const Polyline& curve, double tolerance) {
    Polyline kept{curve.front()};
    std::size_t from = 0;
    std::vector<std::size_t> ends{curve.size() - 1};
    while (!ends.empty()) {
        // A few points are enough to tell that a long chord does not fit, and where to split it.
        const std::size_t stride = 1 + (ends.back() - from) / 16;
        std::size_t split = farthestFromChord(curve, from, ends.back(), stride, tolerance);
        if (split == from && stride > 1) {
            split = farthestFromChord(curve, from, ends.back(), 1, tolerance);
        }
        if (split != from) {
            ends.push_back(split);
            continue;
        }
        from = ends.back();
        ends.pop_back();
        if (curve[from] != kept.back()) {
            kept.push_back(curve[from]);
        }
    }
    return kept;
}

} // namespace

void CurveGraph::follow(int start, std::vector<char>& visited, Polyline& curve) const {
    curve.clear();
    int previous = none;
    int node = start;
    while (node != none) {
        curve.push_back(nodes_[node].position);
        if (visited[node]) {
            break;
        }
        visited[node] = 1;
        const auto [first, second] = nodes_[node].neighbours;
        const int next = first == previous ? second : first;
        previous = node;
        node = next;
    }
}

std::vector<Polyline> CurveGraph::curves(double tolerance) const {
    std::vector<Polyline> found;
    std::vector<char> visited(nodes_.size());
    Polyline whole;
    whole.reserve(nodes_.size() + 1);
    // Open curves start at a loose end. Whatever remains after them is closed.
    for (const bool closed : {false, true}) {
        for (int node = 0; node < std::ssize(nodes_); ++node) {
            if (visited[node] || (!closed && nodes_[node].neighbours[1] != none)) {
                continue;
            }
            follow(node, visited, whole);
            if (Polyline curve = simplified(whole, tolerance); curve.size() > 1) {
                found.push_back(std::move(curve));
            }
        }
    }
    return found;
}

} // namespace halfplane
