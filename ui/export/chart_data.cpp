#include "ui/export/chart_data.h"

#include "ui/models/registry.h"
#include "ui/report/trace.h"

#include <algorithm>

namespace halfplane {

void writeChartData(QIODevice& device, const Showing& showing) {
    const ChartSpec chart = presenterOf(*showing.frame).pictures.chart(*showing.frame);
    const bool tested = showing.frame->problem->heldOut.size() > 0 && showing.frame->answer != Answer::Inside;
    const bool inEpochs = chart.stepsPerUnit > 1;
    QStringList names{"step"};
    if (inEpochs) {
        names << "epoch";
    }
    for (const ChartSpec::Series& series : chart.series) {
        names << series.name;
    }
    if (tested) {
        names += showing.frame->fits() ? QStringList{"training_rmse", "test_rmse"}
                                       : QStringList{"training_error", "test_error"};
    }
    const bool ranged = std::ranges::any_of(showing.history->samples, [](const Sample& sample) {
        return sample.range && sample.range->lowest < sample.range->highest;
    });
    const std::span<const ChartSpec::Series> rangedSeries(chart.series.data(),
                                                          ranged ? chart.series.size() : 0);
    for (const ChartSpec::Series& series : rangedSeries) {
        names << series.name + " min" << series.name + " max";
    }
    CsvWriter csv(device, markFor(names));
    csv.writeRow({names.begin(), names.end()});
    for (const Sample& sample : showing.history->samples) {
        QVariantList row{static_cast<qint64>(sample.step)};
        if (inEpochs) {
            row << static_cast<double>(sample.step) / chart.stepsPerUnit;
        }
        for (const ChartSpec::Series& series : chart.series) {
            row << sample.measures.at(series.measure);
        }
        if (tested) {
            row << sample.trainingError << sample.testError;
        }
        for (const ChartSpec::Series& series : rangedSeries) {
            row << (sample.range ? QVariantList{sample.range->lowest.at(series.measure),
                                                sample.range->highest.at(series.measure)}
                                 : QVariantList(2));
        }
        csv.writeRow(row);
    }
}

} // namespace halfplane
