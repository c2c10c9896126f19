#pragma once

#include "ui/files/import/import.h"
#include "ui/scene/scene.h"

#include <QTableView>

namespace halfplane {

/// The cells of a data file, with the columns in use lit and the skipped rows struck out.
class PreviewTable : public QTableView {
public:
    PreviewTable();

    void present(const std::shared_ptr<const DataTable>& table, const Columns& columns,
                 const QList<int>& skippedRows);
    void showNextSkipped();

private:
    class Cells;

    Cells* cells_;

    Q_DECLARE_TR_FUNCTIONS(PreviewTable)
};

/// The points of a scene, without a model.
class PreviewPlot : public QWidget {
public:
    void present(const Scene& scene, bool withLegend);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Scene scene_;
    bool withLegend_ = false;
};

} // namespace halfplane
