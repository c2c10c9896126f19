#include "ui/report/network_frame.h"
#include "ui/report/report.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>

namespace halfplane {
namespace {

/// A trace has a column for each weight of a network up to this size.
constexpr std::size_t mostTracedWeights = 200;

QJsonArray rowOf(const LayeredNetwork& network, int layer, int from) {
    QJsonArray row;
    for (int to = 0; to < network.units(layer); ++to) {
        row << network[{layer, from, to}];
    }
    return row;
}

QJsonArray matrixOf(const LayeredNetwork& network, int layer) {
    QJsonArray rows;
    for (int from = 0; from < network.units(layer - 1); ++from) {
        rows << rowOf(network, layer, from);
    }
    return rows;
}

/// "v1_2", "gamma2", "theta" for a lone output, and with several hidden layers "v1_2_layer2".
QString columnOf(const LayeredNetwork& network, Parameter parameter) {
    const bool hidden = parameter.layer < network.outputLayer();
    const QStringList letters = hidden ? QStringList{"v", "gamma"} : QStringList{"w", "theta"};
    QStringList indices;
    if (!parameter.isThreshold()) {
        indices << QString::number(parameter.from + 1);
    }
    if (hidden || network.outputCount() > 1) {
        indices << QString::number(parameter.to + 1);
    }
    if (hidden && network.outputLayer() > 2) {
        indices << QStringLiteral("layer%1").arg(parameter.layer);
    }
    return letters[parameter.isThreshold() ? 1 : 0] + indices.join('_');
}

class NetworkReport : public Report {
public:
    void addResult(QJsonObject& result, const Frame& frame) const override {
        const NetworkModel& model = shownNetwork(frame);
        const LayeredNetwork& network = model.network;
        result["loss"] = model.errors[0];
        result["epochs"] = static_cast<double>(frame.step) / static_cast<double>(frame.stepsPerEpoch);
        if (model.task->options.earlyStopping) {
            result["validation_loss"] = model.errors[1];
        }
        if (model.restoredEpoch) {
            result["best_epoch"] = qint64{*model.restoredEpoch};
        }
        if (model.task->options.optimiser == Optimiser::Adaptive) {
            result["final_eta"] = model.eta;
        }
        if (const int last = network.outputLayer(); last <= 2) {
            if (last == 2) {
                result["v"] = matrixOf(network, 1);
                result["gamma"] = rowOf(network, 1, Parameter::threshold);
            }
            result["w"] = matrixOf(network, last);
            result["theta"] = rowOf(network, last, Parameter::threshold);
            return;
        }
        QJsonArray layers;
        for (int layer = 1; layer <= network.outputLayer(); ++layer) {
            layers << QJsonObject{{"weights", matrixOf(network, layer)},
                                  {"thresholds", rowOf(network, layer, Parameter::threshold)}};
        }
        result["layers"] = layers;
    }

    QStringList traceColumns(const Frame& start) const override {
        const NetworkModel& model = shownNetwork(start);
        QStringList columns{"epoch", model.task->batchSize == 1 ? "point" : "points", "error_before",
                            "error_after"};
        if (model.task->options.optimiser == Optimiser::Adaptive) {
            columns << "eta" << "taken_back";
        }
        if (model.network.weights.size() <= mostTracedWeights) {
            for (const Parameter parameter : model.network.parameters()) {
                columns << columnOf(model.network, parameter);
            }
        }
        return columns;
    }

    QVariantList traceRow(const Frame& start, const std::any& record) const override {
        const NetworkRecord& step = NetworkFrame::recordOf(record);
        const int points = step.task->batchSize == 1 ? start.problem->training.points[step.batch[0]] + 1
                                                     : static_cast<int>(step.batch.size());
        QVariantList row{qint64{step.epoch}, points, step.errorBefore, step.errorAfter};
        if (step.task->options.optimiser == Optimiser::Adaptive) {
            row << step.rule.eta << (step.rateChange && step.rateChange->errorRose() ? 1 : 0);
        }
        if (step.after.weights.size() <= mostTracedWeights) {
            std::ranges::copy(step.after.weights, std::back_inserter(row));
        }
        return row;
    }
};

} // namespace

const Report& networkReport() {
    static const NetworkReport report;
    return report;
}

} // namespace halfplane
