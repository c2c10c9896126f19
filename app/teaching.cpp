#include "app/teaching.h"

#include "app/export_flags.h"
#include "app/source.h"
#include "app/training.h"
#include "ui/export/homework/homework.h"
#include "ui/files/output_check.h"
#include "ui/lessons/slides.h"

#include <QFileInfo>

namespace halfplane {
namespace {

class Teaching {
    Q_DECLARE_TR_FUNCTIONS(Teaching)

public:
    static void add(CommandLine& line) {
        line.add("worksheet",
                 tr("Write homework about SOURCE, as .pdf or .md, and its key as NAME-key beside it."));
        line.add("problems",
                 tr("Instead, generated homework with one problem of each kind listed: %1, or all.")
                     .arg(kindKeys()),
                 "KINDS");
        line.add("variants",
                 tr("How many variants of the homework, up to %1 (1).").arg(Homework::maxVariants), "N");
        line.add("split", tr("Write each variant's sheet to a file of its own: NAME-001 and so on."));
        line.add("slides", tr("Write the whole lesson as 16:9 slides, in a .pdf."));
    }

    static void writeSlides(const CommandLine& line) {
        allowOnly(line, {"slides", "lesson"});
        const QString path = outputOf(line, "slides", {"pdf"});
        std::optional<Lesson> lesson = namesSource(line) ? readSource(line, {}).lesson : std::nullopt;
        if (!lesson) {
            throw UsageError(tr("--slides needs a lesson: give --lesson ID, or a lesson's file."));
        }
        OutputCheck(inputsOf(line)).add(path);
        if (line.has("title")) {
            lesson->title = {line.text("title")};
        }
        runExport([&, theme = themeOf(line)](const ExportProgress& progress) {
            Slides slides(*lesson, theme, progress);
            slides.drawCharts();
            slides.save(path, progress);
            return QStringList();
        });
    }

    static void writeHomework(const CommandLine& line) {
        // One by one: g++ 12 destroys a skipped member twice when a later initialiser in braces throws.
        Homework homework;
        homework.variants = static_cast<int>(line.integer("variants", 1, Homework::maxVariants).value_or(1));
        homework.seed = static_cast<Seed>(line.integer("seed", 0, maxSeed).value_or(1));
        homework.split = line.has("split");
        homework.title = line.text("title");
        homework.theme = themeOf(line);
        const QString path = outputOf(line, line.has("problems") ? "problems" : "worksheet", {"pdf", "md"});
        if (line.has("problems")) {
            readKinds(line, homework);
        } else {
            readScene(line, homework);
        }
        homework.check(path, inputsOf(line));
        runExport([&](const ExportProgress& progress) { return homework.save(path, progress); });
    }

private:
    static QString kindKeys() {
        QStringList keys;
        for (const ExerciseKind kind : exerciseKinds) {
            keys << exerciseKey(kind);
        }
        return keys.join(", ");
    }

    static void allowOnly(const CommandLine& line, const QStringList& own) {
        const QStringList allowed = own + QStringList{"o", "output", "language", "title", "theme"};
        QStringList others = line.given();
        others.removeIf([&](const QString& name) { return allowed.contains(name); });
        refuseIdle(line, others);
    }

    static QString outputOf(const CommandLine& line, const QString& flag, const QStringList& formats) {
        QString path = line.text("output");
        if (path.isEmpty()) {
            throw UsageError(tr("Name the file to write, as in -o week1.pdf."));
        }
        if (!formats.contains(QFileInfo(path).suffix().toLower())) {
            throw UsageError(
                tr("With --%1, “%2” must end in one of %3.").arg(flag, path, '.' + formats.join(", .")));
        }
        return path;
    }

    static void readKinds(const CommandLine& line, Homework& homework) {
        if (namesSource(line)) {
            throw UsageError(
                tr("--problems brings its own points. For homework about yours, give --worksheet instead."));
        }
        allowOnly(line, {"problems", "worksheet", "variants", "split", "seed"});
        const QString listed = line.texts("problems").join(',');
        for (const QString& key : (listed == "all" ? kindKeys() : listed).split(',')) {
            const std::optional<ExerciseKind> kind = exerciseKindOf(key.trimmed());
            if (!kind) {
                throw UsageError(
                    tr("--problems must be all, or list some of %1, not “%2”.").arg(kindKeys(), key));
            }
            homework.kinds.push_back(*kind);
        }
    }

    static void readScene(const CommandLine& line, Homework& homework) {
        for (const QString other : {"solution", "short", "grid", "frames"}) {
            if (line.has(other)) {
                throw UsageError(tr("Give --%1 or --%2, not both.").arg(other, "worksheet"));
            }
        }
        refuseIdle(line, {"size", "dpi", "caption", "parameters", "no-legend", "transparent", "view",
                          "threshold", "level", "embed-scene", "first-start"});
        if (!namesSource(line)) {
            throw UsageError(tr("--worksheet needs points: give a file, or --dataset. Or use --problems."));
        }
        const Source source = readSource(line, {.position = {Position::end}});
        requireAccepted(frameAt(source.scene, {0}));
        homework.scene = source.scene;
        homework.view = source.view;
        homework.steps = pickedSteps(line, Homework::maxSteps);
        homework.until = line.has("steps") ? source.position.step : Position::end;
    }
};

} // namespace

void addTeachingOptions(CommandLine& line) {
    Teaching::add(line);
}

bool rendersForTeaching(const CommandLine& line) {
    if (line.has("slides")) {
        Teaching::writeSlides(line);
    } else if (line.has("worksheet") || line.has("problems")) {
        Teaching::writeHomework(line);
    } else {
        refuseIdle(line, {"variants", "split"});
        return false;
    }
    return true;
}

} // namespace halfplane
