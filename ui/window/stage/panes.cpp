#include "ui/window/stage/panes.h"

#include "ui/models/comparisons.h"
#include "ui/models/frame_display.h"
#include "ui/models/plot_figure.h"
#include "ui/models/registry.h"
#include "ui/models/task_switch.h"
#include "ui/scene/session.h"
#include "ui/widgets/style.h"
#include "ui/window/details/chart_panel.h"
#include "ui/window/stage/plot_widget.h"
#include "ui/window/stage/shared_legend.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

#include <algorithm>

namespace halfplane {
namespace {

/// Under the panes, or beside them if that leaves them much larger; nowhere if they would be too small.
QRect chartRect(int paneCount, QSize whole, int legendHeight) {
    const double unit = currentTheme().scale;
    const int height = qRound(std::clamp(0.3 * whole.height(), 156 * unit, 260 * unit));
    const int width = std::max(qRound(330 * unit), whole.width() / (paneCount + 1));
    const auto sideWithout = [&](QSize taken) {
        return plotSide(paneRects(paneCount, whole - taken - QSize(0, legendHeight)).front().size());
    };
    const int over = sideWithout({0, height});
    const int beside = sideWithout({width, 0});
    if (std::max(over, beside) < 185 * unit) {
        return {};
    }
    return beside > 1.2 * over ? QRect(whole.width() - width, 0, width, whole.height())
                               : QRect(0, whole.height() - height, whole.width(), height);
}

/// A lesson may fix them.
bool panesCanChange(const View& view) {
    return view.setting("compare.bar", 1) != 0;
}

/// A title too long for its pane first loses the model's name, if every pane has the same.
QString fittedTitle(QString title, const Frame& frame, int width) {
    const QFontMetrics bold(currentTheme().font(13, QFont::DemiBold));
    const auto sameKind = [&](const FramePtr& rival) {
        return rival->scene.model.kind == frame.scene.model.kind;
    };
    if (bold.horizontalAdvance(title) > width && std::ranges::all_of(frame.rivals, sameKind)) {
        title.remove(presenterOf(frame).words.title() + " · ");
    }
    return fittedScore(title, bold, width);
}

} // namespace

Panes::Panes(Session& session, const ToolChoice& choice, QWidget* parent)
    : QWidget(parent), session_(session), choice_(choice), legend_(new SharedLegend(session, this)) {
    setMinimumSize(320, 240);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&session.document(), &Document::changed, this, &Panes::followScene);
    connect(&session.player(), &Player::frameChanged, this, &Panes::refreshHeaders);
    connect(&session.player(), &Player::dragEnded, this, &Panes::followPlots);
    connect(&session, &Session::viewChanged, this, &Panes::place);
    followScene();
}

bool Panes::settled() const {
    return std::ranges::all_of(panes_, [](const Pane& pane) { return pane.plot->live().settled(); });
}

void Panes::offerChart(bool offered) {
    if (std::exchange(chartOffered_, offered) != offered) {
        place();
    }
}

void Panes::resizeEvent(QResizeEvent* /*event*/) {
    legendHeight_ = legend_->heightForWidth(width());
    place();
}

