#pragma once

#include "core/field/regions.h"

#include <array>
#include <vector>

namespace halfplane {

/// Short segments, found in any order, that add up to curves.
class CurveGraph {
public:
    /// Returns the new node's number.
    int addNode(Vec2 position);
    /// A node takes two segments at most.
    void join(int a, int b);

    bool empty() const { return nodes_.empty(); }

    /// The longest curves that the segments form, without the nodes that lie within `tolerance` of the rest.
    std::vector<Polyline> curves(double tolerance) const;

private:
    static constexpr int none = -1;

    struct Node {
        Vec2 position;
        std::array<int, 2> neighbours{none, none};
    };

    Polyline follow(int start, std::vector<bool>& visited) const;

    std::vector<Node> nodes_;
};

} // namespace halfplane
