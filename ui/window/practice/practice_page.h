#pragma once

#include "ui/explain/card.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;
class QLineEdit;

namespace halfplane {

class Attempt;
class CardColumn;
class Practice;
class QuestionBox;
class Session;

/// Takes the workspace's place while the user practises: what is given, the plot, and the questions. Its plot
/// has a session of its own, so that nothing here can touch the user's work.
class PracticePage : public QWidget {
    Q_OBJECT

public:
    explicit PracticePage(Practice& practice);
    ~PracticePage() override;

    /// Whether the plot has the frame that it asked for.
    bool settled() const;

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    static std::vector<Card> answerCards(const Attempt& attempt);
    QWidget* makeTopBar();
    void showProblem();
    void makePlot(const Attempt& attempt);
    void showProgress();
    void pickSelectedPoint();

    Practice& practice_;
    QComboBox* kinds_;
    QLabel* numberTitle_;
    QLineEdit* number_;
    QLabel* score_;
    CardColumn* statement_;
    QuestionBox* question_;
    CardColumn* answers_;
    QBoxLayout* plotRoom_;
    std::unique_ptr<Session> session_;
    std::unique_ptr<QWidget> plot_; ///< After its session, so that it goes first.
};

} // namespace halfplane
