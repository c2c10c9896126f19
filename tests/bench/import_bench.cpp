#include "core/data/random.h"
#include "tests/bench/growth.h"
#include "tests/support/workbook.h"
#include "ui/files/import/import.h"
#include "ui/files/point_export.h"
#include "ui/files/scene_file.h"

#include <QBuffer>

namespace halfplane {
namespace {

Dataset points(int count) {
    Random random(877);
    Dataset data{{}, {"否", "是"}, {{"density"}, {"sugar"}}};
    for (int i = 0; i < count; ++i) {
        data.points.append({{random.normal(), random.normal()}, random.below(2)});
    }
    return data;
}

QByteArray csv(int count) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    writePointsCsv(buffer, points(count));
    return buffer.data();
}

/// A line for each point, with its x, y and label for %1, %2 and %3.
QByteArray lines(const QString& pattern, int count) {
    QByteArray text;
    for (const Row& point : points(count).points) {
        text += pattern.arg(point.values[0]).arg(point.values[1]).arg(point.label).toUtf8() + '\n';
    }
    return text;
}

void timeImport(const std::string& format, const std::function<QByteArray(int rows)>& file) {
    bench::growth(format + ", rows", 9500,
                  [&](int rows) { return bench::seconds([bytes = file(rows)] { importBytes(bytes); }); });
}

void timeText(const std::string& format, const QByteArray& header, const QString& pattern) {
    timeImport(format, [&](int rows) { return header + lines(pattern, rows); });
}

SavedScene sceneOf(int count) {
    SavedScene saved;
    saved.scene.load("bench", points(count));
    return saved;
}

const bool registered = bench::add("import", [] {
    timeText("CSV", "x,y,label\n", "%1,%2,%3");
    timeImport("CSV of 17 digits and Chinese names", csv);
    timeImport("Semicolons and decimal commas",
               [](int rows) { return csv(rows).replace(',', ';').replace('.', ','); });
    timeText("Spaces", "", "%1 %2 %3");
    timeText("LIBSVM text", "", "%3 1:%1 2:%2");
    const QByteArray arff = "@relation r\n@attribute u real\n@attribute v real\n@attribute k {0,1}\n@data\n";
    timeText("ARFF", arff, "%1,%2,%3");
    timeText("Sparse ARFF", arff, "{0 %1, 1 %2, 2 %3}");
    timeText("Orange", "u\tv\tk\nc\tc\td\n\t\tclass\n", "%1\t%2\t%3");
    timeImport("xlsx", [](int rows) {
        return testing::workbook("<worksheet>" +
                                 lines("<row><c><v>%1</v></c><c><v>%2</v></c><c><v>%3</v></c></row>", rows) +
                                 "</worksheet>");
    });
    timeText("Two of 60 columns", "", QString("%1,%2,").repeated(30) + "%3");
    bench::growth("Write a scene, points", 9500, [](int count) {
        return bench::seconds([saved = sceneOf(count)] { sceneToBytes(saved); });
    });
    bench::growth("Read a scene, points", 9500, [](int count) {
        return bench::seconds([bytes = sceneToBytes(sceneOf(count))] { sceneFromBytes(bytes); });
    });
});

} // namespace
} // namespace halfplane
