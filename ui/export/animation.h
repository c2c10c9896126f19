#pragma once

#include "ui/export/picture.h"
#include "ui/export/run_walk.h"

namespace halfplane {

inline constexpr int maxFrames = 1000;

/// Steps of a run as frames.
class Animation {
public:
    /// The steps are in order, and the run reaches them all.
    Animation(RunWalk& run, std::vector<Step> steps, PictureOptions options, ExportProgress progress);

    void writeGif(QIODevice& device);
    /// All of the frames or none, as NumberedPictures. Returns what the user should know. Throws FileError.
    QStringList savePngs(const QString& path);

private:
    int count() const { return static_cast<int>(steps_.size()); }
    QImage frame(int index);
    /// In hundredths of a second.
    int delayOf(int index) const;

    RunWalk& run_;
    std::vector<Step> steps_;
    PictureOptions options_;
    ExportProgress progress_;

    Q_DECLARE_TR_FUNCTIONS(Animation)
};

} // namespace halfplane
