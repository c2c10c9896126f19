#include "core/field/rescaled.h"

#include <algorithm>

namespace halfplane {
namespace {

class Rescaled : public Classifier {
public:
    Rescaled(std::shared_ptr<const Classifier> inner, const Scaling& trainedUnder, const Scaling& usedUnder)
        : inner_(std::move(inner)), trained_(trainedUnder), used_(usedUnder) {}

    DecisionRule rule() const override { return inner_->rule(); }

    std::vector<double> evaluate(std::span<const Vec2> positions) const override {
        std::vector<Vec2> mapped(positions.size());
        std::ranges::transform(positions, mapped.begin(), [this](Vec2 p) { return map(p); });
        return inner_->evaluate(mapped);
    }

    std::unique_ptr<GridEvaluator> onGrid(const Grid& grid) const override {
        const Vec2 step{grid.step.x * used_.deviation.x / trained_.deviation.x,
                        grid.step.y * used_.deviation.y / trained_.deviation.y};
        return inner_->onGrid({map(grid.origin), step, grid.width, grid.height});
    }

private:
    Vec2 map(Vec2 p) const { return trained_.toModel(used_.toData(p)); }

    std::shared_ptr<const Classifier> inner_;
    Scaling trained_;
    Scaling used_;
};

} // namespace

std::shared_ptr<const Classifier> rescaled(std::shared_ptr<const Classifier> classifier,
                                           const Scaling& trainedUnder, const Scaling& usedUnder) {
    return trainedUnder == usedUnder
               ? classifier
               : std::make_shared<Rescaled>(std::move(classifier), trainedUnder, usedUnder);
}

} // namespace halfplane
