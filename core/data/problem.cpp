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
    for (int i = 0; i < inputs.rows(); ++i) {
        Samples& samples = isFlagged(heldOut, i) ? problem->heldOut : problem->training;
        samples.classes.push_back(classOf[labels[i]]);
        samples.points.push_back(i);
    }
    for (Samples* samples : {&problem->training, &problem->heldOut}) {
        samples->inputs = calibration.scaling.toModel(inputs.picked(samples->points));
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
