#include "ui/scene/trainer.h"

#include <utility>

namespace halfplane {
namespace {

using namespace std::chrono_literals;

constexpr auto slice = 2ms;          // between looks at the mailbox
constexpr auto progressEvery = 25ms; // frames on the way to a far position
constexpr auto editPatience = 120ms; // a redo that takes less shows only its result
constexpr auto historyEvery = 100ms;

} // namespace

/// The state that only the trainer's thread touches.
class Trainer::Work {
public:
    explicit Work(const std::function<void(const Report&)>& report) : report_(report) {}

    bool idle() const { return !seeking_ && (!run_ || run_->explored()); }

    /// A redo is not dropped for a newer one before it has shown something, or a long drag would show
    /// nothing.
    bool owesFrame() const { return seeking_ && fresh_; }

    void take(const Request& request) {
        fresh_ = !run_ || !run_->adopt(request.scene);
        if (!run_) {
            run_.emplace(request.scene);
        }
        if (fresh_ || !seeking_) {
            nextReport_ = Clock::now() + (fresh_ ? editPatience : progressEvery);
        }
        request_ = request.number;
        position_ = request.position;
        seeking_ = true;
    }

    /// `wanted` tells whether something else waits for the thread.
    void proceed(const std::function<bool()>& wanted) {
        if (!seeking_) {
            run_->explore(Clock::now() + slice);
            if (run_->explored() || Clock::now() >= nextReport_) {
                report_({nullptr, run_->outline()});
                nextReport_ = Clock::now() + historyEvery;
            }
            return;
        }
        const bool arrived = run_->seek(position_, Clock::now() + slice);
        if (arrived && fresh_) {
            run_->explore(Clock::now() + 3 * slice); // so that a short run comes with its whole chart
        }
        if (const Clock::time_point start = Clock::now(); arrived || start >= nextReport_) {
            const Clock::time_point overdue =
                start + (std::exchange(fresh_, false) ? editPatience : progressEvery);
            const FramePtr frame = run_->frame([&] { return Clock::now() > overdue && wanted(); });
            if (!frame) {
                return;
            }
            report_({frame, run_->outline(), request_, arrived});
            // However costly a frame is, training keeps most of the time.
            nextReport_ = Clock::now() + std::max<Clock::duration>(progressEvery, 8 * (Clock::now() - start));
            seeking_ = !arrived;
        }
    }

private:
    const std::function<void(const Report&)>& report_;
    std::optional<SceneRun> run_;
    int request_ = 0;
    Position position_;
    bool seeking_ = false;
    bool fresh_ = false; ///< This run has not given a frame yet.
    Clock::time_point nextReport_;
};

Trainer::Trainer(std::function<void(const Report&)> report)
    : report_(std::move(report)), thread_([this](const std::stop_token& stop) { loop(stop); }) {}

void Trainer::ask(Request request) {
    {
        const std::scoped_lock lock(mutex_);
        waiting_ = std::move(request);
    }
    asked_.notify_one();
}

void Trainer::loop(const std::stop_token& stop) {
    Work work(report_);
    while (true) {
        std::optional<Request> request;
        {
            std::unique_lock lock(mutex_);
            asked_.wait(lock, stop, [&] { return waiting_ || !work.idle(); });
            if (stop.stop_requested()) {
                return;
            }
            if (!work.owesFrame()) {
                request = std::exchange(waiting_, std::nullopt);
            }
        }
        if (request) {
            work.take(*request);
        }
        work.proceed([&] {
            const std::scoped_lock lock(mutex_);
            return waiting_ || stop.stop_requested();
        });
    }
}

} // namespace halfplane