void Panes::addPane() {
    const int index = static_cast<int>(panes_.size());
    const Pane pane{new QWidget(this),
                    new QWidget,
                    plainButton({}, "paneTitle"),
                    plainButton("⋯", "quiet", tr("Change or remove this pane")),
                    plainLabel({}, "small"),
                    new PlotWidget(session_, choice_, index)};
    pane.title->setCheckable(true);
    pane.title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    pane.score->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QPushButton* more = pane.more;
    more->setAccessibleName(more->toolTip());

    auto* header = new QGridLayout(pane.header);
    header->setContentsMargins(6, 0, 2, 1);
    header->setSpacing(1);
    header->setColumnStretch(0, 1);
    header->addWidget(pane.title, 0, 0);
    header->addWidget(more, 0, 1);
    header->addWidget(pane.score, 1, 0, 1, 2);
    auto* column = new QVBoxLayout(pane.frame);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(pane.header);
    column->addWidget(pane.plot, 1);

    connect(pane.title, &QPushButton::clicked, this, [this, index] {
        session_.document().edit(tr("Choose a pane"),
                                 [index](Scene& scene) { scene.setPanes(scene.panes(), index); });
        refreshHeaders();
    });
    connect(more, &QPushButton::clicked, this,
            [this, index, more] { showPaneMenu(index, more->mapToGlobal(more->rect().bottomLeft())); });
    // Queued, since a plot also changes while it is being placed.
    connect(&pane.plot->live(), &LivePlot::changed, this, &Panes::followPlots, Qt::QueuedConnection);
    pane.frame->show();
    panes_.push_back(pane);
}

void Panes::showPaneMenu(int index, QPoint where) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto addEdit = [&](const QString& text, const auto& change) {
        menu->addAction(text, this, [=, this] {
            session_.document().edit(text, [&](Scene& scene) {
                std::vector<ModelSetup> setups = scene.panes();
                const int own = change(setups);
                scene.setPanes(setups, own);
            });
        });
    };
    for (const Presenter* presenter : presenters()) {
        if (!offers(*presenter, session_.scene().data.task())) {
            continue;
        }
        addEdit(presenter->words.title(), [=](std::vector<ModelSetup>& setups) {
            setups.at(index).kind = presenter->kind.id;
            return index;
        });
    }
    menu->addSeparator();
    addEdit(tr("Remove this pane"), [=](std::vector<ModelSetup>& setups) {
        setups.erase(setups.begin() + index);
        return std::max(0, index - 1);
    });
    menu->popup(where);
}

void Panes::followScene() {
    const std::size_t count = session_.scene().comparison.rivals.size() + 1;
    if (count == panes_.size()) {
        return;
    }
    while (panes_.size() < count) {
        addPane();
    }
    for (; panes_.size() > count; panes_.pop_back()) {
        panes_.back().frame->hide(); // which ends a drag in it
        delete panes_.back().frame;
    }
    legend_->follow({});
    legendHeight_ = legend_->heightForWidth(width());
    place();
}

void Panes::followPlots() {
    if (panes_.size() < 2) {
        return;
    }
    std::vector<const LivePlot*> plots;
    std::ranges::transform(panes_, std::back_inserter(plots),
                           [](const Pane& pane) { return &pane.plot->live(); });
    legend_->follow(plots);
    if (const int needed = legend_->heightForWidth(legend_->width());
        needed > legendHeight_ && !session_.player().dragging()) {
        legendHeight_ = needed;
        place();
    }
}

void Panes::place() {
    const int count = static_cast<int>(panes_.size());
    const int legendHeight = count > 1 && showsLegend(session_.view()) ? legendHeight_ : 0;
    QSize room = size() - QSize(0, legendHeight);
    if (const QRect taken = count > 1 && chartOffered_ ? chartRect(count, size(), legendHeight) : QRect();
        taken.isValid()) {
        room -= taken.left() > 0 ? QSize(taken.width(), 0) : QSize(0, taken.height());
        chart_ = chart_ ? chart_ : new ChartPanel(session_, this);
        chart_->setGeometry(taken.adjusted(6, 3, -6, 0));
        chart_->show();
    } else {
        delete std::exchange(chart_, nullptr);
    }
    legend_->setGeometry(0, room.height(), room.width(), legendHeight);
    legend_->setVisible(legendHeight > 0);

    const std::vector<QRect> rects = paneRects(count, room);
    for (int index = 0; index < count; ++index) {
        panes_[index].header->setVisible(count > 1);
        panes_[index].more->setVisible(panesCanChange(session_.view()));
        panes_[index].frame->setGeometry(rects[index]);
        panes_[index].frame->layout()->activate();
    }
    refreshHeaders();
}

