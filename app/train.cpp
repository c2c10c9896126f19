#include "app/commands.h"
#include "app/source.h"
#include "app/training.h"
#include "ui/files/atomic_write.h"
#include "ui/files/output_check.h"
#include "ui/files/scene_file.h"
#include "ui/models/advice.h"
#include "ui/models/option_syntax.h"
#include "ui/report/result.h"
#include "ui/report/trace.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace halfplane {
namespace {

struct Train {
    Q_DECLARE_TR_FUNCTIONS(Train)
};

std::vector<Vec2> placesOf(const CommandLine& line) {
    const OptionSpec pair{"at", OptionSpec::Kind::RealList, -maxCoordinate, maxCoordinate, {}, 2, 2};
    std::vector<Vec2> places;
    for (const QString& text : line.texts("at")) {
        const std::optional<OptionValue> value = OptionSyntax::read(pair, text);
        if (!value) {
            throw UsageError(
                Train::tr("--at must be two numbers with a comma between, such as --at=1.5,-2, not “%1”.")
                    .arg(text));
        }
        const auto& numbers = std::get<std::vector<double>>(*value);
        places.push_back({numbers[0], numbers[1]});
    }
    return places;
}

void checkOutputs(const CommandLine& line) {
    OutputCheck outputs(inputsOf(line));
    if (line.has("trace")) {
        outputs.add(line.text("trace"));
    }
    if (line.has("save")) {
        outputs.addDocument(line.text("save"), "halfplane", line.argument().value_or(QString()));
    }
}

void writeOutputs(const CommandLine& line, const Source& source, const Frame& frame) {
    FileSet files;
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
    } else {
        const double number = value.toDouble();
        return value.isDouble() && number != std::floor(number) ? QString::number(number, 'g', 6)
                                                                : value.toVariant().toString();
    }
    return "(" + parts.join(", ") + ")";
}

void printReadably(const FramePtr& frame, const QJsonObject& result) {
    print(advisedSentenceText(frame) + '\n');
    QStringList keys = QStringList{"model",  "status",   "steps",       "seconds",       "classes",
                                   "points", "accuracy", "test_points", "test_accuracy", "scale"} +
                       result.keys();
    keys.removeDuplicates();
    for (const QString& key : std::as_const(keys)) {
        if (result.contains(key) && result[key] != QJsonArray()) {
            print(key.leftJustified(16) + ' ' + readable(result[key]));
        }
    }
}

} // namespace

int train(int& argc, char** argv) {
    const QCoreApplication application(argc, argv);
    CommandLine line("train", Train::tr("Trains without a window, and prints the result."));
    line.add("json", Train::tr("Print one JSON object, with numbers at full precision."));
    line.add("at", Train::tr("Predict at this place, in the data's own units. May be repeated."), "X,Y");
    line.add("trace", Train::tr("Write a CSV row for every step."), "FILE.csv");
    line.add("save", Train::tr("Save the scene, at the step reached."), "FILE.halfplane");
    addSourceOptions(line);
    if (!line.parse()) {
        return 0;
    }
    if (!namesSource(line)) {
        throw UsageError(Train::tr("There is nothing to train on. Give a data file, or --dataset moons."));
    }
    const std::vector<Vec2> places = placesOf(line);
    checkOutputs(line);
    const Source source = readSource(line, {.position = {Position::end}, .needsLabels = true});

    const Clock::time_point start = Clock::now();
    SceneRun run(source.scene);
    seekWithProgress(run, source.position);
    const std::chrono::duration<double> seconds = Clock::now() - start;

    const FramePtr frame = run.frame();
    requireAccepted(frame);
    if (!frame->model) {
        throw UsageError(Train::tr("All training points are of one class, and a classifier needs two. Choose "
                                   "another column with --label."));
    }
    writeOutputs(line, source, *frame);
    QJsonObject result = resultOf(*frame, places);
    result["seconds"] = seconds.count();
    if (line.has("json")) {
        print(QJsonDocument(result).toJson(QJsonDocument::Compact));
    } else {
        printReadably(frame, result);
    }
    return 0;
}

} // namespace halfplane
