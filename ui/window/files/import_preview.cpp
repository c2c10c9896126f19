#include "ui/window/files/import_preview.h"

#include "ui/figures/plot/axes.h"
#include "ui/figures/plot/plot.h"
#include "ui/files/input_choice.h"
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
    bool set(const std::shared_ptr<const DataTable>& table, const Import& import) {
        const bool another = table != table_;
        import_ = import;
        inputs_.clear();
        int input = 0;
        for (const int column : import.kept.empty() ? std::vector<int>() : import.data.columns) {
            inputs_[import.kept[column]] = {column, input};
            input += inputsMadeBy(import.data.schema[column]);
        }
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

    const QList<int>& skipped() const { return import_.skippedRows; }

    int rowCount(const QModelIndex& parent) const override {
        return table_ && !parent.isValid() ? table_->rowCount() : 0;
    }

    int columnCount(const QModelIndex& parent) const override {
        return table_ && !parent.isValid() ? table_->columnCount() : 0;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const Theme& theme = currentTheme();
        const bool used = !useOf(index.column()).isEmpty();
        const bool skipped = std::ranges::binary_search(import_.skippedRows, index.row());
        switch (role) {
        case Qt::DisplayRole:
            return QString(shortened(table_->text(table_->rows[index.row()], index.column()), maxNameLength) +
                           codeOf(index.row(), index.column()));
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
    /// A column that the model learns from.
    struct Input {
        int column = 0; ///< In the schema.
        int first = 0;  ///< Of the inputs that it makes.
    };

    QString useOf(int column) const {
        if (column == import_.columns.label) {
            return import_.columns.fits() ? PreviewTable::tr("target") : PreviewTable::tr("label");
        }
        const auto input = inputs_.find(column);
        return input == inputs_.end()
                   ? QString()
                   : inputRange(input->second.first, import_.data.schema[input->second.column]);
    }

    /// For a category, " → 0 1 0", or among many " → x₇ = 1".
    QString codeOf(int row, int column) const {
        const auto input = inputs_.find(column);
        const auto later = std::ranges::lower_bound(skipped(), row);
        if (input == inputs_.end() || (later != skipped().end() && *later == row)) {
            return {};
        }
        const qsizetype count = std::ssize(import_.data.schema[input->second.column].categories);
        if (count == 0) {
            return {};
        }
        const Row& point = import_.data.points[row - (later - skipped().begin())];
        const auto category = static_cast<int>(point.values[input->second.column]);
        if (constexpr int mostSpeltOut = 5; count > mostSpeltOut) {
            return " → " + inputRange(input->second.first + category, {}) + " = 1";
        }
        QStringList code(count, "0");
        code[category] = "1";
        return " → " + code.join(' ');
    }

    std::shared_ptr<const DataTable> table_;
    Import import_;
    std::map<int, Input> inputs_; ///< By the file's column.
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

void PreviewTable::present(const std::shared_ptr<const DataTable>& table, const Import& import) {
    const bool pair = import.columns.isPair();
    // Codes need more room than the cells alone.
    if (const bool another = cells_->set(table, import); std::exchange(pair_, pair) != pair || another) {
        constexpr int mostFitted = 50;
        for (int column = 0; column < std::min(table->columnCount(), mostFitted); ++column) {
            resizeColumnToContents(column);
            setColumnWidth(column, columnWidth(column) + 8);
        }
    }
    // Once the table has its size: as many of the columns in use as fit, and at least x or the first that is
    // coded.
    const Dataset& dataset = import.data;
    const auto coded = std::ranges::find_if(
        dataset.columns, [&](int column) { return dataset.schema[column].isCategorical(); });
    const int first = coded == dataset.columns.end() ? import.columns.x : import.kept[*coded];
    const int last = std::max({import.columns.x, import.columns.y, import.columns.label});
    QTimer::singleShot(0, this, [this, first, last] {
        const int row = std::max(0, rowAt(0));
        scrollTo(cells_->index(row, last));
        scrollTo(cells_->index(row, first));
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
