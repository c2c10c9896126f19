#include "ui/lessons/facts.h"

#include "core/theory/cover.h"
#include "core/theory/gram.h"
#include "ui/files/model_json.h"
#include "ui/models/frame_display.h"
#include "ui/models/registry.h"
#include "ui/report/judgement.h"
#include "ui/report/report.h"
#include "ui/report/result.h"

#include <QJsonArray>

#include <algorithm>
#include <map>
#include <numeric>

namespace halfplane {
namespace {

constexpr int mostGramPoints = 200;
constexpr int mostCoverPoints = 8;

/// An item for each class.
QJsonArray byClass(const Frame& frame, const std::function<QJsonValue(int label)>& item) {
    QJsonArray items;
    for (int label = 0; label < std::ssize(frame.scene.data.classNames); ++label) {
        items << item(label);
    }
    return items;
}

QJsonValue shareOrNull(std::optional<double> share) {
    return share ? QJsonValue(*share) : QJsonValue();
}

/// Of the training points, at the threshold on show.
QJsonObject classFacts(const Showing& showing) {
    const Frame& frame = *showing.frame;
    const Confusion confusion = confusionOf(frame, Part::Training, labelsGivenBy(shownRule(showing), frame));
    const auto rowOf = [&](int actual) {
        return byClass(frame, [&](int predicted) { return confusion.count(actual, predicted); });
    };
    return {{"recall", byClass(frame, [&](int label) { return shareOrNull(confusion.recall(label)); })},
            {"precision", byClass(frame, [&](int label) { return shareOrNull(confusion.precision(label)); })},
            {"confusion", byClass(frame, rowOf)}};
}

} // namespace

QJsonValue Facts::at(const QString& path) {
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

QJsonValue Facts::named(const QString& name) {
    static const std::map<QString, QJsonValue (Facts::*)() const> costly{
        {"table", &Facts::table},
        {"last", &Facts::lastUpdate},
        {"gram", &Facts::gram},
        {"separable_labellings", &Facts::separableLabellings}};
    if (const auto fact = costly.find(name); fact != costly.end()) {
        return frame().model ? (this->*fact->second)() : QJsonValue();
    }
    if (name == "recall" || name == "precision" || name == "confusion") {
        return frame().model && frame().namesClasses() ? classFacts(showing_).value(name) : QJsonValue();
    }
    if (plain_.isEmpty()) {
        plain_ = plainFacts();
    }
    return plain_.value(name);
}

QJsonObject Facts::plainFacts() const {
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
    if (frame().namesClasses()) {
        facts["right"] = frame().trainingRight;
        facts["test_right"] = frame().heldOutRight;
    }
    facts["same_points"] = frame().scene.data.points == start_.data.points;
    const Subject selected = showing_.view.selected;
    facts["selected_point"] = selected.kind == Subject::Kind::Point ? selected.index + 1 : 0;
    facts["selected_layer"] = selected.kind == Subject::Kind::Weight ? selected.layer : 0;
    return facts;
}

/// The model's own columns of the points table.
QJsonValue Facts::table() const {
    QJsonArray columns;
    for (const PointColumn& column : presenterOf(frame()).explainer.pointColumns(showing_)) {
        QJsonArray cells;
        for (int point = 0; point < frame().scene.data.points.size(); ++point) {
            cells << QJsonValue::fromVariant(column.value(point));
        }
        columns << cells;
    }
    return columns;
}

/// The row that a trace has for this step.
QJsonValue Facts::lastUpdate() const {
    if (!frame().record.has_value()) {
        return {};
    }
    const QStringList names = reportOf(frame()).traceColumns(frame());
    const QVariantList values = reportOf(frame()).traceRow(frame(), frame().record);
    QJsonObject row;
    for (qsizetype column = 0; column < names.size(); ++column) {
        row[names[column]] = QJsonValue::fromVariant(values.value(column));
    }
    return row;
}

QJsonValue Facts::gram() const {
    const auto* machine = dynamic_cast<const KernelExpansion*>(frame().model.get());
    const Samples& training = frame().problem->training;
    std::vector<int> first(std::min(training.size(), mostGramPoints));
    std::iota(first.begin(), first.end(), 0);
    const std::optional<Gram> matrix =
        machine ? Gram::of(machine->kernel(), training.inputs.picked(first)) : std::nullopt;
    if (!matrix) {
        return {};
    }
    QJsonArray rows;
    for (auto row = matrix->values.begin(); row != matrix->values.end(); row += matrix->size) {
        rows << QJsonArray::fromVariantList({row, row + matrix->size});
    }
    return QJsonObject{{"values", rows}, {"negative_eigenvalues", matrix->negativeCount()}};
}

QJsonValue Facts::separableLabellings() const {
    if (frame().problem->inputCount() != 2) {
        return {};
    }
    const std::optional<CoverExperiment> experiment =
        CoverExperiment::run(frame().problem->training, mostCoverPoints, 1 << mostCoverPoints, 1);
    QJsonArray counts;
    if (experiment) {
        std::ranges::copy(experiment->separable, std::back_inserter(counts));
    }
    return counts;
}

} // namespace halfplane
