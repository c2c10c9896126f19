#pragma once

#include "ui/scene/scene_run.h"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace halfplane {

/// The thread that trains. It answers the newest request, and when it has none it works out the rest of the
/// run for the timeline and the chart; then it sleeps.
class Trainer {
public:
    struct Request {
        int number = 0;
        Scene scene;
        Position position;
    };

    struct Report {
        FramePtr frame; ///< Null if only the outline has grown.
        Outline outline;
        int request = 0;
        bool arrived = false; ///< False for a frame on the way to the position asked for.
    };

    /// `report` is called on the trainer's thread.
    explicit Trainer(std::function<void(const Report&)> report);

    /// Replaces a request that is still waiting.
    void ask(Request request);

private:
    class Work;

    void loop(const std::stop_token& stop);

    std::function<void(const Report&)> report_;
    std::mutex mutex_;
    std::condition_variable_any asked_;
    std::optional<Request> waiting_;
    std::jthread thread_;
};

} // namespace halfplane
