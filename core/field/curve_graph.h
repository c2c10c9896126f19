#pragma once

#include "core/field/regions.h"

#include <array>
#include <vector>

namespace halfplane {

/// Short segments, found in any order, that add up to curves.
class CurveGraph {
public:
    /// Returns the new node's number.
    int addNode(Vec2 position) {
        nodes_.emplace_back().position = position;
        return static_cast<int>(nodes_.size()) - 1;
    }

    /// A node takes two segments at most.
    void join(int a, int b) {
        nodes_[a].freeSlot() = b;
        nodes_[b].freeSlot() = a;
    }

    bool empty() const { return nodes_.empty(); }

    /// The longest curves that the segments form, without the nodes that lie within `tolerance` of the rest.
    std::vector<Polyline> curves(double tolerance) const;

private:
    static constexpr int none = -1;

    struct Node {
        Vec2 position;
        std::array<int, 2> neighbours{none, none};

        int& freeSlot() { return neighbours[neighbours[0] == none ? 0 : 1]; }
    };

    void follow(int start, std::vector<char>& visited, Polyline& curve) const;

    std::vector<Node> nodes_;
};

} // namespace halfplane
