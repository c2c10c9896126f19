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

#include "ui/models/task_switch.h"
#include <QComboBox>
#include <algorithm>
#include <cmath>

namespace halfplane {
namespace {

enum Heading { ColumnHeading, InputHeading, CodingHeading, GapsHeading };

class InputsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(InputsDialog)

public:
    InputsDialog(Document& document, QWidget& window, Task task)
        : QDialog(&window), document_(document), data_(document.scene().data), chosen_(data_.columns),
          task_(task) {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(task == Task::Fit ? tr("Target and Inputs") : tr("Inputs"));
        resize((QSize(680, 470) * currentTheme().scale).boundedTo(window.size()));
        fillList();
        QLabel* help = plainLabel(
            task == Task::Fit
                ? tr("Tick the columns that the model learns from. With one input the fit is a curve; with "
                     "more, the target is a colour.")
                : tr("Tick the columns that the model learns from. With two inputs the picture is exact; "
                     "with more, it is a slice."));
        auto* column = new QVBoxLayout(this);
        column->setSpacing(8);
        if (task == Task::Fit) {
            column->addLayout(makeTargetRow());
        }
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

    /// At first the scene's own target, or else the column that runs up the plot, or else the last of
    /// numbers.
    QLayout* makeTargetRow() {
        auto* list = new QComboBox;
        list->setAccessibleName(tr("Target"));
        list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        for (int column = 0; column < std::ssize(data_.schema); ++column) {
            if (!data_.schema[column].isCategorical()) {
                list->addItem(columnTitle(data_, column), column);
            }
        }
        const std::optional<Encoder::Input> up = data_.axes().up;
        const int usual = list->findData(data_.target.value_or(up ? up->column : -1));
        list->setCurrentIndex(usual < 0 ? list->count() - 1 : usual);
        if (list->count() > 0) {
            chooseTarget(list->currentData().toInt());
        }
        connect(list, &QComboBox::activated, this, [this, list] {
            chooseTarget(list->currentData().toInt());
            refresh();
        });
        auto* row = new QHBoxLayout;
        row->addWidget(plainLabel(tr("The number to fit")));
        row->addWidget(list, 1);
        return row;
    }

    /// A target is no input. If it was the only one, the old target takes its place.
    void chooseTarget(int column) {
        const std::optional<int> old = std::exchange(target_, column);
        if (std::erase(chosen_, column) > 0 && chosen_.empty() && old) {
            chosen_ = {*old};
        }
    }

    QLayout* makeButtons() {
        auto* row = new QHBoxLayout;
        const auto addChoice = [&](const QString& text, const std::function<std::vector<int>()>& columns) {
            auto* button = new QPushButton(text);
            button->setAutoDefault(false);
            connect(button, &QPushButton::clicked, this, [this, columns] {
                chosen_ = columns();
                std::erase(chosen_, target_);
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
            item->setText(InputHeading, column == target_ ? tr("target") : inputs[column]);
            item->setDisabled(column == target_);
        }
    }

    void refresh() {
        showChoice();
        const qsizetype points = std::ranges::count_if(rows_, [this](const Row& row) {
            return hasValuesIn(row, chosen_) && !(target_ && std::isnan(row.values[*target_]));
        });
        QStringList summary{tr("Inputs: %1. Points: %2.")
                                .arg(grouped(Encoder::countInputs(data_.schema, chosen_)), grouped(points))};
        if (points < rows_.size()) {
            summary << (target_ ? tr("Rows skipped for a gap in an input or the target: %1.")
                                : tr("Rows skipped for a gap in an input: %1."))
                           .arg(grouped(rows_.size() - points));
        }
        if (std::ranges::any_of(chosen_,
                                [this](int column) { return data_.schema[column].isCategorical(); })) {
            summary << oneHotExplanation();
        }
        summary_->setText(sentences(summary));
        complain([&] {
            if (task_ == Task::Fit && !target_) {
                throw FileError(
                    tr("A fit needs a column of numbers as its target, and this table has none."));
            }
            checkInputLimits(data_, chosen_, points);
        });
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
        const auto change = [this](Scene& scene) {
            setInputs(scene, chosen_, target_);
            suitModelsToTask(scene);
        };
        if (complain([&] { document_.edit(tr("Change the inputs"), change); })) {
            accept();
        }
    }

    Document& document_;
    Dataset data_;
    QList<Row> rows_; ///< The points and the skipped rows.
    std::vector<int> chosen_;
    Task task_;
    std::optional<int> target_;
    QTreeWidget* list_ = new QTreeWidget;
    QLabel* summary_ = plainLabel({}, "soft");
    QLabel* complaint_ = plainLabel({}, "warning");
    QPushButton* ok_ = nullptr;
};

} // namespace

void editInputs(Document& document, QWidget& window, Task task) {
    (new InputsDialog(document, window, task))->open();
}

} // namespace halfplane
