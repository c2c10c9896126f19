#include "ui/window/files/column_picker.h"

#include "ui/files/error.h"
#include "ui/files/import/column_choice.h"
#include "ui/files/text.h"
#include "ui/widgets/style.h"

#include "ui/widgets/segmented.h"
#include <QComboBox>
#include <QLabel>
#include <QRadioButton>
#include <QVBoxLayout>

namespace halfplane {
namespace {

constexpr std::array roles{&Columns::x, &Columns::y, &Columns::label};

/// The two columns that would be chosen for this label or target, if there are enough.
std::optional<std::array<int, 2>> usualPair(const DataTable& table, const Columns& wanted) {
    ImportOptions options;
    (wanted.fits() ? options.target : options.label) =
        wanted.label == Columns::none ? QString() : QString::number(wanted.label + 1);
    try {
        const Columns columns = chooseColumns(table, options);
        return std::array{columns.x, columns.y};
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace

std::pair<QLabel*, QComboBox*> addChoice(QVBoxLayout& column, const QString& title) {
    QLabel* label = plainLabel(title);
    auto* choice = new QComboBox;
    choice->setAccessibleName(title);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->setMaxVisibleItems(16);
    column.addWidget(label);
    column.addWidget(choice);
    column.addSpacing(4);
    return {label, choice};
}

ColumnPicker::ColumnPicker()
    : task_(new Segmented({tr("Classify"), tr("Fit")})), two_(new QRadioButton), many_(new QRadioButton) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    task_->setAccessibleName(tr("Task"));
    task_->setToolTip(tr("Classify names each point's class. Fit predicts a number, the target."));
    connect(task_, &Segmented::chosen, this, [this](int index) { chooseTask(static_cast<Task>(index)); });
    column->addWidget(task_);
    column->addSpacing(4);
    two_->setToolTip(
        tr("The model learns from the two columns that are plotted, so the plot shows all that it does."));
    many_->setToolTip(
        tr("The model learns from every column. The plot shows it along two, with the others held still."));
    for (QRadioButton* button : {two_, many_}) {
        column->addWidget(button);
        connect(button, &QRadioButton::clicked, this, [this, button] { chooseMany(button == many_); });
    }
    column->addSpacing(4);
    const QStringList titles{tr("Across, x₁"), tr("Up, x₂"), tr("Label")};
    for (int role = 0; role < titles.size(); ++role) {
        std::tie(titles_[role], choices_[role]) = addChoice(*column, titles[role]);
        connect(choices_[role], &QComboBox::activated, this, [this, role] { chooseColumn(role); });
    }
}

void ColumnPicker::setTable(std::shared_ptr<const DataTable> table) {
    table_ = std::move(table);
    pair_.reset();
    QStringList titles;
    for (int column = 0; table_ && column < table_->columnCount(); ++column) {
        titles << table_->columnTitle(column);
    }
    for (QComboBox* choice : choices_) {
        choice->clear();
        choice->addItems(titles);
    }

    setEnabled(table_ != nullptr);
    two_->hide();
    many_->hide();
}

/// After the file's columns, one list has an entry for none of them.
void ColumnPicker::listColumns() {
    for (QComboBox* choice : choices_) {
        choice->removeItem(table_->columnCount());
    }
    if (!wanted_.fits()) {
        choices_[2]->addItem(tr("No label"));
    } else if (wanted_.isPair()) {
        choices_[1]->addItem(tr("None: plot the target"));
    }
}

void ColumnPicker::present(const Columns& wanted, const Columns& used) {
    wanted_ = wanted;
    used_ = used;
    const bool many = !wanted.isPair();
    if (!many) {
        pair_ = {wanted.x, wanted.y};
    } else if (!pair_) {
        pair_ = usualPair(*table_, wanted);
    }
    Columns all = wanted;
    if (!many) {
        all.all = true;
        all.x = all.y = Columns::none;
    }
    const qsizetype count = std::ssize(inputColumns(*table_, all));
    many_->setText((all.all ? tr("All %1: a slice") : tr("These %1: a slice")).arg(grouped(count)));
    two_->setText(wanted.fits() ? tr("One or two: the exact picture") : tr("Two columns: the exact picture"));
    task_->setCurrent(static_cast<int>(wanted.task));
    (many ? many_ : two_)->setChecked(true);
    two_->setEnabled(pair_.has_value());
    two_->setVisible(many || count > 2);
    many_->setVisible(many || count > 2);
    titles_[0]->setText(many ? tr("Plotted across") : tr("Across, x₁"));
    titles_[1]->setText(many ? tr("Plotted up") : tr("Up, x₂"));
    titles_[2]->setText(wanted.fits() ? tr("Target") : tr("Label"));
    choices_[2]->setAccessibleName(titles_[2]->text());
    listColumns();
    for (std::size_t role = 0; role < roles.size(); ++role) {
        const int column = used.*roles[role];
        choices_[role]->setCurrentIndex(column == Columns::none ? table_->columnCount() : column);
    }
}

void ColumnPicker::chooseTask(Task task) {
    if (task == wanted_.task) {
        return;
    }
    pair_.reset();
    Columns columns = wanted_;
    try {
        columns = usualColumns(*table_, task);
    } catch (const FileError&) { // the same columns, which the user can then change
        columns.task = task;
        columns.label = task == Task::Fit ? table_->columnCount() - 1 : Columns::none;
    }
    emit chosen(columns);
}

void ColumnPicker::chooseColumn(int role) {
    // Another label calls for other axes, unless the user has chosen them.
    Columns columns = roles[role] == &Columns::label ? wanted_ : used_;
    const int index = choices_[role]->currentIndex();
    const int taken = index == table_->columnCount() ? Columns::none : index;
    const int given = std::exchange(columns.*roles[role], taken);
    columns.otherLabel = Columns::none; // the user has looked
    // A column has one use, so whichever had it gets the one that was given up.
    for (const auto other : roles) {
        if (other != roles[role] && columns.*other == taken && taken != Columns::none &&
            given != Columns::none) {
            columns.*other = given;
        }
    }
    // A second input that is the target is no input: the target runs up the plot anyway.
    if (columns.fits() && columns.y == columns.label) {
        columns.y = Columns::none;
    }
    emit chosen(columns);
}

void ColumnPicker::chooseMany(bool many) {
    if (many != wanted_.isPair()) {
        return;
    }
    Columns columns = wanted_;
    columns.all = many;
    columns.inputs.clear();
    const std::array axes =
        many ? std::array{Columns::none, Columns::none} : pair_.value_or(std::array{0, 1});
    columns.x = axes[0];
    columns.y = axes[1];
    emit chosen(columns);
}

} // namespace halfplane
