#include "core/field/rescaled.h"

#include <algorithm>
#include <stdexcept>

namespace halfplane {
namespace {

/// From one plane's coordinates to another's. Rows stay level, but each may start further along.
struct PlaneMap {
    Vec2 shift;
    Vec2 stretch;
    double shear = 0;

    Vec2 operator()(Vec2 p) const { return shift + Vec2{stretch.x * p.x + shear * p.y, stretch.y * p.y}; }

    Grid rows(const Grid& grid, int first, int count) const {
        return {(*this)({grid.origin.x, grid.yAt(first)}),
                {stretch.x * grid.step.x, stretch.y * grid.step.y},
                grid.width,
                count};
    }
};

/// Under a shear each row is a grid of its own.
class ShearedGrid : public GridEvaluator {
public:
    ShearedGrid(const Field& field, const PlaneMap& map, const Grid& grid)
        : field_(field), map_(map), grid_(grid),
          row_(static_cast<std::size_t>(field.outputCount()) * grid.width) {}

    void fill(int firstRow, int rowCount, std::span<float> values) override {
        const std::size_t width = grid_.width;
        for (int r = 0; r < rowCount; ++r) {
            field_.onGrid(map_.rows(grid_, firstRow + r, 1))->fill(0, 1, row_);
            for (std::size_t o = 0; o * width < row_.size(); ++o) {
                std::copy_n(&row_[o * width], width, &values[(o * rowCount + r) * width]);
            }
        }
    }

    double noise() const override { return field_.onGrid(map_.rows(grid_, 0, 1))->noise(); }

private:
    const Field& field_;
    PlaneMap map_;
    Grid grid_;
    std::vector<float> row_;
};

class MappedField : public Field {
public:
    MappedField(std::shared_ptr<const Field> inner, const PlaneMap& map)
        : inner_(std::move(inner)), map_(map) {}

    int outputCount() const override { return inner_->outputCount(); }

    std::vector<double> evaluate(std::span<const Vec2> places) const override {
        std::vector<Vec2> mapped(places.size());
        std::ranges::transform(places, mapped.begin(), map_);
        return inner_->evaluate(mapped);
    }

    std::unique_ptr<GridEvaluator> onGrid(const Grid& grid) const override {
        if (map_.shear != 0) {
            return std::make_unique<ShearedGrid>(*inner_, map_, grid);
        }
        return inner_->onGrid(map_.rows(grid, 0, grid.height));
    }

private:
    std::shared_ptr<const Field> inner_;
    PlaneMap map_;
};

/// Returns the length that it had. Zero stays zero, and counts as unchanged.
double normalise(std::vector<double>& v) {
    const double size = std::sqrt(dot(v, v));
    for (double& coordinate : v) {
        coordinate = size > 0 ? coordinate / size : 0;
    }
    return size > 0 ? size : 1;
}

} // namespace

std::shared_ptr<const Field> rescaled(const Predictor& model, const Scaling& trainedUnder,
                                      const Scaling& usedUnder, const Slice& slice) {
    if (model.inputCount() != slice.inputCount()) {
        throw std::invalid_argument("halfplane: the model has another number of inputs");
    }
    if (trainedUnder == usedUnder) {
        return model.restrictedTo(slice);
    }
    // In the model's own space the slice is still a plane, whose axes only need making orthonormal again.
    const std::vector<double> origin = trainedUnder.toModel(usedUnder.toData(slice.origin));
    Slice own = slice;
    for (int k = 0; k < slice.inputCount(); ++k) {
        const double ratio = usedUnder.deviation[k] / trainedUnder.deviation[k];
        own.across[k] *= ratio;
        own.up[k] *= ratio;
    }
    PlaneMap map;
    map.stretch.x = normalise(own.across);
    map.shear = dot(own.up, own.across);
    for (int k = 0; k < slice.inputCount(); ++k) {
        own.up[k] -= map.shear * own.across[k];
    }
    map.stretch.y = normalise(own.up);
    map.shift = own.placeOf(origin);
    return std::make_shared<MappedField>(model.restrictedTo(own.through(origin)), map);
}

} // namespace halfplane
