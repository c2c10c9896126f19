#include "tests/bench/bench.h"
#include "ui/files/atomic_write.h"
#include "ui/files/point_export.h"

#include <QProcess>
#include <QTemporaryDir>

namespace halfplane {
namespace {

/// From the start of the process to its end.
double secondsOf(const QString& program, const QStringList& arguments) {
    return bench::seconds([&] {
        if (QProcess::execute(program, arguments) != 0) {
            throw std::runtime_error(program.toStdString() + " failed");
        }
    });
}

void compareFigure(const QTemporaryDir& folder, int points) {
    const QString csv = folder.filePath("points.csv");
    const QString png = folder.filePath("figure.png");
    writeAtomically(csv, [points](QIODevice& file) {
        writePointsCsv(file, Dataset::builtIn({DatasetId::Moons, points, 0.2}));
    });
    bench::compare("SVM figure, 1920×1080, " + std::to_string(points) + " points, start to file",
                   secondsOf(HALFPLANE_PROGRAM,
                             {"render", csv, "-C", "10", "--gamma", "1", "--size", "1920x1080", "-o", png}),
                   "scikit-learn",
                   secondsOf(qEnvironmentVariable("HALFPLANE_PYTHON", "python3"),
                             {HALFPLANE_SKLEARN_FIGURE, csv, "10", "1", png}),
                   5);
}

const bool added = bench::add("export", [] {
    const QTemporaryDir folder;
    compareFigure(folder, 200);
    compareFigure(folder, 2000);
    for (const QString model : {"svm", "bp"}) {
        bench::report("GIF of 100 frames, 800×600, " + model.toStdString(),
                      secondsOf(HALFPLANE_PROGRAM, {"render", "--dataset", "spiral", "--model", model,
                                                    "--frames", "100", "-o", folder.filePath("run.gif")}),
                      3);
    }
});

} // namespace
} // namespace halfplane
