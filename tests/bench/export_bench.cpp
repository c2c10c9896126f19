#include "tests/bench/growth.h"
#include "ui/files/atomic_write.h"
#include "ui/files/point_export.h"

#include <QProcess>
#include <QTemporaryDir>

namespace halfplane {
namespace {

/// From the start of the process to its end.
double secondsOf(const QString& program, const QStringList& arguments) {
    return bench::seconds([&] {
        QProcess process;
        process.start(program, arguments);
        if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit ||
            process.exitCode() != 0) {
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

/// The command has %1 for the size, and ends in the name of the file to write.
void timeCommand(const QTemporaryDir& folder, const std::string& work, int size, const QString& command) {
    bench::growth(work, size, [&](int count) {
        QStringList arguments = command.arg(count).split(' ');
        arguments.last() = folder.filePath(arguments.last());
        return secondsOf(HALFPLANE_PROGRAM, arguments << "--noise" << "0.16" << "--seed" << "877");
    });
}

void growingExports(const QTemporaryDir& folder) {
    for (const std::string output : {"-o plot.png", "-o plot.svg", "-o plot.pdf", "--frames 8 -o run.gif",
                                     "--solution -o worked.pdf", "--solution -o worked.md", "-o chart.csv",
                                     "-o model.json", "-o svm.model", "--compare penalty -o panes.png"}) {
        timeCommand(folder, "render " + output + ", points", 450,
                    "render --dataset circles --points %1 " + QString::fromStdString(output));
    }
    timeCommand(folder, "GIF, frames", 6, "render --dataset spiral --model bp --frames %1 -o run.gif");
    timeCommand(folder, "Numbered PNGs, frames", 4,
                "render --dataset spiral --model bp --frames %1 -o run.png");
    timeCommand(folder, "Worksheet, steps", 2,
                "render --dataset spiral --worksheet --pick 1-%1 -o sheet.pdf");
    timeCommand(folder, "Trace of BP, steps", 4500,
                "train --dataset xor --model bp --steps %1 --trace steps.csv");
    timeCommand(folder, "Trace of 9,000 SMO steps, points", 450,
                "train --dataset overlap --points %1 -C 100 --steps 9000 --trace steps.csv");
}

const bool added = bench::add("export", [] {
    const QTemporaryDir folder;
    growingExports(folder);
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
