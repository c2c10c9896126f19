#pragma once

#include "ui/figures/markers.h"
#include "ui/scene/dataset.h"

namespace halfplane {

/// Gives each point the label that its marker is painted with: its class, or in a fit its target's shade,
/// unless its height shows that already.
class MarkerLabels {
public:
    explicit MarkerLabels(const Dataset& data)
        : target_(data.target), plain_(data.plotsTarget()),
          range_(plain_ ? std::pair(0.0, 1.0) : data.targetRange()) {}

    int of(const Row& row) const {
        if (!target_) {
            return row.label;
        }
        const auto [low, high] = range_;
        return plain_ ? classlessLabel : valueLabel((row.values[*target_] - low) / (high - low));
    }

private:
    std::optional<int> target_;
    bool plain_;
    std::pair<double, double> range_;
};

} // namespace halfplane
