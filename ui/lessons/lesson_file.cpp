#include "ui/lessons/lesson_file.h"

#include "ui/files/atomic_write.h"
#include "ui/files/json_field.h"
#include "ui/files/read_file.h"
#include "ui/files/scene_file.h"
#include "ui/lessons/condition.h"
#include "ui/lessons/short_scene.h"
#include "ui/models/card_choice.h"
#include "ui/models/registry.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>

namespace halfplane {
namespace {

constexpr int longestText = 20'000;
constexpr int longestName = 100;
/// Short forms let a small file ask for many points.
constexpr qsizetype mostLessonPoints = qsizetype{20} * maxPoints;
constexpr qsizetype mostLessonValues = 2 * maxValues;
constexpr int mostCards = 50;
constexpr std::array<std::string_view, 3> placeNames{"panel", "beside", "stage"};
constexpr std::array<std::string_view, 3> levelNames{"words", "formulas", "derivation"};

struct LessonFile {
    Q_DECLARE_TR_FUNCTIONS(LessonFile)
};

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

QStringList allParts() {
    return LessonPage().show << part::advice;
}

QStringList readParts(const JsonField& field, const QStringList& known) {
    QStringList parts;
    for (const JsonField& name : field.list(0, static_cast<int>(known.size()))) {
        parts << name.text(longestName);
        if (!known.contains(parts.last())) {
            name.refuse(LessonFile::tr("“%1” must be one of: %2.").arg("%1", known.join(", ")));
        }
    }
    return parts;
}

QString readNumber(const JsonField& field) {
    if (!isPlainNumber(field.value().toString())) {
        field.refuse(LessonFile::tr("“%1” must be a number in quotes, such as \"2.83\"."));
    }
    return field.value().toString();
}

void readTypedAnswer(const JsonField& field, Prediction& prediction) {
    if (field["choices"].exists()) {
        field.refuse(LessonFile::tr("“%1” must have either choices or a number."));
    }
    prediction.number = readNumber(field["number"]);
    if (field["fact"].exists()) {
        prediction.fact = field["fact"].text(longestName);
    }
    if (field["slips"].exists()) {
        for (const JsonField& slip : field["slips"].list(0, maxChoices)) {
            prediction.slips.push_back({readNumber(slip["number"]), readText(slip["text"])});
        }
    }
}

Prediction readPrediction(const JsonField& field, const QJsonObject& scene) {
    Prediction prediction{.question = readText(field["question"]),
                          .explanation = readText(field["explanation"]),
                          .hint = readText(field["hint"]),
                          .claims = readCondition(field["claims"]),
                          .after = changedScene(scene, field["after"])};
    if (field["show"].exists()) {
        prediction.show = readParts(field["show"], allParts() << part::chart << part::run);
    }
    if (field["number"].exists()) {
        readTypedAnswer(field, prediction);
        return prediction;
    }
    for (const JsonField& choice : field["choices"].list(2, maxChoices)) {
        prediction.choices.push_back(readText(choice));
    }
    prediction.answer = static_cast<int>(field["answer"].whole(1, std::ssize(prediction.choices))) - 1;
    return prediction;
}

QJsonObject toJson(const Prediction& prediction) {
    QJsonObject object{{"question", toJson(prediction.question)},
                       {"explanation", toJson(prediction.explanation)},
                       {"hint", toJson(prediction.hint)},
                       {"claims", prediction.claims},
                       {"show", QJsonArray::fromStringList(prediction.show)}};
    if (prediction.after) {
        object["after"] = toJson(*prediction.after);
    }
    QJsonArray list;
    if (prediction.typed()) {
        for (const auto& [number, text] : prediction.slips) {
            list << QJsonObject{{"number", number}, {"text", toJson(text)}};
        }
        return patched(object, {{"number", prediction.number}, {"fact", prediction.fact}, {"slips", list}});
    }
    for (const LessonText& choice : prediction.choices) {
        list << toJson(choice);
    }
    return patched(object, {{"choices", list}, {"answer", prediction.answer + 1}});
}

LessonTask readTask(const JsonField& field, const QJsonObject& scene) {
    LessonTask task{.text = readText(field["text"]),
                    .goal = readCondition(field["goal"]),
                    .done = readText(field["done"]),
                    .claims = readCondition(field["claims"])};
    if (task.goal.isEmpty()) {
        field["goal"].refuse(LessonFile::tr("“%1” must say when the task is done."));
    }
    task.solution = changedScene(scene, field["solution"]);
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

/// What a lesson may say for all of its pages.
void readDefaults(const JsonField& field, LessonPage& page) {
    if (field["show"].exists()) {
        page.show = readParts(field["show"], allParts());
    }
    if (field["level"].exists()) {
        page.level = static_cast<LessonPage::Level>(field["level"].choice(levelNames));
    }
}

LessonPage readPage(const JsonField& field, const QJsonObject& baseScene, const LessonPage& usual) {
    const QJsonObject scene = patched(baseScene, objectOf(field["scene"]));
    LessonPage page{.title = readText(field["title"]),
                    .text = readText(field["text"]),
                    .start = expandedScene(scene),
                    .byPhase = field["by_phase"].exists() && field["by_phase"].flag(),
                    .claims = readCondition(field["claims"]),
                    .show = usual.show,
                    .level = usual.level};
    readDefaults(field, page);
    if (const JsonField place = field["place"]; place.exists()) {
        page.place = static_cast<LessonPage::Place>(place.choice(placeNames));
    }
    if (const JsonField cards = field["cards"]; cards.exists()) {
        for (const JsonField& card : cards.list(0, mostCards)) {
            page.cards << card.text(longestName);
        }
    }
    if (const JsonField view = field["view"]; view.exists()) {
        page.view = view.text(longestName);
    }
    if (const JsonField controls = field["controls"]; controls.exists()) {
        page.controls = readControls(controls);
    }
    if (const JsonField prediction = field["prediction"]; prediction.exists()) {
        page.prediction = readPrediction(prediction, scene);
    }
    if (const JsonField task = field["task"]; task.exists()) {
        page.task = readTask(task, scene);
    }
    return page;
}

QString nameIn(std::span<const std::string_view> names, auto value) {
    return QString::fromUtf8(names[static_cast<std::size_t>(value)]);
}

QJsonObject toJson(const LessonPage& page) {
    QJsonObject object{{"title", toJson(page.title)},
                       {"text", toJson(page.text)},
                       {"scene", toJson(page.start)},
                       {"view", page.view},
                       {"by_phase", page.byPhase},
                       {"controls", QJsonArray::fromStringList(page.controls)},
                       {"claims", page.claims},
                       {"show", QJsonArray::fromStringList(page.show)},
                       {"place", nameIn(placeNames, page.place)},
                       {"level", nameIn(levelNames, page.level)},
                       {"cards", QJsonArray::fromStringList(page.cards)}};
    if (page.prediction) {
        object["prediction"] = toJson(*page.prediction);
    }
    if (page.task) {
        object["task"] = toJson(*page.task);
    }
    return object;
}

/// Version 1 showed everything, folded no card, and held back only the chart during a prediction.
void showAsVersion1(LessonPage& page) {
    page.show = allParts();
    page.start.view.settings[foldKey] = 0;
    if (page.task && page.task->solution) {
        page.task->solution->view.settings[foldKey] = 0;
    }
    if (page.prediction) {
        page.prediction->show = allParts();
        if (page.shows(part::run)) {
            page.prediction->show << part::run;
        }
    }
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

bool isPlainNumber(const QString& text) {
    static const QRegularExpression number(QRegularExpression::anchoredPattern(plainNumberPattern));
    return number.match(text).hasMatch();
}

bool isLesson(const QByteArray& bytes) {
    return bytes.contains('"' + QByteArray(lessonFormat) + '"') && isScene({}, bytes) &&
           JsonField::parse(bytes)["format"].value() == lessonFormat;
}

Lesson lessonFromBytes(const QByteArray& bytes) {
    checkFileSize(bytes.size());
    const JsonField root = JsonField::parse(bytes);
    checkFormat(root);
    Lesson lesson{.title = readText(root["title"]),
                  .chapter = readText(root["chapter"]),
                  .recap = readText(root["recap"])};
    LessonPage usual;
    readDefaults(root, usual);
    // Scenes and lessons have the same versions, and a scene that names none has its lesson's.
    const QJsonObject baseScene = patched({{"version", root["version"].value()}}, objectOf(root["scene"]));
    qsizetype points = 0;
    qsizetype values = 0;
    for (const JsonField& page : root["pages"].list(1, maxLessonPages)) {
        try {
            lesson.pages << readPage(page, baseScene, usual);
        } catch (const FileError& error) {
            throw FileError(LessonFile::tr("Page %1: %2").arg(lesson.pageCount() + 1).arg(error.message()));
        }
        if (root["version"].value() == 1) {
            showAsVersion1(lesson.pages.last());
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
                                             {"chapter", toJson(lesson.chapter)},
                                             {"recap", toJson(lesson.recap)},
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
    std::ranges::transform(courseContents(), std::back_inserter(lessons), &LessonEntry::read);
    return lessons;
}

std::vector<LessonEntry> courseContents() {
    std::vector<LessonEntry> entries;
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) {
        const JsonField root = JsonField::parse(readFile(file.filePath()));
        const QString id = file.baseName().section('-', 1); // after the number that orders them
        entries.push_back({id, file.filePath(), readText(root["title"]), readText(root["chapter"])});
    }
    return entries;
}

std::optional<LessonEntry> lessonEntry(const QString& id, int later) {
    const std::vector<LessonEntry> entries = courseContents();
    const auto found = std::ranges::find(entries, id, &LessonEntry::id);
    return entries.end() - found > later ? std::optional(found[later]) : std::nullopt;
}

Lesson LessonEntry::read() const {
    Lesson lesson = lessonFromBytes(readFile(path));
    lesson.id = id;
    return lesson;
}

} // namespace halfplane