void Panes::refreshHeaders() {
    const Showing showing = session_.showing();
    if (panes_.size() < 2 || showing.frame->rivals.size() + 1 != panes_.size()) {
        return;
    }
    const QStringList titles = paneTitles(*showing.frame);
    for (int index = 0; index < titles.size(); ++index) {
        const Pane& pane = panes_[index];
        const Showing own = showing.pane(index);
        pane.title->setText(fittedTitle(titles[index], *showing.frame, pane.title->width() - 16));
        pane.title->setToolTip(
            plainToolTip(tr("%1\nClick to set this one up and follow its steps.").arg(titles[index])));
        pane.title->setChecked(index == session_.scene().comparison.ownPane);
        // Only the chosen pane has the sentence above, and so the room to say why it cannot start.
        const bool stuck = !own.frame->model || (own.frame->step == 0 && own.frame->progress.atEnd);
        const QString excuse =
            pane.title->isChecked() ? tr("No steps") : tr("No steps · click the title to see why");
        pane.score->setText(
            fittedScore(stuck ? excuse : paneScore(own), pane.score->fontMetrics(), pane.score->width()));
        pane.score->setToolTip(plainToolTip(stuck ? sentenceOf(own).text : paneScore(own)));
    }
}

CompareBar::CompareBar(Session& session, QWidget* parent) : QWidget(parent) {
    Document& document = session.document();
    QPushButton* ready = menuButton(tr("Ready-made"), "quiet");
    for (const ReadyComparison& comparison : readyComparisons()) {
        QAction* action = ready->menu()->addAction(comparison.title, this, [&document, comparison] {
            document.edit(comparison.title, [&](Scene& scene) { comparison.applyTo(scene); });
        });
        connect(ready->menu(), &QMenu::aboutToShow, action, [&document, action, only = comparison.task] {
            action->setVisible(!only || only == document.scene().data.task());
        });
    }
    auto* byEpoch = new QCheckBox(tr("Keep step by epoch"));
    byEpoch->setFocusPolicy(Qt::TabFocus);
    byEpoch->setToolTip(tr("Each network makes a pass over the points in one step, instead of one update."));
    connect(byEpoch, &QCheckBox::clicked, this, [&document, byEpoch](bool on) {
        document.edit(byEpoch->text(), [on](Scene& scene) { scene.comparison.byEpoch = on; });
    });
    QPushButton* add =
        plainButton(tr("+ Pane"), "quiet", tr("Add a copy of the chosen pane, to change one thing in it."));
    connect(add, &QPushButton::clicked, this, [&document] {
        document.edit(tr("Add a pane"), [](Scene& scene) {
            std::vector<ModelSetup> setups = scene.panes();
            setups.push_back(scene.model);
            scene.setPanes(setups, static_cast<int>(setups.size()) - 1);
        });
    });

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(ready);
    row->addWidget(add);
    row->addWidget(byEpoch);
    row->addStretch();

    const auto refresh = [this, &session, byEpoch, add] {
        const Comparison& comparison = session.scene().comparison;
        const Frame& frame = *session.player().frame();
        const auto hasEpochs = [](const FramePtr& pane) { return pane->stepsPerEpoch > 0; };
        setHidden(comparison.rivals.empty() || !panesCanChange(session.view()));
        byEpoch->setVisible(frame.stepsPerEpoch > 0 || std::ranges::any_of(frame.rivals, hasEpochs));
        byEpoch->setChecked(comparison.byEpoch);
        add->setEnabled(std::ssize(comparison.rivals) + 1 < maxPanes);
    };
    connect(&document, &Document::changed, this, refresh);
    connect(&session, &Session::viewChanged, this, refresh);
    connect(&session.player(), &Player::frameChanged, this, refresh);
    hide(); // until the first frame
}

} // namespace halfplane
