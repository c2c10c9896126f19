#include "ui/scene/row.h"

#include <algorithm>
#include <cmath>

namespace halfplane {

Values::Values(std::span<const double> values) {
    if (values.size() == pair_.size()) {
        std::ranges::copy(values, pair_.begin());
    } else {
        many_ = std::make_shared<const std::vector<double>>(values.begin(), values.end());
    }
}

Values Values::with(int column, double value) const {
    std::vector<double> changed(all().begin(), all().end());
    changed.at(column) = value;
    return Values(changed);
}

bool Values::equalsValueByValue(const Values& other) const {
    return std::ranges::equal(all(), other.all(),
                              [](double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); });
}

} // namespace halfplane
