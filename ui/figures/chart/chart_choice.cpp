#include "ui/figures/chart/chart_choice.h"

#include "ui/figures/chart/series_line.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace halfplane {
namespace {

/// Whether the curves end so far apart that a linear axis would flatten some.
bool endFarApart(const std::vector<ChartSpec::Series>& curves) {
    double least = std::numeric_limits<double>::infinity();
    double most = 0;
    for (const ChartSpec::Series& curve : curves) {
        const double end = curve.history->samples.back().measures.at(curve.measure);
        least = std::min(least, end);
        most = std::max(most, end);
    }
    return least > 0 && most > 20 * least;
}

/// A network's first epochs are sampled at every update, which would blot a chart that counts whole epochs.
void keepOneATick(std::vector<Sample>& samples, Step tick) {
    const Step last = samples.empty() ? 0 : samples.back().step;
    const auto repeats = std::ranges::unique(samples, [&](const Sample& one, const Sample& next) {
        return one.step / tick == next.step / tick && next.step != last;
    });
    samples.erase(repeats.begin(), repeats.end());
}

/// Whether one curve starts so far above the other that a linear axis would flatten that, as the primal
/// objective does with a large C.
bool oneDwarfsTheOther(const std::vector<ChartSpec::Series>& curves, const History& history) {
    double main = 0;
    double other = 0;
    for (const ChartSpec::Series& curve : curves) {
        double& highest = curve.setsRange ? main : other;
        for (const Sample& sample : history.samples) {
            if (const double value = measureOf(sample, curve.measure); std::isfinite(value)) {
                highest = std::max(highest, value);
            }
        }
    }
    return main > 0 && other > 12 * main;
}

} // namespace

ChartChoice::ChartChoice(const ChartSpec& modelSpec, const Showing& showing)
    : logKey(showing.frame->scene.model.kind + ".chart.log"),
      errorsKey(showing.frame->scene.model.kind + ".chart.errors"),
      offersErrors(showing.frame->problem->heldOut.size() > 0 && showing.frame->answer != Answer::Inside),
      showsErrors(offersErrors && showing.view.choice(errorsKey, 2) == 1),
      labels{modelSpec.title, tr("Train vs test")}, offersLog(!showsErrors), spec(modelSpec),
      history(showing.history) {
    if (showsErrors && showing.frame->fits()) {
        spec.title = tr("RMSE");
        spec.series = {{trainingRmseMeasure, tr("training error")},
                       {testRmseMeasure, tr("test error"), true}};
    } else if (showsErrors) {
        spec.title = tr("Points misclassified (%)");
        spec.series = {{trainingErrorMeasure, tr("training error")},
                       {testErrorMeasure, tr("test error"), true}};
    }
    if (!showing.rivalHistories.empty() && showing.rivalHistories.size() == showing.frame->rivals.size()) {
        overlayPanes(modelSpec, showing);
    } else {
        spec.logarithmic = spec.logarithmic || oneDwarfsTheOther(spec.series, *history);
    }
    spec.logarithmic = offersLog && showing.view.choice(logKey, 2, spec.logarithmic ? 1 : 0) == 1;
}

void ChartChoice::overlayPanes(const ChartSpec& modelSpec, const Showing& showing) {
    const Comparison& comparison = showing.frame->scene.comparison;
    const std::vector<FramePtr> frames = comparison.inPaneOrder(showing.frame, showing.frame->rivals);
    const auto histories = comparison.inPaneOrder(showing.history, showing.rivalHistories);

    // One curve for each pane: the model's main measure, or an error where the panes have none in common.
    const bool mixed = std::ranges::any_of(comparison.rivals, [&](const ModelSetup& rival) {
        return rival.kind != showing.frame->scene.model.kind;
    });
    const ChartSpec::Series main = *std::ranges::find_if(modelSpec.series, &ChartSpec::Series::setsRange);
    const bool fits = showing.frame->fits();
    std::array measures = fits ? std::array{trainingRmseMeasure, testRmseMeasure}
                               : std::array{trainingErrorMeasure, testErrorMeasure};
    labels = fits ? QStringList{tr("Training RMSE"), tr("Test RMSE")}
                  : QStringList{tr("Training error (%)"), tr("Test error (%)")};
    if (!mixed) {
        measures[0] = main.measure;
        labels[0] = tr("Each pane's %1").arg(main.name);
    }
    const int measure = measures.at(showsErrors ? 1 : 0);
    spec.title = labels[showsErrors ? 1 : 0];
    offersLog = measure < trainingErrorMeasure;

    const auto countsEpochs = [](const FramePtr& frame) { return frame->stepsPerEpoch > 0; };
    const auto tickOf = [&](const FramePtr& frame) {
        return comparison.byEpoch ? std::max<Step>(1, frame->stepsPerEpoch) : 1;
    };
    stepsPerTick = tickOf(std::ranges::max(frames, {}, tickOf));
    spec.stepTitle = comparison.byEpoch ? tr("epoch") : tr("step");
    if (comparison.byEpoch && !std::ranges::all_of(frames, countsEpochs)) {
        spec.stepTitle = tr("epoch of a network, step of the others");
    }
    spec.stepsPerUnit = static_cast<double>(stepsPerTick);
    spec.series.clear();
    for (int pane = 0; pane < std::ssize(frames); ++pane) {
        auto stretched = std::make_shared<History>(*histories[pane]);
        keepOneATick(stretched->samples, tickOf(frames[pane]));
        for (Sample& sample : stretched->samples) {
            sample.step = sample.step * stepsPerTick / tickOf(frames[pane]);
        }
        stretched->furthest = stretched->furthest * stepsPerTick / tickOf(frames[pane]);
        // A one-class model is neither right nor wrong about a class.
        if (!stretched->samples.empty() &&
            (measure < trainingErrorMeasure || frames[pane]->answer != Answer::Inside)) {
            spec.series.push_back(
                {.measure = measure, .name = QChar('A' + pane), .history = stretched, .pane = pane});
        }
        if (pane == 0 || stretched->furthest > history->furthest) {
            history = stretched;
        }
    }
    spec.logarithmic = spec.logarithmic || (offersLog && endFarApart(spec.series));
}

} // namespace halfplane
