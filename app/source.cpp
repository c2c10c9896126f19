#include "app/source.h"

#include "app/data_file.h"
#include "app/model_options.h"
#include "app/table_options.h"
#include "core/data/split.h"
#include "ui/explain/prose_text.h"
#include "ui/files/embedded_scene.h"
#include "ui/files/import/column_choice.h"
#include "ui/files/import/read_table.h"
#include "ui/files/scene_file.h"
#include "ui/lessons/course.h"
#include "ui/lessons/lesson_file.h"
#include "ui/models/snapshot.h"
#include "ui/scene/session.h"
#include "ui/window/main_window.h"

#include "ui/files/text.h"
#include "ui/models/perceptron/notation.h"
#include "ui/models/task_switch.h"
#include <QFileInfo>

namespace halfplane {
namespace {

class SourceOptions {
    Q_DECLARE_TR_FUNCTIONS(SourceOptions)

public:
    static void add(CommandLine& line) {
        line.allowArgument("SOURCE", tr("A data file, a .halfplane scene, a lesson, or - for standard input. "
                                        "Or use --dataset or --lesson."));
        line.add("dataset",
                 tr("A built-in data set: blobs, overlap, xor, circles, moons, spiral, watermelon, "
                    "watermelon3 or iris; or one to fit: line, sine, step, outliers or melon-sugar."),
                 "NAME");
        line.add("points", tr("The size of a generated data set (200)."), "N");
        line.add("noise", tr("The standard deviation of its jitter (0.1)."), "S");
        line.add("lesson", tr("A built-in lesson, as “halfplane lessons” lists them."), "ID");
        line.add("page", tr("The page of the lesson (1)."), "N");
        addDataOptions(line);
        line.add("test", tr("A second data file, whose rows are all held out for testing."), "FILE");
        line.add("test-fraction",
                 tr("The share of the points, and of each class, that is held out for testing (0)."), "F");
        line.add("scale",
                 tr("auto, none or standard. auto standardises a file's points, unless they are a small "
                    "exercise."),
                 "MODE");
        line.add("seed", tr("Seeds the generated points, the split and the model (1)."), "N");
        line.add(
            "notation",
            tr("The perceptron's symbols: zhou for Zhou Zhihua's y ∈ {0, 1}, or li for Li Hang's y = ±1."),
            "NAME");
        line.add("steps", tr("Stop after N updates; 0 is the start."), "N");
    }

    static void loadPoints(const CommandLine& line, Source& source) {
        const std::optional<QString> path = line.argument();
        if (path && line.has("dataset")) {
            throw UsageError(tr("Give a file or --dataset, not both."));
        }
        if (line.has("lesson") && (path || line.has("dataset"))) {
            throw UsageError(tr("--lesson brings its own points, so give no file and no --dataset."));
        }
        if (!line.has("dataset")) {
            refuse(line, {"points", "noise"}, tr("%1 needs --dataset."));
        }
        if (!path) {
            refuseFileOptions(line, source, tr("%1 needs a data file."));
        }
        if (path) {
            loadFile(line, *path, source);
        } else if (line.has("dataset")) {
            source.scene.load(recipeOf(line, source.scene.model.seed));
        } else if (line.has("lesson")) {
            loadPage(line, builtInLesson(line), source);
        }
        if (!source.lesson) {
            refuse(line, {"page"}, tr("%1 needs a lesson."));
        }
        if (!source.origin.data && chooseInputs(line, source.scene)) {
            source.view = {.settings = source.view.settings};
        }
        if (source.scene.data.target) {
            refuse(line, {"label", "merge-classes"}, tr("%1 is for classes, and a fit has none."));
        }
    }

private:
    static void refuse(const CommandLine& line, const QStringList& names, const QString& message) {
        for (const QString& name : names) {
            if (line.has(name)) {
                throw UsageError(message.arg("--" + name));
            }
        }
    }

    /// A file of test rows has an encoding and a label too, and one of rows to predict an encoding.
    static void refuseFileOptions(const CommandLine& line, const Source& source, const QString& message) {
        refuse(line, {"sheet", "merge-classes"}, message);
        const bool predicts = source.needsLabels && line.has("predict"); // only train has that option
        if (!line.has("test")) {
            refuse(line, predicts ? QStringList{"label"} : QStringList{"label", "encoding"}, message);
        }
    }

