#include "ui/window/sidebar/inputs_dialog.h"

#include "ui/explain/number_text.h"
#include "ui/explain/prose_text.h"
#include "ui/files/input_choice.h"
#include "ui/files/text.h"
#include "ui/scene/document.h"
#include "ui/widgets/style.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <algorithm>
#include <cmath>

namespace halfplane {
namespace {

enum Heading { ColumnHeading, InputHeading, CodingHeading, GapsHeading };

class InputsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(InputsDialog)

public:
    InputsDialog(Document& document, QWidget& window)
        : QDialog(&window), document_(document), data_(document.scene().data), chosen_(data_.columns) {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(tr("Inputs"));
        resize((QSize(680, 470) * currentTheme().scale).boundedTo(window.size()));
        fillList();
        QLabel* help = plainLabel(
            tr("Tick the columns that the model learns from. With two inputs the picture is exact; "
               "with more, it is a slice."));
        auto* column = new QVBoxLayout(this);
        column->setSpacing(8);
        column->addWidget(help);
        column->addWidget(list_, 1);
        column->addWidget(summary_);
        column->addWidget(complaint_);
        column->addLayout(makeButtons());
        for (QLabel* label : {help, summary_, complaint_}) {
            label->setWordWrap(true);
        }
        connect(list_, &QTreeWidget::itemChanged, this, &InputsDialog::follow);
        refresh();
    }

private:
    static QString codingOf(const Column& column, double lowest, double highest) {
        if (!column.isCategorical()) {
            return lowest > highest
                       ? QString()
                       : tr("numbers, %1 to %2").arg(numberText(lowest, 5), numberText(highest, 5));
        }
        return oneHotText(column);
    }

    void fillList() {
        list_->setAccessibleName(tr("Columns"));
        list_->setHeaderLabels({tr("Column"), tr("Input"), tr("Coding"), tr("Gaps")});
        list_->setRootIsDecorated(false);
        list_->setUniformRowHeights(true);
        list_->setSelectionMode(QAbstractItemView::NoSelection);
        rows_ = data_.points;
        std::ranges::transform(data_.skipped, std::back_inserter(rows_), &Dataset::Skipped::row);
        for (int column = 0; column < std::ssize(data_.schema); ++column) {
            int gaps = 0;
            double lowest = HUGE_VAL;
            double highest = -HUGE_VAL;
            for (const Row& row : std::as_const(rows_)) {
                const double value = row.values[column];
                gaps += std::isnan(value) ? 1 : 0;
                lowest = std::fmin(lowest, value);
                highest = std::fmax(highest, value);
            }
            const QString coding = codingOf(data_.schema[column], lowest, highest);
            auto* item = new QTreeWidgetItem(
                list_, {columnTitle(data_, column), {}, coding, gaps > 0 ? grouped(gaps) : QString()});
            item->setSizeHint(ColumnHeading, {0, fontMetrics().height() + 8});
            item->setToolTip(CodingHeading, plainToolTip(coding));
        }
        const double scale = currentTheme().scale;
        list_->setColumnWidth(ColumnHeading, qRound(190 * scale));
        list_->setColumnWidth(InputHeading, qRound(90 * scale));
        list_->setColumnWidth(GapsHeading, qRound(56 * scale));
        list_->header()->setStretchLastSection(false);
        list_->header()->setSectionResizeMode(CodingHeading, QHeaderView::Stretch);
    }

    QLayout* makeButtons() {
        auto* row = new QHBoxLayout;
        const auto addChoice = [&](const QString& text, const std::function<std::vector<int>()>& columns) {
            auto* button = new QPushButton(text);
            button->setAutoDefault(false);
            connect(button, &QPushButton::clicked, this, [this, columns] {
                chosen_ = columns();
                refresh();
            });
            row->addWidget(button);
        };
        addChoice(tr("All"), [this] { return allColumns(data_); });
        addChoice(tr("Only the plot's axes"), [this] {
            const Axes axes = data_.axes();
            const bool two = axes.up && axes.up->column != axes.across.column;
            return two ? std::vector{axes.across.column, axes.up->column} : std::vector{axes.across.column};
        });
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        ok_ = buttons->button(QDialogButtonBox::Ok);
        ok_->setObjectName("primary");
        connect(buttons, &QDialogButtonBox::accepted, this, &InputsDialog::apply);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        row->addWidget(buttons, 1);
        return row;
    }

    void follow(QTreeWidgetItem* item) {
        const int column = list_->indexOfTopLevelItem(item);
        std::erase(chosen_, column);
        if (item->checkState(ColumnHeading) == Qt::Checked) {
            chosen_.push_back(column);
        }
        std::ranges::sort(chosen_);
        refresh();
    }

    void showChoice() {
        const QSignalBlocker blocker(list_);
        QStringList inputs(std::ssize(data_.schema));
        int input = 0;
        for (const int column : chosen_) {
            inputs[column] = inputRange(input, data_.schema[column]);
            input += inputsMadeBy(data_.schema[column]);
        }
        for (int column = 0; column < inputs.size(); ++column) {
            QTreeWidgetItem* item = list_->topLevelItem(column);
            item->setCheckState(ColumnHeading, inputs[column].isEmpty() ? Qt::Unchecked : Qt::Checked);
            item->setText(InputHeading, inputs[column]);
        }
    }

    void refresh() {
        showChoice();
        const qsizetype points =
            std::ranges::count_if(rows_, [this](const Row& row) { return hasValuesIn(row, chosen_); });
        QStringList summary{tr("Inputs: %1. Points: %2.")
                                .arg(grouped(Encoder::countInputs(data_.schema, chosen_)), grouped(points))};
        if (points < rows_.size()) {
            summary << tr("Rows skipped for a gap in an input: %1.").arg(grouped(rows_.size() - points));
        }
        if (std::ranges::any_of(chosen_,
                                [this](int column) { return data_.schema[column].isCategorical(); })) {
            summary << oneHotExplanation();
        }
        summary_->setText(sentences(summary));
        complain([&] { checkInputLimits(data_, chosen_, points); });
    }

    /// Returns whether the work succeeded.
    bool complain(const std::function<void()>& work) {
        complaint_->clear();
        try {
            work();
        } catch (const FileError& error) {
            complaint_->setText(error.message());
        }
        const bool fine = complaint_->text().isEmpty();
        complaint_->setVisible(!fine);
        ok_->setEnabled(fine);
        return fine;
    }

    void apply() {
        if (document_.scene().data.schema != data_.schema) { // a file that was being read has come in since
            reject();
            return;
        }
        const auto change = [this](Scene& scene) { setInputs(scene, chosen_); };
        if (complain([&] { document_.edit(tr("Change the inputs"), change); })) {
            accept();
        }
    }

    Document& document_;
    Dataset data_;
    QList<Row> rows_; ///< The points and the skipped rows.
    std::vector<int> chosen_;
    QTreeWidget* list_ = new QTreeWidget;
    QLabel* summary_ = plainLabel({}, "soft");
    QLabel* complaint_ = plainLabel({}, "warning");
    QPushButton* ok_ = nullptr;
};

} // namespace

void editInputs(Document& document, QWidget& window) {
    (new InputsDialog(document, window))->open();
}

} // namespace halfplane
