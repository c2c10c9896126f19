#include "core/data/scaling.h"

#include <stdexcept>

namespace halfplane {
namespace {

using Map = double (Scaling::*)(int, double) const;

template <Map map>
void mapInPlace(const Scaling& scaling, std::span<double> x) {
    if (std::ssize(x) != scaling.inputCount()) {
        throw std::invalid_argument("halfplane: the scaling is for another number of inputs");
    }
    for (int k = 0; k < std::ssize(x); ++k) {
        x[k] = (scaling.*map)(k, x[k]);
    }
}

} // namespace

Scaling Scaling::none(int inputCount) {
    return {std::vector<double>(inputCount, 0), std::vector<double>(inputCount, 1)};
}

std::vector<double> Scaling::toModel(std::span<const double> x) const {
    std::vector<double> mapped(x.begin(), x.end());
    mapInPlace<&Scaling::toModel>(*this, mapped);
    return mapped;
}

std::vector<double> Scaling::toData(std::span<const double> x) const {
    std::vector<double> mapped(x.begin(), x.end());
    mapInPlace<&Scaling::toData>(*this, mapped);
    return mapped;
}

Matrix Scaling::toModel(Matrix rows) const {
    for (int i = 0; i < rows.rows(); ++i) {
        mapInPlace<&Scaling::toModel>(*this, rows.row(i));
    }
    return rows;
}

PlaneScaling Scaling::along(int acrossInput, int upInput) const {
    const auto pick = [&](const std::vector<double>& values, double otherwise) {
        return Vec2{acrossInput < 0 ? otherwise : values.at(acrossInput),
                    upInput < 0 ? otherwise : values.at(upInput)};
    };
    return {pick(mean, 0), pick(deviation, 1)};
}

} // namespace halfplane
