#pragma once

#include "core/data/give_up.h"
#include "core/data/point.h"

#include <functional>
#include <span>
#include <vector>

namespace halfplane {

/// A part of a plane. Equal sides keep a step of descent at right angles to the contours.
struct Square {
    Vec2 low;
    double side = 1;

    /// Around some places, of which there is at least one, with room to spare and a side of at least `least`.
    static Square around(std::span<const Vec2> places, double least);

    /// From (0, 0) at the low corner to (1, 1) at the high one, and back.
    Vec2 at(Vec2 share) const { return low + side * share; }
    Vec2 shareOf(Vec2 place) const { return (1 / side) * (place - low); }

    friend bool operator==(const Square&, const Square&) = default;
};

/// Heights at the nodes of an even grid over a square, its edges included.
struct Relief {
    Square square;
    int cells = 0;               ///< Along each side.
    std::vector<double> heights; ///< Row by row, from the low corner.

    double node(int column, int row) const { return heights[row * (cells + 1) + column]; }

    /// Interpolated between the four nodes around a place, or at the nearest place of the square.
    double heightAt(Vec2 place) const;

    /// The curves of one height, in the plane's coordinates.
    std::vector<std::vector<Vec2>> contour(double height) const;
};

/// Works out a relief coarse to fine, each place once.
class ReliefSurvey {
public:
    static constexpr int coarsestCells = 25;
    static constexpr int finestCells = 200;

    /// `cost` is about the multiplications that one height takes. A dear one gets a coarser grid in the end.
    ReliefSurvey(std::function<double(Vec2 place)> height, const Square& square, double cost);

    /// Makes the first relief, or one with twice the cells. False if it gave up; another call carries on.
    bool refine(const GiveUp& giveUp = {});

    bool finished() const { return relief_.cells == lastCells_; }

    /// The finest so far. It has no cells until refine() has succeeded.
    const Relief& relief() const { return relief_; }

private:
    std::function<double(Vec2)> height_;
    int lastCells_ = finestCells;
    Relief relief_;
    std::vector<double> finer_; ///< The heights of the next relief, as far as they are known.
};

} // namespace halfplane
