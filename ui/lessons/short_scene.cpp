#include "ui/lessons/short_scene.h"

#include "ui/files/scene_file.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <set>

namespace halfplane {
namespace {

struct ShortScene {
    Q_DECLARE_TR_FUNCTIONS(ShortScene)
};

/// A number, or the name of a category.
double valueIn(const Column& column, const JsonField& field) {
    if (!column.isCategorical()) {
        return field.number(-maxCoordinate, maxCoordinate);
    }
    const auto found = std::ranges::find(column.categories, field.value().toString().toStdString());
    if (!field.value().isString() || found == column.categories.end()) {
        field.refuse(ShortScene::tr("“%1” must name one of its column's categories."));
    }
    return static_cast<double>(found - column.categories.begin());
}

/// An edit has a value for each column that the model learns from.
Values editedValues(const Dataset& data, const Values& old, const JsonField& edit) {
    const int count = static_cast<int>(data.columns.size());
    const QList<JsonField> given = edit.list(count, count);
    std::vector<double> values(old.all().begin(), old.all().end());
    for (int k = 0; k < count; ++k) {
        values[data.columns[k]] = valueIn(data.schema[data.columns[k]], given[k]);
    }
    return Values(values);
}

/// {"4": [x₁, x₂, …]} moves point 4, and {"4": "remove"} removes it.
void editPoints(Scene& scene, const JsonField& edits) {
    std::set<qsizetype, std::greater<>> removed;
    edits.forEachMember([&](const QString& number, const JsonField& edit) {
        const qsizetype index = qsizetype{number.toInt()} - 1;
        if (index < 0 || index >= scene.data.points.size()) {
            edit.refuse(ShortScene::tr("“%1” is not the number of a point."));
        }
        if (edit.value() == "remove") {
            removed.insert(index);
            return;
        }
        const Values values = editedValues(scene.data, scene.data.points.at(index).values, edit);
        scene.editPoints()[index].values = values;
    });
    for (const qsizetype index : removed) {
        scene.editPoints().removeAt(index);
    }
}

} // namespace

QJsonObject patched(QJsonObject base, const QJsonObject& patch) {
    for (auto member = patch.begin(); member != patch.end(); ++member) {
        if (member->isNull()) {
            base.remove(member.key());
        } else if (member->isObject()) {
            base[member.key()] = patched(base.value(member.key()).toObject(), member->toObject());
        } else {
            base[member.key()] = *member;
        }
    }
    return base;
}

QJsonObject objectOf(const JsonField& field) {
    field.forEachMember([](const QString& /*key*/, const JsonField& /*member*/) {}); // refuses anything else
    return field.value().toObject();
}

SavedScene expandedScene(const QJsonObject& written) {
    static const QJsonObject defaults{
        {"format", "halfplane"}, {"classes", QJsonArray{"0", "1"}}, {"points", QJsonArray()}};
    const QByteArray bytes = QJsonDocument(patched(defaults, written)).toJson(QJsonDocument::Compact);
    SavedScene saved =
        sceneFromBytes(bytes, written.contains("points") ? Recipes::Describe : Recipes::Generate);
    if (written.contains("edits")) {
        editPoints(saved.scene, JsonField::parse(bytes)["edits"]);
    }
    return saved;
}

std::optional<SavedScene> changedScene(const QJsonObject& scene, const JsonField& changes) {
    if (!changes.exists()) {
        return std::nullopt;
    }
    const QJsonObject patch = objectOf(changes);
    const QJsonObject whole{{"version", scene["version"]}};
    return expandedScene(patched(patch.contains("format") ? whole : scene, patch));
}

} // namespace halfplane
