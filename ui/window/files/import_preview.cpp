#include "ui/window/files/import_preview.h"

#include "ui/figures/plot/axes.h"
#include "ui/figures/plot/plot.h"
#include "ui/files/text.h"
#include "ui/widgets/style.h"

#include <QHeaderView>
#include <QPainter>
#include <QTimer>

#include <algorithm>

namespace halfplane {

class PreviewTable::Cells : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Returns whether the table is another one. If it is not, the view stays where the user scrolled it.
    bool set(const std::shared_ptr<const DataTable>& table, const Columns& columns,
             const QList<int>& skipped) {
        const bool another = table != table_;
        columns_ = columns;
        skipped_ = skipped;
        if (another) {
            beginResetModel();
            table_ = table;
            endResetModel();
        } else {
            emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
            emit headerDataChanged(Qt::Horizontal, 0, columnCount({}) - 1);
        }
        return another;
    }

    const QList<int>& skipped() const { return skipped_; }

    int rowCount(const QModelIndex& parent) const override {
        return table_ && !parent.isValid() ? table_->rowCount() : 0;
    }

    int columnCount(const QModelIndex& parent) const override {
        return table_ && !parent.isValid() ? table_->columnCount() : 0;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const Theme& theme = currentTheme();
        const bool used = !useOf(index.column()).isEmpty();
        const bool skipped = std::ranges::binary_search(skipped_, index.row());
        switch (role) {
        case Qt::DisplayRole:
            return shortened(table_->text(table_->rows[index.row()], index.column()), maxNameLength);
        case Qt::TextAlignmentRole:
            return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
        case Qt::ForegroundRole:
            if (skipped) {
                return theme.warning;
            }
            return used ? theme.ink : theme.softInk;
        case Qt::BackgroundRole:
            if (skipped) {
                return theme.tint(theme.warning, 0.08);
            }
            return used ? theme.tint(theme.positive(), 0.07) : QVariant();
        case Qt::FontRole: {
            QFont font = theme.font(13);
            font.setStrikeOut(skipped);
            return font;
        }
        default:
            return {};
        }
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role != Qt::DisplayRole || !table_) {
            return {};
        }
        if (orientation == Qt::Vertical) {
            return table_->rows[section].line;
        }
        return QString(useOf(section) + '\n' + table_->columnTitle(section));
    }

private:
    QString useOf(int column) const {
        if (column == columns_.label) {
            return PreviewTable::tr("label");
        }
        if (column == columns_.x) {
            return "x₁";
        }
        return column == columns_.y ? "x₂" : "";
    }

    std::shared_ptr<const DataTable> table_;
    Columns columns_;
    QList<int> skipped_;
};

PreviewTable::PreviewTable() : cells_(new Cells(this)) {
    setModel(cells_);
    setObjectName("preview");
    setAccessibleName(tr("The file's cells"));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    setSelectionMode(NoSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    const int line = fontMetrics().height();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(line + 7);
    verticalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignBottom);
    horizontalHeader()->setResizeContentsPrecision(50);
    horizontalHeader()->setMinimumSectionSize(3 * line);
    horizontalHeader()->setMaximumSectionSize(12 * line);
}

void PreviewTable::present(const std::shared_ptr<const DataTable>& table, const Columns& columns,
                           const QList<int>& skippedRows) {
    if (cells_->set(table, columns, skippedRows)) {
        constexpr int mostFitted = 50;
        for (int column = 0; column < std::min(table->columnCount(), mostFitted); ++column) {
            resizeColumnToContents(column);
            setColumnWidth(column, columnWidth(column) + 8);
        }
    }
    // Once the table has its size: as many of the columns in use as fit, and x at least.
    QTimer::singleShot(0, this, [this, columns] {
        const int row = std::max(0, rowAt(0));
        scrollTo(cells_->index(row, std::max({columns.x, columns.y, columns.label})));
        scrollTo(cells_->index(row, columns.x));
    });
}

void PreviewTable::showNextSkipped() {
    const QList<int>& skipped = cells_->skipped();
    const auto next = std::ranges::upper_bound(skipped, currentIndex().row());
    setCurrentIndex(cells_->index(next == skipped.end() ? skipped.first() : *next, std::max(0, columnAt(0))));
    scrollTo(currentIndex(), PositionAtCenter);
}

void PreviewPlot::present(const Scene& scene, bool withLegend) {
    scene_ = scene;
    withLegend_ = withLegend;
    update();
}

void PreviewPlot::paintEvent(QPaintEvent* /*event*/) {
    const Page page{size(), devicePixelRatioF(), currentTheme()};
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    Plot({.scene = scene_,
          .viewport = plotViewport(page, scene_, {}),
          .theme = page.theme,
          .withLegend = withLegend_})
        .paint(painter);
}

} // namespace halfplane
