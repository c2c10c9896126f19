#pragma once

#include "ui/models/presenter.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace halfplane {

/// Says what just happened, or why training stopped, with a button for each thing to try. Its height is
/// fixed, so that the plot below never jumps.
class SentenceBar : public QWidget {
    Q_OBJECT

public:
    explicit SentenceBar(Session& session, QWidget* parent = nullptr);

    const QString& text() const { return sentence_.text; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void fitText();

    Session& session_;
    Sentence sentence_;
    QLabel* label_;
    std::array<QPushButton*, 2> remedies_{};
};

} // namespace halfplane
