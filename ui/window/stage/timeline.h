#pragma once

#include "core/learner/learner.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace halfplane {

class Session;

/// Under the plot: where in the run this is, how well the model does, and a slider to scrub through it.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(Session& session, QWidget* parent = nullptr);

private:
    void refresh();
    void scrubTo(int tick);
    Step lastStep() const;

    Session& session_;
    QLabel* position_;
    QLabel* score_;
    QSlider* slider_;
};

} // namespace halfplane
