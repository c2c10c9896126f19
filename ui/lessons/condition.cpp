#include "ui/lessons/condition.h"

#include "ui/lessons/facts.h"
#include "ui/models/card_choice.h"
#include "ui/models/registry.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace halfplane {
namespace {

constexpr double largest = std::numeric_limits<double>::max();

struct Conditions {
    Q_DECLARE_TR_FUNCTIONS(Conditions)
};

bool isNear(double actual, const QJsonValue& expected) {
    if (expected.isDouble()) {
        return std::abs(actual - expected.toDouble()) <= 1e-9 * std::max(1.0, std::abs(actual));
    }
    if (expected.isObject()) {
        return actual >= expected["min"].toDouble(-largest) && actual <= expected["max"].toDouble(largest);
    }
    // A number in quotes stands for all that round to it, as in a text.
    bool isNumber = false;
    const double rounded = expected.toString().toDouble(&isNumber);
    const auto decimals = static_cast<double>(expected.toString().section('.', 1).size());
    return isNumber && std::abs(actual - rounded) <= 0.5 * std::pow(10.0, -decimals);
}

bool matches(const QJsonValue& actual, const QJsonValue& expected) {
    if (actual.isArray() && expected.isArray()) {
        const auto itemsOf = [](const QJsonArray& list) {
            return std::vector<QJsonValue>(list.begin(), list.end());
        };
        return std::ranges::equal(itemsOf(actual.toArray()), itemsOf(expected.toArray()), matches);
    }
    return actual.isDouble() ? isNear(actual.toDouble(), expected) : actual == expected;
}

void checkExpectation(const JsonField& field) {
    if (field.value().isArray()) {
        std::ranges::for_each(field.list(0, maxPoints), checkExpectation);
    } else if (field.value().isObject()) {
        field.forEachMember([](const QString& key, const JsonField& bound) {
            if (key != "min" && key != "max") {
                bound.refuse(Conditions::tr("“%1” is unknown: a range has only min and max."));
            }
            bound.number(-largest, largest);
        });
    }
}

QString written(const QJsonValue& value) {
    return QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact))
        .chopped(1)
        .mid(1, 300);
}

Showing played(const SavedScene& saved) {
    return {.frame = frameAt(saved.scene, saved.position), .view = saved.view};
}

QStringList taskProblems(const LessonTask& task, const Showing& start) {
    const Scene& scene = start.frame->scene;
    QStringList problems;
    if (unmet(task.goal, start, scene).isEmpty()) {
        problems << Conditions::tr("The task is done from the start.");
    }
    if (task.solution) {
        const Showing solved = played(*task.solution);
        for (const QString& failure : unmet(task.goal, solved, scene) + unmet(task.claims, solved, scene)) {
            problems << Conditions::tr("After the solution: %1").arg(failure);
        }
    }
    return problems;
}

QStringList predictionProblems(const LessonPage& page, const Showing& start) {
    const Prediction& prediction = *page.prediction;
    const Showing shown = prediction.after ? played(*prediction.after) : start;
    QStringList failures = unmet(prediction.claims, shown, page.start.scene);
    if (!prediction.fact.isEmpty()) {
        failures << unmet({{prediction.fact, prediction.number}}, shown, page.start.scene);
    }
    QStringList problems;
    for (const QString& failure : std::as_const(failures)) {
        problems << Conditions::tr("The prediction's answer: %1").arg(failure);
    }
    for (const Prediction::WrongNumber& slip : prediction.slips) {
        if (isNear(slip.number.toDouble(), prediction.number)) {
            problems << Conditions::tr("The slip %1 is the right answer.").arg(slip.number);
        }
    }
    for (const QString& name : prediction.show) {
        if (!page.shows(name)) {
            problems << Conditions::tr("The prediction needs “%1”, which the page does not show.").arg(name);
        }
    }
    return problems;
}

QStringList viewProblems(const LessonPage& page) {
    const std::vector<ModelView> views = allViews(presenterOf(page.start.scene.model));
    const bool stagesChart = page.view == "chart" && page.place != LessonPage::Place::Panel;
    if (page.view != "step" && page.view != "points" && !stagesChart &&
        std::ranges::count(views, page.view, &ModelView::id) == 0) {
        return {Conditions::tr("This model has no view “%1”.").arg(page.view)};
    }
    if (page.view != LessonPage().view && page.place == LessonPage::Place::Panel &&
        !page.shows(part::panel)) {
        return {
            Conditions::tr("The view “%1” is in the panel, which the page does not show.").arg(page.view)};
    }
    return {};
}

/// A card may come only with a step, or at the end.
QStringList cardProblems(const LessonPage& page, const Showing& start) {
    QStringList missing = page.cards;
    const auto strikeOff = [&](const Showing& showing) {
        for (const QString& topic : cardTopics(showing)) {
            missing.removeAll(topic);
        }
    };
    strikeOff(start);
    if (!missing.isEmpty() && page.task && page.task->solution) {
        strikeOff(played(*page.task->solution));
    }
    for (const Step step : {start.frame->step + 1, Position::end}) {
        if (!missing.isEmpty()) {
            strikeOff(played({page.start.scene, {step}, page.start.view}));
        }
    }
    for (QString& topic : missing) {
        topic = Conditions::tr("This page never has a card “%1”.").arg(topic);
    }
    return missing;
}

QStringList formulaProblems(const LessonText& text) {
    QStringList problems;
    for (const TextParagraph& paragraph : paragraphsOf(text.en + '\n' + text.zh)) {
        if (paragraph.kind == TextParagraph::Kind::Problem) {
            problems << paragraph.content.toText();
        }
    }
    return problems;
}

} // namespace

Condition readCondition(const JsonField& field) {
    field.forEachMember(
        [](const QString& /*fact*/, const JsonField& expected) { checkExpectation(expected); });
    return field.value().toObject();
}

QStringList unmet(const Condition& condition, const Showing& showing, const Scene& start) {
    Facts facts(showing, start);
    QStringList failures;
    for (const QString& path : condition.keys()) {
        if (const QJsonValue actual = facts.at(path); !matches(actual, condition[path])) {
            failures
                << Conditions::tr("“%1” is %2, not %3.").arg(path, written(actual), written(condition[path]));
        }
    }
    return failures;
}

QStringList problemsOf(const LessonPage& page) {
    const Showing start = played(page.start);
    QStringList problems =
        unmet(page.claims, start, page.start.scene) + viewProblems(page) + cardProblems(page, start);
    if (page.prediction) {
        problems << predictionProblems(page, start);
    }
    if (page.task) {
        problems << taskProblems(*page.task, start);
    }
    for (const LessonText& text : textsOf(page)) {
        problems << formulaProblems(text);
    }
    return problems;
}

QStringList problemsOf(const Lesson& lesson) {
    QStringList problems;
    for (int page = 0; page < lesson.pageCount(); ++page) {
        for (const QString& problem : problemsOf(lesson.pages[page])) {
            problems << Conditions::tr("Page %1: %2").arg(page + 1).arg(problem);
        }
    }
    for (const QString& problem : formulaProblems(lesson.recap)) {
        problems << Conditions::tr("The recap: %1").arg(problem);
    }
    return problems;
}

} // namespace halfplane
