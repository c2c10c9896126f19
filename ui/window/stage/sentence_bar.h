#pragma once

#include "ui/models/presenter.h"

#include "ui/scene/latest_job.h"
#include <QWidget>

class QLabel;
class QPushButton;

namespace halfplane {

/// Says what just happened, or why training stopped, with a button for each change that a trial has shown to
/// help. Its height is fixed, so that the plot below never jumps.
class SentenceBar : public QWidget {
    Q_OBJECT

public:
    explicit SentenceBar(Session& session, QWidget* parent = nullptr);

    const QString& text() const { return sentence_.text; }

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void display(Sentence sentence);
    void useRemedy(std::size_t index);
    void fitText();

    Session& session_;
    Sentence sentence_;
    FramePtr advisedFrame_; ///< With the sentence before advice, it says what the trials are for.
    QString plainText_;
    std::size_t untriedCount_ = 0; ///< The remedies that come before the tried ones.
    QLabel* label_;
    std::array<QPushButton*, 2> remedies_{};
    LatestJob trials_;
};

} // namespace halfplane
