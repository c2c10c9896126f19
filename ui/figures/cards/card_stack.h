#pragma once

#include "ui/figures/cards/card_box.h"
#include "ui/figures/figure.h"

namespace halfplane {

/// The phase that a frame is in, of a model with this many; Card::noPhase before the first update.
int phaseOf(const Frame& frame, qsizetype phaseCount);

/// Cards one under another. Those of the current phase are outlined, and those still to come are faded.
class CardStack {
public:
    CardStack() = default;
    /// `folds` has one for each card, or none.
    CardStack(const std::vector<Card>& cards, int phase, double cardWidth, const Theme& theme,
              std::span<const CardBox::Fold> folds = {});

    /// Deals the cards, in order, into at most this many columns of the least height.
    void arrange(int columns);

    int phase() const { return phase_; }
    QSizeF size() const { return size_; }
    int count() const { return static_cast<int>(boxes_.size()); }
    const Card& card(int index) const { return boxes_[index].card(); }
    const CardBox& box(int index) const { return boxes_[index]; }
    QRectF rect(int index) const { return {corners_[index], boxes_[index].size()}; }

    /// Paints the cards that reach into `visible`.
    void paint(QPainter& painter, const QRectF& visible, Subject lit = {}) const;

    /// −1 between the cards.
    int cardAt(QPointF position) const;
    Subject subjectAt(QPointF position) const;

private:
    /// Returns how many columns it took.
    int deal(double columnHeight);
    CardBox::Standing standingOf(const Card& card) const;

    std::vector<CardBox> boxes_;
    std::vector<QPointF> corners_;
    int phase_ = Card::noPhase;
    double gap_ = 0;
    QSizeF size_{0, 0};
};

/// All the cards on one page, in as many columns and as large as suits it.
std::shared_ptr<const Figure> cardsFigure(const std::vector<Card>& cards, int phase, const Page& page);

} // namespace halfplane
