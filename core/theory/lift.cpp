#include "core/theory/lift.h"

#include "core/field/pointwise.h"
#include "core/field/regions.h"

#include <algorithm>
#include <numbers>

namespace halfplane {
namespace {

using std::numbers::sqrt2;

/// f(x) = Wᵀφ(x) + b, point by point: for small grids only.
class MappedField : public Field {
public:
    MappedField(ExplicitMap phi, Hyperplane plane) : phi_(std::move(phi)), plane_(std::move(plane)) {}

    int outputCount() const override { return 1; }

    std::vector<double> evaluate(std::span<const Vec2> positions) const override {
        std::vector<double> values(positions.size());
        std::ranges::transform(positions, values.begin(), [this](Vec2 x) { return plane_(phi_(x)); });
        return values;
    }

    std::unique_ptr<GridEvaluator> onGrid(const Grid& grid) const override {
        return pointwiseOnGrid([this](std::span<const Vec2> positions) { return evaluate(positions); }, grid);
    }

private:
    ExplicitMap phi_;
    Hyperplane plane_;
};

/// Lifts each x by its outputs.
template <class Place>
auto raiseBy(std::shared_ptr<const Field> field, Place place) {
    return [field, place](std::span<const Vec2> positions) {
        const std::vector<double> outputs = field->evaluate(positions);
        const std::size_t count = field->outputCount();
        std::vector<Triple> lifted(positions.size());
        for (std::size_t i = 0; i < positions.size(); ++i) {
            lifted[i] = place(positions[i], std::span(outputs).subspan(i * count, count));
        }
        return lifted;
    };
}

} // namespace

bool isSquareKernel(const Kernel& kernel) {
    return kernel.type == KernelType::Polynomial && kernel.degree == 2 && kernel.coef0 == 0;
}

ExplicitMap squareMap(double gamma) {
    return mapOf(featureMap({{KernelType::Polynomial, gamma, 2, 0}}));
}

ExplicitMap turnedSquareMap(double gamma) {
    return [scale = gamma / sqrt2](Vec2 x) {
        return std::vector{scale * (x.x * x.x - x.y * x.y), scale * 2 * x.x * x.y, scale * dot(x, x)};
    };
}

ExplicitMap paraboloidMap() {
    return [](Vec2 x) { return std::vector{x.x, x.y, dot(x, x)}; };
}

Lift Lift::byMap(const ExplicitMap& phi, const Machine& machine) {
    const auto raise = [phi](std::span<const Vec2> positions) {
        std::vector<Triple> lifted(positions.size());
        for (std::size_t i = 0; i < positions.size(); ++i) {
            std::ranges::copy(phi(positions[i]), lifted[i].begin());
        }
        return lifted;
    };
    const Hyperplane plane = planeOf(machine, phi);
    return {raise, plane, std::make_shared<MappedField>(phi, plane)};
}

Lift Lift::byHeight(const Machine& machine, const Slice& slice) {
    const std::shared_ptr<const Field> f =
        KernelExpansion(machine.problem().kernel, machine.problem().inputs->sharedMatrix(),
                        {machine.decisionFunction()})
            .restrictedTo(slice);
    return {raiseBy(f, [](Vec2 x, std::span<const double> value) { return Triple{x.x, x.y, value[0]}; }),
            Hyperplane{{0, 0, 1}}, f};
}

Lift Lift::byComponents(const PrincipalComponents& components, const Slice& slice) {
    return {raiseBy(components.coordinates->restrictedTo(slice),
                    [](Vec2 /*x*/, std::span<const double> z) { return Triple{z[0], z[1], z[2]}; })};
}

std::vector<std::vector<Vec2>> Lift::curvesAt(double value, const Grid& grid) const {
    if (!decision) {
        return {};
    }
    const std::array levels{Level{0, value}};
    const std::vector<std::uint32_t> palette(std::size_t{2} * shadesPerClass);
    std::vector<std::uint32_t> pixels(static_cast<std::size_t>(grid.width) * grid.height);
    std::vector<Polyline> curves =
        paintRegions(*decision, {}, 1, grid, levels, palette, pixels).levels.front();
    for (Polyline& curve : curves) {
        for (Vec2& corner : curve) {
            corner = {grid.xAt(corner.x), grid.yAt(corner.y)};
        }
    }
    return curves;
}

} // namespace halfplane
