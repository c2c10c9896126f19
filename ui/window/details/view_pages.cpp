#include "ui/window/details/view_pages.h"

#include "ui/models/registry.h"
#include "ui/scene/session.h"
#include "ui/widgets/figure_widget.h"
#include "ui/widgets/style.h"
#include "ui/window/details/chart_panel.h"
#include "ui/window/details/points_table.h"
#include "ui/window/details/step_panel.h"

#include <QBoxLayout>

#include <algorithm>
#include <utility>

namespace halfplane {
namespace {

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

/// In the middle, and no wider than is good to read.
QWidget* asColumn(QWidget* text) {
    text->setMaximumWidth(qRound(820 * currentTheme().scale));
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addStretch();
    row->addWidget(text, 1);
    row->addStretch();
    return holder;
}

} // namespace

ViewPages::ViewPages(Session& session, QWidget* parent)
    : QStackedWidget(parent), session_(session),
      entries_{{{"step", tr("This step")}, [&session] { return asColumn(new StepPanel(session)); }},
               {{"points", tr("Points")}, [&session] { return asColumn(new PointsTable(session)); }},
               {{"chart", tr("Chart")}, [&session] { return new ChartPanel(session); }}} {
    connect(&session.player(), &Player::kindAboutToChange, this, &ViewPages::dropModelPages);
    connect(&session.player(), &Player::frameChanged, this, &ViewPages::followModel);
    followModel();
}

bool ViewPages::offers(const QString& id) const {
    return std::ranges::count(offered_, id, &ViewName::id) > 0;
}

bool ViewPages::knows(const QString& id) const {
    return std::ranges::any_of(entries_, [&id](const Entry& entry) { return entry.name.id == id; });
}

void ViewPages::open(const QString& id) {
    for (Entry& entry : entries_) {
        if (entry.name.id == id) {
            if (!entry.page) {
                entry.page = entry.make();
                addWidget(entry.page);
            }
            setCurrentWidget(entry.page);
        }
    }
}

void ViewPages::discard(const QString& id) {
    for (Entry& entry : entries_) {
        if (entry.name.id == id) {
            delete std::exchange(entry.page, nullptr);
        }
    }
}

void ViewPages::dropModelPages() {
    for (Entry& entry : entries_) {
        if (entry.ofModel) {
            delete std::exchange(entry.page, nullptr);
        }
    }
    dropped_ = true;
}

void ViewPages::listViews(const Presenter& presenter) {
    std::erase_if(entries_, [](const Entry& entry) { return entry.ofModel; });
    std::vector<ModelView> views = allViews(presenter);
    std::ranges::rotate(views, views.begin() + 1); // the test, which every model has, follows its own
    auto place = entries_.begin() + 1;
    for (const ModelView& view : views) {
        const auto make = [this, view] { return pageOf(session_, view); };
        place = entries_.insert(place, {{view.id, view.title}, make, view.applies, true}) + 1;
    }
}

void ViewPages::followModel() {
    const FramePtr frame = session_.player().frame();
    if (const Presenter& presenter = presenterOf(*frame);
        std::exchange(presenter_, &presenter) != &presenter) {
        listViews(presenter);
    }
    std::vector<ViewName> offered;
    for (Entry& entry : entries_) {
        if (!entry.applies || entry.applies(*frame)) {
            offered.push_back(entry.name);
        } else {
            delete std::exchange(entry.page, nullptr);
        }
    }
    const bool others = std::exchange(offered_, offered) != offered;
    if (std::exchange(dropped_, false) || others) {
        emit changed();
    }
}

} // namespace halfplane
