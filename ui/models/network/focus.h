#pragma once

#include "core/network/record.h"
#include "ui/models/medium.h"
#include "ui/models/network/notation.h"

namespace halfplane {

/// The model that a frame of a network draws.
const NetworkModel& shownNetwork(const Frame& frame);

/// The phases of an update.
enum NetworkPhase { ForwardPhase, ErrorPhase, BackwardPhase, UpdatePhase };

/// What the sentence, the cards and the pictures of one showing are all about: one point's pass, and one unit
/// in each layer. They are the selected ones, and otherwise those that matter most in this update.
struct NetworkFocus {
    /// Must not outlive the showing's frame.
    explicit NetworkFocus(const Showing& showing);

    const Frame& frame;
    const NetworkModel& model; ///< The shown one.
    const NetworkTask& task;
    const NetworkRecord* record;   ///< Null at step 0.
    const LayeredNetwork& network; ///< Before the update.
    NetworkNotation notation;
    NetworkPhase phase;
    int row; ///< Of the point, among the training points.
    Pass pass;
    std::vector<int> units; ///< For each layer.
    std::optional<Parameter> selected;
    Medium medium;

    int userPoint(int trainingRow) const { return frame.problem->training.points[trainingRow]; }
    int point() const { return userPoint(row); }
    bool isBatch() const { return task.batchSize > 1; }
    /// Whether the run is over and its last update has been shown to the end.
    bool finished() const { return frame.status != Status::Running && frame.phasesLeft == 0; }

    /// All the units of a small layer, and of a larger one the unit in focus.
    std::vector<int> shownUnits(int layer) const;

    /// The selected weight or threshold, or else the weight between the last two units in focus.
    Parameter parameter() const;
};

} // namespace halfplane
