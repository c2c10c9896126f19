#include "ui/window/details/card_view.h"

#include "ui/explain/latex.h"
#include "ui/models/registry.h"
#include "ui/scene/session.h"
#include "ui/widgets/style.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace halfplane {
namespace {

std::shared_ptr<const CardStack> stackOf(const Showing& showing, double width, const Theme& theme) {
    const Frame& frame = *showing.frame;
    if (!frame.model) {
        return std::make_shared<CardStack>();
    }
    const Presenter& presenter = presenterOf(frame);
    return std::make_shared<CardStack>(presenter.explainer.cards(showing),
                                       phaseOf(frame, presenter.explainer.phases().size()), width, theme);
}

} // namespace

CardView::CardView(Session& session, QWidget* parent) : QAbstractScrollArea(parent), session_(session) {
    setAccessibleName(tr("The mathematics of this step"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // one that came and went would rewrap the cards
    verticalScrollBar()->setSingleStep(24);
    viewport()->setAutoFillBackground(false);
    viewport()->setMouseTracking(true);
    connect(&session.player(), &Player::frameChanged, this, &CardView::refresh);
    connect(&session, &Session::viewChanged, this, &CardView::refresh);
    connect(&session, &Session::hoverChanged, this, &CardView::followHover);
}

void CardView::refresh() {
    if (!isVisible()) {
        return;
    }
    Showing showing = session_.showing();
    showing.hovered = hovered_;
    job_.start([showing, width = viewport()->width() - 2, theme = currentTheme()](
                   const std::stop_token& /*stop*/) { return stackOf(showing, width, theme); },
               [this, showing](const std::shared_ptr<const CardStack>& stack) { receive(stack, showing); });
}

void CardView::followHover() {
    if (!pointing_) {
        hovered_ = session_.hovered();
        refresh();
    }
    viewport()->update();
}

void CardView::receive(const std::shared_ptr<const CardStack>& stack, const Showing& showing) {
    const auto previous = std::exchange(stack_, stack);
    modelless_ = !showing.frame->model;
    fitScrollBar();
    viewport()->update();

    // A whole update taken from the start is read from its first card, and so are a selected weight's cards.
    const Subject::Kind kind = showing.view.selected.kind;
    const bool fromTop = (previous->phase() == Card::noPhase && showing.frame->phasesLeft == 0) ||
                         kind == Subject::Kind::Weight || kind == Subject::Kind::Threshold;
    if (stack->phase() != previous->phase()) {
        fromTop || stack->phase() == Card::noPhase ? verticalScrollBar()->setValue(0)
                                                   : scrollToPhase(stack->phase());
    }
    if (std::exchange(selected_, showing.view.selected) != showing.view.selected && selected_) {
        QStringList known;
        for (int index = 0; index < previous->count(); ++index) {
            known << previous->card(index).title;
        }
        scrollToFirst([&known](const Card& card) { return !known.contains(card.title); });
    }
}

void CardView::scrollToPhase(int phase) {
    scrollToFirst([phase](const Card& card) { return card.phase == phase; });
}

void CardView::scrollToFirst(const std::function<bool(const Card&)>& wanted) {
    for (int index = 0; index < stack_->count(); ++index) {
        if (wanted(stack_->card(index))) {
            verticalScrollBar()->setValue(qRound(stack_->rect(index).top()));
            return;
        }
    }
}

void CardView::fitScrollBar() {
    const int hidden = std::max(0, qRound(stack_->size().height()) - viewport()->height());
    verticalScrollBar()->setRange(0, hidden);
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setEnabled(hidden > 0);
}

QPointF CardView::onStack(QPointF position) const {
    return position + QPointF(0, verticalScrollBar()->value());
}

void CardView::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    if (modelless_) {
        painter.setPen(currentTheme().softInk);
        painter.drawText(
            viewport()->rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap,
            tr("Once the model has something to learn, each step is worked out here with your numbers."));
        return;
    }
    painter.translate(-onStack({}));
    const Subject lit = session_.hovered() ? session_.hovered() : session_.view().selected;
    stack_->paint(painter, QRectF(event->rect()).translated(onStack({})), lit);
}

void CardView::resizeEvent(QResizeEvent* /*event*/) {
    fitScrollBar();
    refresh();
}

void CardView::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void CardView::changeEvent(QEvent* event) {
    QAbstractScrollArea::changeEvent(event);
    if (isThemeChange(*event)) {
        refresh();
    }
}

void CardView::mouseMoveEvent(QMouseEvent* event) {
    const Subject subject = stack_->subjectAt(onStack(event->position()));
    pointing_ = true;
    viewport()->setCursor(subject ? Qt::PointingHandCursor : Qt::ArrowCursor);
    session_.hover(subject);
}

void CardView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        session_.toggleSelection(stack_->subjectAt(onStack(event->position())));
    }
}

void CardView::contextMenuEvent(QContextMenuEvent* event) {
    if (stack_->count() == 0) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto addCopy = [&](const QString& label, int first, int last) {
        QStringList texts;
        for (int index = first; index <= last; ++index) {
            texts << toLatex(stack_->card(index));
        }
        menu->addAction(label, [texts] { QGuiApplication::clipboard()->setText(texts.join('\n')); });
    };
    if (const int index = stack_->cardAt(onStack(event->pos())); index >= 0) {
        addCopy(tr("Copy as LaTeX"), index, index);
    }
    addCopy(tr("Copy the whole step as LaTeX"), 0, stack_->count() - 1);
    menu->popup(event->globalPos());
}

bool CardView::viewportEvent(QEvent* event) {
    if ((event->type() == QEvent::Leave || event->type() == QEvent::Hide) &&
        std::exchange(pointing_, false)) {
        session_.hover({});
    }
    return QAbstractScrollArea::viewportEvent(event);
}

} // namespace halfplane
