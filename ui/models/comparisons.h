#pragma once

#include "ui/scene/frame.h"

namespace halfplane {

/// A comparison that makes a point, ready to be laid over the user's own points.
struct ReadyComparison {
    std::string_view id;
    QString title;
    std::vector<ModelSetup> panes;
    bool byEpoch = false;

    void applyTo(Scene& scene) const;
};

std::vector<ReadyComparison> readyComparisons();

/// Where one pane has got to, which is short of the transport once it has ended, and how well it does there.
QString paneScore(const Frame& pane);

/// What tells each pane of a frame's comparison from the others: "A  SVM, Penalty C 0.1".
QStringList paneTitles(const Frame& frame);

} // namespace halfplane
