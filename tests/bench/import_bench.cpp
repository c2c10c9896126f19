#include "core/data/random.h"
#include "tests/bench/bench.h"
#include "ui/files/import/import.h"
#include "ui/files/point_export.h"
#include "ui/files/scene_file.h"

#include <QBuffer>

namespace halfplane {
namespace {

/// Coordinates of 17 digits, and names outside ASCII: the slow end of real files.
Dataset points(int count) {
    Random random(1);
    Dataset data{{}, {"否", "是"}, "density", "sugar"};
    for (int i = 0; i < count; ++i) {
        data.points.append({{random.normal(), random.normal()}, random.below(2)});
    }
    return data;
}

QByteArray written(void (*write)(QIODevice&, const Dataset&), int count) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    write(buffer, points(count));
    return buffer.data();
}

void timeImport(const std::string& work, const QByteArray& bytes, double limit) {
    bench::report(work, bench::seconds([&] { importBytes(bytes); }), limit);
}

const bool registered = bench::add("import", [] {
    timeImport("CSV, 10,000 rows", written(writePointsCsv, 10'000), 0.025);
    QByteArray csv = written(writePointsCsv, maxPoints);
    timeImport("CSV, 100,000 rows", csv, 0.2);
    timeImport("Semicolons and decimal commas, 100,000 rows", csv.replace(',', ';').replace('.', ','), 0.2);
    timeImport("Spaces, 100,000 rows", csv.replace(',', '.').replace(';', ' '), 0.2);
    timeImport("LIBSVM text, 100,000 rows", written(writePointsLibsvm, maxPoints), 0.2);

    SavedScene saved;
    saved.scene.load("bench", points(maxPoints));
    const QByteArray scene = sceneToBytes(saved);
    bench::report("Write a scene of 100,000 points", bench::seconds([&] { sceneToBytes(saved); }), 0.5);
    bench::report("Read a scene of 100,000 points", bench::seconds([&] { sceneFromBytes(scene); }), 0.5);
});

} // namespace
} // namespace halfplane
