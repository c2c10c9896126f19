#pragma once

namespace halfplane {

/// A thing that several views show, so that pointing at it in one lights it in all.
struct Subject {
    enum class Kind { None, Point, Unit, Weight, Threshold };

    Kind kind = Kind::None;
    int index =
        0; ///< Of a point among the user's points, or of a unit (that a weight leads to) in its layer.
    int layer = 0; ///< Layer 0 is the inputs.
    int from = 0;  ///< The unit, one layer down, that a weight comes from.

    static Subject point(int index) { return {Kind::Point, index}; }
    static Subject unit(int layer, int index) { return {Kind::Unit, index, layer}; }
    static Subject threshold(int layer, int index) { return {Kind::Threshold, index, layer}; }
    static Subject weight(int layer, int from, int to) { return {Kind::Weight, to, layer, from}; }

    explicit operator bool() const { return kind != Kind::None; }
    friend bool operator==(const Subject&, const Subject&) = default;
};

} // namespace halfplane
