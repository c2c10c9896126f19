#include "core/field/pointwise.h"

#include <algorithm>

namespace halfplane {
namespace {

class PointwiseEvaluator : public GridEvaluator {
public:
    PointwiseEvaluator(PointwiseFunction function, const Grid& grid)
        : function_(std::move(function)), grid_(grid) {}

    void fill(int firstRow, int rowCount, std::span<float> values) override {
        const std::size_t width = grid_.width;
        std::vector<Vec2> positions(width);
        for (int row = 0; row < rowCount; ++row) {
            for (int column = 0; column < grid_.width; ++column) {
                positions[column] = {grid_.xAt(column), grid_.yAt(firstRow + row)};
            }
            const std::vector<double> found = function_(positions);
            for (std::size_t index = 0; index < found.size(); ++index) {
                const std::size_t outputs = found.size() / width;
                values[(index % outputs * rowCount + row) * width + index / outputs] =
                    static_cast<float>(std::clamp(found[index], -largestPixelValue, largestPixelValue));
            }
        }
    }

private:
    PointwiseFunction function_;
    Grid grid_;
};

} // namespace

std::unique_ptr<GridEvaluator> pointwiseOnGrid(PointwiseFunction function, const Grid& grid) {
    return std::make_unique<PointwiseEvaluator>(std::move(function), grid);
}

} // namespace halfplane
