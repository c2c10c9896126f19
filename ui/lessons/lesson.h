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

/// Facts about a frame, and what is expected of each; see condition.h.
using Condition = QJsonObject;

/// Something to work out or guess before trying it: one of some choices, or a number to type.
struct Prediction {
    /// A usual wrong number, and what to say to it.
    struct WrongNumber {
        QString number;
        LessonText text;

        friend bool operator==(const WrongNumber&, const WrongNumber&) = default;
    };

    LessonText question;
    std::vector<LessonText> choices;
    int answer = 0;
    LessonText explanation;
    LessonText hint; ///< Said after a first wrong try.
    QString number;  ///< In place of choices. Its digits say how exactly it is wanted.
    std::vector<WrongNumber> slips;
    QString fact;                    ///< What `number` is the value of.
    Condition claims;                ///< What the answer and the explanation say.
    std::optional<SavedScene> after; ///< Where `fact` and `claims` hold, if not at the page's start.
    QStringList show;                ///< The parts of the page that need not wait for the answer.

    bool typed() const { return choices.empty(); }
    int decimals() const { return static_cast<int>(number.section('.', 1).size()); }
    /// The right choice, or the number.
    LessonText answerText() const;

    friend bool operator==(const Prediction&, const Prediction&) = default;
};

struct LessonTask {
    LessonText text;
    Condition goal;
    std::optional<SavedScene> solution;
    LessonText done;  ///< Said once the goal is met.
    Condition claims; ///< What `done` says of the solution; it is said only if they hold.

    friend bool operator==(const LessonTask&, const LessonTask&) = default;
};

/// The controls that a page can offer. A model's option is named by its key.
namespace control {
inline constexpr auto models = "models";
inline constexpr auto run = "run";
inline constexpr auto chart = "chart";
inline constexpr auto tools = "tools";
inline constexpr auto data = "data";
inline constexpr auto options = "options";
} // namespace control

/// What a page can show besides the plot. Each may give a prediction away.
namespace part {
inline constexpr auto sentence = "sentence";
inline constexpr auto advice = "advice";
inline constexpr auto score = "score";
inline constexpr auto legend = "legend";
inline constexpr auto timeline = "timeline";
inline constexpr auto switches = "switches";
inline constexpr auto panel = "panel";
inline constexpr auto tabs = "tabs";
// A page lists these two among its controls.
inline constexpr auto chart = control::chart;
inline constexpr auto run = control::run;

inline bool isControl(const QString& name) {
    return name == chart || name == run;
}
} // namespace part

struct LessonPage {
    enum class Place { Panel, Beside, Stage };
    enum class Level { Words, Formulas, Derivation };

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
    QStringList show{part::sentence, part::score, part::legend, part::timeline,
                     part::switches, part::panel, part::tabs};
    Place place = Place::Panel; ///< Of `view`.
    Level level = Level::Derivation;
    QStringList cards; ///< Empty for all.

    /// Whether one of `part` is on screen, while the prediction is open or once it is not.
    bool shows(const QString& name, bool predicting = false) const;
    /// Whether it waits for the answer, so that not even a key brings it out.
    bool holdsBack(const QString& name, bool predicting) const;

    friend bool operator==(const LessonPage&, const LessonPage&) = default;
};

/// The title, the text, the prediction's texts and the task's.
std::vector<LessonText> textsOf(const LessonPage& page);

struct Lesson {
    QString id; ///< Of a built-in lesson.
    LessonText title;
    QList<LessonPage> pages;
    LessonText chapter;
    LessonText recap;

    int pageCount() const { return static_cast<int>(pages.size()); }
    /// One of a page's scenes, laid out as the page says. A scene without a name gets the lesson's title.
    SavedScene onPage(int page, SavedScene saved) const;
    SavedScene startOf(int page) const { return onPage(page, pages.at(page).start); }

    friend bool operator==(const Lesson&, const Lesson&) = default;
};

} // namespace halfplane
