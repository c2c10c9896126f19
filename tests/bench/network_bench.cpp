#include "core/data/datasets.h"
#include "core/network/network.h"
#include "core/training/run.h"
#include "tests/bench/bench.h"

#include <floatfann.h>

namespace halfplane::bench {
namespace {

struct Shape {
    std::string name;
    std::vector<int> hidden;
    int classes;
    int inputs = 2;
    std::optional<int> epochs; ///< Or the default.
};

/// The same network and points in FANN, with FANN's tanh error function and step-size tricks switched off.
class Peer {
public:
    Peer(const NetworkModel& model, fann_train_enum algorithm) {
        const std::vector<int>& units = model.network.architecture.units;
        const std::vector<unsigned> layers(units.begin(), units.end());
        network_.reset(fann_create_standard_array(static_cast<unsigned>(layers.size()), layers.data()));
        fann_set_activation_function_hidden(network_.get(), FANN_SIGMOID);
        fann_set_activation_function_output(network_.get(), FANN_SIGMOID);
        fann_set_train_error_function(network_.get(), FANN_ERRORFUNC_LINEAR);
        fann_set_training_algorithm(network_.get(), algorithm);
        fann_set_learning_rate(network_.get(), static_cast<float>(*model.task->options.eta));
        const auto range = static_cast<float>(*model.task->options.initRange);
        fann_randomize_weights(network_.get(), -range, range);

        const Patterns& patterns = model.task->patterns;
        data_.reset(fann_create_train(patterns.size(), layers.front(), layers.back()));
        for (int row = 0; row < patterns.size(); ++row) {
            const auto single = [](double x) { return static_cast<float>(x); };
            std::ranges::transform(patterns.inputs->row(row), data_->input[row], single);
            std::ranges::transform(patterns.targets.row(row), data_->output[row], single);
        }
    }

    void train(int epochs) {
        for (int epoch = 0; epoch < epochs; ++epoch) {
            fann_train_epoch(network_.get(), data_.get());
        }
    }

    void paint(const Grid& grid, std::span<float> row) {
        for (int y = 0; y < grid.height; ++y) {
            for (int x = 0; x < grid.width; ++x) {
                std::array input{static_cast<float>(grid.xAt(x)), static_cast<float>(grid.yAt(y))};
                row[x] = *fann_run(network_.get(), input.data());
            }
        }
    }

private:
    std::unique_ptr<fann, decltype(&fann_destroy)> network_{nullptr, fann_destroy};
    std::unique_ptr<fann_train_data, decltype(&fann_destroy_train)> data_{nullptr, fann_destroy_train};
};

/// Overlapping clouds of 2,000 points, one for each class.
std::shared_ptr<const Problem> clouds(const Shape& shape) {
    Random random(1);
    Matrix inputs(2000, shape.inputs);
    std::vector<int> labels(inputs.rows());
    for (int row = 0; row < inputs.rows(); ++row) {
        labels[row] = row % shape.classes;
        for (int i = 0; i < shape.inputs; ++i) {
            inputs(row, i) = random.normal() + (i % shape.classes == labels[row] ? 1 : 0);
        }
    }
    return makeProblem(inputs, labels);
}

std::shared_ptr<const Problem> problemFor(const Shape& shape) {
    if (shape.inputs != 2) {
        return clouds(shape);
    }
    std::vector<Point> points = generate({DatasetId::Moons, 200});
    for (Point& point : points) {
        if (shape.classes == 3 && point.position.x > 1) {
            point.label = 2;
        }
    }
    return makeProblem(points);
}

/// A whole run, as in the window: with checkpoints and history.
void training(const Shape& shape, NetworkOptions::Mode mode) {
    const bool standard = mode == NetworkOptions::Mode::Standard;
    const auto problem = problemFor(shape);
    const NetworkOptions options =
        NetworkOptions{.mode = mode, .hidden = shape.hidden, .epochs = shape.epochs}.completed(*problem);
    const auto model =
        std::static_pointer_cast<const NetworkModel>(NetworkLearner(problem, options, 1).model());
    const double theirs = cpuSeconds(
        [&] { Peer(*model, standard ? FANN_TRAIN_INCREMENTAL : FANN_TRAIN_BATCH).train(*options.epochs); });
    race((standard ? "Standard BP " : "Accumulated BP ") + shape.name + ", " +
             std::to_string(problem->training.size()) + " points, " + std::to_string(*options.epochs) +
             " epochs",
         [&] { Run(problem, std::make_unique<NetworkLearner>(problem, options, 1)).explore(); },
         standard ? "FANN incremental" : "FANN batch", theirs, standard ? 3 : 10);
}

void field(const Shape& shape) {
    constexpr int band = 8;
    const Grid grid{{-2.5, 2.5}, {0.005, -0.005}, 1000, 1000};
    NetworkLearner learner(problemFor(shape), {.hidden = shape.hidden}, 1);
    learner.advance(2000 * learner.stepsPerEpoch());
    const auto model = std::static_pointer_cast<const NetworkModel>(learner.model());
    std::vector<float> values(band * grid.width * shape.classes);
    Peer peer(*model, FANN_TRAIN_INCREMENTAL);
    race(
        "Network field " + shape.name + ", 1000x1000",
        [&] {
            const auto plane = model->restrictedTo({});
            const std::unique_ptr<GridEvaluator> evaluator = plane->onGrid(grid);
            for (int firstRow = 0; firstRow < grid.height; firstRow += band) {
                evaluator->fill(firstRow, band, values);
            }
        },
        "fann_run", cpuSeconds([&] { peer.paint(grid, values); }), 30);
}

/// What showing one step takes: a copy of the learner, its record, and the model on a slice.
void showing(const Shape& shape) {
    const NetworkLearner learner(problemFor(shape), {.hidden = shape.hidden}, 1);
    const auto model = learner.model();
    const Slice slice = Slice::along(0, 1, std::vector<double>(shape.inputs));
    report("A step's record and slice " + shape.name, cpuSeconds([&] {
               learner.clone()->recordedStep();
               model->restrictedTo(slice);
           }),
           0.002);
}

[[maybe_unused]] const bool added = add("network", [] {
    for (const Shape& shape :
         {Shape{"2-8-1", {8}, 2}, Shape{"2-32-1", {32}, 2}, Shape{"2-16-16-3", {16, 16}, 3}}) {
        training(shape, NetworkOptions::Mode::Standard);
        training(shape, NetworkOptions::Mode::Accumulated);
        field(shape);
    }
    for (const Shape& shape : {Shape{"64-32-10", {32}, 10, 64, 200}, Shape{"784-64-10", {64}, 10, 784, 50}}) {
        training(shape, NetworkOptions::Mode::Standard);
        training(shape, NetworkOptions::Mode::Accumulated);
        showing(shape);
    }
});

} // namespace
} // namespace halfplane::bench
