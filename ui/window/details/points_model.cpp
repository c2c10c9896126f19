#include "ui/window/details/points_model.h"

#include "ui/explain/number_text.h"
#include "ui/models/frame_display.h"
#include "ui/models/registry.h"
#include "ui/report/judgement.h"
#include "ui/scene/session.h"
#include "ui/widgets/style.h"

#include <QLocale>

#include <algorithm>

namespace halfplane {
namespace {

bool isText(const QVariant& value) {
    return value.typeId() == QMetaType::QString;
}

/// Accepts a true minus sign.
std::optional<double> coordinateFrom(QString text) {
    bool isNumber = false;
    const double value = text.replace(u'−', '-').toDouble(&isNumber);
    return isNumber && std::abs(value) <= maxCoordinate ? std::optional(value) : std::nullopt;
}

bool hasSameInputs(const Dataset& a, const Dataset& b) {
    return a.columns == b.columns && a.schema == b.schema;
}

QVariant shownInput(const Column& column, double value) {
    if (!column.isCategorical()) {
        return value;
    }
    return value == unknownCategory
               ? PointsModel::tr("(unknown)")
               : QString::fromStdString(column.categories.at(static_cast<std::size_t>(value)));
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

/// All that the table shows at one moment.
struct PointsModel::Snapshot {
    Dataset data;
    FramePtr frame; ///< Null without a model of these very points.
    std::vector<int> predicted;
    std::vector<PointColumn> columns;
    std::vector<Content> contents; ///< By column.
    std::vector<int> points;       ///< By row.
    std::vector<int> rows;         ///< By point.

    Snapshot() { layOut(); }

    Snapshot(Dataset dataset, const Showing& showing) : data(std::move(dataset)) {
        if (showing.frame->model) {
            columns = presenterOf(*showing.frame).explainer.pointColumns(showing);
            const Dataset& trained = showing.frame->scene.data;
            if (trained.points.size() == data.points.size() && trained.classNames == data.classNames) {
                frame = showing.frame;
                predicted = labelsGivenBy(shownRule(showing), *frame);
            }
        }
        layOut();
    }

    bool hasInputsLast() const { return data.columns.size() > 2; }

    void layOut() {
        contents = {{Number}, {Class}, {Prediction}};
        for (int own = 0; own < std::ssize(columns); ++own) {
            contents.push_back({Own, own});
        }
        for (int input = 0; input < std::ssize(data.columns); ++input) {
            contents.insert(hasInputsLast() ? contents.end() : contents.begin() + 1 + input, {Input, input});
        }
    }

    bool has(Content content) const { return std::ranges::find(contents, content) != contents.end(); }
    bool misclassified(int point) const { return frame && predicted[point] != data.points[point].label; }
    const Column& columnOf(Content input) const { return data.schema[data.columns[input.index]]; }
    double inputOf(int point, Content input) const {
        return data.points[point].values[data.columns[input.index]];
    }

    /// None for a number.
    QStringList choices(Content content) const {
        if (content.kind != Input) {
            return content.kind == Class ? data.classNames : QStringList();
        }
        QStringList names;
        std::ranges::transform(columnOf(content).categories, std::back_inserter(names),
                               &QString::fromStdString);
        return names;
    }

    /// A number, a text or nothing. Classes are their labels.
    QVariant value(int point, Content content) const {
        switch (content.kind) {
        case Number:
            return point + 1;
        case Input:
            return shownInput(columnOf(content), inputOf(point, content));
        case Class:
            return data.points[point].label;
        case Prediction:
            return frame ? predicted[point] : QVariant();
        case Own:
            break;
        }
        const QVariant own = frame ? columns[content.index].value(point) : QVariant();
        return isText(own) || std::isfinite(own.toDouble()) ? own : QVariant();
    }

    QString text(int point, Content content, int significantDigits = 3) const {
        const QVariant shown = value(point, content);
        if (!shown.isValid() || isText(shown) || content.kind == Number) {
            return shown.toString();
        }
        if (content.kind == Class || content.kind == Prediction) {
            return data.classNames.value(shown.toInt());
        }
        return numberText(shown.toDouble(), significantDigits);
    }

    /// Ties keep the points' order, and empty cells come last in either direction.
    std::vector<int> sorted(Content wanted, Qt::SortOrder order) const {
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
            return std::tie(first.number, first.text, a.point) <
                   std::tie(second.number, second.text, b.point);
        });
        std::vector<int> result(keys.size());
        std::ranges::transform(keys, result.begin(), &Key::point);
        return result;
    }

