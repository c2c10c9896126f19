#pragma once

#include "ui/models/medium.h"
#include "ui/models/network/notation.h"
#include "ui/report/network_frame.h"

namespace halfplane {

/// Whether the frame has a model, and that is a network. A panel may be asked to show any frame.
bool showsNetwork(const Frame& frame);

/// The user's name for a unit of layer 0. Empty if it has none, and with two inputs, which the plot's axes
/// name.
QString nameOfInput(const Frame& frame, int input);

/// Whether a network with these complete options has one.
bool hasHiddenLayer(const OptionValues& options);

/// The phases of an update.
enum NetworkPhase { ForwardPhase, ErrorPhase, BackwardPhase, UpdatePhase };

/// What the sentence, the cards and the pictures of one showing are all about: one point's pass, and one unit
/// in each layer. They are the selected ones, and otherwise those that matter most in this update.
struct NetworkFocus : NetworkFrame {
    /// Must not outlive the showing's frame.
    explicit NetworkFocus(const Showing& showing);

    const NetworkTask& task;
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
    bool isWeighted() const { return task.options.classWeight != ClassWeight::None; }
    int ownClass() const { return frame.problem->training.classes[row]; }
    bool hasHiddenLayer() const { return network.architecture.hasHiddenLayer(); }
    bool isBatch() const { return task.batchSize > 1; }

    /// A unit's symbol, with its input's name or its output's class where that tells more: "x₇ (density)".
    Formula described(int layer, int unit) const;

    /// All the units of a small layer, and of a larger one the unit in focus.
    std::vector<int> shownUnits(int layer) const;

    /// The selected weight or threshold, or else the weight between the last two units in focus.
    Parameter parameter() const;
};

} // namespace halfplane
