#include "core/training/catalog.h"

#include "core/network/network.h"
#include "core/perceptron/perceptron.h"
#include "core/rbf/rbf.h"
#include "core/svm/svm.h"

#include <algorithm>

namespace halfplane {

std::span<const LearnerKind* const> learnerKinds() {
    static const std::vector<const LearnerKind*> kinds{&perceptronKind(), &networkKind(), &svmKind(),
                                                       &rbfKind()};
    return kinds;
}

const LearnerKind* findLearnerKind(std::string_view id) {
    const auto kinds = learnerKinds();
    const auto found = std::ranges::find(kinds, id, &LearnerKind::id);
    return found == kinds.end() ? nullptr : *found;
}

} // namespace halfplane
