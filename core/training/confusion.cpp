#include "core/training/confusion.h"

#include "core/data/matrix.h"

#include <numeric>
#include <stdexcept>

namespace halfplane {
namespace {

std::optional<double> share(double part, int whole) {
    return whole > 0 ? std::optional(part / whole) : std::nullopt;
}

} // namespace

Confusion::Confusion(std::span<const int> actual, std::span<const int> predicted)
    : Confusion(actual, predicted, {}, false) {}

Confusion::Confusion(std::span<const int> actual, std::span<const int> predicted,
                     const std::vector<bool>& heldOut, bool part) {
    if (predicted.size() != actual.size()) {
        throw std::invalid_argument("halfplane: each point needs one prediction");
    }
    for (int p = 0; p < std::ssize(actual); ++p) {
        if (isFlagged(heldOut, p) == part) {
            ++counts_.at(actual[p]).at(predicted[p]);
            right_ += actual[p] == predicted[p] ? 1 : 0;
            ++total_;
        }
    }
}

int Confusion::countOf(int actual) const {
    return std::reduce(counts_.at(actual).begin(), counts_.at(actual).end());
}

int Confusion::countPredicted(int predicted) const {
    return std::accumulate(counts_.begin(), counts_.end(), 0,
                           [=](int sum, const auto& row) { return sum + row.at(predicted); });
}

std::optional<double> Confusion::precision(int label) const {
    return share(count(label, label), countPredicted(label));
}

std::optional<double> Confusion::recall(int label) const {
    return share(count(label, label), countOf(label));
}

std::optional<double> Confusion::balancedAccuracy() const {
    double sum = 0;
    int labels = 0;
    for (int label = 0; label < maxClasses; ++label) {
        if (const std::optional<double> own = recall(label)) {
            sum += *own;
            ++labels;
        }
    }
    return share(sum, labels);
}

} // namespace halfplane
