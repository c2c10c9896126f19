#include "tests/support/libsvm.h"

#include <algorithm>

namespace halfplane::testing {
namespace {

using PairValues = std::array<double, maxClasses*(maxClasses - 1) / 2>;

std::array<svm_node, 3> nodesOf(Vec2 position) {
    return {{{1, position.x}, {2, position.y}, {-1, 0}}};
}

} // namespace

Libsvm::Libsvm(const Samples& samples, const Kernel& kernel, double c, double tolerance) {
    nodes_.reserve(samples.size());
    std::vector<svm_node*> rows;
    rows.reserve(samples.size());
    for (const Vec2 position : samples.positions) {
        rows.push_back(nodes_.emplace_back(nodesOf(position)).data());
    }
    std::vector<double> labels(samples.classes.begin(), samples.classes.end());
    const svm_problem problem{samples.size(), labels.data(), rows.data()};

    svm_parameter parameter{};
    parameter.svm_type = C_SVC;
    parameter.kernel_type = std::array{LINEAR, POLY, RBF, SIGMOID}.at(static_cast<std::size_t>(kernel.type));
    parameter.degree = kernel.degree;
    parameter.gamma = kernel.gamma;
    parameter.coef0 = kernel.coef0;
    parameter.cache_size = 1000;
    parameter.eps = tolerance;
    parameter.C = c;
    parameter.shrinking = 1;
    svm_set_print_string_function([](const char* /*text*/) {});
    model_.reset(svm_train(&problem, &parameter));
}

std::vector<double> Libsvm::evaluate(Vec2 position) const {
    PairValues theirs{};
    svm_predict_values(model_.get(), nodesOf(position).data(), theirs.data());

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

int Libsvm::classify(Vec2 position) const {
    PairValues values;
    return static_cast<int>(svm_predict_values(model_.get(), nodesOf(position).data(), values.data()));
}

std::vector<Vec2> Libsvm::supportVectors() const {
    std::vector<Vec2> positions(model_->l);
    for (int s = 0; s < model_->l; ++s) {
        positions[s] = {model_->SV[s][0].value, model_->SV[s][1].value};
    }
    return positions;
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
    const std::vector<Vec2> positions = supportVectors();
    const std::vector<double> weights = coefficients();
    double sum = 0;
    for (std::size_t s = 0; s < weights.size(); ++s) {
        sum += std::abs(weights[s]) - weights[s] * (evaluate(positions[s]).front() - bias()) / 2;
    }
    return sum;
}

int rightOnFolds(std::span<const std::shared_ptr<const Problem>> folds, const Kernel& kernel, double c,
                 double tolerance) {
    int right = 0;
    for (const std::shared_ptr<const Problem>& fold : folds) {
        const Libsvm model(fold->training, kernel, c, tolerance);
        for (int p = 0; p < fold->heldOut.size(); ++p) {
            right += model.classify(fold->heldOut.positions[p]) == fold->heldOut.classes[p] ? 1 : 0;
        }
    }
    return right;
}

} // namespace halfplane::testing
