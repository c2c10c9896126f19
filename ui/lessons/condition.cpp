#include "ui/lessons/condition.h"

#include "core/theory/cover.h"
#include "core/theory/gram.h"
#include "ui/export/result.h"
#include "ui/files/model_json.h"
#include "ui/models/registry.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <map>

namespace halfplane {
namespace {

constexpr int mostGramPoints = 200;
constexpr int mostCoverPoints = 8;
constexpr double largest = std::numeric_limits<double>::max();

struct Conditions {
    Q_DECLARE_TR_FUNCTIONS(Conditions)
};

/// What can be asked about one pane.
class Facts {
public:
    Facts(Showing showing, const Scene& start) : showing_(std::move(showing)), start_(start) {}

    /// Undefined or null for a fact that this frame does not have.
    QJsonValue at(const QString& path) {
        const QString head = path.section('.', 0, 0);
        const QString rest = path.section('.', 1);
        if (head == "settings") {
            return showing_.view.setting(rest.toStdString(), 0);
        }
        if (head == "panes") {
            const int pane = rest.section('.', 0, 0).toInt() - 1;
            return pane >= 0 && pane <= std::ssize(frame().rivals)
                       ? Facts(showing_.pane(pane), start_).at(rest.section('.', 1))
                       : QJsonValue();
        }
        QJsonValue value = named(head);
        for (const QString& part : rest.split('.', Qt::SkipEmptyParts)) {
            const QJsonArray list = value.toArray();
            if (value.isArray()) {
                value = part == "count" ? list.size() : list.at(qsizetype{part.toInt()} - 1);
            } else {
                value = value.toObject().value(part);
            }
        }
        return value;
    }

private:
    const Frame& frame() const { return *showing_.frame; }

    QJsonValue named(const QString& name) {
        static const std::map<QString, QJsonValue (Facts::*)() const> costly{
            {"table", &Facts::table},
            {"last", &Facts::lastUpdate},
            {"gram", &Facts::gram},
            {"separable_labellings", &Facts::separableLabellings}};
        if (const auto fact = costly.find(name); fact != costly.end()) {
            return frame().model ? (this->*fact->second)() : QJsonValue();
        }
        if (plain_.isEmpty()) {
            plain_ = plainFacts();
        }
        return plain_.value(name);
    }

    QJsonObject plainFacts() const {
        QJsonObject facts = frame().model ? resultOf(frame()) : QJsonObject();
        if (frame().status == Status::Running) {
            facts["status"] = "running";
        }
        QJsonObject options;
        for (const auto& [key, value] : frame().options) {
            options[QString::fromStdString(key)] = toJson(value);
        }
        facts["options"] = options;
        facts["at_end"] = frame().progress.atEnd;
        facts["phases_left"] = frame().phasesLeft;
        facts["right"] = frame().trainingRight;
        facts["test_right"] = frame().heldOutRight;
        facts["same_points"] = frame().scene.data.points == start_.data.points;
        const Subject selected = showing_.view.selected;
        facts["selected_point"] = selected.kind == Subject::Kind::Point ? selected.index + 1 : 0;
        facts["selected_layer"] = selected.kind == Subject::Kind::Weight ? selected.layer : 0;
        return facts;
    }

    /// The model's own columns of the points table.
    QJsonValue table() const {
        QJsonArray columns;
        for (const PointColumn& column : presenterOf(frame()).pointColumns(showing_)) {
            QJsonArray cells;
            for (int point = 0; point < frame().scene.data.points.size(); ++point) {
                cells << QJsonValue::fromVariant(column.value(point));
            }
            columns << cells;
        }
        return columns;
    }

    /// The row that a trace has for this step.
    QJsonValue lastUpdate() const {
        if (!frame().record.has_value()) {
            return {};
        }
        const QStringList names = presenterOf(frame()).traceColumns(frame());
        const QVariantList values = presenterOf(frame()).traceRow(frame(), frame().record);
        QJsonObject row;
        for (qsizetype column = 0; column < names.size(); ++column) {
            row[names[column]] = QJsonValue::fromVariant(values.value(column));
        }
        return row;
    }

    QJsonValue gram() const {
        const auto* machine = dynamic_cast<const KernelExpansion*>(frame().model.get());
        const Samples& training = frame().problem->training;
        const auto positions = std::span(training.positions).first(std::min(training.size(), mostGramPoints));
        const std::optional<Gram> matrix = machine ? Gram::of(machine->kernel(), positions) : std::nullopt;
        if (!matrix) {
            return {};
        }
        QJsonArray rows;
        for (auto row = matrix->values.begin(); row != matrix->values.end(); row += matrix->size) {
            rows << QJsonArray::fromVariantList({row, row + matrix->size});
        }
        return QJsonObject{{"values", rows}, {"negative_eigenvalues", matrix->negativeCount()}};
    }

    QJsonValue separableLabellings() const {
        const std::optional<CoverExperiment> experiment =
            CoverExperiment::run(frame().problem->training, mostCoverPoints, 1 << mostCoverPoints, 1);
        QJsonArray counts;
        if (experiment) {
            std::ranges::copy(experiment->separable, std::back_inserter(counts));
        }
        return counts;
    }

    Showing showing_;
    const Scene& start_;
    QJsonObject plain_;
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
    QStringList problems = unmet(page.claims, start, page.start.scene);
    const std::vector<ModelView> views = allViews(presenterOf(page.start.scene.model));
    if (page.view != "step" && page.view != "points" &&
        std::ranges::count(views, page.view, &ModelView::id) == 0) {
        problems << Conditions::tr("This model has no view “%1”.").arg(page.view);
    }
    if (page.task) {
        problems << taskProblems(*page.task, start);
    }
    for (const LessonText& text : textsOf(page)) {
        for (const TextParagraph& paragraph : paragraphsOf(text.en + '\n' + text.zh)) {
            if (paragraph.kind == TextParagraph::Kind::Problem) {
                problems << paragraph.content.toText();
            }
        }
    }
    return problems;
}

std::vector<LessonText> textsOf(const LessonPage& page) {
    std::vector texts{page.title, page.text};
    if (page.prediction) {
        texts.insert(texts.end(), {page.prediction->question, page.prediction->explanation});
        texts.insert(texts.end(), page.prediction->choices.begin(), page.prediction->choices.end());
    }
    if (page.task) {
        texts.insert(texts.end(), {page.task->text, page.task->done});
    }
    return texts;
}

} // namespace halfplane
