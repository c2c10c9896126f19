#include "ui/export/result.h"

#include "ui/files/csv_writer.h"
#include "ui/models/registry.h"
#include "ui/scene/scene_run.h"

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

QJsonObject predictionAt(const Frame& frame, Vec2 place) {
    const std::array position{frame.scene.calibration.scaling.toModel(place)};
    const std::vector<double> outputs = frame.shown()->evaluate(position);
    const int label = frame.problem->labels[frame.shown()->rule().decide(outputs)];
    QJsonObject prediction{{"class", frame.scene.data.classNames[label]}};
    if (outputs.size() == 1) {
        prediction["value"] = outputs.front();
    } else {
        prediction["values"] = QJsonArray::fromVariantList({outputs.begin(), outputs.end()});
    }
    return prediction;
}

} // namespace

QJsonObject resultOf(const Frame& frame, const std::vector<Vec2>& at) {
    const Problem& problem = *frame.problem;
    const Calibration& calibration = frame.scene.calibration;
    QJsonArray classes;
    for (const int label : problem.labels) {
        classes << frame.scene.data.classNames[label];
    }
    QJsonArray predictions;
    for (const Vec2 place : at) {
        predictions << predictionAt(frame, place);
    }
    QJsonObject result{{"model", QString::fromStdString(frame.scene.model.kind)},
                       {"status", statusName(frame.status)},
                       {"steps", static_cast<qint64>(frame.step)},
                       {"classes", classes},
                       {"points", problem.training.size()},
                       {"accuracy", static_cast<double>(frame.trainingRight) / problem.training.size()},
                       {"scale", calibration.standardised ? "standard" : "none"},
                       {"at", predictions}};
    if (problem.heldOut.size() > 0) {
        result["test_points"] = problem.heldOut.size();
        result["test_accuracy"] = static_cast<double>(frame.heldOutRight) / problem.heldOut.size();
    }
    if (calibration.standardised) {
        const auto& [mean, deviation] = calibration.scaling;
        result["mean"] = QJsonArray{mean.x, mean.y};
        result["deviation"] = QJsonArray{deviation.x, deviation.y};
    }
    presenterOf(frame).addResult(result, frame);
    return result;
}

void writeTrace(QIODevice& device, const Frame& last) {
    const Presenter& presenter = presenterOf(last);
    const FramePtr start = frameAt(last.scene, {0});
    // Class names appear in a trace only with more than two classes.
    const QString names = last.scene.data.classNames.join("");
    const bool ascii = last.problem->classCount() == 2 || names.toUtf8().size() == names.size();
    CsvWriter csv(device, ascii ? CsvWriter::Mark::None : CsvWriter::Mark::ForExcel);
    const QStringList columns = QStringList{"step"} + presenter.traceColumns(*start);
    csv.writeRow({columns.begin(), columns.end()});

    const std::unique_ptr<Learner> learner = makeLearner(*start);
    while (learner->steps() < last.step) {
        QVariantList row = presenter.traceRow(*start, learner->recordedStep());
        row.prepend(static_cast<qint64>(learner->steps()));
        csv.writeRow(row);
    }
}

} // namespace halfplane
