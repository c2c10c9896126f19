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

/// The scores that suit the model, each where it is defined.
void addScores(QJsonObject& result, const Frame& frame, Part part) {
    const QString prefix = part == Part::HeldOut ? "test_" : "";
    const int count = samplesOf(frame, part).size();
    result[prefix + "points"] = count;
    if (frame.fits()) {
        const FitScore& score = fitOf(frame, part);
        result[prefix + "rmse"] = score.rmse;
        if (score.rSquared) {
            result[prefix + "r2"] = *score.rSquared;
        }
        return;
    }
    if (frame.answer == Answer::Inside) {
        result[prefix + "inside"] = static_cast<double>(insideCount(frame, part)) / count;
        return;
    }
    result[prefix + "accuracy"] =
        static_cast<double>(part == Part::HeldOut ? frame.heldOutRight : frame.trainingRight) / count;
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
    const Dataset& data = frame.scene.data;
    const Calibration& calibration = frame.scene.calibration;
    QJsonObject result{{"model", QString::fromStdString(frame.scene.model.kind)},
                       {"status", statusName(frame.status)},
                       {"steps", static_cast<qint64>(frame.step)},
                       {"inputs", QJsonArray::fromStringList(data.inputNames())},
                       {"scale", calibration.standardised ? "standard" : "none"},
                       {"at", QJsonArray()}};
    if (frame.namesClasses()) {
        QJsonArray classes;
        for (const int label : frame.problem->labels) {
            classes << data.classNames[label];
        }
        result["classes"] = classes;
    } else if (frame.fits()) {
        result["target"] = data.targetName();
    }
    for (const Part part : partsOf(frame)) {
        addScores(result, frame, part);
    }
    if (calibration.standardised) {
        const auto& [mean, deviation] = calibration.scaling;
        result["mean"] = arrayOf(mean);
        result["deviation"] = arrayOf(deviation);
    }
    if (calibration.standardised && frame.fits()) {
        result["target_mean"] = calibration.target.mean;
        result["target_deviation"] = calibration.target.deviation;
    }
    reportOf(frame).addResult(result, frame);
    return result;
}

QJsonObject predictionAt(const Predictions& predictions, std::optional<int> place) {
    const QString key = predictions.answer() == Answer::Value ? "value" : "class";
    if (!place) {
        return {{key, QJsonValue()}};
    }
    const std::span<const double> outputs = predictions.outputs(*place);
    QJsonObject prediction{{key, QJsonValue::fromVariant(predictions.answerAt(*place))}};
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
        QJsonArray point = arrayOf(training.inputs.row(index));
        if (frame.fits()) {
            point << training.values[index];
        } else if (frame.namesClasses()) {
            point << training.classes[index];
        }
        points << point;
    }
    QJsonObject model = resultOf(frame);
    model.remove("at");
    model["columns"] = columnsOf(frame.scene.data);
    model["options"] = options;
    model["training"] = points;
    return model;
}

} // namespace halfplane
