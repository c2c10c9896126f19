#include "ui/window/details/view_tabs.h"

#include "ui/scene/session.h"
#include "ui/widgets/style.h"

#include <QApplication>
#include <QMenu>
#include <QPainter>
#include <QPushButton>

#include <algorithm>
#include <utility>

namespace halfplane {
namespace {

constexpr int iconSide = 16;

QIcon layoutIcon(Staging::Layout layout) {
    constexpr int fineness = 8;
    QPixmap picture(iconSide * fineness, iconSide * fineness);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(fineness, fineness);
    painter.setPen(QPen(currentTheme().ink, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (layout == Staging::Layout::SideBySide) {
        painter.drawRoundedRect(QRectF(1, 2.5, 14, 11), 1.5, 1.5);
        painter.drawLine(QLineF(8, 2.5, 8, 13.5));
    } else { // two arrows that point apart
        painter.drawLines({QLineF(2, 14, 6.5, 9.5), QLineF(2, 14, 2, 9.5), QLineF(2, 14, 6.5, 14),
                           QLineF(14, 2, 9.5, 6.5), QLineF(14, 2, 14, 6.5), QLineF(14, 2, 9.5, 2)});
    }
    painter.end();
    return picture;
}

} // namespace

ViewTabs::ViewTabs(int ownButtons, const QString& menuName, QWidget* parent)
    : Segmented({}, parent), ownButtons_(ownButtons), menu_(new QMenu(this)) {
    menu_->setObjectName(menuName);
    connect(this, &Segmented::chosen, this, &ViewTabs::choose);
}

void ViewTabs::setViews(const std::vector<ViewName>& views, const QString& currentId) {
    currentId_ = currentId;
    if (std::exchange(views_, views) != views) {
        for (QAction* old : menu_->actions()) {
            menu_->removeAction(old);
            old->deleteLater(); // its own click may be what led here
        }
        for (int index = ownButtons_; std::ssize(views_) > ownButtons_ + 1 && index < std::ssize(views_);
             ++index) {
            menu_->addAction(views_[index].title, this,
                             [this, id = views_[index].id] { emit viewChosen(id); });
        }
    }
    showLabels();
}

void ViewTabs::choose(int index) {
    if (menu_->isEmpty() || index < ownButtons_) {
        emit viewChosen(QString(views_.at(index).id));
        return;
    }
    showLabels(); // nothing is chosen yet
    menu_->popup(button(index)->mapToGlobal(button(index)->rect().bottomLeft()));
}

void ViewTabs::showLabels() {
    const int open = static_cast<int>(std::ranges::find(views_, currentId_, &ViewName::id) - views_.begin());
    QStringList titles;
    for (const ViewName& view : views_) {
        titles << view.title;
    }
    if (!menu_->isEmpty()) {
        const QString title = open < ownButtons_ ? tr("More views") : titles.value(open);
        titles.resize(ownButtons_ + 1);
        titles.last() = title + " ▾";
    }
    const bool hadFocus = isAncestorOf(QApplication::focusWidget());
    setLabels(titles);
    setCurrent(std::min(open, ownButtons_));
    if (hadFocus && !isAncestorOf(QApplication::focusWidget())) { // new labels are new buttons
        button(current())->setFocus();
    }
}

QPushButton* layoutButton(Staging::Layout layout) {
    const bool both = layout == Staging::Layout::SideBySide;
    QPushButton* button =
        plainButton({}, {},
                    both ? ViewTabs::tr("Side by side: show this view beside the plot.")
                         : ViewTabs::tr("Enlarge: swap this view with the one in the middle."));
    const double scale = currentTheme().scale;
    button->setAccessibleName(both ? ViewTabs::tr("Side by side") : ViewTabs::tr("Enlarge"));
    button->setIcon(layoutIcon(layout));
    button->setIconSize(QSize(iconSide, iconSide) * scale);
    button->setStyleSheet("QPushButton { padding: 0; }");
    button->setFixedSize(QSize(30, 30) * scale);
    return button;
}

void putOnStage(Session& session, const Staging& staging) {
    View view = session.view();
    staging.store(view);
    session.setView(view);
}

} // namespace halfplane
