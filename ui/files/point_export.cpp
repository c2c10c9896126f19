#include "ui/files/point_export.h"

#include "ui/files/csv_writer.h"
#include "ui/files/text.h"
#include "ui/scene/libsvm_features.h"

#include "ui/files/input_choice.h"
#include <QSet>

namespace halfplane {
namespace {

/// Empty for a gap or an unknown category.
QVariant cellOf(double value, const Column& column) {
    if (!column.isCategorical()) {
        return value;
    }
    return value >= 0 ? QString::fromStdString(column.categories.at(static_cast<std::size_t>(value)))
                      : QString();
}

} // namespace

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
    std::vector<int> order(data.schema.size());
    std::iota(order.begin(), order.end(), 0);
    if (data.target) {
        std::rotate(order.begin() + *data.target, order.begin() + *data.target + 1, order.end());
    }
    const bool withClass = !data.target || hasSeveralLabels(data);

    CsvWriter csv(device);
    const QStringList names = headerNames(data);
    QVariantList cells;
    for (const int column : order) {
        cells << names[column];
    }
    if (withClass) {
        cells << "class";
    }
    csv.writeRow(cells);
    const auto write = [&](const Row& row) {
        std::ranges::transform(order, cells.begin(),
                               [&](int column) { return cellOf(row.values[column], data.schema[column]); });
        if (withClass) {
            cells.last() = data.classNames.at(row.label);
        }
        csv.writeRow(cells);
    };
    std::ranges::for_each(data.points, write);
    std::ranges::for_each(data.skipped, write, &Dataset::Skipped::row);
}

void writePointsLibsvm(QIODevice& device, const Dataset& data) {
    const QStringList labels = libsvmLabels(data.classNames);
    const Encoder coding = data.encoder();
    const std::vector<int> numbers = libsvmFeatureNumbers(data);
    std::vector<int> order(numbers.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int input) { return numbers[input]; });
    for (const Row& point : data.points) {
        const std::vector<double> inputs = coding.encode(point.values.all());
        QByteArray line =
            data.target ? exactText(point.values[*data.target]) : labels.at(point.label).toUtf8();
        for (const int input : order) {
            // The last feature says how many there are.
            if (inputs[input] != 0 || order.size() <= 2 || input == order.back()) {
                line += ' ' + QByteArray::number(numbers[input]) + ':' + exactText(inputs[input]);
            }
        }
        device.write(line + '\n');
    }
}

} // namespace halfplane
