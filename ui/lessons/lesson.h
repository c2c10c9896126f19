#pragma once

#include "ui/explain/formula.h"
#include "ui/scene/saved_scene.h"

#include <QJsonObject>

namespace halfplane {

/// The same words in each language. Line breaks part paragraphs, and formulas stand between dollar signs.
struct LessonText {
    QString en;
    QString zh;

    /// In the program's language, or in the other if that one has none.
    const QString& shown() const;
    bool empty() const { return en.isEmpty() && zh.isEmpty(); }

    static bool showsChinese();

    friend bool operator==(const LessonText&, const LessonText&) = default;
};

struct TextParagraph {
    enum class Kind { Words, Display, Problem };

    Formula content;
    Kind kind = Kind::Words;
};

/// A formula that cannot be read stays as it was typed, and a Problem that names it follows its paragraph.
std::vector<TextParagraph> paragraphsOf(const QString& text);

/// Something to guess before trying it.
struct Prediction {
    LessonText question;
    std::vector<LessonText> choices;
    int answer = 0;
    LessonText explanation;

    friend bool operator==(const Prediction&, const Prediction&) = default;
};

/// Facts about a frame, and what is expected of each; see condition.h.
using Condition = QJsonObject;

struct LessonTask {
    LessonText text;
    Condition goal;
    std::optional<SavedScene> solution;
    LessonText done;  ///< Said once the goal is met.
    Condition claims; ///< What `done` says of the solution; it is said only if they hold.

    friend bool operator==(const LessonTask&, const LessonTask&) = default;
};

/// The parts of the window that a page can show. A model's option is named by its key.
namespace control {
inline constexpr auto models = "models";
inline constexpr auto run = "run";
inline constexpr auto chart = "chart";
inline constexpr auto tools = "tools";
inline constexpr auto data = "data";
inline constexpr auto options = "options";
} // namespace control

struct LessonPage {
    LessonText title;
    LessonText text;
    SavedScene start;
    QString view = "step"; ///< The tab that is open.
    bool byPhase = false;  ///< Step goes one phase at a time.
    QStringList controls{control::models, control::run,  control::chart,
                         control::tools,  control::data, control::options};
    std::optional<Prediction> prediction;
    std::optional<LessonTask> task;
    Condition claims; ///< What the page's texts say of its start.

    friend bool operator==(const LessonPage&, const LessonPage&) = default;
};

/// The title, the text, the prediction's texts and the task's.
std::vector<LessonText> textsOf(const LessonPage& page);

struct Lesson {
    QString id; ///< Of a built-in lesson.
    LessonText title;
    QList<LessonPage> pages;

    int pageCount() const { return static_cast<int>(pages.size()); }
    /// A scene without a name gets the lesson's title.
    SavedScene named(SavedScene saved) const;
    SavedScene startOf(int page) const { return named(pages.at(page).start); }

    friend bool operator==(const Lesson&, const Lesson&) = default;
};

} // namespace halfplane
