#include "ui/window/folds.h"

#include "ui/widgets/style.h"

#include <QPushButton>
#include <QSettings>

namespace halfplane {
namespace {

QString keyOf(Fold fold) {
    constexpr std::array keys{"open/points", "open/options", "open/details"};
    return keys.at(static_cast<std::size_t>(fold));
}

} // namespace

void Folds::setOpen(Fold fold, bool open) {
    open_.at(static_cast<std::size_t>(fold)) = open;
    welcoming_ = welcoming_ && fold != Fold::Details;
    if (remembers_) {
        QSettings().setValue(keyOf(fold), open);
    }
    emit changed();
}

void Folds::recall() {
    remembers_ = true;
    for (const Fold fold : {Fold::Points, Fold::Options, Fold::Details}) {
        open_.at(static_cast<std::size_t>(fold)) = QSettings().value(keyOf(fold), isOpen(fold)).toBool();
    }
    emit changed();
}

void Folds::welcome() {
    if (!remembers_ || !QSettings().contains(keyOf(Fold::Details))) {
        open_.at(static_cast<std::size_t>(Fold::Details)) = false;
        welcoming_ = true;
        emit changed();
    }
}

QPushButton* Folds::makeToggle(Fold fold, const QString& caption) {
    QPushButton* toggle = plainButton({}, "fold");
    toggle->setAccessibleName(caption);
    const auto showState = [=, this] { toggle->setText((isOpen(fold) ? "▾ " : "▸ ") + caption); };
    connect(toggle, &QPushButton::clicked, this, [this, fold] { setOpen(fold, !isOpen(fold)); });
    connect(this, &Folds::changed, toggle, showState);
    showState();
    return toggle;
}

} // namespace halfplane
