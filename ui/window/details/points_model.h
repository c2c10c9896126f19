#pragma once

#include "ui/models/presenter.h"
#include "ui/scene/latest_job.h"

#include <QAbstractTableModel>
#include <QTimer>

namespace halfplane {

/// A session's points and what its model makes of them. Rows are ranks in the sort order, which is worked out
/// off the GUI thread.
class PointsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// What a column holds. Up to two inputs follow the number; more come last, where they hide nothing.
    struct Content {
        enum class Kind { Number, Input, Class, Prediction, Target, Fitted, Residual, Side, Own };

        Kind kind = Kind::Number;
        int index =
            0; ///< Among the data's chosen columns, or the presenter's own, of which the output is first.

        friend bool operator==(Content, Content) = default;
    };
    using enum Content::Kind;

    static constexpr int labelRole = Qt::UserRole; ///< Of the class that a cell names.
    static constexpr int heldOutRole = Qt::UserRole + 1;
    static constexpr int misclassifiedRole = Qt::UserRole + 2;
    static constexpr int choicesRole = Qt::UserRole + 3; ///< The names that a class or a category may take.

    explicit PointsModel(Session& session, QObject* parent = nullptr);

    /// While it is not, the model stays as it is and does no work.
    void setFollowing(bool following);
    /// While set, rows stay with their points, as a selection of several needs.
    void keepOrder(bool keep) { keepOrder_ = keep; }
    bool settled() const { return !stale_ && !job_.busy(); }

    int pointAt(int row) const;
    /// −1 if there is no such point.
    int rowOf(int point) const;
    /// Whether its numbers still name the document's points, so that it may edit them.
    bool current() const;
    Content contentOf(int column) const;
    /// −1 if there is no such column.
    int columnOf(Content content) const;
    bool hasInputsLast() const;
    Answer answer() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// A number as text, or a class or a category as an index into its choices.
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;
    void sort(int column, Qt::SortOrder order = Qt::AscendingOrder) override;

signals:
    /// Any row may now hold another point.
    void refreshed();
    void refused(const QString& reason);

private:
    struct Snapshot;

    void invalidate();
    void refreshIfStale();
    void receive(const std::shared_ptr<const Snapshot>& snapshot);
    QString toolTipOf(int point, Content pointedAt) const;
    std::optional<Row> edited(Row point, Content content, const QVariant& value);

    Session& session_;
    std::shared_ptr<const Snapshot> snapshot_;
    Content sortedBy_;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
    bool keepOrder_ = false;
    bool following_ = false;
    bool stale_ = true;
    QTimer rest_; ///< Runs after a refresh, and holds the next one back.
    LatestJob job_;
};

} // namespace halfplane
