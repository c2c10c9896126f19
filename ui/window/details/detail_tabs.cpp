#include "ui/window/details/detail_tabs.h"

#include "ui/models/registry.h"
#include "ui/scene/session.h"
#include "ui/widgets/figure_widget.h"
#include "ui/widgets/segmented.h"
#include "ui/window/details/points_table.h"
#include "ui/window/details/step_panel.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMenu>
#include <QStackedWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace halfplane {
namespace {

constexpr std::size_t sharedTabs = 2;
constexpr int mostButtons = 5;

QWidget* pageOf(Session& session, const ModelView& view) {
    if (view.widget) {
        return view.widget(session);
    }
    auto* card = new QFrame;
    card->setObjectName("card");
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(new FigureWidget(session, view.figure()));
    return card;
}

} // namespace

DetailTabs::DetailTabs(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), switch_(new Segmented), menu_(new QMenu(this)),
      pages_(new QStackedWidget),
      tabs_{{"step", tr("This step"), [&session] { return new StepPanel(session); }},
            {"points", tr("Points"), [&session] { return new PointsTable(session); }}} {
    switch_->setAccessibleName(tr("Details"));
    menu_->setObjectName("moreViews");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(switch_);
    column->addWidget(pages_, 1);
    connect(switch_, &Segmented::chosen, this, &DetailTabs::choose);
    connect(&session.player(), &Player::kindAboutToChange, this, &DetailTabs::dropModelPages);
    connect(&session.player(), &Player::frameChanged, this, &DetailTabs::followModel);
    followModel();
}

void DetailTabs::showView(const QString& id) {
    if (std::ranges::count(tabs_, id, &Tab::id) > 0) {
        wanted_ = id;
        openWanted();
    }
}

void DetailTabs::dropModelPages() {
    for (Tab& tab : std::span(tabs_).subspan(sharedTabs)) {
        delete std::exchange(tab.page, nullptr);
    }
}

void DetailTabs::followModel() {
    const Presenter& presenter = presenterOf(*session_.player().frame());
    if (std::exchange(presenter_, &presenter) != &presenter) {
        tabs_.resize(sharedTabs);
        offered_.clear();
        for (const ModelView& view : allViews(presenter)) {
            tabs_.push_back(
                {view.id, view.title, [this, view] { return pageOf(session_, view); }, view.applies});
        }
        if (std::ranges::count(tabs_, wanted_, &Tab::id) == 0) {
            wanted_ = tabs_.front().id;
        }
    }
    std::vector<std::size_t> offered;
    for (std::size_t index = 0; index < tabs_.size(); ++index) {
        Tab& tab = tabs_[index];
        if (!tab.applies || tab.applies(*session_.player().frame())) {
            offered.push_back(index);
        } else {
            delete std::exchange(tab.page, nullptr);
        }
    }
    if (std::exchange(offered_, offered) != offered) {
        menu_->clear();
        for (int index = mostButtons - 1; std::ssize(offered_) > mostButtons && index < std::ssize(offered_);
             ++index) {
            const Tab& tab = tabs_[offered_[index]];
            menu_->addAction(tab.title, this, [this, id = tab.id] { showView(id); });
        }
        openWanted();
    } else if (!std::ranges::find(tabs_, open_, &Tab::id)->page) { // dropped for another kind of answer
        openWanted();
    }
}

void DetailTabs::choose(int index) {
    if (menu_->isEmpty() || index < mostButtons - 1) {
        showView(tabs_[offered_.at(index)].id);
        return;
    }
    openWanted(); // nothing is chosen yet
    const QAbstractButton& button = *switch_->button(index);
    menu_->popup(button.mapToGlobal(button.rect().bottomLeft()));
}

void DetailTabs::openWanted() {
    const auto found =
        std::ranges::find(offered_, wanted_, [this](std::size_t index) { return tabs_[index].id; });
    const int current = found == offered_.end() ? 0 : static_cast<int>(found - offered_.begin());
    Tab& tab = tabs_[offered_.at(current)];
    if (!tab.page) {
        tab.page = tab.make();
        pages_->addWidget(tab.page);
    }
    open_ = tab.id;
    pages_->setCurrentWidget(tab.page);
    showLabels(current);
}

void DetailTabs::showLabels(int current) {
    QStringList titles;
    for (const std::size_t index : offered_) {
        titles << tabs_[index].title;
    }
    if (!menu_->isEmpty()) {
        const QString title = current < mostButtons - 1 ? tr("More") : titles[current];
        titles.resize(mostButtons);
        titles.last() = title + " ▾";
    }
    const bool hadFocus = switch_->isAncestorOf(QApplication::focusWidget());
    switch_->setLabels(titles);
    switch_->setCurrent(std::min(current, mostButtons - 1));
    if (hadFocus && !switch_->isAncestorOf(QApplication::focusWidget())) { // new labels are new buttons
        switch_->button(switch_->current())->setFocus();
    }
}

} // namespace halfplane
