#pragma once

#include <QWidget>

namespace halfplane {

class CardView;
struct Presenter;
class Segmented;
class Session;

/// The "This step" tab: a model's heading figure, its phases, the cards of the present update, and their
/// level.
class StepPanel : public QWidget {
    Q_OBJECT

public:
    explicit StepPanel(Session& session, QWidget* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void followFrame();
    void addHeading();
    void seekPhase(int phase);

    Session& session_;
    const Presenter* presenter_ = nullptr; ///< Whose heading and phases these are.
    QWidget* heading_;
    QString headingView_; ///< While that is on the stage, it is not shown here too.
    Segmented* phases_;
    Segmented* levels_;
    CardView* cards_;
};

} // namespace halfplane
