#include "ui/window/stage/arena.h"

#include "ui/scene/session.h"
#include "ui/window/details/view_tabs.h"

#include <QBoxLayout>
#include <QPushButton>

#include <utility>

namespace halfplane {

using Layout = Staging::Layout;

Arena::Arena(Session& session, QWidget* plot, QWidget* parent)
    : QWidget(parent), session_(session), plot_(plot), row_(new QHBoxLayout(this)),
      pages_(new ViewPages(session)), chooser_(new QWidget(this)), tabs_(new ViewTabs(3, "moreStageViews")),
      beside_(layoutButton(Layout::SideBySide)) {
    pages_->setObjectName("stagedView");
    pages_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    pages_->setMinimumSize(240, 240);
    row_->setSpacing(6);
    row_->addWidget(plot_, 1);
    row_->addWidget(pages_, 1);

    tabs_->setAccessibleName(tr("In the middle"));
    tabs_->setPadding(9);
    beside_->setCheckable(true);
    auto* choices = new QHBoxLayout(chooser_);
    choices->setContentsMargins({});
    choices->setSpacing(4);
    choices->addWidget(tabs_);
    choices->addWidget(beside_);

    connect(tabs_, &ViewTabs::viewChosen, this, &Arena::choose);
    connect(beside_, &QPushButton::clicked, this, &Arena::toggleSideBySide);
    connect(pages_, &ViewPages::changed, this, &Arena::arrange);
    connect(&session, &Session::viewChanged, this, [this] {
        if (wanted() != shown_) {
            arrange();
        }
    });
    arrange();
}

void Arena::setPlotRoom(QBoxLayout& room) {
    plotRoom_ = &room;
    arrange();
}

Staging Arena::wanted() const {
    const Staging staging = Staging::of(session_.view());
    return pages_->offers(staging.view) ? staging : Staging();
}

void Arena::arrange() {
    if (const Staging before = std::exchange(shown_, wanted()); before.view != shown_.view) {
        pages_->discard(before.view);
    }
    const bool swapped = shown_.layout == Layout::Swapped;
    if (QBoxLayout* room = swapped && plotRoom_ ? plotRoom_ : row_; room->indexOf(plot_) < 0) {
        room->insertWidget(0, plot_, 1);
    }
    plot_->setVisible(!swapped || plotRoom_);
    pages_->setVisible(shown_.layout != Layout::Plot);
    pages_->open(shown_.view);
    row_->setContentsMargins(swapped ? 8 : 0, 0, shown_.layout == Layout::Plot ? 0 : 6, 0);

    std::vector<ViewName> views = pages_->offered();
    views.insert(views.begin(), {{}, tr("Plot")});
    tabs_->setViews(views, shown_.view);
    beside_->setChecked(shown_.layout == Layout::SideBySide);
    emit rearranged();
}

void Arena::choose(const QString& id) {
    const Layout layout = shown_.layout == Layout::Plot ? Layout::Swapped : shown_.layout;
    putOnStage(session_, id.isEmpty() ? Staging() : Staging{layout, id});
}

void Arena::toggleSideBySide() {
    const QString view = shown_.layout == Layout::Plot ? pages_->offered().at(1).id : shown_.view;
    putOnStage(session_, {shown_.layout == Layout::SideBySide ? Layout::Swapped : Layout::SideBySide, view});
}

} // namespace halfplane
