#include "ui/files/point_export.h"

#include "ui/files/csv_writer.h"
#include "ui/files/text.h"

#include <QSet>

namespace halfplane {

QStringList libsvmLabels(const QStringList& names) {
    QSet<int> numbers;
    QStringList counted;
    for (const QString& name : names) {
        bool isWhole = false;
        if (const int number = name.toInt(&isWhole); isWhole) {
            numbers.insert(number);
        }
        counted.append(QString::number(counted.size() + 1));
    }
    if (numbers.size() == names.size()) {
        return names;
    }
    return names.size() == 2 ? QStringList{"-1", "+1"} : counted;
}

void writePointsCsv(QIODevice& device, const Dataset& data) {
    CsvWriter csv(device);
    csv.writeRow({data.inputNames().first(), data.inputNames().last(), "class"});
    for (const Row& point : data.points) {
        csv.writeRow({point.values[0], point.values[1], data.classNames.at(point.label)});
    }
}

void writePointsLibsvm(QIODevice& device, const Dataset& data) {
    const QStringList labels = libsvmLabels(data.classNames);
    const auto [xFeature, yFeature] = data.schema[1].feature > 0
                                          ? std::pair(data.schema[0].feature, data.schema[1].feature)
                                          : std::pair(1, 2);
    for (const Row& point : data.points) {
        const QByteArray x = ' ' + QByteArray::number(xFeature) + ':' + exactText(point.values[0]);
        const QByteArray y = ' ' + QByteArray::number(yFeature) + ':' + exactText(point.values[1]);
        device.write(labels.at(point.label).toUtf8() + (xFeature < yFeature ? x + y : y + x) + '\n');
    }
}

} // namespace halfplane
