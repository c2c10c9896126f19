#include "ui/lessons/lesson_file.h"

#include "ui/files/atomic_write.h"
#include "ui/files/json_field.h"
#include "ui/files/read_file.h"
#include "ui/files/scene_file.h"
#include "ui/lessons/condition.h"
#include "ui/models/registry.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <set>

namespace halfplane {
namespace {

constexpr int longestText = 20'000;
constexpr int longestName = 100;
/// Short forms let a small file ask for many points.
constexpr qsizetype mostLessonPoints = qsizetype{20} * maxPoints;
constexpr qsizetype mostLessonValues = 2 * maxValues;

struct LessonFile {
    Q_DECLARE_TR_FUNCTIONS(LessonFile)
};

/// A JSON merge patch (RFC 7386): objects merge, null removes, and anything else replaces.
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

/// A number, or the name of a category.
double valueIn(const Column& column, const JsonField& field) {
    if (!column.isCategorical()) {
        return field.number(-maxCoordinate, maxCoordinate);
    }
    const auto found = std::ranges::find(column.categories, field.value().toString().toStdString());
    if (!field.value().isString() || found == column.categories.end()) {
        field.refuse(LessonFile::tr("“%1” must name one of its column's categories."));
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
            edit.refuse(LessonFile::tr("“%1” is not the number of a point."));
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

/// A scene file's object, which may leave out its format and classes, have a recipe in place of its points,
/// and have edits.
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

LessonText readText(const JsonField& field) {
    if (!field.exists()) {
        return {};
    }
    const auto inLanguage = [&](const char* language) {
        return field[language].exists() ? field[language].text(longestText) : QString();
    };
    return field.value().isString() ? LessonText{field.text(longestText)}
                                    : LessonText{inLanguage("en"), inLanguage("zh")};
}

QJsonObject toJson(const LessonText& text) {
    return {{"en", text.en}, {"zh", text.zh}};
}

QJsonObject toJson(const SavedScene& saved) {
    return QJsonDocument::fromJson(sceneToBytes(saved)).object();
}

Prediction readPrediction(const JsonField& field) {
    Prediction prediction{.question = readText(field["question"]),
                          .explanation = readText(field["explanation"])};
    for (const JsonField& choice : field["choices"].list(2, maxChoices)) {
        prediction.choices.push_back(readText(choice));
    }
    prediction.answer = static_cast<int>(field["answer"].whole(1, std::ssize(prediction.choices))) - 1;
    return prediction;
}

QJsonObject toJson(const Prediction& prediction) {
    QJsonArray choices;
    for (const LessonText& choice : prediction.choices) {
        choices << toJson(choice);
    }
    return {{"question", toJson(prediction.question)},
            {"choices", choices},
            {"answer", prediction.answer + 1},
            {"explanation", toJson(prediction.explanation)}};
}

LessonTask readTask(const JsonField& field, const QJsonObject& scene) {
    LessonTask task{.text = readText(field["text"]),
                    .goal = readCondition(field["goal"]),
                    .done = readText(field["done"]),
                    .claims = readCondition(field["claims"])};
    if (task.goal.isEmpty()) {
        field["goal"].refuse(LessonFile::tr("“%1” must say when the task is done."));
    }
    if (const JsonField solution = field["solution"]; solution.exists()) {
        const QJsonObject change = objectOf(solution);
        const QJsonObject whole{{"version", scene["version"]}};
        task.solution = expandedScene(patched(change.contains("format") ? whole : scene, change));
    }
    return task;
}

QJsonObject toJson(const LessonTask& task) {
    QJsonObject object{{"text", toJson(task.text)},
                       {"goal", task.goal},
                       {"done", toJson(task.done)},
                       {"claims", task.claims}};
    if (task.solution) {
        object["solution"] = toJson(*task.solution);
    }
    return object;
}

QStringList readControls(const JsonField& field) {
    QStringList known = LessonPage().controls << "seed";
    for (const Presenter* presenter : presenters()) {
        for (const OptionText& option : presenter->words.options()) {
            known << QString::fromStdString(option.key);
        }
    }
    QStringList controls;
    for (const JsonField& name : field.list(0, static_cast<int>(known.size()))) {
        controls << name.text(longestName);
        if (!known.contains(controls.last())) {
            name.refuse(LessonFile::tr("“%1” names neither a part of the window nor an option."));
        }
    }
    return controls;
}

LessonPage readPage(const JsonField& field, const QJsonObject& baseScene) {
    const QJsonObject scene = patched(baseScene, objectOf(field["scene"]));
    LessonPage page{.title = readText(field["title"]),
                    .text = readText(field["text"]),
                    .start = expandedScene(scene),
                    .byPhase = field["by_phase"].exists() && field["by_phase"].flag(),
                    .claims = readCondition(field["claims"])};
    if (const JsonField view = field["view"]; view.exists()) {
        page.view = view.text(longestName);
    }
    if (const JsonField controls = field["controls"]; controls.exists()) {
        page.controls = readControls(controls);
    }
    if (const JsonField prediction = field["prediction"]; prediction.exists()) {
        page.prediction = readPrediction(prediction);
    }
    if (const JsonField task = field["task"]; task.exists()) {
        page.task = readTask(task, scene);
    }
    return page;
}

QJsonObject toJson(const LessonPage& page) {
    QJsonObject object{{"title", toJson(page.title)}, {"text", toJson(page.text)},
                       {"scene", toJson(page.start)}, {"view", page.view},
                       {"by_phase", page.byPhase},    {"controls", QJsonArray::fromStringList(page.controls)},
                       {"claims", page.claims}};
    if (page.prediction) {
        object["prediction"] = toJson(*page.prediction);
    }
    if (page.task) {
        object["task"] = toJson(*page.task);
    }
    return object;
}

void checkFormat(const JsonField& root) {
    if (root["format"].value() != lessonFormat) {
        throw FileError(LessonFile::tr("This is not a Halfplane lesson."));
    }
    if (const qint64 version = root["version"].whole(1, std::numeric_limits<int>::max());
        version > lessonFileVersion) {
        throw FileError(LessonFile::tr("A newer Halfplane saved this lesson, in format version %1. This one "
                                       "reads up to version %2, so please update it.")
                            .arg(version)
                            .arg(lessonFileVersion));
    }
}

} // namespace

bool isLesson(const QByteArray& bytes) {
    return bytes.contains('"' + QByteArray(lessonFormat) + '"') && isScene({}, bytes) &&
           JsonField::parse(bytes)["format"].value() == lessonFormat;
}

Lesson lessonFromBytes(const QByteArray& bytes) {
    checkFileSize(bytes.size());
    const JsonField root = JsonField::parse(bytes);
    checkFormat(root);
    Lesson lesson{.title = readText(root["title"])};
    // Scenes and lessons have the same versions, and a scene that names none has its lesson's.
    const QJsonObject baseScene = patched({{"version", root["version"].value()}}, objectOf(root["scene"]));
    qsizetype points = 0;
    qsizetype values = 0;
    for (const JsonField& page : root["pages"].list(1, maxLessonPages)) {
        try {
            lesson.pages << readPage(page, baseScene);
        } catch (const FileError& error) {
            throw FileError(LessonFile::tr("Page %1: %2").arg(lesson.pageCount() + 1).arg(error.message()));
        }
        const Dataset& data = lesson.pages.last().start.scene.data;
        points += data.points.size();
        values += (data.points.size() + data.skipped.size()) * std::ssize(data.schema);
        if (values > mostLessonValues) {
            throw FileError(LessonFile::tr("The tables of a lesson's pages hold at most %L1 values in all.")
                                .arg(mostLessonValues));
        }
        if (points > mostLessonPoints) {
            throw FileError(LessonFile::tr("A lesson holds at most %L1 points.").arg(mostLessonPoints));
        }
    }
    return lesson;
}

QByteArray lessonToBytes(const Lesson& lesson) {
    QJsonArray pages;
    for (const LessonPage& page : lesson.pages) {
        pages << toJson(page);
    }
    const QJsonDocument document(QJsonObject{{"format", lessonFormat},
                                             {"version", lessonFileVersion},
                                             {"title", toJson(lesson.title)},
                                             {"pages", pages}});
    const QByteArray readable = document.toJson();
    return readable.size() <= maxFileBytes / 10 ? readable : document.toJson(QJsonDocument::Compact);
}

void saveLesson(const QString& path, const Lesson& lesson) {
    const QByteArray bytes = lessonToBytes(lesson);
    try {
        lessonFromBytes(bytes);
    } catch (const FileError& error) {
        throw FileError(LessonFile::tr("The lesson was not saved, since it could not be opened again. %1")
                            .arg(error.message()));
    }
    writeAtomically(path, bytes);
}

std::vector<Lesson> builtInLessons() {
    std::vector<Lesson> lessons;
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) {
        lessons.push_back(lessonFromBytes(readFile(file.filePath())));
        lessons.back().id = file.baseName().section('-', 1); // after the number that orders them
    }
    return lessons;
}

} // namespace halfplane
