#include "core/rbf/model.h"

#include "core/field/field.h"
#include "core/simd/row_product.h"

#include <stdexcept>

namespace halfplane {
namespace {

/// A network over a slice. ‖x − c‖² = ‖p − q‖² + distance², where p and q are the places of x and c, so a
/// unit acts from its centre's place, weakened by its distance.
class SliceField : public Field {
public:
    SliceField(const RbfNetwork& network, const Slice& slice)
        : weights_(network.weights), biases_(network.biases), hasSecondAxis_(network.inputCount() > 1) {
        units_.reserve(network.unitCount());
        for (int i = 0; i < network.unitCount(); ++i) {
            const double distance = slice.distanceOf(network.centres.row(i));
            units_.push_back({slice.placeOf(network.centres.row(i)), distance * distance, network.betas[i]});
        }
    }

    int outputCount() const override { return weights_.rows(); }

    std::vector<double> evaluate(std::span<const Vec2> places) const override {
        std::vector<double> outputs;
        outputs.reserve(places.size() * biases_.size());
        std::vector<double> responses(units_.size());
        for (const Vec2 place : places) {
            for (int i = 0; i < unitCount(); ++i) {
                responses[i] = acrossFactor(i, place.x) * upFactor(i, place.y);
            }
            for (int j = 0; j < outputCount(); ++j) {
                outputs.push_back(dot(weights_.row(j), responses) + biases_[j]);
            }
        }
        return outputs;
    }

    std::unique_ptr<GridEvaluator> onGrid(const Grid& grid) const override {
        return std::make_unique<Evaluator>(*this, grid);
    }

private:
    struct Unit {
        Vec2 place;
        double squaredDistance = 0;
        double beta = 1;
    };

    /// ρ is a factor of the column times a factor of the row, so the picture is one product of matrices.
    class Evaluator : public GridEvaluator {
    public:
        Evaluator(const SliceField& field, const Grid& grid)
            : field_(field), grid_(grid),
              columns_(grid.width, field.unitCount(),
                       std::vector<int>(simd::BandMatrix::blockCount(grid.width))) {
            for (int i = 0; i < field.unitCount(); ++i) {
                for (int column = 0; column < grid.width; ++column) {
                    columns_.set(i, column, field.acrossFactor(i, grid.xAt(column)));
                }
            }
        }

        void fill(int firstRow, int rowCount, std::span<float> values) override {
            const std::size_t size = static_cast<std::size_t>(rowCount) * grid_.width;
            Matrix rows(rowCount, field_.unitCount());
            for (int j = 0; j < field_.outputCount(); ++j) {
                for (int row = 0; row < rowCount; ++row) {
                    for (int i = 0; i < rows.columns(); ++i) {
                        rows(row, i) = field_.weights_(j, i) * field_.upFactor(i, grid_.yAt(firstRow + row));
                    }
                }
                simd::multiplyRows(rows.values(), rows.columns(), columns_, {field_.biases_[j]},
                                   values.subspan(j * size).data());
            }
        }

    private:
        const SliceField& field_;
        Grid grid_;
        simd::BandMatrix columns_;
    };

    int unitCount() const { return weights_.columns(); }

    double acrossFactor(int i, double s) const {
        const double offset = s - units_[i].place.x;
        return rbf::response(units_[i].beta, offset * offset);
    }

    double upFactor(int i, double t) const {
        const double offset = hasSecondAxis_ ? t - units_[i].place.y : 0;
        return rbf::response(units_[i].beta, offset * offset + units_[i].squaredDistance);
    }

    std::vector<Unit> units_;
    Matrix weights_;
    std::vector<double> biases_;
    bool hasSecondAxis_;
};

} // namespace

double RbfTask::meanError(const RbfNetwork& network) const {
    return rbf::error(network.outputsAt(problem->training.inputs).value(), targets.values()) / targets.rows();
}

std::shared_ptr<const Field> RbfModel::restrictedTo(const Slice& slice) const {
    if (slice.inputCount() != inputCount()) {
        throw std::invalid_argument("halfplane: the model has another number of inputs");
    }
    return std::make_shared<SliceField>(network, slice);
}

std::shared_ptr<const Field> RbfModel::unitOn(const Slice& slice, int unit) const {
    const RbfNetwork alone{
        network.centres.picked(std::vector{unit}), {network.betas[unit]}, Matrix{{1.0}}, {0}};
    return std::make_shared<SliceField>(alone, slice);
}

std::optional<std::vector<double>> RbfModel::outputsAt(const Matrix& inputs, const GiveUp& giveUp) const {
    return network.outputsAt(inputs, giveUp);
}

} // namespace halfplane
