#include "ui/window/details/step_panel.h"

#include "ui/lessons/course.h"
#include "ui/models/card_choice.h"
#include "ui/models/registry.h"
#include "ui/scene/session.h"
#include "ui/scene/staging.h"
#include "ui/widgets/figure_widget.h"
#include "ui/widgets/segmented.h"
#include "ui/widgets/style.h"
#include "ui/window/details/card_view.h"
#include "ui/window/details/view_tabs.h"
#include "ui/window/preferences.h"

#include <QGridLayout>
#include <QPushButton>
#include <QSplitter>
#include <QVBoxLayout>

namespace halfplane {

StepPanel::StepPanel(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), heading_(new QFrame), phases_(new Segmented),
      levels_(new Segmented({tr("In words"), tr("Formulas"), tr("Derivation")})),
      cards_(new CardView(session)) {
    heading_->setObjectName("card");
    (new QGridLayout(heading_))->setContentsMargins(4, 4, 4, 4);
    phases_->setAccessibleName(tr("Phase"));
    levels_->setStyleSheet("QFrame#segmented QPushButton { padding: 1px; }");
    levels_->setAccessibleName(tr("Level of mathematics"));
    levels_->button(0)->setToolTip(tr("What happens, without symbols"));
    levels_->button(1)->setToolTip(tr("The textbook's equations, with this step's numbers"));
    levels_->button(2)->setToolTip(tr("The equations, and where they come from"));

    auto* working = new QWidget;
    auto* column = new QVBoxLayout(working);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(phases_);
    column->addWidget(cards_, 1);
    column->addWidget(levels_);

    // On a low screen the heading can be dragged smaller, or away, to make room for the cards.
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setHandleWidth(8);
    splitter->setStyleSheet("QSplitter::handle { background: transparent; }");
    splitter->addWidget(heading_);
    splitter->addWidget(working);
    splitter->setCollapsible(1, false);
    splitter->setSizes({3600, 6400});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);

    connect(phases_, &Segmented::chosen, this, &StepPanel::seekPhase);
    connect(levels_, &Segmented::chosen, this, [this](int level) {
        rememberSetting(levelKey, level);
        session_.setSetting(levelKey, level);
        if (level == static_cast<int>(CardLevel::Derivation)) {
            cards_->seekDerivation();
        }
    });
    connect(&session, &Session::viewChanged, this, &StepPanel::followFrame);
    connect(&session.player(), &Player::kindAboutToChange, this,
            [this] { qDeleteAll(heading_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)); });
    connect(&session.player(), &Player::frameChanged, this, &StepPanel::followFrame);
    followFrame();
}

void StepPanel::followFrame() {
    const Frame& frame = *session_.player().frame();
    if (std::exchange(presenter_, &presenterOf(frame)) != &presenterOf(frame)) {
        phases_->setLabels(presenter_->explainer.phases());
    }
    addHeading();
    const qsizetype count = presenter_->explainer.phases().size();
    const CardLevel level = levelOf(session_.view());
    const bool explains = frame.model && session_.view().choice(cardsHiddenKey, 2) == 0;
    // Formulas need the whole of a low panel, and the figure has its own tab. But a lesson may speak of it.
    constexpr int roomForBoth = 450;
    const bool crowded = explains && level != CardLevel::Words &&
                         height() < roomForBoth * currentTheme().scale && !Course::of(session_).active();
    heading_->setVisible(frame.model && heading_->layout()->count() > 0 && !crowded &&
                         Staging::of(session_.view()).view != headingView_);
    // In words, the start and the end of a run are told without phases; but the row stays while it is in use.
    const bool underWay = frame.step > 0 && (frame.status == Status::Running || frame.phasesLeft > 0);
    const bool inUse =
        phases_->isVisible() && (phases_->underMouse() || phases_->isAncestorOf(window()->focusWidget()));
    levels_->setVisible(explains);
    levels_->setCurrent(static_cast<int>(level));
    phases_->setVisible(explains && count > 1 && (level != CardLevel::Words || underWay || inUse));
    phases_->setEnabled(frame.step > 0 || frame.status == Status::Running);
    phases_->setCurrent(phaseOf(frame, count));
}

/// Unless it is there, or the model has none for this frame.
void StepPanel::addHeading() {
    if (heading_->layout()->count() > 0) {
        return;
    }
    for (const ModelView& view : presenter_->pictures.views()) {
        if (view.headsStepPanel && (!view.applies || view.applies(*session_.player().frame()))) {
            headingView_ = view.id;
            QPushButton* enlarge = layoutButton(Staging::Layout::Swapped);
            enlarge->setAccessibleName(tr("Enlarge the network"));
            enlarge->setToolTip(enlarge->accessibleName());
            connect(enlarge, &QPushButton::clicked, this,
                    [this] { putOnStage(session_, {Staging::Layout::Swapped, headingView_}); });
            auto* grid = static_cast<QGridLayout*>(heading_->layout());
            grid->addWidget(new FigureWidget(session_, view.figure()), 0, 0);
            grid->addWidget(enlarge, 0, 1, Qt::AlignTop);
            grid->setColumnStretch(0, 1);
            grid->setSpacing(0);
            return;
        }
    }
}

void StepPanel::seekPhase(int phase) {
    const int count = static_cast<int>(presenter_->explainer.phases().size());
    session_.player().seek({std::max<Step>(1, session_.player().frame()->progress.step), count - 1 - phase});
    cards_->followPhase();
}

void StepPanel::resizeEvent(QResizeEvent* /*event*/) {
    heading_->setMaximumHeight(width() * 2 / 3);
    followFrame();
}

} // namespace halfplane
