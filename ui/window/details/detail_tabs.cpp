#include "ui/window/details/detail_tabs.h"

#include "ui/scene/session.h"
#include "ui/window/details/view_tabs.h"

#include <QBoxLayout>
#include <QPushButton>

#include <algorithm>
#include <utility>

namespace halfplane {

using Layout = Staging::Layout;

DetailTabs::DetailTabs(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), row_(new QWidget), tabs_(new ViewTabs(2, "moreViews")),
      pages_(new ViewPages(session)), plotPage_(new QFrame), plotRoom_(new QVBoxLayout(plotPage_)),
      staging_(Staging::of(session.view())) {
    tabs_->setAccessibleName(tr("Details"));
    plotPage_->setObjectName("card");
    plotRoom_->setContentsMargins(4, 6, 6, 6);
    pages_->addWidget(plotPage_);

    auto* row = new QHBoxLayout(row_);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(tabs_, 1);
    for (const Layout layout : {Layout::Swapped, Layout::SideBySide}) {
        QPushButton* button = layoutButton(layout);
        connect(button, &QPushButton::clicked, this, [this, layout] { stageOpenView(layout); });
        row->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(row_);
    column->addWidget(pages_, 1);

    connect(tabs_, &ViewTabs::viewChosen, this, &DetailTabs::showView);
    connect(pages_, &ViewPages::changed, this, &DetailTabs::openWanted);
    connect(&session, &Session::viewChanged, this, &DetailTabs::followStaging);
    openWanted();
}

void DetailTabs::showView(const QString& id) {
    if (pages_->knows(id)) {
        wanted_ = id;
        openWanted();
    }
}

void DetailTabs::setTabsVisible(bool visible) {
    row_->setVisible(visible);
}

void DetailTabs::stageOpenView(Layout layout) {
    const Staging wanted{layout, open_};
    putOnStage(session_, wanted == staging_ ? Staging() : wanted);
}

void DetailTabs::followStaging() {
    const Staging before = std::exchange(staging_, Staging::of(session_.view()));
    if (before == staging_) {
        return;
    }
    if (pages_->currentWidget() == plotPage_ && staging_.layout == Layout::Swapped) {
        wanted_ = staging_.view; // the plot stays in sight
    }
    openWanted();
}

void DetailTabs::openWanted() {
    std::vector<ViewName> views = pages_->offered();
    const bool swapped = staging_.layout == Layout::Swapped && pages_->offers(staging_.view);
    // The chart has a place of its own under the tabs.
    std::erase_if(views,
                  [this](const ViewName& view) { return view.id == staging_.view || view.id == "chart"; });
    if (swapped) {
        views.insert(views.begin() + (staging_.view == "step" ? 0 : 1), {staging_.view, tr("Plot")});
    }
    if (!pages_->knows(wanted_) && wanted_ != staging_.view) {
        wanted_ = views.front().id;
    }
    open_ = std::ranges::count(views, wanted_, &ViewName::id) > 0 ? wanted_ : views.front().id;
    tabs_->setViews(views, open_);
    if (open_ == staging_.view) {
        pages_->setCurrentWidget(plotPage_);
    } else {
        pages_->open(open_);
    }
    pages_->discard(staging_.view);
}

} // namespace halfplane
