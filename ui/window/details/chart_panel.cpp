#include "ui/window/details/chart_panel.h"

#include "ui/explain/glossary.h"
#include "ui/models/chart_words.h"
#include "ui/scene/session.h"
#include "ui/widgets/segmented.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QElapsedTimer>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace halfplane {

ChartPanel::ChartPanel(Session& session, QWidget* parent)
    : QFrame(parent), session_(session), title_(plainLabel({}, "strong")), curves_(new Segmented),
      log_(new QCheckBox(tr("log scale"))), room_(new QWidget) {
    setObjectName("card");
    setAccessibleName(tr("Chart of the run"));
    setMouseTracking(true);
    room_->setAttribute(Qt::WA_TransparentForMouseEvents);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    curves_->setPadding(8);
    log_->setFocusPolicy(Qt::TabFocus);
    log_->setLayoutDirection(Qt::RightToLeft);

    auto* heading = new QHBoxLayout;
    heading->addWidget(title_, 1);
    heading->addWidget(curves_);
    heading->addStretch();
    heading->addWidget(log_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 8, 10, 6);
    layout->setSpacing(2);
    layout->addLayout(heading);
    layout->addWidget(room_, 1);
    showControls();

    rest_.setSingleShot(true);
    connect(&rest_, &QTimer::timeout, this, &ChartPanel::redrawIfStale);
    connect(&session.player(), &Player::historyChanged, this, &ChartPanel::invalidate);
    connect(&session.player(), &Player::frameChanged, this, &ChartPanel::followFrame);
    connect(&session, &Session::viewChanged, this, &ChartPanel::followView);
    connect(log_, &QCheckBox::clicked, this,
            [this](bool on) { session_.setSetting(choice_->logKey, on ? 1 : 0); });
    connect(curves_, &Segmented::chosen, this,
            [this](int index) { session_.setSetting(choice_->errorsKey, index); });
}

QSize ChartPanel::sizeHint() const {
    return QSize(340, 210) * currentTheme().scale;
}

QSize ChartPanel::minimumSizeHint() const {
    return QSize(260, 150) * currentTheme().scale;
}

void ChartPanel::followFrame() {
    session_.player().frame()->problem == problem_ ? update() : invalidate();
}

void ChartPanel::followView(const View& previous) {
    if (previous.settings != session_.view().settings) {
        invalidate();
    }
}

void ChartPanel::invalidate() {
    stale_ = true;
    update();
    if (!rest_.isActive()) {
        rest_.start(0); // a frame and its history arrive one after the other
    }
}

void ChartPanel::redrawIfStale() {
    if (!stale_ || !isVisible()) {
        return;
    }
    QElapsedTimer spent;
    spent.start();
    const Showing showing = session_.showing();
    problem_ = showing.frame->problem;
    choice_.reset();
    chart_.reset();
    if (showing.frame->model) {
        choice_.emplace(chartOf(showing), showing);
        curves_->setLabels(choice_->labels);
    }
    showControls();
    layout()->activate();
    if (choice_) {
        chart_.emplace(choice_->spec, choice_->history, room_->geometry(), currentTheme(),
                       choice_->stepsPerTick);
        picture_ = QPixmap(size() * devicePixelRatioF());
        picture_.setDevicePixelRatio(devicePixelRatioF());
        picture_.fill(Qt::transparent);
        QPainter painter(&picture_);
        chart_->paint(painter);
    }
    stale_ = false;
    rest_.start(std::clamp(8 * static_cast<int>(spent.elapsed()), 100, 500));
    update();
}

void ChartPanel::showControls() {
    title_->setVisible(choice_ && !choice_->offersErrors);
    curves_->setVisible(choice_ && choice_->offersErrors);
    log_->setVisible(choice_ && choice_->offersLog);
    if (choice_) {
        title_->setText(choice_->spec.title);
        curves_->setCurrent(choice_->showsErrors ? 1 : 0);
        log_->setChecked(choice_->spec.logarithmic);
    }
}

bool ChartPanel::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || !chart_) {
        return QFrame::event(event);
    }
    // A comparison's curves are named by letters that are no symbols.
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString name = session_.scene().comparing() ? QString() : chart_->seriesAt(help->pos());
    QToolTip::showText(help->globalPos(), glossaryTip(name, session_.scene().model.kind), this);
    return true;
}

void ChartPanel::paintEvent(QPaintEvent* event) {
    QFrame::paintEvent(event);
    QPainter painter(this);
    if (!chart_) {
        painter.setPen(currentTheme().softInk);
        painter.drawText(rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("The progress of training is charted here."));
        return;
    }
    painter.drawPixmap(0, 0, picture_);
    chart_->paintCursor(painter, session_.player().frame()->progress.step * choice_->stepsPerTick);
    if (const Sample* sample = pointerX_ ? chart_->sampleAt(*pointerX_) : nullptr) {
        chart_->paintReading(painter, *sample);
    }
}

void ChartPanel::resizeEvent(QResizeEvent* /*event*/) {
    invalidate();
}

void ChartPanel::showEvent(QShowEvent* /*event*/) {
    invalidate();
}

void ChartPanel::changeEvent(QEvent* event) {
    QFrame::changeEvent(event);
    if (isThemeChange(*event)) {
        updateGeometry();
        invalidate();
    }
}

void ChartPanel::mouseMoveEvent(QMouseEvent* event) {
    const bool pressed = event->buttons().testFlag(Qt::LeftButton);
    const bool over = chart_ && (chart_->plotArea().adjusted(-6, -6, 6, 6).contains(event->position()) ||
                                 (pressed && pointerX_));
    pointerX_ = over ? std::optional(event->position().x()) : std::nullopt;
    setCursor(over ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (over && pressed) {
        session_.player().seek({chart_->stepAt(*pointerX_) / choice_->stepsPerTick});
    }
    update();
}

void ChartPanel::mousePressEvent(QMouseEvent* event) {
    pointerX_.reset();
    mouseMoveEvent(event);
}

void ChartPanel::leaveEvent(QEvent* /*event*/) {
    pointerX_.reset();
    update();
}

} // namespace halfplane