    static Lesson builtInLesson(const CommandLine& line) {
        QStringList ids;
        for (const Lesson& lesson : builtInLessons()) {
            if (lesson.id == line.text("lesson")) {
                return lesson;
            }
            ids << lesson.id;
        }
        throw UsageError(
            tr("--lesson must be one of %1, not “%2”.").arg(ids.join(", "), line.text("lesson")));
    }

    static void loadScene(const SavedScene& saved, Source& source) {
        source.scene = saved.scene;
        source.position = saved.position;
        source.view = saved.view;
    }

    static void loadPage(const CommandLine& line, const Lesson& lesson, Source& source) {
        source.lesson = lesson;
        source.page = static_cast<int>(line.integer("page", 1, lesson.pageCount()).value_or(1)) - 1;
        loadScene(lesson.startOf(source.page), source);
    }

    static void loadFile(const CommandLine& line, const QString& path, Source& source) {
        withFile(path, [&](const QByteArray& bytes) {
            const bool picture = isPng(bytes);
            if (!picture && !isScene(path, bytes)) {
                loadData(line,
                         {path == "-" ? tr("Standard input") : QFileInfo(path).completeBaseName(), bytes},
                         source);
                return;
            }
            refuseFileOptions(line, source, tr("%1 needs a data file, and this is a scene."));
            const QString file = QFileInfo(path).isFile() ? QFileInfo(path).absoluteFilePath() : QString();
            if (picture) { // with no path, so that Save never replaces it
                loadScene(embeddedScene(bytes), source);
            } else if (isLesson(bytes)) {
                loadPage(line, lessonFromBytes(bytes), source);
                source.lessonPath = file;
            } else {
                loadScene(sceneFromBytes(bytes), source);
                source.origin.scenePath = file;
            }
        });
    }

    /// Says what was chosen for the user, if there was a choice.
    static void noteChoices(const DataTable& table, const ImportOptions& options, const Import& import) {
        const Columns& used = import.columns;
        if (used.fits() && used.isPair() && options.x.isEmpty() &&
            import.data.provenance.featureCount > import.data.inputCount()) {
            QStringList titles;
            for (const int column : inputColumns(table, used)) {
                titles << table.columnTitle(column);
            }
            note(tr("The fit learns from %1. --x and --y choose other inputs, and --inputs all takes every "
                    "column.")
                     .arg(listed(titles)));
        }
        if (!import.labelled() || table.columnCount() <= 3) {
            return;
        }
        const QString label = table.columnTitle(used.label);
        if (!used.isPair()) {
            if (options.label.isEmpty()) {
                note(tr("The label is %1. --label chooses another.").arg(label));
            }
            return;
        }
        if (options.x.isEmpty() || options.y.isEmpty() || options.label.isEmpty()) {
            QStringList parts{
                tr("The axes are %1 and %2, and the label is %3. --x, --y and --label choose others.")
                    .arg(table.columnTitle(used.x), table.columnTitle(used.y), label)};
            if (import.data.provenance.featureCount > 2) {
                parts << tr("--inputs all learns from every column.");
            }
            note(sentences(parts));
        }
    }

    /// For a file that cannot be classified as it stands.
    static QStringList offerOfFit(const DataTable& table) {
        const int target = likelyTarget(table);
        if (target == Columns::none) {
            return {};
        }
        return {tr("To fit the numbers of %1 instead, give --target %2.")
                    .arg(table.columnTitle(target), QString::number(target + 1))};
    }

    static Import importOf(const DataTable& table, const ImportOptions& options) {
        try {
            return importTable(table, chooseColumns(table, options));
        } catch (const FileError& error) {
            const bool unsaid = options.label.isEmpty() && options.target.isEmpty();
            const QStringList offer = unsaid ? offerOfFit(table) : QStringList();
            if (offer.isEmpty()) {
                throw;
            }
            throw FileError(sentences(QStringList{error.message()} + offer));
        }
    }

