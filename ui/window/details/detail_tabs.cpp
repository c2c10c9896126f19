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
    const Frame& frame = *session_.player().frame();
    const QString wasOpen = presenter_ ? currentView() : QString();
    const bool otherModel = std::exchange(presenter_, &presenterOf(frame)) != &presenterOf(frame);
    if (otherModel) {
        views_ = allViews(*presenter_);
    }
    std::vector<Tab> wanted;
    for (const ModelView& view : views_) {
        if (!view.applies || view.applies(frame)) {
            wanted.push_back({view.id, view.title, [this, &view] { return pageOf(session_, view); }});
        }
    }
    if (!otherModel &&
        std::ranges::equal(wanted, std::span(tabs_).subspan(sharedTabs), {}, &Tab::id, &Tab::id)) {
        if (!tabs_.at(switch_->current()).page) { // it was dropped for another kind of answer
            open(switch_->current());
        }
        return;
    }
    dropModelPages();
    tabs_.resize(sharedTabs);
    tabs_.insert(tabs_.end(), wanted.begin(), wanted.end());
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
