#include "core/data/problem.h"

#include <array>
#include <stdexcept>

namespace halfplane {

std::shared_ptr<const Problem> makeProblem(std::span<const Point> points, const Calibration& calibration) {
    std::array<bool, maxClasses> trained{};
    for (const Point& point : points) {
        if (point.label < 0 || point.label >= maxClasses) {
            throw std::invalid_argument("halfplane: label out of range");
        }
        if (!(std::abs(point.position.x) <= maxCoordinate) ||
            !(std::abs(point.position.y) <= maxCoordinate)) {
            throw std::invalid_argument("halfplane: coordinate out of range");
        }
        trained[point.label] = trained[point.label] || !point.heldOut;
    }

    auto problem = std::make_shared<Problem>();
    problem->training.inputs = problem->heldOut.inputs = Matrix(0, 2);
    problem->derivedGamma = calibration.gamma;
    std::array<int, maxClasses> classOf{};
    for (int label = 0; label < maxClasses; ++label) {
        classOf[label] = trained[label] ? problem->classCount() : -1;
        if (trained[label]) {
            problem->labels.push_back(label);
        }
    }
    for (int index = 0; index < std::ssize(points); ++index) {
        const Point& point = points[index];
        Samples& samples = point.heldOut ? problem->heldOut : problem->training;
        samples.positions.push_back(calibration.scaling.toModel(point.position));
        samples.inputs.appendRow(std::array{samples.positions.back().x, samples.positions.back().y});
        samples.classes.push_back(classOf[point.label]);
        samples.points.push_back(index);
    }
    return problem;
}

std::shared_ptr<const Problem> makeProblem(std::span<const Point> points) {
    return makeProblem(points, calibrate(points, ScaleMode::None));
}

std::shared_ptr<const Problem> makeProblem(const Matrix& inputs, std::span<const int> labels,
                                           const std::vector<bool>& heldOut) {
    std::vector<Point> points;
    for (int i = 0; i < inputs.rows(); ++i) {
        points.push_back(
            {inputs.columns() == 2 ? inputs.place(i) : Vec2{}, labels[i], !heldOut.empty() && heldOut[i]});
    }
    auto problem = std::make_shared<Problem>(*makeProblem(points));
    for (Samples* samples : {&problem->training, &problem->heldOut}) {
        samples->inputs = inputs.picked(samples->points);
    }
    return problem;
}

} // namespace halfplane
