#pragma once

#include <string>
#include <vector>

namespace halfplane::simd {

/// The vector targets that this build has and this processor runs, best first. The last is scalar code.
std::vector<std::string> availableTargets();

/// For tests and benchmarks: every hot loop in the process uses this target while the object lives.
class ForcedTarget {
public:
    explicit ForcedTarget(const std::string& name);
    ~ForcedTarget();
    ForcedTarget(const ForcedTarget&) = delete;
    ForcedTarget& operator=(const ForcedTarget&) = delete;
};

} // namespace halfplane::simd
