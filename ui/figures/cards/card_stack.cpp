#include "ui/figures/cards/card_stack.h"

#include <QPainter>

#include <limits>

namespace halfplane {
namespace {

class CardsFigure : public Figure {
public:
    CardsFigure(const std::vector<Card>& cards, int phase, const Page& page) {
        const double margin = 0.025 * std::min(page.size.width(), page.size.height());
        const QSizeF room = page.size - QSizeF(2 * margin, 2 * margin);
        double best = 0;
        for (const double cardWidth : {640, 560, 490, 430, 380}) {
            CardStack stack(cards, phase, cardWidth * page.theme.scale, page.theme);
            for (int columns = 1; columns <= stack.count(); ++columns) {
                stack.arrange(columns);
                const double zoom =
                    std::min(room.width() / stack.size().width(), room.height() / stack.size().height());
                if (zoom > 1.03 * best) { // a near tie goes to fewer breaks
                    best = zoom;
                    stack_ = stack;
                }
            }
        }
        const QSizeF spare = page.size - best * stack_.size();
        onPage_ = {best, 0, 0, best, spare.width() / 2, spare.height() / 2};
    }

    void paint(QPainter& painter) const override {
        if (stack_.count() > 0) {
            painter.save();
            painter.setTransform(onPage_, true);
            stack_.paint(painter, {{}, stack_.size()});
            painter.restore();
        }
    }

    Subject subjectAt(QPointF position) const override {
        return stack_.subjectAt(onPage_.inverted().map(position));
    }

private:
    CardStack stack_;
    QTransform onPage_;
};

} // namespace

int phaseOf(const Frame& frame, qsizetype phaseCount) {
    return frame.step == 0 ? Card::noPhase : std::max(0, static_cast<int>(phaseCount) - 1 - frame.phasesLeft);
}

CardStack::CardStack(const std::vector<Card>& cards, int phase, double cardWidth, const Theme& theme,
                     std::span<const CardBox::Fold> folds)
    : phase_(phase), gap_(std::round(8 * theme.scale)) {
    for (const Card& card : cards) {
        boxes_.emplace_back(card, cardWidth, theme,
                            folds.empty() ? CardBox::Fold::Never : folds[boxes_.size()]);
    }
    deal(std::numeric_limits<double>::infinity());
}

int CardStack::deal(double columnHeight) {
    corners_.clear();
    size_ = {0, 0};
    QPointF next;
    int columns = 1;
    for (const CardBox& each : boxes_) {
        if (next.y() > 0 && next.y() + each.size().height() > columnHeight) {
            next = {next.x() + each.size().width() + gap_, 0};
            ++columns;
        }
        corners_.push_back(next);
        size_ = size_.expandedTo(each.size() + QSizeF(next.x(), next.y()));
        next.ry() += each.size().height() + (each.fold() == CardBox::Fold::Shut ? gap_ / 2 : gap_);
    }
    return columns;
}

void CardStack::arrange(int columns) {
    deal(std::numeric_limits<double>::infinity());
    double enough = size_.height();
    for (double tooLow = 0; enough - tooLow > 1;) {
        const double middle = (tooLow + enough) / 2;
        (deal(middle) <= columns ? enough : tooLow) = middle;
    }
    deal(enough);
}

CardBox::Standing CardStack::standingOf(const Card& card) const {
    if (phase_ == Card::noPhase || card.phase < phase_) {
        return CardBox::Standing::Plain;
    }
    return card.phase == phase_ ? CardBox::Standing::Current : CardBox::Standing::Coming;
}

void CardStack::paint(QPainter& painter, const QRectF& visible, Subject lit) const {
    for (int index = 0; index < count(); ++index) {
        if (rect(index).intersects(visible)) {
            painter.save();
            painter.translate(corners_[index]);
            boxes_[index].paint(painter, standingOf(card(index)), lit);
            painter.restore();
        }
    }
}

int CardStack::cardAt(QPointF position) const {
    for (int index = 0; index < count(); ++index) {
        if (rect(index).contains(position)) {
            return index;
        }
    }
    return -1;
}

Subject CardStack::subjectAt(QPointF position) const {
    const int index = cardAt(position);
    return index < 0 ? Subject{} : boxes_[index].subjectAt(position - corners_[index]);
}

std::shared_ptr<const Figure> cardsFigure(const std::vector<Card>& cards, int phase, const Page& page) {
    return std::make_shared<CardsFigure>(cards, phase, page);
}

} // namespace halfplane