    void setOrder(std::vector<int> order) {
        points = std::move(order);
        rows.resize(points.size());
        for (int row = 0; row < std::ssize(points); ++row) {
            rows[points[row]] = row;
        }
    }

    /// The title and the help of a column.
    std::pair<QString, QString> heading(Content content) const {
        switch (content.kind) {
        case Number:
            return {"#", tr("The point's number")};
        case Input:
            return inputHeading(content);
        case Class:
            return {tr("Class"), tr("The class that the point belongs to")};
        case Prediction:
            return {tr("Pred."), tr("The class that the model predicts")};
        case Own:
            break;
        }
        return {columns[content.index].title, columns[content.index].help};
    }

    std::pair<QString, QString> inputHeading(Content input) const {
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
                tr("%1: %2").arg(symbol, name)};
    }
};

PointsModel::PointsModel(Session& session, QObject* parent)
    : QAbstractTableModel(parent), session_(session), snapshot_(std::make_shared<Snapshot>()) {
    rest_.setSingleShot(true);
    rest_.setInterval(80);
    connect(&rest_, &QTimer::timeout, this, &PointsModel::refreshIfStale);
    connect(&session.document(), &Document::changed, this, &PointsModel::invalidate);
    connect(&session.player(), &Player::frameChanged, this, &PointsModel::invalidate);
    connect(&session, &Session::viewChanged, this, [this](const View& previous) {
        if (previous.settings != session_.view().settings ||
            previous.threshold != session_.view().threshold) {
            invalidate();
        }
    });
}

void PointsModel::setFollowing(bool following) {
    following_ = following;
    job_.cancel();
    invalidate();
}

void PointsModel::invalidate() {
    stale_ = true;
    if (!rest_.isActive()) {
        refreshIfStale();
    }
}

void PointsModel::refreshIfStale() {
    if (!stale_ || !following_) {
        return;
    }
    stale_ = false;
    rest_.start();
    job_.start(
        [data = session_.scene().data, showing = session_.showing(), column = sortedBy_, order = sortOrder_,
         kept = keepOrder_ && current() ? snapshot_ : nullptr](const std::stop_token& /*stop*/) {
            auto snapshot = std::make_shared<Snapshot>(data, showing);
            snapshot->setOrder(kept ? kept->points : snapshot->sorted(column, order));
            return snapshot;
        },
        [this](const std::shared_ptr<const Snapshot>& snapshot) { receive(snapshot); });
}

void PointsModel::receive(const std::shared_ptr<const Snapshot>& snapshot) {
    const bool sameShape = snapshot->points.size() == snapshot_->points.size() &&
                           hasSameInputs(snapshot->data, snapshot_->data) &&
                           std::ranges::equal(snapshot->columns, snapshot_->columns, {}, &PointColumn::title,
                                              &PointColumn::title);
    if (!sameShape) {
        beginResetModel();
        snapshot_ = snapshot;
        endResetModel();
    } else if (keepOrder_ && snapshot->points != snapshot_->points) {
        invalidate(); // it was sorted before the order was pinned
        return;
    } else {
        snapshot_ = snapshot;
        if (rowCount() > 0) {
            emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        }
    }
    emit refreshed();
}

int PointsModel::pointAt(int row) const {
    return snapshot_->points.at(row);
}

int PointsModel::rowOf(int point) const {
    return point >= 0 && point < rowCount() ? snapshot_->rows[point] : -1;
}

bool PointsModel::current() const {
    const Dataset& data = session_.scene().data;
    return data.points.size() == rowCount() && hasSameInputs(data, snapshot_->data);
}

PointsModel::Content PointsModel::contentOf(int column) const {
    return snapshot_->contents.at(column);
}

int PointsModel::columnOf(Content content) const {
    const std::vector<Content>& contents = snapshot_->contents;
    return snapshot_->has(content) ? static_cast<int>(std::ranges::find(contents, content) - contents.begin())
                                   : -1;
}

bool PointsModel::hasInputsLast() const {
    return snapshot_->hasInputsLast();
}

int PointsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(snapshot_->points.size());
}

int PointsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(snapshot_->contents.size());
}

