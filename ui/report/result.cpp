#include "ui/report/result.h"

#include "ui/files/model_json.h"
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

QJsonArray predictionsAt(const Frame& frame, const Matrix& at) {
    QJsonArray predictions;
    if (at.rows() == 0) {
        return predictions;
    }
    const std::vector<double> all = frame.shown()->evaluate(frame.scene.calibration.scaling.toModel(at));
    const std::size_t count = frame.rule.outputCount();
    for (int row = 0; row < at.rows(); ++row) {
        const auto outputs = std::span(all).subspan(row * count, count);
        const int label = frame.problem->labels[frame.rule.decide(outputs)];
        QJsonObject prediction{{"class", frame.scene.data.classNames[label]}};
        if (count == 1) {
            prediction["value"] = outputs.front();
        } else {
            prediction["values"] = arrayOf(outputs);
        }
        predictions << prediction;
    }
    return predictions;
}

} // namespace

QJsonObject resultOf(const Frame& frame, const Matrix& at) {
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
                       {"points", problem.training.size()},
                       {"accuracy", static_cast<double>(frame.trainingRight) / problem.training.size()},
                       {"scale", calibration.standardised ? "standard" : "none"},
                       {"at", predictionsAt(frame, at)}};
    if (problem.heldOut.size() > 0) {
        result["test_points"] = problem.heldOut.size();
        result["test_accuracy"] = static_cast<double>(frame.heldOutRight) / problem.heldOut.size();
    }
    if (calibration.standardised) {
        const auto& [mean, deviation] = calibration.scaling;
        result["mean"] = arrayOf(mean);
        result["deviation"] = arrayOf(deviation);
    }
    reportOf(frame).addResult(result, frame);
    return result;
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
    model["options"] = options;
    model["training"] = points;
    return model;
}

} // namespace halfplane
