#include "ui/window/stage/transport.h"

#include "ui/models/registry.h"
#include "ui/scene/session.h"
#include "ui/widgets/style.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QPushButton>

#include <algorithm>

namespace halfplane {
namespace {

using Stride = Player::Stride;

constexpr std::array speeds{1.0, 2.0, 4.0, 10.0, 30.0, 100.0, 300.0, 1e3, 3e3, 1e4, 1e5, Player::flatOut};

/// The first notch that is at least this fast.
int notchOf(double speed) {
    return static_cast<int>(std::ranges::lower_bound(speeds, speed) - speeds.begin());
}

/// The epochs a second at which the slowest network of a comparison is good to watch, if it has a network.
std::optional<double> watchableEpochs(const Frame& frame) {
    std::optional<double> slowest;
    const auto consider = [&slowest](const Frame& pane) {
        if (pane.stepsPerEpoch > 0) {
            const double speed = presenterOf(pane).words.watchableSpeed(pane.options) /
                                 static_cast<double>(pane.stepsPerEpoch);
            slowest = std::min(speed, slowest.value_or(speed));
        }
    };
    consider(frame);
    for (const FramePtr& rival : frame.rivals) {
        consider(*rival);
    }
    return slowest;
}

} // namespace

Transport::Transport(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), speed_(menuButton(tr("Speed"), "speed")) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(7);
    reset_ = addButton("reset", tr("Reset"), tr("↺ Reset"), Qt::Key_Home);
    back_ = addButton("back", tr("Back"), tr("‹ Back"), Qt::Key_Left);
    play_ = addButton("primary", tr("Play or Pause"), {}, Qt::Key_Space);
    step_ = addButton("step", tr("Step"), tr("Step ›"), Qt::Key_Right);
    finish_ = addButton("finish", tr("Finish"), tr("Finish »"), Qt::Key_End);
    findChild<QPushButton*>("primary")->setMinimumWidth(qRound(92 * currentTheme().scale));

    speed_->setMinimumWidth(qRound(128 * currentTheme().scale));
    speed_->setToolTip(tr("How fast Play goes ( [ and ] ), and how far a step goes"));

    row->addWidget(speed_);

    Player& player = session.player();
    connect(reset_, &QAction::triggered, &player, &Player::reset);
    connect(back_, &QAction::triggered, &player, &Player::back);
    connect(play_, &QAction::triggered, this,
            [&player] { player.playing() ? player.pause() : player.play(); });
    connect(step_, &QAction::triggered, &player, &Player::step);
    connect(finish_, &QAction::triggered, &player, &Player::finish);
    connect(speed_->menu(), &QMenu::aboutToShow, this, &Transport::fillSpeedMenu);
    connect(&player, &Player::transportChanged, this, &Transport::refresh);
    connect(&player, &Player::frameChanged, this, &Transport::followModel);
    followModel();
}

void Transport::addActionsTo(QMenu& menu) {
    menu.addActions({play_, step_, back_, finish_, reset_});
    menu.addSeparator();
    menu.addAction(tr("Faster"), Qt::Key_BracketRight, this, [this] { changeSpeed(1); });
    menu.addAction(tr("Slower"), Qt::Key_BracketLeft, this, [this] { changeSpeed(-1); });
    menu.addMenu(speed_->menu());
}

QAction* Transport::addButton(const QString& name, const QString& text, const QString& caption,
                              const QKeySequence& key) {
    auto* action = new QAction(text, this);
    action->setShortcut(key);
    QPushButton* button =
        plainButton(caption, name, tr("%1 (%2)").arg(text, key.toString(QKeySequence::NativeText)));
    button->setAccessibleName(text);
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    layout()->addWidget(button);
    return action;
}

void Transport::fillSpeedMenu() {
    Player& player = session_.player();
    QMenu& menu = *speed_->menu();
    menu.clear();
    const auto addChoice = [&](const QString& text, bool chosen, const auto& choose) {
        QAction* action = menu.addAction(text, this, choose);
        action->setCheckable(true);
        action->setChecked(chosen);
    };
    const auto addStride = [&](const QString& text, Stride stride) {
        addChoice(text, player.stride() == stride, [this, stride] {
            session_.player().setStride(stride);
            useWatchableSpeed();
        });
    };
    addStride(tr("Step by phase"), Stride::Phase);
    addStride(tr("Step by update"), Stride::Update);
    if (player.frame()->progress.perEpoch > 0) {
        addStride(tr("Step by epoch"), Stride::Epoch);
    }
    menu.addSeparator();
    for (const double speed : speeds) {
        addChoice(speedText(speed), speed == player.speed(), [&player, speed] { player.setSpeed(speed); });
    }
}

void Transport::changeSpeed(int notches) {
    const int last = static_cast<int>(speeds.size()) - 1;
    session_.player().setSpeed(speeds.at(std::clamp(notchOf(session_.player().speed()) + notches, 0, last)));
}

void Transport::followModel() {
    Player& player = session_.player();
    const Frame& frame = *player.frame();
    const Presenter& presenter = presenterOf(frame);
    if (frame.model && frame.progress.perEpoch == 0 && player.stride() == Stride::Epoch) {
        player.setStride(Stride::Update);
        useWatchableSpeed();
    }
    if (const std::pair model{frame.scene.model.kind, presenter.words.watchableSpeed(frame.options)};
        model != model_) {
        model_ = model;
        player.setPhaseCount(static_cast<int>(presenter.explainer.phases().size()));
        useWatchableSpeed();
    }
    if (frame.model && byEpoch_ != frame.scene.comparison.byEpoch) {
        byEpoch_ = !byEpoch_;
        player.setStride(byEpoch_ ? Stride::Epoch : Stride::Update);
        useWatchableSpeed();
    }
    refresh();
}

void Transport::useWatchableSpeed() {
    Player& player = session_.player();
    double speed = player.stride() == Stride::Phase ? 1 : model_.second;
    if (const Frame& frame = *player.frame(); frame.scene.comparison.byEpoch) {
        speed = watchableEpochs(frame).value_or(speed);
    } else if (player.stride() == Stride::Epoch) {
        speed /= static_cast<double>(std::max<Step>(1, frame.stepsPerEpoch));
    }
    player.setSpeed(speeds.at(notchOf(speed)));
}

void Transport::refresh() {
    const Player& player = session_.player();
    const Progress& progress = player.frame()->progress;
    reset_->setEnabled(progress.step > 0 || player.position().step > 0);
    back_->setEnabled(progress.step > 0);
    play_->setEnabled(player.playing() || !progress.atEnd || progress.step > 0);
    step_->setEnabled(!progress.atEnd);
    finish_->setEnabled(!progress.atEnd);
    findChild<QPushButton*>("primary")->setText(player.playing() ? tr("❚❚  Pause") : tr("▶  Play"));
    speed_->setText(speedText(player.speed()));
}

QString Transport::speedText(double speed) const {
    if (speed == Player::flatOut) {
        return tr("Flat out");
    }
    const int count = static_cast<int>(speed);
    switch (session_.player().stride()) {
    case Stride::Phase:
        return count == 1 ? tr("1 phase/s") : tr("%L1 phases/s").arg(count);
    case Stride::Epoch:
        return count == 1 ? tr("1 epoch/s") : tr("%L1 epochs/s").arg(count);
    default:
        return count == 1 ? tr("1 step/s") : tr("%L1 steps/s").arg(count);
    }
}

} // namespace halfplane
