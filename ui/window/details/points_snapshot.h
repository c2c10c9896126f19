#pragma once

#include "ui/window/details/points_model.h"

#include <algorithm>

namespace halfplane {

/// All that the table shows at one moment.
struct PointsModel::Snapshot {
    Dataset data;
    Answer answer = Answer::Class;
    FramePtr frame; ///< Null without a model of these very points.
    std::vector<int> predicted;
    std::vector<PointColumn> columns;
    std::vector<Content> contents; ///< By column.
    std::vector<int> points;       ///< By row.
    std::vector<int> rows;         ///< By point.

    Snapshot() { layOut(); }

    Snapshot(Dataset dataset, const Showing& showing);

    static bool isText(const QVariant& value) { return value.typeId() == QMetaType::QString; }

    bool hasInputsLast() const { return data.columns.size() > 2; }

    void layOut();

    bool has(Content content) const { return std::ranges::find(contents, content) != contents.end(); }
    bool misclassified(int point) const {
        return !predicted.empty() && predicted[point] != data.points[point].label;
    }
    const Column& columnOf(Content input) const { return data.schema[data.columns[input.index]]; }
    double inputOf(int point, Content input) const {
        return data.points[point].values[data.columns[input.index]];
    }

    /// None for a number.
    QStringList choices(Content content) const;

    /// A number, a text or nothing. Classes are their labels.
    QVariant value(int point, Content content) const;

    QString text(int point, Content content, int significantDigits = 3) const;

    /// Ties keep the points' order, and empty cells come last in either direction.
    std::vector<int> sorted(Content wanted, Qt::SortOrder order) const;

    void setOrder(std::vector<int> order);

    /// The title and the help of a column.
    std::pair<QString, QString> heading(Content content) const;

    std::pair<QString, QString> inputHeading(Content input) const;
};

} // namespace halfplane
