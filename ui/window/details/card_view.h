#pragma once

#include "ui/figures/cards/card_stack.h"
#include "ui/scene/latest_job.h"

#include <QAbstractScrollArea>
#include <QTimer>

#include <set>

namespace halfplane {

class Session;

/// The scrolling cards of a session's present step. They are made off the GUI thread, and only while visible.
/// The present phase's cards stay in sight, and those of other phases fold to their result.
class CardView : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// A card's topic and its place among those with that topic, which stay the same from step to step.
    using CardName = std::pair<std::string, int>;

    explicit CardView(Session& session, QWidget* parent = nullptr);

    const CardStack& stack() const { return sheet_->stack; }
    bool settled() const { return !job_.busy(); }

    /// Brings the present phase's cards into sight, and keeps them there until the user scrolls.
    void followPhase();
    /// Brings the first card of the derivation into sight, once the view has asked for it.
    void seekDerivation();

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
    struct Sheet {
        CardStack stack;
        std::vector<CardName> names;
        std::vector<QRectF> terms; ///< To underline.
        Showing showing;           ///< Without a frame until the first has been made.
    };

    static std::shared_ptr<const Sheet> sheetOf(const Showing& showing, const std::set<CardName>& unfolded,
                                                double width, const Theme& theme);
    void refresh();
    void followHover();
    void receive(const std::shared_ptr<const Sheet>& sheet);
    /// Shows all the cards that are wanted, or else as much as fits from the first.
    void bringIntoSight(const std::function<bool(int)>& wanted, int scrollFrom);
    void repaintUnlessResting();
    void fitScrollBar();
    QPointF onStack(QPointF position) const;
    /// The card that a click here would fold or unfold, or −1.
    int foldAt(QPointF position) const;
    void showHint(QPoint position);

    Session& session_;
    std::shared_ptr<const Sheet> sheet_ = std::make_shared<Sheet>();
    std::set<CardName> unfolded_;     ///< By the user.
    std::function<bool(int)> sought_; ///< The cards to bring into sight once they have been made.
    Subject hovered_; ///< In other views. Pointing at a card must not change the cards under the pointer.
    bool pointing_ = false;
    bool following_ = true;
    QTimer rest_; ///< Runs after a repaint, and holds the next one back.
    bool stale_ = false;
    LatestJob job_;
};

} // namespace halfplane
