#include "ui/scene/dataset.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace halfplane {
namespace {

/// The names in core's measured sets, for lupdate to find.
[[maybe_unused]] constexpr std::array builtInNames{QT_TRANSLATE_NOOP("Dataset", "density"),
                                                   QT_TRANSLATE_NOOP("Dataset", "sugar"),
                                                   QT_TRANSLATE_NOOP("Dataset", "sepal length (cm)"),
                                                   QT_TRANSLATE_NOOP("Dataset", "sepal width (cm)"),
                                                   QT_TRANSLATE_NOOP("Dataset", "petal length (cm)"),
                                                   QT_TRANSLATE_NOOP("Dataset", "petal width (cm)"),
                                                   QT_TRANSLATE_NOOP("Dataset", "colour"),
                                                   QT_TRANSLATE_NOOP("Dataset", "green"),
                                                   QT_TRANSLATE_NOOP("Dataset", "dark"),
                                                   QT_TRANSLATE_NOOP("Dataset", "light"),
                                                   QT_TRANSLATE_NOOP("Dataset", "root"),
                                                   QT_TRANSLATE_NOOP("Dataset", "curly"),
                                                   QT_TRANSLATE_NOOP("Dataset", "slightly curly"),
                                                   QT_TRANSLATE_NOOP("Dataset", "straight"),
                                                   QT_TRANSLATE_NOOP("Dataset", "sound"),
                                                   QT_TRANSLATE_NOOP("Dataset", "muffled"),
                                                   QT_TRANSLATE_NOOP("Dataset", "dull"),
                                                   QT_TRANSLATE_NOOP("Dataset", "crisp"),
                                                   QT_TRANSLATE_NOOP("Dataset", "texture"),
                                                   QT_TRANSLATE_NOOP("Dataset", "clear"),
                                                   QT_TRANSLATE_NOOP("Dataset", "slightly blurry"),
                                                   QT_TRANSLATE_NOOP("Dataset", "blurry"),
                                                   QT_TRANSLATE_NOOP("Dataset", "navel"),
                                                   QT_TRANSLATE_NOOP("Dataset", "hollow"),
                                                   QT_TRANSLATE_NOOP("Dataset", "slightly hollow"),
                                                   QT_TRANSLATE_NOOP("Dataset", "flat"),
                                                   QT_TRANSLATE_NOOP("Dataset", "touch"),
                                                   QT_TRANSLATE_NOOP("Dataset", "hard"),
                                                   QT_TRANSLATE_NOOP("Dataset", "soft")};

void translate(std::string& name) {
    name = QCoreApplication::translate("Dataset", name.c_str()).toStdString();
}

/// Every row in its first order, whether it has been skipped or not.
QList<Row> allRows(const Dataset& data) {
    QList<Row> rows;
    auto skipped = data.skipped.begin();
    for (int index = 0; index <= data.points.size(); ++index) {
        const bool past = index == data.points.size();
        for (; skipped != data.skipped.end() && (past || skipped->before <= index); ++skipped) {
            rows << skipped->row;
        }
        if (!past) {
            rows << data.points[index];
        }
    }
    return rows;
}

/// The old axes as far as they are still inputs, then numbers, then indicators.
std::array<int, 2> axesAmong(const std::vector<Encoder::Input>& inputs, const Axes& old) {
    if (inputs.size() <= 2) {
        return {0, inputs.size() == 2 ? 1 : Slice::noInput};
    }
    const auto rank = [&](int input) {
        return std::tuple(inputs[input] != old.across, inputs[input] != old.up, inputs[input].isIndicator(),
                          input);
    };
    std::vector<int> order(inputs.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, rank);
    return {order[0], order[1]};
}

} // namespace

QString Dataset::inputName(Encoder::Input input) const {
    const Column& column = schema.at(input.column);
    QString name = QString::fromStdString(column.name);
    if (!input.isIndicator()) {
        return name;
    }
    const QString category = QString::fromStdString(column.categories.at(input.category));
    return name.isEmpty() ? category : name + " = " + category;
}

QStringList Dataset::inputNames() const {
    const Encoder coding = encoder();
    QStringList names;
    for (const Encoder::Input input : coding.inputs()) {
        const QString name = inputName(input);
        names << (name.isEmpty() ? QString("x%1").arg(names.size() + 1) : name);
    }
    return names;
}

Matrix Dataset::inputs() const {
    const Encoder coding = encoder();
    Matrix coded(static_cast<int>(points.size()), coding.inputCount());
    for (int point = 0; point < coded.rows(); ++point) {
        coding.encodeInto(points[point].values.all(), point, coded.row(point));
    }
    return coded;
}

std::vector<int> Dataset::labels() const {
    std::vector<int> all(points.size());
    if (!target) {
        std::ranges::transform(points, all.begin(), &Row::label);
    }
    return all;
}

std::vector<bool> Dataset::heldOut() const {
    std::vector<bool> flags(points.size());
    for (int point = 0; point < points.size(); ++point) {
        flags[point] = points[point].heldOut;
    }
    return flags;
}

