#include "ui/report/result.h"

#include "ui/files/model_json.h"
#include "ui/report/judgement.h"
#include "ui/report/predictions.h"
#include "ui/report/report.h"

#include <QJsonArray>

namespace halfplane {
namespace {

QString statusName(Status status) {
    switch (status) {
    case Status::Converged:
        return "converged";
    case Status::NotSeparable:
        return "not_separable";
    case Status::Diverged:
        return "diverged";
    default: // a run that is stopped early has met a limit too
        return "step_limit";
    }
}

QJsonArray arrayOf(std::span<const double> numbers) {
    QJsonArray array;
    for (const double number : numbers) {
        array << number;
    }
    return array;
}

/// The scores beside the accuracy, each where it is defined.
void addScores(QJsonObject& result, const Frame& frame, Part part) {
    const QString prefix = part == Part::HeldOut ? "test_" : "";
    if (const std::optional<double> balanced = confusionOf(frame, part, frame.predicted).balancedAccuracy()) {
        result[prefix + "balanced_accuracy"] = *balanced;
    }
    if (const std::optional<Roc> roc = rocOf(frame, part)) {
        result[prefix + "auc"] = roc->area();
    }
}

/// Says how a row of the user's table becomes the inputs.
QJsonArray columnsOf(const Dataset& data) {
    QJsonArray columns;
    for (const int index : data.columns) {
        const Column& column = data.schema[index];
        QJsonObject entry{{"name", QString::fromStdString(column.name)}};
        if (column.isCategorical()) {
            entry["categories"] = toJson(OptionValue(column.categories));
        }
        if (column.feature > 0) {
            entry["feature"] = column.feature;
        }
        columns << entry;
    }
    return columns;
}

} // namespace

QJsonObject resultOf(const Frame& frame) {
    const Problem& problem = *frame.problem;
    const Calibration& calibration = frame.scene.calibration;
    QJsonArray classes;
    for (const int label : problem.labels) {
        classes << frame.scene.data.classNames[label];
    }
    QJsonObject result{{"model", QString::fromStdString(frame.scene.model.kind)},
                       {"status", statusName(frame.status)},
                       {"steps", static_cast<qint64>(frame.step)},
                       {"classes", classes},
                       {"inputs", QJsonArray::fromStringList(frame.scene.data.inputNames())},
                       {"points", problem.training.size()},
                       {"accuracy", static_cast<double>(frame.trainingRight) / problem.training.size()},
                       {"scale", calibration.standardised ? "standard" : "none"},
                       {"at", QJsonArray()}};
    addScores(result, frame, Part::Training);
    if (problem.heldOut.size() > 0) {
        result["test_points"] = problem.heldOut.size();
        result["test_accuracy"] = static_cast<double>(frame.heldOutRight) / problem.heldOut.size();
        addScores(result, frame, Part::HeldOut);
    }
    if (calibration.standardised) {
        const auto& [mean, deviation] = calibration.scaling;
        result["mean"] = arrayOf(mean);
        result["deviation"] = arrayOf(deviation);
    }
    reportOf(frame).addResult(result, frame);
    return result;
}

QJsonObject predictionAt(const Predictions& predictions, int place) {
    const std::span<const double> outputs = predictions.outputs(place);
    QJsonObject prediction{{"class", predictions.className(place)}};
    if (outputs.size() == 1) {
        prediction["value"] = outputs.front();
    } else {
        prediction["values"] = arrayOf(outputs);
    }
    return prediction;
}

QJsonObject modelOf(const Frame& frame) {
    QJsonObject options;
    for (const auto& [key, value] : frame.options) {
        options[QString::fromStdString(key)] = toJson(value);
    }
    const Samples& training = frame.problem->training;
    QJsonArray points;
    for (int index = 0; index < training.size(); ++index) {
        points << (arrayOf(training.inputs.row(index)) << training.classes[index]);
    }
    QJsonObject model = resultOf(frame);
    model.remove("at");
    model["columns"] = columnsOf(frame.scene.data);
    model["options"] = options;
    model["training"] = points;
    return model;
}

} // namespace halfplane
