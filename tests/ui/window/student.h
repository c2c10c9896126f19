#pragma once

#include "tests/support/test.h"
#include "tests/ui/window/window_user.h"
#include "ui/lessons/course.h"
#include "ui/lessons/lesson_file.h"
#include "ui/window/lessons/lesson_card.h"
#include "ui/window/lessons/prose.h"

#include <QLabel>

#include <algorithm>

namespace halfplane::testing {

/// A user with two points of their own, who takes lessons.
class Student : public WindowUser {
public:
    Student() : WindowUser(sceneOf({{{0, 0}, 0}, {{2, 2}, 1}}, "perceptron")) {}

    Course& course() { return Course::of(session()); }

    void take(const Lesson& lesson, int page = 1) {
        course().start(lesson, page - 1);
        settle();
    }

    /// Picks a built-in lesson from the menu.
    void pick(const QString& id) {
        const std::vector<LessonEntry> entries = courseContents();
        const auto entry = std::ranges::find(entries, id, &LessonEntry::id);
        choose(QString("%1. %2").arg(entry - entries.begin() + 1).arg(entry->title.shown()));
    }

    template <class Widget>
    bool sees(const QString& name = {}) {
        return std::ranges::any_of(window().findChildren<Widget*>(), [&](const Widget* widget) {
            return widget->isVisible() && (name.isEmpty() || widget->objectName() == name);
        });
    }

    /// Its texts, and then its headings.
    QString cardText() const {
        QString text;
        for (const Prose* prose : find<LessonCard>().findChildren<Prose*>()) {
            text += prose->isVisible() ? prose->accessibleName() + '\n' : QString();
        }
        for (const QLabel* label : find<LessonCard>().findChildren<QLabel*>()) {
            text += label->isVisible() ? label->text() + '\n' : QString();
        }
        return text;
    }

    /// Until the prediction is settled. Wrong answers take the most room.
    void answerWrongly() {
        const Prediction prediction = course().page().prediction.value_or(Prediction());
        for (int attempt = 0; course().predicting(); ++attempt) {
            if (prediction.typed()) {
                const bool slips = attempt < std::ssize(prediction.slips);
                course().answer(slips ? prediction.slips[attempt].number : "987");
            } else {
                course().answer(QString::number(attempt + (attempt >= prediction.answer ? 1 : 0)));
            }
        }
        settle();
    }

    void returnToWindow() {
        window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window()));
    }

    void togglePresent() {
        press(Qt::Key_F5);
        returnToWindow();
        settle();
    }
};

/// Li Hang's example 2.1, whose first update gives w = (3, 3) and b = 1, and whose seventh is the last.
inline Lesson sampleLesson() {
    return lessonFromBytes(R"({
        "format": "halfplane-lesson", "version": 2, "title": "Sample", "recap": "A mistake moves the line.",
        "scene": {"points": [[3, 3, 1], [4, 3, 1], [1, 1, 0]], "scale": "none", "position": {"step": 0},
                  "model": {"kind": "perceptron", "options": {"perceptron":
                      {"order": "cyclic", "on-line": "mistake", "start": "zero", "eta": 1}}}},
        "pages": [
          {"title": "First", "text": "No line yet.", "controls": ["run", "chart"], "level": "formulas",
           "prediction": {"question": "Which point comes first?", "choices": ["One", "Two", "Three"], "answer": 1,
                          "hint": "They go in order.", "explanation": "It is first in the list."},
           "task": {"text": "Press Step.", "goal": {"b": 1}, "solution": {"position": {"step": 1}}}},
          {"title": "Second", "scene": {"position": {"step": 1}}, "controls": [], "show": ["legend"],
           "prediction": {"question": "How long is w?", "number": "4.24", "show": ["legend"],
                          "slips": [{"number": "18", "text": "The root is missing."}]}},
          {"title": "Third", "controls": [], "show": [], "view": "points", "place": "beside",
           "prediction": {"question": "Will it stop?", "choices": ["Yes", "No"], "answer": 1}}]})");
}

} // namespace halfplane::testing
