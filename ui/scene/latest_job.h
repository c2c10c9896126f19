#pragma once

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <memory>
#include <stop_token>

namespace halfplane {

/// Works off the GUI thread on one job at a time. A new job replaces the one that is waiting but lets the
/// running one finish, so a long drag keeps getting results and ends on the newest.
class LatestJob : public QObject {
public:
    LatestJob() { pool_.setMaxThreadCount(1); }
    ~LatestJob() override {
        cancel();
        pool_.waitForDone();
        setRunning(false);
    }

    /// Calls work(stop_token) on the job's thread, and then done(result) on this one unless it was cancelled.
    template <class Work, class Done>
    void start(const Work& work, const Done& done) {
        waiting_ = [work, done](const std::stop_token& stop) -> Delivery {
            return [done, result = work(stop)] { done(result); };
        };
        startWaiting();
    }

    /// Drops the waiting job and the running one's result.
    void cancel() {
        waiting_ = nullptr;
        stop_.request_stop();
        stop_ = {};
    }

    bool busy() const { return running_; }
    /// Whether any job of the program is still at work, for those who want a finished picture.
    static bool anyBusy() { return runningJobs > 0; }

private:
    using Delivery = std::function<void()>;

    void setRunning(bool running) { runningJobs += running - std::exchange(running_, running); }

    void startWaiting() {
        if (running_ || !waiting_) {
            return;
        }
        setRunning(true);
        pool_.start([this, job = std::exchange(waiting_, nullptr), stop = stop_.get_token()] {
            const auto finish = [this, stop, deliver = job(stop)] {
                setRunning(false);
                startWaiting();
                if (!stop.stop_requested()) {
                    deliver();
                }
            };
            QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
        });
    }

    static inline int runningJobs = 0; ///< Only the GUI thread touches it.

    QThreadPool pool_;
    std::function<Delivery(const std::stop_token&)> waiting_;
    std::stop_source stop_;
    bool running_ = false;
};

} // namespace halfplane
