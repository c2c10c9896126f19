#include "core/data/problem.h"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace halfplane {
namespace {

void require(bool holds, const char* complaint) {
    if (!holds) {
        throw std::invalid_argument(std::string("halfplane: ") + complaint);
    }
}

bool inRange(std::span<const double> numbers) {
    return std::ranges::all_of(numbers, [](double x) { return std::abs(x) <= maxCoordinate; });
}

void checkLimits(const Matrix& inputs, std::span<const int> labels, const std::vector<bool>& heldOut) {
    require(std::ssize(labels) == inputs.rows(), "each point needs one label");
    require(heldOut.empty() || heldOut.size() == labels.size(), "each point needs one held-out flag");
    require(inputs.columns() >= 1 && inputs.columns() <= maxInputs, "number of inputs out of range");
    require(inputs.rows() <= maxPoints, "too many points");
    require(std::ssize(inputs.values()) <= maxValues, "too many values");
    require(std::ranges::all_of(labels, [](int label) { return label >= 0 && label < maxClasses; }),
            "label out of range");
    require(inRange(inputs.values()), "input out of range");
}

Samples roomFor(int count, int inputCount) {
    return {Matrix(count, inputCount), std::vector<int>(count), std::vector<int>(count)};
}

std::shared_ptr<Problem> assemble(const Matrix& inputs, std::span<const int> labels,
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

} // namespace

std::shared_ptr<const Problem> makeProblem(const Matrix& inputs, std::span<const int> labels,
                                           const std::vector<bool>& heldOut, const Calibration& calibration) {
    return assemble(inputs, labels, heldOut, calibration);
}

std::shared_ptr<const Problem> makeFitProblem(const Matrix& inputs, std::span<const double> values,
                                              const std::vector<bool>& heldOut,
                                              const Calibration& calibration) {
    require(std::ssize(values) == inputs.rows(), "each point needs one target");
    require(inRange(values), "target out of range");
    const std::shared_ptr<Problem> problem =
        assemble(inputs, std::vector<int>(values.size()), heldOut, calibration);
    problem->task = Task::Fit;
    problem->target = calibration.target;
    problem->labels = {0};
    for (Samples* samples : {&problem->training, &problem->heldOut}) {
        std::ranges::fill(samples->classes, 0);
        samples->values.reserve(samples->points.size());
        for (const int point : samples->points) {
            samples->values.push_back(calibration.target.toModel(values[point]));
        }
    }
    return problem;
}

std::shared_ptr<const Problem> makeFitProblem(const Matrix& inputs, std::span<const double> values,
                                              const std::vector<bool>& heldOut) {
    return makeFitProblem(inputs, values, heldOut, calibrate(inputs, heldOut, {}, ScaleMode::None));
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
