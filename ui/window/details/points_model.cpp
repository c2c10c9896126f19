#include "ui/window/details/points_model.h"

#include "ui/explain/number_text.h"
#include "ui/models/registry.h"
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

} // namespace

/// All that the table shows at one moment.
struct PointsModel::Snapshot {
    Dataset data;
    FramePtr frame; ///< Null without a model of these very points.
    std::vector<PointColumn> columns;
    std::vector<int> points; ///< By row.
    std::vector<int> rows;   ///< By point.

    Snapshot() = default;

    Snapshot(Dataset dataset, const Showing& showing) : data(std::move(dataset)) {
        if (showing.frame->model) {
            columns = presenterOf(*showing.frame).explainer.pointColumns(showing);
            const Dataset& trained = showing.frame->scene.data;
            frame = trained.points.size() == data.points.size() && trained.classNames == data.classNames
                        ? showing.frame
                        : nullptr;
        }
    }

    int columnCount() const { return CommonColumns + static_cast<int>(columns.size()); }
    bool misclassified(int point) const {
        return frame && frame->predicted[point] != data.points[point].label;
    }

    /// A number, a text or nothing. Classes are their labels.
    QVariant value(int point, int column) const {
        switch (column) {
        case NumberColumn:
            return point + 1;
        case XColumn:
            return data.axes().placeOf(data.points[point]).x;
        case YColumn:
            return data.axes().placeOf(data.points[point]).y;
        case ClassColumn:
            return data.points[point].label;
        case PredictionColumn:
            return frame ? frame->predicted[point] : QVariant();
        default:
            break;
        }
        const QVariant own = frame ? columns[column - CommonColumns].value(point) : QVariant();
        return isText(own) || std::isfinite(own.toDouble()) ? own : QVariant();
    }

    QString text(int point, int column) const {
        const QVariant shown = value(point, column);
        if (!shown.isValid() || isText(shown) || column == NumberColumn) {
            return shown.toString();
        }
        if (column == ClassColumn || column == PredictionColumn) {
            return data.classNames.value(shown.toInt());
        }
        return numberText(shown.toDouble());
    }

    /// Ties keep the points' order, and empty cells come last in either direction.
    std::vector<int> sorted(int column, Qt::SortOrder order) const {
        struct Key {
            bool empty = false;
            double number = 0;
            QString text;
            int point = 0;
        };
        std::vector<Key> keys;
        keys.reserve(data.points.size());
        for (int point = 0; point < data.points.size(); ++point) {
            const QVariant cell = value(point, column < columnCount() ? column : NumberColumn);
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
    std::pair<QString, QString> heading(int column) const {
        switch (column) {
        case NumberColumn:
            return {"#", tr("The point's number")};
        case XColumn:
            return {"x₁", data.axisName(0)};
        case YColumn:
            return {"x₂", data.axisName(1)};
        case ClassColumn:
            return {tr("Class"), tr("The class that the point belongs to")};
        case PredictionColumn:
            return {tr("Pred."), tr("The class that the model predicts")};
        default:
            return {columns[column - CommonColumns].title, columns[column - CommonColumns].help};
        }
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
        if (previous.settings != session_.view().settings) {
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
        [data = session_.scene().data, showing = session_.showing(), column = sortColumn_, order = sortOrder_,
         kept = keepOrder_ && current() ? snapshot_ : nullptr](const std::stop_token& /*stop*/) {
            auto snapshot = std::make_shared<Snapshot>(data, showing);
            snapshot->setOrder(kept ? kept->points : snapshot->sorted(column, order));
            return snapshot;
        },
        [this](const std::shared_ptr<const Snapshot>& snapshot) { receive(snapshot); });
}

void PointsModel::receive(const std::shared_ptr<const Snapshot>& snapshot) {
    const bool sameShape = snapshot->points.size() == snapshot_->points.size() &&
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
    return session_.scene().data.points.size() == rowCount();
}

const QStringList& PointsModel::classNames() const {
    return snapshot_->data.classNames;
}

int PointsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(snapshot_->points.size());
}

int PointsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : snapshot_->columnCount();
}

QVariant PointsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const int point = pointAt(index.row());
    const int column = index.column();
    const bool namesClass = column == ClassColumn || column == PredictionColumn;
    const auto value = [&] { return snapshot_->value(point, column); };
    switch (role) {
    case Qt::DisplayRole:
        return snapshot_->text(point, column);
    case Qt::EditRole:
        return namesClass ? value()
                          : QString::number(value().toDouble(), 'g', QLocale::FloatingPointShortest);
    case Qt::TextAlignmentRole:
        return (Qt::AlignVCenter | (namesClass || isText(value()) ? Qt::AlignLeft : Qt::AlignRight)).toInt();
    case Qt::ToolTipRole:
        return plainToolTip(toolTipOf(point));
    case labelRole:
        return namesClass ? value() : QVariant();
    case heldOutRole:
        return snapshot_->data.points[point].heldOut;
    case misclassifiedRole:
        return snapshot_->misclassified(point);
    default:
        return {};
    }
}

QString PointsModel::toolTipOf(int point) const {
    const Row& shown = snapshot_->data.points[point];
    QStringList lines{tr("Point %1 at (%2, %3): %4")
                          .arg(QString::number(point + 1),
                               numberText(snapshot_->data.axes().placeOf(shown).x, 6),
                               numberText(snapshot_->data.axes().placeOf(shown).y, 6),
                               snapshot_->data.classTitle(shown.label))};
    if (columnCount() > outputColumn && snapshot_->value(point, outputColumn).isValid()) {
        lines << snapshot_->heading(outputColumn).first + " = " + snapshot_->text(point, outputColumn);
    }
    if (snapshot_->misclassified(point)) {
        lines
            << tr("Misclassified as %1").arg(snapshot_->data.classTitle(snapshot_->frame->predicted[point]));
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
    const auto [title, help] = snapshot_->heading(section);
    if (role == Qt::DisplayRole) {
        const QString arrow = sortOrder_ == Qt::AscendingOrder ? "↑" : "↓";
        return section == sortColumn_ ? title + arrow : title;
    }
    if (role == Qt::TextAlignmentRole && rowCount() > 0) {
        return data(index(0, section), role);
    }
    return role == Qt::ToolTipRole && !help.isEmpty() ? plainToolTip(help) : QVariant();
}

Qt::ItemFlags PointsModel::flags(const QModelIndex& index) const {
    const bool editable = index.column() >= XColumn && index.column() <= ClassColumn;
    return QAbstractTableModel::flags(index) | (editable ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

std::optional<Row> PointsModel::edited(Row point, int column, const QVariant& value) {
    if (column == ClassColumn) {
        point.label = value.toInt();
        const bool known = point.label >= 0 && point.label < session_.scene().data.classNames.size();
        return known ? std::optional(point) : std::nullopt;
    }
    const auto coordinate = coordinateFrom(value.toString());
    if (!coordinate) {
        emit refused(
            tr("“%1” is not a number from %2 to %3.")
                .arg(value.toString().left(24), numberText(-maxCoordinate), numberText(maxCoordinate)));
        return std::nullopt;
    }
    point.values = point.values.with(session_.scene().data.columns.at(column - XColumn), *coordinate);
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
    const std::optional<Row> after = edited(before, index.column(), value);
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
    sortColumn_ = std::max(0, column);
    sortOrder_ = order;
    emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    invalidate();
}

} // namespace halfplane
