#pragma once

#include "ui/export/homework/assignment.h"
#include "ui/practice/exercise.h"

namespace halfplane {

/// Practice problem number `seed`, for paper.
Assignment generatedAssignment(ExerciseKind kind, Seed seed);

} // namespace halfplane
