#pragma once

#include "ui/figures/cards/card_stack.h"
#include "ui/scene/latest_job.h"

#include <QAbstractScrollArea>

namespace halfplane {

class Session;

/// The scrolling cards of a session's present step. They are made off the GUI thread, and only while visible.
class CardView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit CardView(Session& session, QWidget* parent = nullptr);

    const CardStack& stack() const { return *stack_; }
    bool settled() const { return !job_.busy(); }

    /// Brings a phase's first card to the top.
    void scrollToPhase(int phase);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void refresh();
    void followHover();
    void receive(const std::shared_ptr<const CardStack>& stack, const Showing& showing);
    void scrollToFirst(const std::function<bool(const Card&)>& wanted);
    void fitScrollBar();
    QPointF onStack(QPointF position) const;

    Session& session_;
    std::shared_ptr<const CardStack> stack_ = std::make_shared<CardStack>();
    Subject selected_; ///< When the stack was made.
    Subject hovered_;  ///< In other views. Pointing at a card must not change the cards under the pointer.
    bool pointing_ = false;
    bool modelless_ = false;
    LatestJob job_;
};

} // namespace halfplane
