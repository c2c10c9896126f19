#include "core/field/kernel_expansion.h"

#include "core/simd/kernel_rows.h"

#include <algorithm>
#include <stdexcept>

namespace halfplane {
namespace {

/// So many points meet so many centres at a time: with 1,000 inputs, both still fit the processor's cache.
constexpr int batchPoints = 64;
constexpr std::size_t batchCentres = 32;

/// A field's values along t = 0, at every t: a model of one input knows no second direction.
class AlongOneAxis : public Field {
public:
    explicit AlongOneAxis(std::shared_ptr<const Field> field) : field_(std::move(field)) {}

    int outputCount() const override { return field_->outputCount(); }

    std::vector<double> evaluate(std::span<const Vec2> places) const override {
        std::vector<Vec2> onAxis(places.size());
        std::ranges::transform(places, onAxis.begin(), [](Vec2 place) { return Vec2{place.x, 0}; });
        return field_->evaluate(onAxis);
    }

    std::unique_ptr<GridEvaluator> onGrid(const Grid& grid) const override {
        return field_->onGrid({{grid.origin.x, 0}, {grid.step.x, 0}, grid.width, grid.height});
    }

private:
    std::shared_ptr<const Field> field_;
};

/// K(x, centre) for the points x of a slice, as a term in their places p. The centre has the place q.
simd::KernelTerm termOn(const Slice& slice, const Kernel& kernel, std::span<const double> centre) {
    const Vec2 q = slice.placeOf(centre);
    if (!kernel.isRadial()) {
        // xᵀ centre = pᵀq + originᵀ centre
        return {.x = q.x, .y = q.y, .coefficient = 1, .offset = dot(slice.origin, centre)};
    }
    // ‖x − centre‖² = ‖p − q‖² + distance²
    const double distance = slice.distanceOf(centre);
    if (kernel.type == KernelType::Laplacian) {
        return {.x = q.x, .y = q.y, .coefficient = 1, .offset = distance * distance};
    }
    // With no root around that sum, a Gaussian acts from its place, weakened by its distance.
    const double exponent = kernel.gamma * distance * distance;
    return {q.x, q.y, exponent < simd::vanishingExponent ? std::exp(-exponent) : 0};
}

} // namespace

std::vector<double> KernelSum::weights(const Matrix& centres) const {
    std::vector<double> w(centres.columns());
    for (const auto [centre, coefficient] : terms) {
        const std::span<const double> x = centres.row(centre);
        for (std::size_t k = 0; k < w.size(); ++k) {
            w[k] += coefficient * x[k];
        }
    }
    return w;
}

KernelExpansion::KernelExpansion(const Kernel& kernel, Matrix centres, const std::vector<KernelSum>& sums)
    : KernelExpansion(kernel, std::make_shared<Matrix>(std::move(centres)), sums) {}

KernelExpansion::KernelExpansion(const Kernel& kernel, std::shared_ptr<const Matrix> centres,
                                 const std::vector<KernelSum>& sums)
    : kernel_(kernel), centres_(std::move(centres)) {
    if (kernel.type == KernelType::Polynomial && (kernel.degree < 1 || kernel.degree > maxDegree)) {
        throw std::invalid_argument("KernelExpansion: the degree is out of range");
    }
    std::vector<bool> used(centres_->rows());
    for (int output = 0; output < std::ssize(sums); ++output) {
        biases_.push_back(sums[output].bias);
        for (const auto [centre, coefficient] : sums[output].terms) {
            if (coefficient != 0) {
                terms_.push_back({centre, output, coefficient});
                centreCount_ += used[centre] ? 0 : 1;
                used[centre] = true;
            }
        }
    }
    if (centres_->columns() == 2) {
        plane_ = fieldOver({});
    } else if (kernel.type == KernelType::Linear) {
        collapseToWeights(sums);
    } else {
        std::ranges::sort(terms_, {}, [](const Term& term) { return std::pair(term.centre, term.output); });
    }
}

/// Σ α y xₛᵀx = wᵀx, which is a single term with the centre w.
void KernelExpansion::collapseToWeights(const std::vector<KernelSum>& sums) {
    Matrix weights;
    terms_.clear();
    for (int output = 0; output < std::ssize(sums); ++output) {
        weights.appendRow(sums[output].weights(*centres_));
        terms_.push_back({output, output, 1});
    }
    centres_ = std::make_shared<Matrix>(std::move(weights));
}

std::shared_ptr<const Field> KernelExpansion::restrictedTo(const Slice& slice) const {
    if (slice.inputCount() != inputCount()) {
        throw std::invalid_argument("halfplane: the model has another number of inputs");
    }
    if (inputCount() == 1) {
        return std::make_shared<AlongOneAxis>(fieldOver(slice));
    }
    return slice.isWholePlane() ? plane_ : fieldOver(slice);
}

std::shared_ptr<const KernelField> KernelExpansion::fieldOver(const Slice& slice) const {
    const bool whole = slice.isWholePlane();
    std::vector<simd::KernelTerm> terms;
    terms.reserve(terms_.size());
    simd::KernelTerm unit;
    int unitCentre = -1;
    for (const auto [centre, output, coefficient] : terms_) {
        if (centre != unitCentre) {
            const std::span<const double> x = centres_->row(centre);
            unit = whole ? simd::KernelTerm{x[0], x[1], 1} : termOn(slice, kernel_, x);
            unitCentre = centre;
        }
        terms.push_back({unit.x, unit.y, coefficient * unit.coefficient, output, unit.offset});
    }
    return std::make_shared<KernelField>(kernel_, std::move(terms), biases_);
}

std::optional<std::vector<double>> KernelExpansion::outputsAt(const Matrix& inputs,
                                                              const GiveUp& giveUp) const {
    if (plane_) {
        return plane_->evaluateUnless(inputs.places(), giveUp);
    }
    std::vector<double> outputs(inputs.rows() * biases_.size());
    for (int first = 0; first < inputs.rows(); first += batchPoints) {
        if (!sumBatch(inputs, first, outputs, giveUp)) {
            return std::nullopt;
        }
    }
    return outputs;
}

/// Fills in the outputs of one batch of rows, unless it gives up.
bool KernelExpansion::sumBatch(const Matrix& inputs, int first, std::span<double> outputs,
                               const GiveUp& giveUp) const {
    const int count = std::min(batchPoints, inputs.rows() - first);
    simd::PackedPoints points(count, inputCount());
    for (int p = 0; p < count; ++p) {
        points.set(p, inputs.row(first + p));
    }
    const int length = simd::wholeBlocks(count);
    simd::Blocks sums(biases_.size() * length, 0.0);
    simd::Blocks values(batchCentres * length);
    std::vector<simd::KernelRow> rows;
    std::vector<const double*> valuesOfTerms;
    for (std::span<const Term> left = terms_; !left.empty(); left = left.subspan(valuesOfTerms.size())) {
        if (givesUp(giveUp)) {
            return false;
        }
        rows.clear();
        valuesOfTerms.clear();
        for (const Term& term : left) {
            const double* centre = centres_->row(term.centre).data();
            if (rows.empty() || rows.back().centre != centre) {
                if (rows.size() == batchCentres) {
                    break;
                }
                rows.push_back({centre, &values[rows.size() * length]});
            }
            valuesOfTerms.push_back(rows.back().values);
        }
        simd::kernelRows(kernel_, points, 0, length, rows);
        for (std::size_t t = 0; t < valuesOfTerms.size(); ++t) {
            const std::size_t output = left[t].output;
            simd::addRow(std::span(sums).subspan(output * length, length), left[t].coefficient,
                         valuesOfTerms[t]);
        }
    }
    for (int p = 0; p < count; ++p) {
        for (std::size_t output = 0; output < biases_.size(); ++output) {
            outputs[(first + p) * biases_.size() + output] = sums[output * length + p] + biases_[output];
        }
    }
    return true;
}

} // namespace halfplane
