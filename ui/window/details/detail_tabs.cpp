#include "ui/window/details/detail_tabs.h"

#include "ui/models/registry.h"
#include "ui/scene/session.h"
#include "ui/widgets/figure_widget.h"
#include "ui/widgets/segmented.h"
#include "ui/window/details/points_table.h"
#include "ui/window/details/step_panel.h"

#include <QStackedWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace halfplane {
namespace {

constexpr std::size_t sharedTabs = 2;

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
    : QWidget(parent), session_(session), switch_(new Segmented), pages_(new QStackedWidget),
      tabs_{{"step", tr("This step"), [&session] { return new StepPanel(session); }},
            {"points", tr("Points"), [&session] { return new PointsTable(session); }}} {
    switch_->setAccessibleName(tr("Details"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(switch_);
    column->addWidget(pages_, 1);
    connect(switch_, &Segmented::chosen, this, &DetailTabs::open);
    connect(&session.player(), &Player::kindAboutToChange, this, &DetailTabs::dropModelPages);
    connect(&session.player(), &Player::frameChanged, this, &DetailTabs::followModel);
    followModel();
}

QString DetailTabs::currentView() const {
    return tabs_.at(switch_->current()).id;
}

void DetailTabs::showView(const QString& id) {
    if (const auto tab = std::ranges::find(tabs_, id, &Tab::id); tab != tabs_.end()) {
        open(static_cast<int>(tab - tabs_.begin()));
    }
}

void DetailTabs::dropModelPages() {
    for (Tab& tab : std::span(tabs_).subspan(sharedTabs)) {
        delete std::exchange(tab.page, nullptr);
    }
}

void DetailTabs::followModel() {
    const Presenter& presenter = presenterOf(*session_.player().frame());
    if (&presenter == presenter_) {
        return;
    }
    const QString wasOpen = presenter_ ? currentView() : QString();
    presenter_ = &presenter;
    tabs_.resize(sharedTabs);
    for (const ModelView& view : allViews(presenter)) {
        tabs_.push_back({view.id, view.title, [this, view] { return pageOf(session_, view); }});
    }
    QStringList titles;
    for (const Tab& tab : tabs_) {
        titles << tab.title;
    }
    switch_->setLabels(titles);
    showView(std::ranges::count(tabs_, wasOpen, &Tab::id) > 0 ? wasOpen : tabs_.front().id);
}

void DetailTabs::open(int index) {
    Tab& tab = tabs_.at(index);
    if (!tab.page) {
        tab.page = tab.make();
        pages_->addWidget(tab.page);
    }
    switch_->setCurrent(index);
    pages_->setCurrentWidget(tab.page);
}

} // namespace halfplane
