#pragma once

#include "ui/scene/frame.h"

namespace halfplane {

/// A frame, which has a model, with its learner's types restored. These are the only casts from Predictor and
/// std::any, and they throw std::bad_cast for a frame of another kind.
template <class Model, class Record>
class TypedFrame {
public:
    static const Model& modelOf(const Predictor& predictor) { return dynamic_cast<const Model&>(predictor); }
    static const Record& recordOf(const std::any& any) { return std::any_cast<const Record&>(any); }

    explicit TypedFrame(const Frame& untyped)
        : frame(untyped), model(modelOf(*frame.shown())),
          step(frame.record.has_value() ? &recordOf(frame.record) : nullptr) {}

    /// On either side of the latest update. There is no model before step 0.
    const Model& modelBefore() const { return modelOf(*frame.before); }
    const Model& modelAfter() const { return modelOf(*frame.model); }

    /// The last phase of the last update has been shown.
    bool ended() const { return frame.status != Status::Running && frame.phasesLeft == 0; }

    /// The phase that is on show, of an enumeration whose last is this.
    template <class Phase>
    Phase phaseUpTo(Phase last) const {
        return static_cast<Phase>(std::max(0, static_cast<int>(last) - frame.phasesLeft));
    }

    const Frame& frame;
    const Model& model; ///< The one that is drawn: from before the update until its last phase.
    const Record* step; ///< Null at step 0.
};

} // namespace halfplane