std::vector<double> Dataset::typicalValues() const {
    Table table{schema, Matrix(0, static_cast<int>(schema.size()))};
    table.values.reserveRows(static_cast<int>(points.size()));
    for (const Row& row : points) {
        table.values.appendRow(row.values.all());
    }
    return typicalRow(table, heldOut());
}

void Dataset::chooseColumns(std::vector<int> chosen, std::optional<int> newTarget) {
    const Encoder coding(schema, chosen);
    if (newTarget && (schema.at(*newTarget).isCategorical() || std::ranges::count(chosen, *newTarget) > 0)) {
        throw std::invalid_argument("halfplane: a target is a column of numbers that is no input");
    }
    QList<Row> complete;
    QList<Skipped> gapped;
    for (const Row& row : allRows(*this)) {
        const auto isGap = [&](int column) { return std::isnan(row.values[column]); };
        if (std::ranges::any_of(chosen, isGap) || (newTarget && isGap(*newTarget))) {
            gapped.append({row, static_cast<int>(complete.size())});
        } else {
            complete << row;
        }
    }
    coding.checkSize(complete.size());
    axisInputs = axesAmong(coding.inputs(), axes());
    columns = std::move(chosen);
    target = newTarget;
    points = std::move(complete);
    skipped = std::move(gapped);
}

QString Dataset::targetName() const {
    const QString name = target ? inputName({*target}) : QString();
    return name.isEmpty() ? QStringLiteral("y") : name;
}

std::vector<double> Dataset::targets() const {
    if (!target) {
        return {};
    }
    std::vector<double> all(points.size());
    std::ranges::transform(points, all.begin(),
                           [column = *target](const Row& row) { return row.values[column]; });
    return all;
}

std::pair<double, double> Dataset::targetRange() const {
    const std::vector<double> all = targets();
    if (all.empty()) {
        return {-1, 1};
    }
    const auto [low, high] = std::ranges::minmax(all);
    const double room = low < high ? 0 : std::max(1.0, std::abs(low));
    return {low - room, high + room};
}

Axes Dataset::axes() const {
    const Encoder coding = encoder();
    const auto [across, up] = axisInputs;
    if (target && plotsTarget()) {
        return {coding.inputs().at(across), Encoder::Input{*target}};
    }
    return {coding.inputs().at(across),
            up == Slice::noInput ? std::nullopt : std::optional(coding.inputs().at(up))};
}

QString Dataset::axisName(int axis) const {
    const Axes along = axes();
    const std::optional<Encoder::Input> input = axis == 0 ? along.across : along.up;
    return input ? inputName(*input) : QString();
}

std::vector<Vec2> Dataset::places() const {
    std::vector<Vec2> all(points.size());
    std::ranges::transform(points, all.begin(),
                           [along = axes()](const Row& row) { return along.placeOf(row); });
    return all;
}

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
    const BuiltInSet set = builtInSet(recipe);
    Dataset data;
    data.points.reserve(set.table.values.rows());
    for (int row = 0; row < set.table.values.rows(); ++row) {
        data.points.append({Values(set.table.values.row(row)), set.labels[row]});
    }
    if (taskOf(recipe.dataset) == Task::Fit) {
        data.target = set.target;
        data.columns = set.inputs;
        data.axisInputs = {0, Slice::noInput};
    }
    if (!isMeasured(recipe.dataset)) {
        return data;
    }
    if (!data.target) {
        data.classNames = recipe.dataset == DatasetId::Iris
                              ? QStringList{tr("setosa"), tr("versicolor"), tr("virginica")}
                              : QStringList{tr("bad"), tr("good")};
    }
    data.schema = set.table.schema;
    for (Column& column : data.schema) {
        translate(column.name);
        std::ranges::for_each(column.categories, translate);
    }
    data.columns = set.inputs;
    const Encoder coding = data.encoder();
    std::ranges::transform(set.axes, data.axisInputs.begin(), [&](int column) {
        const auto input = std::ranges::find(coding.inputs(), column, &Encoder::Input::column);
        return input == coding.inputs().end() ? Slice::noInput
                                              : static_cast<int>(input - coding.inputs().begin());
    });
    data.provenance = {Units::Measured, static_cast<int>(data.schema.size())};
    return data;
}

QString Dataset::builtInTitle(DatasetId dataset) {
    const QStringList titles{tr("Blobs"),
                             tr("Overlap"),
                             tr("XOR"),
                             tr("Circles"),
                             tr("Moons"),
                             tr("Spiral"),
                             tr("Watermelon 3.0α"),
                             tr("Iris"),
                             tr("Watermelon 3.0"),
                             tr("Line"),
                             tr("Sine"),
                             tr("Jump"),
                             tr("Outliers"),
                             tr("Melon sugar")};
    return titles.at(static_cast<int>(dataset));
}

} // namespace halfplane
