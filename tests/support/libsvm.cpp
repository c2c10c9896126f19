#include "tests/support/libsvm.h"

#include <algorithm>
#include <numeric>

namespace halfplane::testing {
namespace {

using PairValues = std::array<double, maxClasses*(maxClasses - 1) / 2>;

/// Writes a node for each input and one that ends them, and returns the first.
svm_node* writeNodes(std::span<const double> x, svm_node* nodes) {
    for (int k = 0; k < std::ssize(x); ++k) {
        nodes[k] = {k + 1, x[k]};
    }
    nodes[x.size()] = {-1, 0};
    return nodes;
}

int predict(const svm_model* model, std::span<const double> x, PairValues& values) {
    std::array<svm_node, maxInputs + 1> nodes;
    return static_cast<int>(svm_predict_values(model, writeNodes(x, nodes.data()), values.data()));
}

/// A point as LIBSVM takes it under a precomputed kernel: its number, and then its row of the kernel matrix.
svm_node* writeKernelRow(const Kernel& kernel, const Matrix& points, std::span<const double> x, int number,
                         svm_node* nodes) {
    std::vector<double> row(points.rows());
    for (int s = 0; s < points.rows(); ++s) {
        row[s] = kernel(x, points.row(s));
    }
    nodes[0] = {0, static_cast<double>(number)};
    writeNodes(row, nodes + 1);
    return nodes;
}

} // namespace

Libsvm::Libsvm(const Samples& samples, const Kernel& kernel, double c, double tolerance,
               std::vector<double> weights)
    : inputCount_(samples.inputs.columns()) {
    std::vector<int> weighted(weights.size());
    std::iota(weighted.begin(), weighted.end(), 0);
    train(samples.inputs, {samples.classes.begin(), samples.classes.end()}, kernel,
          {.svm_type = C_SVC,
           .eps = tolerance,
           .C = c,
           .nr_weight = static_cast<int>(weights.size()),
           .weight_label = weighted.data(),
           .weight = weights.data()});
}

Libsvm::Libsvm(const Problem& problem, const SvmOptions& options) : inputCount_(problem.inputCount()) {
    const Samples& samples = problem.training;
    const bool fit = problem.task == Task::Fit;
    train(samples.inputs,
          fit ? samples.values : std::vector<double>(samples.classes.begin(), samples.classes.end()),
          options.kernelFunction(),
          {.svm_type = fit ? EPSILON_SVR
                           : std::array{C_SVC, NU_SVC, ONE_CLASS}.at(static_cast<std::size_t>(options.form)),
           .eps = options.tolerance,
           .C = options.c,
           .nu = options.nu.value(),
           .p = options.epsilon.value() / problem.target.deviation});
}

void Libsvm::train(const Matrix& inputs, std::vector<double> targets, const Kernel& kernel,
                   svm_parameter parameter) {
    parameter.kernel_type =
        std::array{LINEAR, POLY, RBF, SIGMOID, PRECOMPUTED}.at(static_cast<std::size_t>(kernel.type));
    parameter.degree = kernel.degree;
    parameter.gamma = kernel.gamma;
    parameter.coef0 = kernel.coef0;
    parameter.cache_size = 1000;
    parameter.shrinking = 1;

    const bool precomputed = parameter.kernel_type == PRECOMPUTED;
    kernel_ = kernel;
    precomputedOn_ = precomputed ? inputs : Matrix();
    const std::size_t length = precomputed ? inputs.rows() + 2 : inputs.columns() + 1;
    nodes_.resize(length * inputs.rows());
    std::vector<svm_node*> rows(inputs.rows());
    for (int i = 0; i < inputs.rows(); ++i) {
        svm_node* nodes = &nodes_[i * length];
        rows[i] = precomputed ? writeKernelRow(kernel, inputs, inputs.row(i), i + 1, nodes)
                              : writeNodes(inputs.row(i), nodes);
    }
    const svm_problem problem{inputs.rows(), targets.data(), rows.data()};
    svm_set_print_string_function([](const char* /*text*/) {});
    model_.reset(svm_train(&problem, &parameter));
}

std::vector<double> Libsvm::evaluate(std::span<const double> x) const {
    PairValues theirs{};
    if (precomputedOn_.rows() > 0) {
        std::vector<svm_node> nodes(precomputedOn_.rows() + 2);
        svm_predict_values(model_.get(), writeKernelRow(kernel_, precomputedOn_, x, 0, nodes.data()),
                           theirs.data());
    } else {
        predict(model_.get(), x, theirs);
    }
    if (model_->label == nullptr) {
        return {theirs.front()};
    }

    // LIBSVM numbers classes as they first appear, and a pair's value is positive for the earlier one.
    const int count = model_->nr_class;
    std::vector<double> values(count * (count - 1) / 2);
    int pair = 0;
    for (int a = 0; a < count; ++a) {
        for (int b = a + 1; b < count; ++b, ++pair) {
            const auto [first, second] = std::minmax(model_->label[a], model_->label[b]);
            const int index = first * (2 * count - first - 1) / 2 + second - first - 1;
            values[index] = model_->label[a] == second ? theirs[pair] : -theirs[pair];
        }
    }
    return values;
}

int Libsvm::classify(std::span<const double> x) const {
    PairValues values;
    return predict(model_.get(), x, values);
}

Matrix Libsvm::supportVectors() const {
    Matrix points(model_->l, inputCount_);
    for (int s = 0; s < model_->l; ++s) {
        std::ranges::transform(std::span(model_->SV[s], inputCount_), points.row(s).begin(),
                               &svm_node::value);
    }
    return points;
}

std::vector<double> Libsvm::coefficients() const {
    std::vector<double> values(model_->l);
    for (int s = 0; s < model_->l; ++s) {
        values[s] = sign() * model_->sv_coef[0][s];
    }
    return values;
}

double Libsvm::bias() const {
    return -sign() * model_->rho[0];
}

double Libsvm::dual() const {
    const Matrix points = supportVectors();
    const std::vector<double> weights = coefficients();
    double sum = 0;
    for (int s = 0; s < points.rows(); ++s) {
        sum += std::abs(weights[s]) - weights[s] * (evaluate(points.row(s)).front() - bias()) / 2;
    }
    return sum;
}

int rightOnFolds(std::span<const std::shared_ptr<const Problem>> folds, const Kernel& kernel, double c,
                 double tolerance) {
    int right = 0;
    for (const std::shared_ptr<const Problem>& fold : folds) {
        const Libsvm model(fold->training, kernel, c, tolerance);
        for (int p = 0; p < fold->heldOut.size(); ++p) {
            right += model.classify(fold->heldOut.inputs.row(p)) == fold->heldOut.classes[p] ? 1 : 0;
        }
    }
    return right;
}

} // namespace halfplane::testing
