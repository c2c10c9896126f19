#pragma once

#include "core/training/history.h"

#include <QString>

#include <vector>

namespace halfplane {

/// How to chart a model's Measures over its run.
struct ChartSpec {
    struct Series {
        int measure = 0; ///< Index into Measures.
        QString name;
        bool dashed = false;
        bool rightAxis = false; ///< For a count beside a loss.
        /// False for one whose early values may dwarf the other's. If they do, the axis starts logarithmic.
        bool setsRange = true;
        std::shared_ptr<const History> history; ///< Of one pane of a comparison; null for the chart's own.
        int pane = 0;                           ///< Each pane has its own dashes.
    };

    QString title;
    QString stepTitle; ///< The horizontal axis: "step" or "epoch".
    double stepsPerUnit = 1;
    std::vector<Series> series;
    bool logarithmic = false; ///< Until the user switches.
};

} // namespace halfplane
