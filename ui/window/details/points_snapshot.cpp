#include "ui/window/details/points_snapshot.h"

#include "ui/explain/number_text.h"
#include "ui/models/frame_display.h"
#include "ui/models/registry.h"
#include "ui/report/judgement.h"

namespace halfplane {
namespace {

QVariant shownInput(const Column& column, double value) {
    if (!column.isCategorical()) {
        return value;
    }
    return value == unknownCategory
               ? PointsModel::tr("(unknown)")
               : QString::fromStdString(column.categories.at(static_cast<std::size_t>(value)));
}

QVariant ifFinite(const QVariant& number) {
    return std::isfinite(number.toDouble()) ? number : QVariant();
}

/// "x₁₂" for input 11.
QString symbolOf(int input) {
    QString digits = QString::number(input + 1);
    for (QChar& digit : digits) {
        digit = QChar(u'₀' + digit.digitValue());
    }
    return 'x' + digits;
}

} // namespace

PointsModel::Snapshot::Snapshot(Dataset dataset, const Showing& showing) : data(std::move(dataset)) {
    // The frame may lag behind the data.
    const bool sameTask = showing.frame->scene.data.target == data.target;
    answer = data.target ? Answer::Value : Answer::Class;
    answer = sameTask ? showing.frame->answer : answer;
    if (showing.frame->model && sameTask) {
        const Explainer& explainer = presenterOf(*showing.frame).explainer;
        columns = explainer.pointColumns(showing);
        if (data.target) { // the prediction takes the output's place
            std::erase_if(
                columns, [&](const PointColumn& column) { return column.title == explainer.outputSymbol(); });
        }
        const Dataset& trained = showing.frame->scene.data;
        if (trained.points.size() == data.points.size() && trained.classNames == data.classNames) {
            frame = showing.frame;
            predicted = labelsGivenBy(shownRule(showing), *frame);
        }
    }
    layOut();
}

void PointsModel::Snapshot::layOut() {
    if (answer == Answer::Value) {
        contents = {{Number}, {Target}, {Fitted}, {Residual}};
    } else if (answer == Answer::Inside) {
        contents = {{Number}, {Side}};
    } else {
        contents = {{Number}, {Class}, {Prediction}};
    }
    for (int own = 0; own < std::ssize(columns); ++own) {
        contents.push_back({Own, own});
    }
    for (int input = 0; input < std::ssize(data.columns); ++input) {
        contents.insert(hasInputsLast() ? contents.end() : contents.begin() + 1 + input, {Input, input});
    }
}

QStringList PointsModel::Snapshot::choices(Content content) const {
    if (content.kind != Input) {
        return content.kind == Class ? data.classNames : QStringList();
    }
    QStringList names;
    std::ranges::transform(columnOf(content).categories, std::back_inserter(names), &QString::fromStdString);
    return names;
}

QVariant PointsModel::Snapshot::value(int point, Content content) const {
    switch (content.kind) {
    case Number:
        return point + 1;
    case Input:
        return shownInput(columnOf(content), inputOf(point, content));
    case Class:
        return data.points[point].label;
    case Prediction:
        return frame ? predicted[point] : QVariant();
    case Target:
        return data.points[point].values[*data.target];
    case Fitted:
        return frame ? ifFinite(frame->fittedAt(point)) : QVariant();
    case Residual:
        return frame ? ifFinite(frame->residualAt(point)) : QVariant();
    case Side:
        if (!frame) {
            return {};
        }
        return frame->isInside(point) ? PointsModel::tr("inside") : PointsModel::tr("outside");
    case Own:
        break;
    }
    const QVariant own = frame ? columns[content.index].value(point) : QVariant();
    return isText(own) ? own : ifFinite(own);
}

QString PointsModel::Snapshot::text(int point, Content content, int significantDigits) const {
    const QVariant shown = value(point, content);
    if (!shown.isValid() || isText(shown) || content.kind == Number) {
        return shown.toString();
    }
    if (content.kind == Class || content.kind == Prediction) {
        return data.classNames.value(shown.toInt());
    }
    return numberText(shown.toDouble(), significantDigits);
}

std::vector<int> PointsModel::Snapshot::sorted(Content wanted, Qt::SortOrder order) const {
    const Content content = has(wanted) ? wanted : Content{};
    struct Key {
        bool empty = false;
        double number = 0;
        QString text;
        int point = 0;
    };
    std::vector<Key> keys;
    keys.reserve(data.points.size());
    for (int point = 0; point < data.points.size(); ++point) {
        const QVariant cell = value(point, content);
        keys.push_back({!cell.isValid(), isText(cell) ? 0 : cell.toDouble(),
                        isText(cell) ? cell.toString() : QString(), point});
    }
    std::ranges::sort(keys, [ascending = order == Qt::AscendingOrder](const Key& a, const Key& b) {
        const Key& first = ascending ? a : b;
        const Key& second = ascending ? b : a;
        if (a.empty != b.empty) {
            return b.empty;
        }
        return std::tie(first.number, first.text, a.point) < std::tie(second.number, second.text, b.point);
    });
    std::vector<int> result(keys.size());
    std::ranges::transform(keys, result.begin(), &Key::point);
    return result;
}

void PointsModel::Snapshot::setOrder(std::vector<int> order) {
    points = std::move(order);
    rows.resize(points.size());
    for (int row = 0; row < std::ssize(points); ++row) {
        rows[points[row]] = row;
    }
}

std::pair<QString, QString> PointsModel::Snapshot::heading(Content content) const {
    switch (content.kind) {
    case Number:
        return {"#", PointsModel::tr("The point's number")};
    case Input:
        return inputHeading(content);
    case Class:
        return {PointsModel::tr("Class"), PointsModel::tr("The class that the point belongs to")};
    case Prediction:
        return {PointsModel::tr("Pred."), PointsModel::tr("The class that the model predicts")};
    case Target:
        return {"y", PointsModel::tr("The target: %1").arg(data.targetName())};
    case Fitted:
        return {PointsModel::tr("Pred."),
                PointsModel::tr("What the model predicts, in the target's own units")};
    case Residual:
        return {PointsModel::tr("Resid."), PointsModel::tr("The residual: the target less the prediction")};
    case Side:
        return {PointsModel::tr("Pred."),
                PointsModel::tr("Whether the point lies inside the region that the model has learnt")};
    case Own:
        break;
    }
    return {columns[content.index].title, columns[content.index].help};
}

std::pair<QString, QString> PointsModel::Snapshot::inputHeading(Content input) const {
    constexpr qsizetype longestTitle = 18;
    const Column& column = columnOf(input);
    const int first =
        static_cast<int>(Encoder::countInputs(data.schema, std::span(data.columns).first(input.index)));
    const int last = first + std::max(0, static_cast<int>(column.categories.size()) - 1);
    const QString symbol = first == last ? symbolOf(first) : symbolOf(first) + " … " + symbolOf(last);
    const QString name = QString::fromStdString(column.name);
    if (name.isEmpty() || (!hasInputsLast() && !column.isCategorical())) {
        return {symbol, name};
    }
    return {name.size() > longestTitle ? name.left(longestTitle - 1) + "…" : name,
            PointsModel::tr("%1: %2").arg(symbol, name)};
}

} // namespace halfplane
