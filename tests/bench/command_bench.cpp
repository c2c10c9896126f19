#include "core/data/datasets.h"
#include "tests/bench/bench.h"

#include <QCoreApplication>
#include <QFile>
#include <QProcess>
#include <QTemporaryDir>
#include <QTextStream>

#include <cstdio>

namespace halfplane {
namespace {

bool writeAsLibsvm(const QString& path, const std::vector<Point>& points) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly)) {
        return false;
    }
    QTextStream text(&file);
    for (const Point& point : points) {
        text << point.label << " 1:" << point.position.x << " 2:" << point.position.y << '\n';
    }
    return true;
}

/// From start to exit; empty if the program fails.
std::optional<double> secondsToRun(const QString& program, const QStringList& arguments) {
    bool succeeded = true;
    const double taken = bench::seconds([&] {
        QProcess process;
        process.start(program, arguments);
        succeeded = succeeded && process.waitForFinished(-1) &&
                    process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
    });
    if (!succeeded) {
        std::printf("%s did not run\n", qPrintable(program));
    }
    return succeeded ? std::optional(taken) : std::nullopt;
}

/// Both read one file, and train a Gaussian machine with C = 10, γ = 1 and a tolerance of 1e-3.
void race(DatasetId dataset, int points) {
    const QTemporaryDir folder;
    const QString data = folder.filePath("points.libsvm");
    if (!writeAsLibsvm(data, generate({.dataset = dataset, .points = points, .seed = 77}))) {
        std::printf("%s could not be written\n", qPrintable(data));
        return;
    }
    const std::optional<double> ours =
        secondsToRun(QCoreApplication::applicationDirPath() + "/halfplane",
                     {"train", data, "--model", "svm", "--kernel", "gauss", "-C", "10", "--gamma", "1",
                      "--tol", "0.001", "--scale", "none"});
    const std::optional<double> theirs =
        secondsToRun("svm-train", {"-t", "2", "-c", "10", "-g", "1", "-e", "0.001", "-m", "1000", data,
                                   folder.filePath("points.model")});
    if (ours && theirs) {
        bench::compare("halfplane train, Gaussian, " + std::to_string(points) + " " +
                           std::string(datasetNames.at(static_cast<int>(dataset))),
                       *ours, "svm-train", *theirs, 5);
    }
}

[[maybe_unused]] const bool added = bench::add("command", [] {
    for (const int points : {10'000, 30'000}) {
        for (const DatasetId dataset : {DatasetId::Moons, DatasetId::Spiral, DatasetId::Overlap}) {
            race(dataset, points);
        }
    }
    race(DatasetId::Moons, maxPoints);
    race(DatasetId::Spiral, maxPoints);
});

} // namespace
} // namespace halfplane
