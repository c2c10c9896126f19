#include "core/data/slice.h"

#include <stdexcept>

namespace halfplane {
namespace {

/// Coordinate k of the step from the slice's origin to a place.
double stepTo(const Slice& slice, Vec2 place, int k) {
    return place.x * slice.across[k] + place.y * slice.up[k];
}

} // namespace

Slice Slice::along(int acrossInput, int upInput, std::span<const double> held) {
    const auto isInput = [&](int input) { return input >= 0 && input < std::ssize(held); };
    if (!isInput(acrossInput) || acrossInput == upInput ||
        (held.size() == 1 ? upInput != noInput : !isInput(upInput))) {
        throw std::invalid_argument("halfplane: a slice needs two different inputs");
    }
    const std::vector<double> zero(held.size());
    Slice slice{zero, zero, zero};
    slice.across[acrossInput] = 1;
    if (upInput != noInput) {
        slice.up[upInput] = 1;
    }
    return slice.through(held);
}

Slice Slice::through(std::span<const double> x) const {
    Slice parallel = *this;
    const Vec2 place = placeOf(x);
    for (int k = 0; k < inputCount(); ++k) {
        // Two directions span a space of two inputs, whatever rounding would leave over.
        parallel.origin[k] = inputCount() <= 2 ? 0 : x[k] - stepTo(*this, place, k);
    }
    return parallel;
}

bool Slice::isWholePlane() const {
    return inputCount() == 2 && across[0] == 1 && across[1] == 0 && up[0] == 0 && up[1] == 1;
}

std::vector<double> Slice::at(Vec2 place) const {
    std::vector<double> x = origin;
    for (int k = 0; k < inputCount(); ++k) {
        x[k] += stepTo(*this, place, k);
    }
    return x;
}

Matrix Slice::at(std::span<const Vec2> places) const {
    Matrix rows(0, inputCount());
    rows.reserveRows(static_cast<int>(places.size()));
    for (const Vec2 place : places) {
        rows.appendRow(at(place));
    }
    return rows;
}

double Slice::distanceOf(std::span<const double> x) const {
    const Vec2 place = placeOf(x);
    double squares = 0;
    for (int k = 0; inputCount() > 2 && k < inputCount(); ++k) {
        const double off = x[k] - stepTo(*this, place, k) - origin[k];
        squares += off * off;
    }
    return std::sqrt(squares);
}

} // namespace halfplane
