#pragma once

#include "ui/scene/trainer.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace halfplane {

/// The transport: keeps a position in the run of a scene, and has the frame there worked out off the GUI
/// thread.
class Player : public QObject {
    Q_OBJECT

public:
    /// How far Step and Back go, and what the speed counts.
    enum class Stride { Phase, Update, Epoch };

    /// The speed that starts slowly and grows along the run.
    static constexpr double gathering = 0;
    static constexpr double flatOut = std::numeric_limits<double>::infinity();

    explicit Player(Scene scene);

    /// Redoes the run to the present position, or to its end if it was there.
    void setScene(const Scene& scene);

    /// The newest frame; never null. It lags the scene and the position until settled().
    const FramePtr& frame() const { return frame_; }
    const std::shared_ptr<const History>& history() const { return outline_.history; }
    const Outline& outline() const { return outline_; }
    Position position() const { return position_; }
    bool settled() const { return answered_ == asked_; }
    /// False from an edit until the run has been redone.
    bool upToDate() const { return answered_ >= sceneSince_; }
    /// Whether the frame is only a glimpse of a long training.
    bool underWay() const { return underWay_; }

    void seek(Position position);
    void reset() { seek({0}); }
    void finish();
    void step();
    void back();

    /// From the end, playing starts again.
    void play();
    /// Also stops a Finish that is under way, where it has got to.
    void pause();
    bool playing() const { return playing_; }

    void setSpeed(double stridesPerSecond);
    double speed() const { return speed_; }
    /// The strides a second that the speed comes to at this position.
    double pace() const;
    void setStride(Stride stride);
    Stride stride() const { return stride_; }
    void setPhaseCount(int count);

    /// While the user has hold of something on a plot, frames are passing ones that nothing should act on.
    void setDragging(bool dragging);
    bool dragging() const { return dragging_; }

signals:
    /// The next frame is of another kind of model, so views that belong to the present kind must go now.
    void kindAboutToChange();
    void frameChanged();
    void historyChanged();
    void transportChanged(); ///< Playing, speed or stride.
    void dragEnded();

private:
    void ask(Position position);
    void receive(const Trainer::Report& report);
    void tick();
    void setPlaying(bool playing);
    Step stepsPerStride() const;
    Position shifted(Step strides) const;

    Scene scene_;
    Position position_;
    FramePtr frame_;
    Outline outline_;
    int asked_ = 0;
    int answered_ = 0;
    int sceneSince_ = 0; ///< The first request for the present scene.
    bool underWay_ = false;
    bool dragging_ = false;
    bool seeking_ = false; ///< The user moved, and has not arrived yet.

    bool playing_ = false;
    double speed_ = gathering;
    Stride stride_ = Stride::Update;
    int phaseCount_ = 1;
    QTimer ticker_;
    QElapsedTimer sinceTick_;
    double stridesDue_ = 0;

    Trainer trainer_; ///< Last, so that its thread ends before the rest goes.
};

} // namespace halfplane
