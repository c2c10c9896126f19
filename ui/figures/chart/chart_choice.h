#pragma once

#include "ui/figures/chart/chart_spec.h"
#include "ui/scene/view.h"

#include <QCoreApplication>
#include <QStringList>

namespace halfplane {

// A sample's errors are numbered after the model's own measures.
inline constexpr int trainingErrorMeasure = std::tuple_size_v<Measures>;
inline constexpr int testErrorMeasure = trainingErrorMeasure + 1;
// The same two of a fit, which are no shares.
inline constexpr int trainingRmseMeasure = testErrorMeasure + 1;
inline constexpr int testRmseMeasure = trainingRmseMeasure + 1;

/// The user's choices for a model's chart, and their keys in View::settings.
struct ChartChoice {
    ChartChoice(const ChartSpec& modelSpec, const Showing& showing);

    std::string logKey;
    std::string errorsKey;
    bool offersErrors = false; ///< Points are held out.
    bool showsErrors = false;  ///< Training and test error, instead of the model's own measures.
    QStringList labels;        ///< Of those two charts.
    bool offersLog = true;
    ChartSpec spec; ///< What to draw.

    std::shared_ptr<const History> history;
    Step stepsPerTick = 1; ///< The chart's steps in one of the transport's.

    Q_DECLARE_TR_FUNCTIONS(ChartChoice)

private:
    void overlayPanes(const ChartSpec& modelSpec, const Showing& showing);
};

} // namespace halfplane
