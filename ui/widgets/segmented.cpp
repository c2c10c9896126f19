#include "ui/widgets/segmented.h"

#include <QButtonGroup>
#include <QHBoxLayout>
#include <QPushButton>

namespace halfplane {

Segmented::Segmented(const QStringList& labels, QWidget* parent)
    : QFrame(parent), group_(new QButtonGroup(this)) {
    setObjectName("segmented");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(3, 3, 3, 3);
    row->setSpacing(0);
    connect(group_, &QButtonGroup::idClicked, this, &Segmented::chosen);
    setLabels(labels);
}

void Segmented::setLabels(const QStringList& labels) {
    if (labels == labels_) {
        return;
    }
    labels_ = labels;
    const int kept = current();
    for (QAbstractButton* old : group_->buttons()) {
        group_->removeButton(old);
        old->hide();
        old->deleteLater(); // its own click may be what led here
    }
    for (int index = 0; index < labels.size(); ++index) {
        auto* choice = new QPushButton(QString(labels[index]).replace('&', "&&"));
        choice->setCheckable(true);
        choice->setAutoDefault(false);
        choice->setFocusPolicy(Qt::TabFocus);
        group_->addButton(choice, index);
        layout()->addWidget(choice);
        choice->show(); // the layout would do it only at the next turn of the event loop
    }
    fitButtons();
    setCurrent(kept >= 0 && kept < labels.size() ? kept : 0);
}

void Segmented::setPadding(int pixels) {
    padding_ = pixels;
    fitButtons();
}

int Segmented::current() const {
    return group_->checkedId();
}

void Segmented::setCurrent(int index) {
    if (QAbstractButton* choice = button(index)) {
        choice->setChecked(true);
    } else if (QAbstractButton* previous = group_->checkedButton()) {
        group_->setExclusive(false);
        previous->setChecked(false);
        group_->setExclusive(true);
    }
}

QAbstractButton* Segmented::button(int index) const {
    return group_->button(index);
}

void Segmented::fitButtons() {
    // Room for the bold label, so that choosing neither clips nor shifts anything.
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    auto* row = static_cast<QHBoxLayout*>(layout());
    for (int index = 0; index < labels_.size(); ++index) {
        const int width = QFontMetrics(bold).horizontalAdvance(labels_[index]) + 2 * padding_;
        button(index)->setMinimumWidth(width);
        row->setStretchFactor(button(index), width + 12);
    }
}

} // namespace halfplane
