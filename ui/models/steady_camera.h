#pragma once

#include "ui/figures/space3d.h"

#include <optional>

namespace halfplane {

/// Keeps a box still while a model learns, although the best angle changes with every step.
class SteadyCamera {
public:
    /// `best` at the end of a run, for other points or for another `picture`; otherwise what it last gave.
    Camera follow(const Frame& frame, Camera best, int picture = 0) {
        if (!held_ || frame.progress.atEnd || frame.problem != problem_ || picture != picture_) {
            held_ = best;
            problem_ = frame.problem;
            picture_ = picture;
        }
        return *held_;
    }

private:
    std::optional<Camera> held_;
    decltype(Frame::problem) problem_;
    int picture_ = 0;
};

} // namespace halfplane