    /// A model of one class does not.
    static bool readsLabels(const CommandLine& line, Scene scene) {
        readModelOptions(line, scene);
        return untrainedFrame(scene).namesClasses();
    }

    static void loadData(const CommandLine& line, DataFile file, Source& source) {
        const ImportOptions options = dataOptions(line);
        const DataTable table = readTable(file.bytes, options.encoding, options.sheet);
        Import import = importOf(table, options);
        source.scene.load(file.name, import.data);
        const bool lacksLabel = import.columns.label == Columns::none && readsLabels(line, source.scene);
        if (source.needsLabels && lacksLabel) {
            const QStringList cause{
                tr("There is no label column, and a classifier needs classes. Add one, or name "
                   "it with --label.")};
            throw FileError(sentences(cause + offerOfFit(table) + table.notes));
        }
        if (lacksLabel) {
            import.notes += offerOfFit(table);
        } else if (import.columns.label == Columns::none) {
            import.notes.removeOne(Import::noLabelNote());
        }
        noteChoices(table, options, import);
        for (const QString& sentence : import.notes) {
            note(sentence);
        }
        source.notes = import.notes;
        file.encoding = options.encoding;
        file.sheet = options.sheet;
        file.columns = import.columns;
        source.origin.data = std::move(file);
    }

    static Recipe recipeOf(const CommandLine& line, Seed seed) {
        Recipe recipe{.seed = seed};
        recipe.dataset =
            static_cast<DatasetId>(*line.choice("dataset", {datasetNames.begin(), datasetNames.end()}));
        recipe.points = static_cast<int>(line.integer("points", 2, maxPoints).value_or(recipe.points));
        recipe.noise = line.number("noise", 0, maxNoise).value_or(recipe.noise);
        if (isMeasured(recipe.dataset) && (line.has("points") || line.has("noise"))) {
            note(tr("%1 is measured data, so --points and --noise do not change it.")
                     .arg(line.text("dataset")));
        }
        return recipe;
    }
};

} // namespace

void addSourceOptions(CommandLine& line) {
    SourceOptions::add(line);
    addModelOptions(line);
}

bool namesSource(const CommandLine& line) {
    return line.argument() || line.has("dataset") || line.has("lesson");
}

Source readSource(const CommandLine& line, Source defaults) {
    Source source = std::move(defaults);
    Scene& scene = source.scene;
    const std::optional<qint64> seed = line.integer("seed", 0, maxSeed);
    scene.model.seed = seed.value_or(scene.model.seed);
    SourceOptions::loadPoints(line, source);
    scene.model.seed = seed.value_or(scene.model.seed); // a saved scene brings its own

    if (const std::optional<double> fraction = line.number("test-fraction", 0, maxTestFraction)) {
        scene.setTestFraction(*fraction);
    }
    if (const std::optional<int> mode = line.choice("scale", {"auto", "none", "standard"})) {
        scene.setScaleMode(static_cast<ScaleMode>(*mode));
    }
    if (const std::optional<qint64> steps = line.integer("steps", 0, 1e15)) {
        source.position = {*steps};
    }
    if (const std::optional<int> notation = line.choice("notation", {"zhou", "li"})) {
        source.view.settings[notationKey] = *notation;
    }
    if (line.has("test")) {
        // The number of a named column in the training file says nothing of the test file's order.
        const bool named = !scene.data.schema.front().name.empty();
        const bool misleads = source.origin.data && named && line.text("label").toInt() > 0;
        source.notes += addTestFile(line, misleads ? QString() : line.text("label"), scene);
    }
    if (scene.data.target && (line.has("target") || line.has("dataset"))) {
        suitModelsToTask(scene); // as the window or a scene had set them up
    }
    readModelOptions(line, scene);
    noteIdleFlags(line, scene);
    return source;
}

void showSource(const Source& source, Session& session) {
    if (source.lesson) {
        // Leaving the lesson leads back to the scene from before it, which must not be the lesson's own.
        showSnapshot(session, {}, {MainWindow::startingScene()});
        session.document().undoStack().clear();
        Course::of(session).start(*source.lesson, source.page, source.lessonPath);
    }
    showSnapshot(session, {},
                 {source.scene, source.position, source.view}); // options may have changed a page
}

} // namespace halfplane
