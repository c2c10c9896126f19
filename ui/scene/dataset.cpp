#include "ui/scene/dataset.h"

#include <numeric>

namespace halfplane {

QString Dataset::classTitle(int label) const {
    const QString& name = classNames.at(label);
    bool isNumber = false;
    name.toDouble(&isNumber);
    return isNumber ? tr("Class %1").arg(name) : name;
}

std::vector<int> Dataset::labelsInListOrder() const {
    if (classNames.size() == 2) {
        return {1, 0};
    }
    std::vector<int> labels(classNames.size());
    std::iota(labels.begin(), labels.end(), 0);
    return labels;
}

int Dataset::addClass() {
    const int label = static_cast<int>(classNames.size());
    int number = label;
    while (classNames.contains(QString::number(number))) {
        ++number;
    }
    classNames.append(QString::number(number));
    return label;
}

Dataset Dataset::builtIn(const Recipe& recipe) {
    const std::vector<Point> generated = generate(recipe);
    const QList<Point> points(generated.begin(), generated.end());
    switch (recipe.dataset) {
    case DatasetId::Watermelon:
        return {points, {tr("bad"), tr("good")}, tr("density"), tr("sugar")};
    case DatasetId::Iris:
        return {points,
                {tr("setosa"), tr("versicolor"), tr("virginica")},
                tr("petal length (cm)"),
                tr("petal width (cm)"),
                {Units::Measured, 4}};
    default:
        return {points};
    }
}

QString Dataset::builtInTitle(DatasetId dataset) {
    const QStringList titles{tr("Blobs"),  tr("Overlap"),         tr("XOR"), tr("Circles"), tr("Moons"),
                             tr("Spiral"), tr("Watermelon 3.0α"), tr("Iris")};
    return titles.at(static_cast<int>(dataset));
}

} // namespace halfplane
