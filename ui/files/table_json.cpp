#include "ui/files/table_json.h"

#include "ui/files/import/data_table.h"
#include "ui/files/read_file.h"
#include "ui/files/text.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <cmath>
#include <set>

namespace halfplane {
namespace {

constexpr std::array<std::string_view, 2> unitNames{"measured", "plain"}; // in the order of Units
constexpr int mostFeatures = 1'000'000;

struct TableJson {
    Q_DECLARE_TR_FUNCTIONS(TableJson)
};

/// Two columns of numbers, which need only their names.
bool isPlain(const Dataset& data) {
    const auto isBare = [](const Column& column) { return !column.isCategorical() && column.feature == 0; };
    return data.schema.size() == 2 && data.columns == std::vector{0, 1} &&
           std::ranges::all_of(data.schema, isBare);
}

/// One item a line, where QJsonDocument would take one for each number.
template <class Items, class Write>
QByteArray listText(const QString& key, const Items& items, Write write) {
    QByteArray text = ",\n    \"" + key.toUtf8() + "\": [";
    for (const auto& item : items) {
        text += text.endsWith('[') ? "\n        " : ",\n        ";
        text += write(item);
        if (text.size() > maxFileBytes) {
            break; // the scene will be refused
        }
    }
    return text + "\n    ]";
}

QByteArray columnText(const Column& column) {
    QJsonObject object{{"name", QString::fromStdString(column.name)}};
    if (column.isCategorical()) {
        QJsonArray categories;
        for (const std::string& category : column.categories) {
            categories << QString::fromStdString(category);
        }
        object["categories"] = categories;
    }
    if (column.feature != 0) {
        object["feature"] = column.feature;
    }
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QByteArray rowText(const Row& row) {
    QByteArray text = "[";
    for (const double value : row.values.all()) {
        text += std::isnan(value) ? "null" : exactText(value);
        text += ", ";
    }
    text += QByteArray::number(row.label);
    if (row.inTestFile) {
        return text + ", \"test\"]";
    }
    return text + (row.heldOut ? ", true]" : "]");
}

QByteArray skippedText(const Dataset::Skipped& skipped) {
    return '[' + QByteArray::number(skipped.before) + ", " + rowText(skipped.row) + ']';
}

Column readColumn(const JsonField& field) {
    Column column{optionalText(field["name"]).toStdString()};
    if (const JsonField categories = field["categories"]; categories.exists()) {
        for (const JsonField& category : categories.list(1, maxInputs)) {
            column.categories.push_back(category.text(longestText).toStdString());
        }
        if (std::set(column.categories.begin(), column.categories.end()).size() < column.categories.size()) {
            categories.refuse(TableJson::tr("“%1” lists something twice."));
        }
    }
    if (const JsonField feature = field["feature"]; feature.exists()) {
        column.feature = static_cast<int>(feature.whole(0, mostFeatures));
    }
    return column;
}

/// Different whole numbers below `count`.
std::vector<int> readIndices(const JsonField& field, int fewest, int most, qsizetype count) {
    std::vector<int> indices;
    std::ranges::transform(
        field.list(fewest, most), std::back_inserter(indices),
        [&](const JsonField& index) { return static_cast<int>(index.whole(0, count - 1)); });
    if (std::set(indices.begin(), indices.end()).size() < indices.size()) {
        field.refuse(TableJson::tr("“%1” lists something twice."));
    }
    return indices;
}

void readSchema(const JsonField& root, Dataset& data) {
    const JsonField columns = root["columns"];
    const JsonField inputs = root["inputs"];
    if (columns.exists()) {
        data.schema.clear();
        std::ranges::transform(columns.list(1, maxColumns), std::back_inserter(data.schema), readColumn);
    } else if (data.schema.size() == 2) {
        data.schema = {{optionalText(root["x_name"]).toStdString()},
                       {optionalText(root["y_name"]).toStdString()}};
    }
    if (!columns.exists() && !inputs.exists()) {
        return;
    }
    data.columns = readIndices(inputs, 1, maxInputs, std::ssize(data.schema));
    if (Encoder::countInputs(data.schema, data.columns) > maxInputs) {
        inputs.refuse(
            TableJson::tr("“%1” makes more than the limit of %2 inputs.").arg("%1", grouped(maxInputs)));
    }
    data.axisInputs = {0, data.inputCount() == 1 ? Slice::noInput : 1};
}

/// A file that states its inputs states its target too; otherwise a recipe's stays.
void readTarget(const JsonField& root, Dataset& data) {
    const JsonField target = root["target"];
    if (!target.exists()) {
        data.target = root["inputs"].exists() ? std::nullopt : data.target;
        return;
    }
    const auto column = static_cast<int>(target.whole(0, std::ssize(data.schema) - 1));
    if (data.schema[column].isCategorical() || std::ranges::count(data.columns, column) > 0) {
        target.refuse(TableJson::tr("“%1” must be a column of numbers that is not among the inputs."));
    }
    data.target = column;
}

double readValue(const JsonField& field, const Column& column) {
    return column.isCategorical() ? static_cast<double>(field.whole(static_cast<qint64>(unknownCategory),
                                                                    std::ssize(column.categories) - 1))
                                  : field.number(-maxCoordinate, maxCoordinate);
}

/// `needed` flags the columns that may have no gap, and `values` is room for one row.
Row readRow(const JsonField& field, const Schema& schema, const std::vector<bool>& needed, int classCount,
            std::span<double> values) {
    const auto width = static_cast<int>(schema.size());
    const QList<JsonField> items = field.list(width + 1, width + 2);
    for (int column = 0; column < width; ++column) {
        const bool wanted = items[column].exists() || isFlagged(needed, column);
        values[column] = wanted ? readValue(items[column], schema[column]) : std::nan("");
    }
    Row row{Values(values), static_cast<int>(items[width].whole(0, classCount - 1))};
    if (items.size() == width + 2) {
        row.inTestFile = items.last().value() == "test";
        row.heldOut = row.inTestFile || items.last().flag();
    }
    return row;
}

} // namespace

QJsonObject toJson(const Dataset& data) {
    QJsonObject object{
        {"classes", QJsonArray::fromStringList(data.classNames)},
        {"source",
         QJsonObject{{"units", QString::fromUtf8(unitNames.at(static_cast<int>(data.provenance.units)))},
                     {"features", data.provenance.featureCount}}}};
    if (isPlain(data)) {
        object["x_name"] = data.axisName(0);
        object["y_name"] = data.axisName(1);
    }
    if (data.target) {
        object["target"] = *data.target;
    }
    return object;
}

QByteArray listsText(const Dataset& data) {
    const auto indicesText = [](const char* key, std::span<const int> indices) -> QByteArray {
        QByteArrayList numbers;
        for (const int index : indices) {
            numbers << QByteArray::number(index);
        }
        return QByteArray(",\n    \"") + key + "\": [" + numbers.join(", ") + ']';
    };
    QByteArray text;
    if (!isPlain(data)) {
        text = listText("columns", data.schema, columnText) + indicesText("inputs", data.columns);
    }
    if (data.inputCount() > 2) {
        text += indicesText("axes", data.axisInputs);
    }
    text += rowsText("points", data.points);
    if (!data.skipped.isEmpty()) {
        text += listText("skipped", data.skipped, skippedText);
    }
    return text;
}

QByteArray rowsText(const QString& key, const QList<Row>& rows) {
    return listText(key, rows, rowText);
}

Dataset readDataset(const JsonField& root, Dataset unstated) {
    Dataset data = std::move(unstated);
    readSchema(root, data);
    readTarget(root, data);
    if (const JsonField axes = root["axes"]; axes.exists() && data.inputCount() > 2) {
        std::ranges::copy(readIndices(axes, 2, 2, data.inputCount()), data.axisInputs.begin());
    }
    data.classNames.clear();
    for (const JsonField& name : root["classes"].list(2, maxClasses)) {
        data.classNames.append(name.text(longestText));
        if (data.classNames.count(data.classNames.last()) > 1) {
            name.refuse(TableJson::tr("“%1” repeats the name of another class."));
        }
    }
    const auto classCount = static_cast<int>(data.classNames.size());
    data.points = readRows(root["points"], data, classCount);
    if (const JsonField skipped = root["skipped"]; skipped.exists()) {
        std::vector<double> values(data.schema.size());
        for (const JsonField& item : skipped.list(0, maxPoints)) {
            const QList<JsonField> parts = item.list(2, 2);
            data.skipped.append({readRow(parts[1], data.schema, {}, classCount, values),
                                 static_cast<int>(parts[0].whole(0, maxPoints))});
        }
    }
    if (const JsonField source = root["source"]; source.exists()) {
        data.provenance = {static_cast<Units>(source["units"].choice(unitNames)),
                           static_cast<int>(source["features"].whole(0, mostFeatures))};
    }
    return data;
}

QList<Row> readRows(const JsonField& field, const Dataset& data, int classCount) {
    std::vector<bool> needed(data.schema.size());
    for (const int column : data.columns) {
        needed[column] = true;
    }
    if (data.target) {
        needed[*data.target] = true;
    }
    const auto most = static_cast<int>(std::min<std::int64_t>(maxPoints, maxValues / data.inputCount()));
    const QList<JsonField> items = field.list(0, most);
    std::vector<double> values(data.schema.size());
    QList<Row> rows;
    rows.reserve(items.size());
    for (const JsonField& row : items) {
        rows << readRow(row, data.schema, needed, classCount, values);
    }
    return rows;
}

bool fitsColumn(double value, const Column& column) {
    return column.isCategorical() ? value >= 0 && value < static_cast<double>(column.categories.size()) &&
                                        value == std::floor(value)
                                  : std::abs(value) <= maxCoordinate;
}

QString optionalText(const JsonField& field) {
    return field.exists() ? field.text(longestText) : QString();
}

} // namespace halfplane
