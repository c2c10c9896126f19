#include "ui/window/details/card_view.h"

#include "ui/explain/latex.h"
#include "ui/figures/cards/card_hints.h"
#include "ui/models/card_choice.h"
#include "ui/models/registry.h"
#include "ui/scene/session.h"
#include "ui/widgets/style.h"
#include "ui/window/glossary_dialog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>

namespace halfplane {

CardView::CardView(Session& session, QWidget* parent) : QAbstractScrollArea(parent), session_(session) {
    setAccessibleName(tr("The mathematics of this step"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // one that came and went would rewrap the cards
    verticalScrollBar()->setSingleStep(24);
    viewport()->setAutoFillBackground(false);
    viewport()->setMouseTracking(true);
    rest_.setSingleShot(true);
    connect(&rest_, &QTimer::timeout, this, &CardView::repaintUnlessResting);
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] { following_ = false; });
    connect(&session.player(), &Player::kindAboutToChange, this, [this] { unfolded_.clear(); });
    connect(&session, &Session::viewChanged, this, &CardView::refresh);
    connect(&session, &Session::hoverChanged, this, &CardView::followHover);
}

std::shared_ptr<const CardView::Sheet> CardView::sheetOf(const Showing& showing,
                                                         const std::set<CardName>& unfolded, double width,
                                                         const Theme& theme) {
    const Frame& frame = *showing.frame;
    const std::vector<Card> cards = chosenCards(showing);
    const int phase = phaseOf(frame, presenterOf(frame).explainer.phases().size());
    auto sheet = std::make_shared<Sheet>();
    std::map<std::string, int> counts;
    std::vector<CardBox::Fold> folds;
    for (const Card& card : cards) {
        const CardName& name = sheet->names.emplace_back(card.topic, counts[card.topic]++);
        if (card.phase == Card::noPhase || card.phase == phase || !foldsCards(showing.view)) {
            folds.push_back(CardBox::Fold::Never);
        } else {
            folds.push_back(unfolded.contains(name) ? CardBox::Fold::Open : CardBox::Fold::Shut);
        }
    }
    sheet->stack = CardStack(cards, phase, width, theme, folds);
    sheet->terms = firstTerms(sheet->stack, frame.scene.model.kind);
    sheet->showing = showing;
    return sheet;
}

void CardView::refresh() {
    if (!isVisible()) {
        return;
    }
    Showing showing = session_.showing();
    showing.hovered = hovered_;
    job_.start([showing, unfolded = unfolded_, width = viewport()->width() - 2, theme = currentTheme()](
                   const std::stop_token& /*stop*/) { return sheetOf(showing, unfolded, width, theme); },
               [this](const std::shared_ptr<const Sheet>& sheet) { receive(sheet); });
}

void CardView::followHover() {
    if (!pointing_) {
        hovered_ = session_.hovered();
        refresh();
    }
    viewport()->update();
}

void CardView::receive(const std::shared_ptr<const Sheet>& sheet) {
    const auto previous = std::exchange(sheet_, sheet);
    fitScrollBar();
    stale_ = true;
    repaintUnlessResting();

    const Showing& now = sheet->showing;
    const Showing& before = previous->showing;
    const bool moved = !before.frame || now.frame->step != before.frame->step ||
                       now.frame->phasesLeft != before.frame->phasesLeft;
    const Subject::Kind kind = now.view.selected.kind;
    const bool weightSelected = now.view.selected != before.view.selected &&
                                (kind == Subject::Kind::Weight || kind == Subject::Kind::Threshold);
    // Whoever has scrolled to a card may go on reading it while the run plays.
    following_ = !sought_ && (following_ || weightSelected || now.view.settings != before.view.settings ||
                              (moved && !session_.player().playing()));
    if (following_) {
        followPhase();
    } else if (sought_ && (!job_.busy() || session_.player().playing())) {
        bringIntoSight(std::exchange(sought_, nullptr), verticalScrollBar()->value());
    }
}

/// Nobody reads a hundred sheets a second, and painting them would hold up the plot during a drag.
void CardView::repaintUnlessResting() {
    if (!rest_.isActive() && std::exchange(stale_, false)) {
        viewport()->update();
        rest_.start(40);
    }
}

void CardView::seekDerivation() {
    sought_ = [this](int index) {
        return stack().card(index).level == CardLevel::Derivation &&
               stack().box(index).fold() != CardBox::Fold::Shut;
    };
    refresh();
}

void CardView::followPhase() {
    following_ = true;
    // A selected weight's chain rule comes first, and it is that which the user follows.
    if (stack().count() == 0 || stack().phase() == Card::noPhase ||
        (stack().card(0).topic == "chain" && stack().card(0).phase == Card::noPhase)) {
        verticalScrollBar()->setValue(0);
        return;
    }
    bringIntoSight(
        [this](int index) {
            return stack().card(index).phase == stack().phase() || stack().card(index).topic == "result";
        },
        0);
}

void CardView::bringIntoSight(const std::function<bool(int)>& wanted, int scrollFrom) {
    QRectF all;
    for (int index = 0; index < stack().count(); ++index) {
        all |= wanted(index) ? stack().rect(index) : QRectF();
    }
    if (all.isNull()) {
        verticalScrollBar()->setValue(scrollFrom);
        return;
    }
    double top = std::min(all.top(), std::max<double>(scrollFrom, all.bottom() - viewport()->height()));
    if (const int cut = stack().cardAt({1, top});
        cut >= 0 && top > stack().rect(cut).top() && top != scrollFrom) {
        top = stack().rect(std::min(cut + 1, stack().count() - 1)).top(); // leave no sliver of a card
    }
    const int scroll = qRound(std::min(top, all.top()));
    verticalScrollBar()->setMaximum(
        std::max(verticalScrollBar()->maximum(), scroll)); // even past the last card
    verticalScrollBar()->setValue(scroll);
}

void CardView::fitScrollBar() {
    const int hidden = std::max(0, qRound(stack().size().height()) - viewport()->height());
    verticalScrollBar()->setRange(0, hidden);
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setEnabled(hidden > 0);
}

QPointF CardView::onStack(QPointF position) const {
    return position + QPointF(0, verticalScrollBar()->value());
}

void CardView::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    if (stack().count() == 0 && sheet_->showing.frame) {
        painter.setPen(currentTheme().softInk);
        painter.drawText(viewport()->rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         sheet_->showing.frame->model ? tr("Nothing is worked out here for now.")
                                                      : tr("Once the model has something to learn, each step "
                                                           "is worked out here with your numbers."));
        return;
    }
    painter.translate(-onStack({}));
    const Subject lit = session_.hovered() ? session_.hovered() : session_.view().selected;
    stack().paint(painter, QRectF(event->rect()).translated(onStack({})), lit);
    painter.setPen(QPen(currentTheme().softInk, 1, Qt::DotLine));
    for (const QRectF& term : sheet_->terms) {
        painter.drawLine(QLineF(term.bottomLeft(), term.bottomRight()).translated(0, 0.5));
    }
}

