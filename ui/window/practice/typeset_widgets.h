#pragma once

#include "ui/explain/card.h"

#include <QWidget>

namespace halfplane {

class CardStack;

/// A formula, or a sentence with formulas in it, as a label.
class PromptLabel : public QWidget {
    Q_OBJECT

public:
    /// `pixels` is the size of type before the theme's scale.
    PromptLabel(double pixels, bool wraps);

    void setFormula(const Formula& formula);

    QSize sizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Formula formula_;
    double pixels_;
    bool wraps_;
};

/// Cards one under another, as tall as they need.
class CardColumn : public QWidget {
    Q_OBJECT

public:
    CardColumn();

    const std::vector<Card>& cards() const { return cards_; }
    void setCards(std::vector<Card> cards);

    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const CardStack& stackFor(int width) const;

    std::vector<Card> cards_;
    mutable std::shared_ptr<const CardStack> stack_;
    mutable int stackWidth_ = 0;
};

} // namespace halfplane
