#include "core/data/problem.h"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace halfplane {
namespace {

void checkLimits(const Matrix& inputs, std::span<const int> labels, const std::vector<bool>& heldOut) {
    const auto require = [](bool holds, const char* complaint) {
        if (!holds) {
            throw std::invalid_argument(std::string("halfplane: ") + complaint);
        }
    };
    require(std::ssize(labels) == inputs.rows(), "each point needs one label");
    require(heldOut.empty() || heldOut.size() == labels.size(), "each point needs one held-out flag");
    require(inputs.columns() >= 1 && inputs.columns() <= maxInputs, "number of inputs out of range");
    require(inputs.rows() <= maxPoints, "too many points");
    require(std::ssize(inputs.values()) <= maxValues, "too many values");
    require(std::ranges::all_of(labels, [](int label) { return label >= 0 && label < maxClasses; }),
            "label out of range");
    require(std::ranges::all_of(inputs.values(), [](double x) { return std::abs(x) <= maxCoordinate; }),
            "input out of range");
}

Samples roomFor(int count, int inputCount) {
    return {Matrix(count, inputCount), std::vector<int>(count), std::vector<int>(count)};
}

} // namespace

std::shared_ptr<const Problem> makeProblem(const Matrix& inputs, std::span<const int> labels,
                                           const std::vector<bool>& heldOut, const Calibration& calibration) {
    checkLimits(inputs, labels, heldOut);
    std::array<bool, maxClasses> trained{};
    for (int i = 0; i < inputs.rows(); ++i) {
        trained[labels[i]] = trained[labels[i]] || !isFlagged(heldOut, i);
    }

    auto problem = std::make_shared<Problem>();
    problem->derivedGamma = calibration.gamma;
    problem->derivedSigmoidGamma = calibration.sigmoidGamma;
    std::array<int, maxClasses> classOf{};
    for (int label = 0; label < maxClasses; ++label) {
        classOf[label] = trained[label] ? problem->classCount() : -1;
        if (trained[label]) {
            problem->labels.push_back(label);
        }
    }
    const Scaling& scaling = calibration.scaling;
    if (scaling.inputCount() != inputs.columns()) {
        throw std::invalid_argument("halfplane: the scaling is for another number of inputs");
    }
    const auto heldOutCount = static_cast<int>(std::ranges::count(heldOut, true));
    problem->training = roomFor(inputs.rows() - heldOutCount, inputs.columns());
    problem->heldOut = roomFor(heldOutCount, inputs.columns());
    std::array<int, 2> filled{};
    for (int i = 0; i < inputs.rows(); ++i) {
        const bool held = heldOutCount > 0 && heldOut[i];
        Samples& samples = held ? problem->heldOut : problem->training;
        const int row = filled[held ? 1 : 0]++;
        samples.classes[row] = classOf[labels[i]];
        samples.points[row] = i;
        for (int k = 0; k < inputs.columns(); ++k) {
            samples.inputs(row, k) = scaling.toModel(k, inputs(i, k));
        }
    }
    return problem;
}

std::shared_ptr<const Problem> makeProblem(const Matrix& inputs, std::span<const int> labels,
                                           const std::vector<bool>& heldOut) {
    return makeProblem(inputs, labels, heldOut, calibrate(inputs, heldOut, {}, ScaleMode::None));
}

std::shared_ptr<const Problem> makeProblem(std::span<const Point> points, const Calibration& calibration) {
    return makeProblem(positionsOf(points), labelsOf(points), heldOutOf(points), calibration);
}

std::shared_ptr<const Problem> makeProblem(std::span<const Point> points) {
    return makeProblem(positionsOf(points), labelsOf(points), heldOutOf(points));
}

} // namespace halfplane
