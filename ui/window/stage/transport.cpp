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

} // namespace

Transport::Transport(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), speed_(menuButton(tr("Speed"), "quiet")) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(5);
    reset_ = addButton("reset", tr("Reset"), "↺", Qt::Key_Home);
    back_ = addButton("back", tr("Back"), "‹", Qt::Key_Left);
    play_ = addButton("primary", tr("Play or Pause"), {}, Qt::Key_Space);
    step_ = addButton("step", tr("Step"), tr("Step ›"), Qt::Key_Right);
    finish_ = addButton("finish", tr("Finish"), tr("Finish »"), Qt::Key_End);
    findChild<QPushButton*>("primary")->setMinimumWidth(qRound(92 * currentTheme().scale));

    speed_->setAccessibleName(tr("Speed"));
    speed_->menu()->setTitle(tr("Speed"));
    speed_->setToolTip(tr("How fast Play goes ( [ and ] ), and how far a step goes"));
    row->addWidget(speed_);

    // A window that opens on a finished run has no use for these yet. Once shown, they stay.
    for (QWidget* later : {findChild<QPushButton*>("finish"), speed_}) {
        QSizePolicy policy = later->sizePolicy();
        policy.setRetainSizeWhenHidden(true); // or Play would move away under the pointer
        later->setSizePolicy(policy);
        later->hide();
    }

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
    menu.addAction(tr("Faster"), Qt::Key_BracketRight, this, [this] { changeSpeed(true); });
    menu.addAction(tr("Slower"), Qt::Key_BracketLeft, this, [this] { changeSpeed(false); });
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
        addChoice(text, player.stride() == stride, [&player, stride] { player.setStride(stride); });
    };
    addStride(tr("Step by phase"), Stride::Phase);
    addStride(tr("Step by update"), Stride::Update);
    if (player.frame()->progress.perEpoch > 0) {
        addStride(tr("Step by epoch"), Stride::Epoch);
    }
    menu.addSeparator();
    const auto addSpeed = [&](double speed) {
        addChoice(speedText(speed), speed == player.speed(), [&player, speed] { player.setSpeed(speed); });
    };
    addSpeed(Player::gathering);
    std::ranges::for_each(speeds, addSpeed);
}

void Transport::changeSpeed(bool faster) {
    const double pace = session_.player().pace();
    const auto notch = faster ? std::ranges::upper_bound(speeds, pace) - speeds.begin()
                              : std::ranges::lower_bound(speeds, pace) - speeds.begin() - 1;
    session_.player().setSpeed(speeds.at(std::clamp<std::ptrdiff_t>(notch, 0, std::ssize(speeds) - 1)));
}

void Transport::followModel() {
    Player& player = session_.player();
    const Frame& frame = *player.frame();
    if (frame.model && frame.progress.perEpoch == 0 && player.stride() == Stride::Epoch) {
        player.setStride(Stride::Update);
    }
    player.setPhaseCount(static_cast<int>(presenterOf(frame).explainer.phases().size()));
    if (frame.model && byEpoch_ != frame.scene.comparison.byEpoch) {
        byEpoch_ = !byEpoch_;
        player.setStride(byEpoch_ ? Stride::Epoch : Stride::Update);
    }
    if (player.upToDate() && player.position().step != Position::end) {
        findChild<QPushButton*>("finish")->show();
        speed_->show();
    }
    refresh();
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
    speed_->setText(player.speed() == Player::gathering ? tr("Speed") : speedText(player.speed()));
}

QString Transport::speedText(double speed) const {
    if (speed == Player::gathering) {
        return session_.player().stride() == Stride::Phase ? tr("Slowly")
                                                           : tr("Slowly at first, then faster");
    }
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
