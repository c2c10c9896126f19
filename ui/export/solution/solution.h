#pragma once

#include "ui/export/handout/handout.h"

namespace halfplane {

/// Worked solutions. The steps are in order, and the run, which has a model, reaches them all.
class Solution {
public:
    enum class Road {
        Long,  ///< Each step with the window's cards; for an SVM, after the short road.
        Short, ///< Only what a textbook prints: an SVM's equations, or a table of the updates and the result.
    };

    /// An empty title is the usual one.
    static Handout of(RunWalk& run, const std::vector<Step>& steps, Road road, const QString& title,
                      const ExportProgress& progress);

    /// The cards of an update's phases, without those that are much the same at every step.
    static std::vector<Card> updateCards(const Showing& showing);

    Q_DECLARE_TR_FUNCTIONS(Solution)
};

} // namespace halfplane
