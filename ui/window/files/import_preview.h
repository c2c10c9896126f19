#pragma once

#include "ui/files/import/import.h"
#include "ui/scene/scene.h"

#include <QTableView>

namespace halfplane {

/// The cells of a data file, with the columns in use lit, their categories coded, and the skipped rows struck
/// out.
class PreviewTable : public QTableView {
public:
    PreviewTable();

    /// An import that failed has only its columns.
    void present(const std::shared_ptr<const DataTable>& table, const Import& import);
    void showNextSkipped();

private:
    class Cells;

    Cells* cells_;
    bool pair_ = true; ///< Whether the widths are those for two columns.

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
