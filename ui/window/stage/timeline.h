#pragma once

#include "ui/figures/chart/chart_scale.h"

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

    /// The numbers under the slider: steps, or a network's epochs.
    std::vector<ChartScale::Tick> ticks() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void scrubTo(int notch);
    Step lastStep() const;
    int notchOf(Step step) const;
    QRectF track() const;

    Session& session_;
    QLabel* position_;
    QLabel* score_;
    QSlider* slider_;
};

} // namespace halfplane