QVariant PointsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const int point = pointAt(index.row());
    const Content column = contentOf(index.column());
    const bool namesClass = column.kind == Class || column.kind == Prediction;
    const auto value = [&] { return snapshot_->value(point, column); };
    switch (role) {
    case Qt::DisplayRole:
        return snapshot_->text(point, column);
    case Qt::EditRole:
        if (column.kind == Input && snapshot_->columnOf(column).isCategorical()) {
            return static_cast<int>(snapshot_->inputOf(point, column));
        }
        return namesClass ? value()
                          : QString::number(value().toDouble(), 'g', QLocale::FloatingPointShortest);
    case Qt::TextAlignmentRole:
        return (Qt::AlignVCenter | (namesClass || isText(value()) ? Qt::AlignLeft : Qt::AlignRight)).toInt();
    case Qt::ToolTipRole:
        return plainToolTip(toolTipOf(point, column));
    case labelRole:
        return namesClass ? value() : QVariant();
    case choicesRole:
        return snapshot_->choices(column);
    case heldOutRole:
        return snapshot_->data.points[point].heldOut;
    case misclassifiedRole:
        return snapshot_->misclassified(point);
    default:
        return {};
    }
}

QString PointsModel::toolTipOf(int point, Content pointedAt) const {
    const Row& shown = snapshot_->data.points[point];
    const auto inFull = [&](int input) { return snapshot_->text(point, {Input, input}, 6); };
    const QString number = QString::number(point + 1);
    const QString title = snapshot_->data.classTitle(shown.label);
    QStringList lines;
    if (snapshot_->data.columns.size() == 2) {
        lines << tr("Point %1 at (%2, %3): %4").arg(number, inFull(0), inFull(1), title);
    } else {
        lines << tr("Point %1: %2").arg(number, title);
        if (pointedAt.kind == Input) {
            lines << snapshot_->heading(pointedAt).first + " = " + inFull(pointedAt.index);
        }
    }
    if (const Content output{Own}; snapshot_->has(output) && snapshot_->value(point, output).isValid()) {
        lines << snapshot_->heading(output).first + " = " + snapshot_->text(point, output);
    }
    if (snapshot_->misclassified(point)) {
        lines << tr("Misclassified as %1").arg(snapshot_->data.classTitle(snapshot_->predicted[point]));
    }
    if (shown.heldOut) {
        lines << tr("Held out for testing");
    }
    return lines.join('\n');
}

QVariant PointsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    if (role == Qt::TextAlignmentRole && rowCount() > 0) {
        return data(index(0, section), role);
    }
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole) {
        return {};
    }
    const auto [title, help] = snapshot_->heading(contentOf(section));
    if (role == Qt::DisplayRole) {
        const QString arrow = sortOrder_ == Qt::AscendingOrder ? "↑" : "↓";
        return contentOf(section) == sortedBy_ ? title + arrow : title;
    }
    return help.isEmpty() ? QVariant() : plainToolTip(help);
}

Qt::ItemFlags PointsModel::flags(const QModelIndex& index) const {
    const bool editable = index.isValid() && (contentOf(index.column()).kind == Input ||
                                              contentOf(index.column()).kind == Class);
    return QAbstractTableModel::flags(index) | (editable ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

std::optional<Row> PointsModel::edited(Row point, Content content, const QVariant& value) {
    const int choice = value.toInt();
    if (content.kind == Class) {
        point.label = choice;
        return choice >= 0 && choice < session_.scene().data.classNames.size() ? std::optional(point)
                                                                               : std::nullopt;
    }
    const int column = snapshot_->data.columns[content.index];
    if (const auto categories = std::ssize(snapshot_->columnOf(content).categories); categories > 0) {
        point.values = point.values.with(column, choice);
        return choice >= 0 && choice < categories ? std::optional(point) : std::nullopt;
    }
    const auto coordinate = coordinateFrom(value.toString());
    if (!coordinate) {
        emit refused(
            tr("“%1” is not a number from %2 to %3.")
                .arg(value.toString().left(24), numberText(-maxCoordinate), numberText(maxCoordinate)));
        return std::nullopt;
    }
    point.values = point.values.with(column, *coordinate);
    return point;
}

bool PointsModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable)) {
        return false;
    }
    const int point = pointAt(index.row());
    if (!current()) {
        emit refused(tr("The points changed meanwhile, so nothing was edited."));
        return false;
    }
    const Row before = session_.scene().data.points[point];
    const std::optional<Row> after = edited(before, contentOf(index.column()), value);
    if (after && after != before) {
        Document& document = session_.document();
        document.endGesture();
        document.continuePointGesture(tr("Edit point %1").arg(point + 1),
                                      [&](Scene& scene) { scene.editPoints()[point] = *after; });
        document.endGesture();
    }
    return after.has_value();
}

void PointsModel::sort(int column, Qt::SortOrder order) {
    sortedBy_ = column >= 0 && column < columnCount() ? contentOf(column) : Content{};
    sortOrder_ = order;
    emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    invalidate();
}

} // namespace halfplane
