#pragma once

#include "ui/models/presenter.h"
#include "ui/scene/frame.h"

namespace halfplane {

/// A pane of a ready comparison.
inline ModelSetup comparedModel(const std::string& kind, const OptionValues& options, Seed seed = 1) {
    return {kind, {{kind, options}}, seed};
}

/// Each model's own, and then that of the three classic ones.
std::vector<ReadyComparison> readyComparisons();

/// The first for this scene's task that begins with its model, or else the last.
ReadyComparison usualComparison(const Scene& scene);

/// Where one pane has got to, which is short of the transport once it has ended, and how well it does there.
QString paneScore(const Showing& pane);

/// What tells each pane of a frame's comparison from the others: "A  SVM, Penalty C 0.1".
QStringList paneTitles(const Frame& frame);

} // namespace halfplane
