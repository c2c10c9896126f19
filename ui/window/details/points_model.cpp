#include "ui/window/details/points_model.h"

#include "ui/explain/glossary.h"
#include "ui/explain/number_text.h"
#include "ui/scene/session.h"
#include "ui/widgets/style.h"
#include "ui/window/details/points_snapshot.h"

#include <QLocale>

#include <algorithm>

namespace halfplane {
namespace {

/// Accepts a true minus sign.
std::optional<double> coordinateFrom(QString text) {
    bool isNumber = false;
    const double value = text.replace(u'−', '-').toDouble(&isNumber);
    return isNumber && std::abs(value) <= maxCoordinate ? std::optional(value) : std::nullopt;
}

bool hasSameInputs(const Dataset& a, const Dataset& b) {
    return a.columns == b.columns && a.schema == b.schema && a.target == b.target;
}

} // namespace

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
                           snapshot->contents == snapshot_->contents &&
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

Answer PointsModel::answer() const {
    return snapshot_->answer;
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
        return (Qt::AlignVCenter | (namesClass || Snapshot::isText(value()) ? Qt::AlignLeft : Qt::AlignRight))
            .toInt();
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
    const QString title = [&] {
        if (answer() == Answer::Value) {
            return QString(snapshot_->data.targetName() + " = " + snapshot_->text(point, {Target}, 6));
        }
        return answer() == Answer::Inside ? snapshot_->text(point, {Side})
                                          : snapshot_->data.classTitle(shown.label);
    }();
    QStringList lines;
    if (snapshot_->data.columns.size() == 2) {
        lines << tr("Point %1 at (%2, %3): %4").arg(number, inFull(0), inFull(1), title);
    } else {
        lines << tr("Point %1: %2").arg(number, title);
        if (pointedAt.kind == Input) {
            lines << snapshot_->heading(pointedAt).first + " = " + inFull(pointedAt.index);
        }
    }
    for (const Content output : {Content{Fitted}, Content{Residual}, Content{Own}}) {
        if (snapshot_->has(output) && snapshot_->value(point, output).isValid()) {
            lines << snapshot_->heading(output).first + " = " + snapshot_->text(point, output);
        }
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
        int row = 0; // held-out points leave some cells empty
        while (row + 1 < std::min(rowCount(), 30) &&
               data(index(row, section), Qt::DisplayRole).toString().isEmpty()) {
            ++row;
        }
        return data(index(row, section), role);
    }
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole) {
        return {};
    }
    const auto [title, help] = snapshot_->heading(contentOf(section));
    if (role == Qt::DisplayRole) {
        const QString arrow = sortOrder_ == Qt::AscendingOrder ? "↑" : "↓";
        return contentOf(section) == sortedBy_ ? title + arrow : title;
    }
    const bool usersOwn = contentOf(section).kind == Input || contentOf(section).kind == Target;
    const QString tip = glossaryTip(usersOwn ? QString() : title, session_.scene().model.kind, help);
    return tip.isEmpty() ? QVariant() : tip;
}

Qt::ItemFlags PointsModel::flags(const QModelIndex& index) const {
    const Content::Kind kind = index.isValid() ? contentOf(index.column()).kind : Number;
    const bool editable = kind == Input || kind == Class || kind == Target;
    return QAbstractTableModel::flags(index) | (editable ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

std::optional<Row> PointsModel::edited(Row point, Content content, const QVariant& value) {
    const int choice = value.toInt();
    if (content.kind == Class) {
        point.label = choice;
        return choice >= 0 && choice < session_.scene().data.classNames.size() ? std::optional(point)
                                                                               : std::nullopt;
    }
    const Dataset& table = snapshot_->data;
    const int column = content.kind == Target ? *table.target : table.columns[content.index];
    if (const auto categories = std::ssize(table.schema[column].categories); categories > 0) {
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
