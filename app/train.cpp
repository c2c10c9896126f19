#include "app/commands.h"
#include "app/data_file.h"
#include "app/places.h"
#include "app/source.h"
#include "app/training.h"
#include "ui/files/atomic_write.h"
#include "ui/files/import/read_table.h"
#include "ui/files/output_check.h"
#include "ui/files/scene_file.h"
#include "ui/models/advice.h"
#include "ui/report/predictions.h"
#include "ui/report/result.h"
#include "ui/report/trace.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace halfplane {
namespace {

struct Train {
    Q_DECLARE_TR_FUNCTIONS(Train)
};

/// The file of --predict, and what the model makes of it once there is one.
struct PredictedFile {
    RowsToPredict rows;
    std::optional<Predictions> predictions;
};

std::optional<PredictedFile> fileToPredict(const CommandLine& line, const Dataset& data) {
    std::optional<PredictedFile> file;
    if (line.has("predict")) {
        const QString path = line.text("predict");
        withFile(path, [&](const QByteArray& bytes) {
            file = PredictedFile{{readTable(bytes, line.text("encoding")), data}};
        });
        for (const QString& sentence : file->rows.notes()) {
            note(path + ": " + sentence);
        }
    }
    return file;
}

QJsonArray allPredictions(const Predictions& atPlaces, const std::optional<PredictedFile>& file) {
    QJsonArray entries;
    for (int place = 0; place < atPlaces.size(); ++place) {
        entries << predictionAt(atPlaces, place);
    }
    if (file) {
        for (const std::optional<int> place : file->rows.places()) {
            entries << predictionAt(*file->predictions, place);
        }
    }
    return entries;
}

void checkOutputs(const CommandLine& line) {
    if (line.has("predictions") && !line.has("predict")) {
        throw UsageError(
            Train::tr("--predictions needs the file of rows to predict: give --predict FILE too."));
    }
    const QStringList inputs = inputsOf(line) + line.texts("predict");
    if (inputs.count("-") > 1) {
        throw UsageError(Train::tr("Only one file can come from standard input."));
    }
    OutputCheck outputs(inputs);
    for (const char* name : {"trace", "predictions"}) {
        if (line.has(name)) {
            outputs.add(line.text(name));
        }
    }
    if (line.has("save")) {
        outputs.addDocument(line.text("save"), "halfplane", line.argument().value_or(QString()));
    }
}

void writeOutputs(const CommandLine& line, const Source& source, const Frame& frame,
                  const std::optional<PredictedFile>& predicted) {
    FileSet files;
    if (line.has("predictions")) {
        files.add(line.text("predictions"),
                  [&](QIODevice& file) { predicted->rows.write(file, *predicted->predictions); });
    }
    if (line.has("trace")) {
        files.add(line.text("trace"), [&](QIODevice& file) { writeTrace(file, frame); });
    }
    if (line.has("save")) {
        files.add(line.text("save"), sceneToBytes({source.scene, source.position, source.view}));
    }
    files.commit();
}

QString readable(const QJsonValue& value) {
    constexpr qsizetype mostShown = 12;
    QStringList parts;
    if (value.isArray()) {
        const QJsonArray array = value.toArray();
        for (qsizetype index = 0; index < std::min(array.size(), mostShown); ++index) {
            parts << readable(array[index]);
        }
        if (array.size() > mostShown) {
            parts << Train::tr("… %1 in all").arg(array.size());
        }
    } else if (value.isObject()) {
        const QJsonObject object = value.toObject();
        for (auto entry = object.begin(); entry != object.end(); ++entry) {
            parts << entry.key() + " " + readable(entry.value());
        }
    } else if (value.isNull()) {
        return "—";
    } else {
        const double number = value.toDouble();
        return value.isDouble() && number != std::floor(number) ? QString::number(number, 'g', 6)
                                                                : value.toVariant().toString();
    }
    return "(" + parts.join(", ") + ")";
}

void printReadably(const FramePtr& frame, const QJsonObject& result) {
    print(advisedSentenceText(frame) + '\n');
    QStringList keys = QStringList{"model",
                                   "status",
                                   "steps",
                                   "seconds",
                                   "classes",
                                   "target",
                                   "inputs",
                                   "points",
                                   "rmse",
                                   "r2",
                                   "inside",
                                   "accuracy",
                                   "balanced_accuracy",
                                   "auc",
                                   "test_points",
                                   "test_rmse",
                                   "test_r2",
                                   "test_inside",
                                   "test_accuracy",
                                   "test_balanced_accuracy",
                                   "test_auc",
                                   "scale"} +
                       result.keys();
    keys.removeDuplicates();
    for (const QString& key : std::as_const(keys)) {
        if (result.contains(key) && result[key] != QJsonValue(QJsonArray())) {
            print(key.leftJustified(22) + ' ' + readable(result[key]));
        }
    }
}

} // namespace

int train(int& argc, char** argv) {
    const QCoreApplication application(argc, argv);
    CommandLine line("train", Train::tr("Trains without a window, and prints the result."));
    line.add("json", Train::tr("Print one JSON object, with numbers at full precision."));
    line.add(
        "at",
        Train::tr("Predict at this place: a value for each input, in the data's own units. May be repeated."),
        "V1,V2,…");
    line.add("predict", Train::tr("Predict each row of this file. Columns match by name."), "FILE");
    line.add("predictions", Train::tr("Write the rows of --predict with their predictions beside them."),
             "FILE.csv");
    line.add("trace", Train::tr("Write a CSV row for every step."), "FILE.csv");
    line.add("save", Train::tr("Save the scene, at the step reached."), "FILE.halfplane");
    addSourceOptions(line);
    if (!line.parse()) {
        return 0;
    }
    if (!namesSource(line)) {
        throw UsageError(Train::tr("There is nothing to train on. Give a data file, or --dataset moons."));
    }
    checkOutputs(line);
    const Source source = readSource(line, {.position = {Position::end}, .needsLabels = true});
    const Matrix places = placesOf(line, source.scene.data);
    std::optional<PredictedFile> predicted = fileToPredict(line, source.scene.data);

    const Clock::time_point start = Clock::now();
    SceneRun run(source.scene);
    seekWithProgress(run, source.position);
    const std::chrono::duration<double> seconds = Clock::now() - start;

    const FramePtr frame = run.frame();
    requireAccepted(frame);
    if (!frame->model && !frame->namesClasses()) {
        throw UsageError(Train::tr("There are too few training points to learn from: %1.")
                             .arg(frame->problem->training.size()));
    }
    if (!frame->model) {
        throw UsageError(Train::tr("All training points are of one class, and a classifier needs two. Choose "
                                   "another column with --label."));
    }
    if (predicted) {
        predicted->predictions.emplace(*frame, frame->rule, predicted->rows.inputs());
    }
    writeOutputs(line, source, *frame, predicted);
    QJsonObject result = resultOf(*frame);
    result["at"] = allPredictions({*frame, frame->rule, places}, predicted);
    result["seconds"] = seconds.count();
    if (line.has("json")) {
        print(QJsonDocument(result).toJson(QJsonDocument::Compact));
    } else {
        printReadably(frame, result);
    }
    return 0;
}

} // namespace halfplane
