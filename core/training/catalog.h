#pragma once

#include "core/learner/learner_kind.h"

#include <span>

namespace halfplane {

/// Every model that core has.
std::span<const LearnerKind* const> learnerKinds();

/// Null for an unknown id.
const LearnerKind* findLearnerKind(std::string_view id);

} // namespace halfplane
