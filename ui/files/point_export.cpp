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
    csv.writeRow(
        {data.xName.isEmpty() ? "x1" : data.xName, data.yName.isEmpty() ? "x2" : data.yName, "class"});
    for (const Point& point : data.points) {
        csv.writeRow({point.position.x, point.position.y, data.classNames.at(point.label)});
    }
}

void writePointsLibsvm(QIODevice& device, const Dataset& data) {
    const QStringList labels = libsvmLabels(data.classNames);
    const auto [xFeature, yFeature] = data.provenance.featureNumbers();
    for (const Point& point : data.points) {
        const QByteArray x = ' ' + QByteArray::number(xFeature) + ':' + exactText(point.position.x);
        const QByteArray y = ' ' + QByteArray::number(yFeature) + ':' + exactText(point.position.y);
        device.write(labels.at(point.label).toUtf8() + (xFeature < yFeature ? x + y : y + x) + '\n');
    }
}

} // namespace halfplane
