#include "ui/window/files/column_picker.h"

#include "ui/files/error.h"
#include "ui/files/import/column_choice.h"
#include "ui/files/text.h"
#include "ui/widgets/style.h"

#include <QComboBox>
#include <QLabel>
#include <QRadioButton>
#include <QVBoxLayout>

namespace halfplane {
namespace {

constexpr std::array roles{&Columns::x, &Columns::y, &Columns::label};

/// The two columns that would be chosen for this label, if there are two.
std::optional<std::array<int, 2>> usualPair(const DataTable& table, int label) {
    try {
        const Columns columns =
            chooseColumns(table, {.label = label == Columns::none ? QString() : QString::number(label + 1)});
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
    : two_(new QRadioButton(tr("Two columns: the exact picture"))), many_(new QRadioButton) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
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
    if (table_) {
        choices_.back()->addItem(tr("No label"));
    }
    setEnabled(table_ != nullptr);
    two_->hide();
    many_->hide();
}

void ColumnPicker::present(const Columns& wanted, const Columns& used) {
    wanted_ = wanted;
    used_ = used;
    const bool many = !wanted.isPair();
    if (!many) {
        pair_ = {wanted.x, wanted.y};
    } else if (!pair_) {
        pair_ = usualPair(*table_, wanted.label);
    }
    Columns all = wanted;
    if (!many) {
        all.all = true;
        all.x = all.y = Columns::none;
    }
    const qsizetype count = std::ssize(inputColumns(*table_, all));
    many_->setText((all.all ? tr("All %1: a slice") : tr("These %1: a slice")).arg(grouped(count)));
    (many ? many_ : two_)->setChecked(true);
    two_->setEnabled(pair_.has_value());
    two_->setVisible(many || count > 2);
    many_->setVisible(many || count > 2);
    titles_[0]->setText(many ? tr("Plotted across") : tr("Across, x₁"));
    titles_[1]->setText(many ? tr("Plotted up") : tr("Up, x₂"));
    choices_[0]->setCurrentIndex(used.x);
    choices_[1]->setCurrentIndex(used.y);
    choices_[2]->setCurrentIndex(used.label == Columns::none ? table_->columnCount() : used.label);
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
