#include "core/field/give_up.h"

#include "core/field/kernel_expansion.h"

namespace halfplane {

std::optional<std::vector<double>> evaluateUnless(const Classifier& classifier,
                                                  std::span<const Vec2> positions, const GiveUp& giveUp) {
    // No other model grows with the number of points, so no other takes long.
    if (const auto* expansion = dynamic_cast<const KernelExpansion*>(&classifier)) {
        return expansion->evaluateUnless(positions, giveUp);
    }
    return classifier.evaluate(positions);
}

} // namespace halfplane
