#include "core/data/class_weights.h"

#include <algorithm>

namespace halfplane {

std::vector<double> classWeights(const Problem& problem, ClassWeight mode) {
    std::vector<double> weights(problem.classCount(), 1);
    for (int c = 0; mode == ClassWeight::Balanced && c < problem.classCount(); ++c) {
        const auto members = static_cast<double>(std::ranges::count(problem.training.classes, c));
        weights[c] = problem.training.size() / (problem.classCount() * members);
    }
    return weights;
}

} // namespace halfplane
