#include "ui/export/result.h"

#include "ui/files/csv_writer.h"
#include "ui/models/registry.h"
#include "ui/scene/scene_run.h"

#include <QJsonArray>

#include <algorithm>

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

template <class Value>
QJsonValue jsonOf(const Value& value) {
    return value;
}

QJsonValue jsonOf(const std::string& text) {
    return QString::fromStdString(text);
}

template <class Item>
QJsonValue jsonOf(const std::vector<Item>& items) {
    QJsonArray array;
    for (const Item& item : items) {
        array << jsonOf(item);
    }
    return array;
}

CsvWriter::Mark markFor(const QStringList& texts) {
    const QString all = texts.join("");
    return all.toUtf8().size() == all.size() ? CsvWriter::Mark::None : CsvWriter::Mark::ForExcel;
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

QJsonObject modelOf(const Frame& frame) {
    QJsonObject options;
    for (const auto& [key, value] : frame.options) {
        options[QString::fromStdString(key)] =
            std::visit([](const auto& each) { return jsonOf(each); }, value);
    }
    const Samples& training = frame.problem->training;
    QJsonArray points;
    for (int index = 0; index < training.size(); ++index) {
        points << QJsonArray{training.positions[index].x, training.positions[index].y,
                             training.classes[index]};
    }
    QJsonObject model = resultOf(frame);
    model.remove("at");
    model["options"] = options;
    model["training"] = points;
    return model;
}

void writeChartData(QIODevice& device, const Showing& showing) {
    const ChartSpec chart = presenterOf(*showing.frame).pictures.chart(*showing.frame);
    const bool tested = showing.frame->problem->heldOut.size() > 0;
    const bool inEpochs = chart.stepsPerUnit > 1;
    QStringList names{"step"};
    if (inEpochs) {
        names << "epoch";
    }
    for (const ChartSpec::Series& series : chart.series) {
        names << series.name;
    }
    if (tested) {
        names << "training_error" << "test_error";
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

void writeTrace(QIODevice& device, const Frame& last, const ExportProgress& progress) {
    const Presenter& presenter = presenterOf(last);
    const FramePtr start = frameAt(last.scene, {0});
    // Class names appear in a trace only with more than two classes.
    CsvWriter csv(device,
                  markFor(last.problem->classCount() == 2 ? QStringList() : last.scene.data.classNames));
    const QStringList columns = QStringList{"step"} + presenter.traceColumns(*start);
    csv.writeRow({columns.begin(), columns.end()});

    const std::unique_ptr<Learner> learner = makeLearner(*start);
    while (learner->steps() < last.step) {
        if (learner->steps() % 256 == 0) {
            progress.reach(QCoreApplication::translate("Trace", "Writing the steps"),
                           static_cast<int>(1000 * learner->steps() / last.step), 1000);
        }
        QVariantList row = presenter.traceRow(*start, learner->recordedStep());
        row.prepend(static_cast<qint64>(learner->steps()));
        csv.writeRow(row);
    }
}

} // namespace halfplane