void CardView::resizeEvent(QResizeEvent* /*event*/) {
    fitScrollBar();
    if (following_) {
        followPhase();
    }
    refresh();
}

void CardView::showEvent(QShowEvent* /*event*/) {
    // Connected after the plot, so that the plot's job is the one that gets a free core.
    connect(&session_.player(), &Player::frameChanged, this, &CardView::refresh, Qt::UniqueConnection);
    refresh();
}

void CardView::changeEvent(QEvent* event) {
    QAbstractScrollArea::changeEvent(event);
    if (isThemeChange(*event)) {
        refresh();
    }
}

int CardView::foldAt(QPointF position) const {
    const int index = stack().cardAt(position);
    if (index < 0) {
        return -1;
    }
    const CardBox& box = stack().box(index);
    const bool onHeading = box.heading().contains(position - stack().rect(index).topLeft());
    return box.fold() == CardBox::Fold::Shut || (box.fold() == CardBox::Fold::Open && onHeading) ? index : -1;
}

void CardView::showHint(QPoint position) {
    const FramePtr& frame = sheet_->showing.frame;
    const QString hint = frame ? hintAt(stack(), onStack(position), frame->scene.model.kind) : QString();
    QToolTip::showText(viewport()->mapToGlobal(position), hint, viewport());
}

void CardView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF position = onStack(event->position());
    const Subject subject = stack().subjectAt(position);
    pointing_ = true;
    viewport()->setCursor(subject || foldAt(position) >= 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    session_.hover(subject);
    if (QToolTip::isVisible()) { // it must not outstay its symbol
        showHint(event->position().toPoint());
    }
}

void CardView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    const QPointF position = onStack(event->position());
    const int index = foldAt(position);
    if (index < 0) {
        session_.toggleSelection(stack().subjectAt(position));
        return;
    }
    const CardName& name = sheet_->names[index];
    if (unfolded_.erase(name) == 0) {
        unfolded_.insert(name);
        sought_ = [this, name](int each) { return sheet_->names[each] == name; };
    }
    following_ = false;
    refresh();
}

void CardView::contextMenuEvent(QContextMenuEvent* event) {
    if (stack().count() == 0) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto addCopy = [&](const QString& label, int first, int last) {
        QStringList texts;
        for (int index = first; index <= last; ++index) {
            texts << toLatex(stack().card(index));
        }
        menu->addAction(label, [texts] { QGuiApplication::clipboard()->setText(texts.join('\n')); });
    };
    if (const int index = stack().cardAt(onStack(event->pos())); index >= 0) {
        addCopy(tr("Copy as LaTeX"), index, index);
    }
    addCopy(tr("Copy the whole step as LaTeX"), 0, stack().count() - 1);
    menu->addSeparator();
    QAction* fold = menu->addAction(tr("Fold the other phases"), this,
                                    [this](bool folded) { session_.setSetting(foldKey, folded ? 1 : 0); });
    fold->setCheckable(true);
    fold->setChecked(foldsCards(session_.view()));
    menu->addAction(tr("Glossary…"), this, [this] { openGlossary(this, session_.scene().model.kind); });
    menu->popup(event->globalPos());
}

bool CardView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        showHint(static_cast<QHelpEvent*>(event)->pos());
        return true;
    }
    if ((event->type() == QEvent::Leave || event->type() == QEvent::Hide) &&
        std::exchange(pointing_, false)) {
        session_.hover({});
    }
    return QAbstractScrollArea::viewportEvent(event);
}

} // namespace halfplane
