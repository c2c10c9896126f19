#include "core/simd/targets.h"

#include <hwy/targets.h>

#include <stdexcept>

namespace halfplane::simd {

std::vector<std::string> availableTargets() {
    std::vector<std::string> names;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        names.emplace_back(hwy::TargetName(target));
    }
    return names;
}

ForcedTarget::ForcedTarget(const std::string& name) {
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        if (name == hwy::TargetName(target)) {
            hwy::SetSupportedTargetsForTest(target);
            return;
        }
    }
    throw std::invalid_argument("halfplane: no vector target " + name);
}

ForcedTarget::~ForcedTarget() {
    hwy::SetSupportedTargetsForTest(0);
}

} // namespace halfplane::simd
