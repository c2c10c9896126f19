#include "tests/support/test.h"
#include "ui/scene/latest_job.h"

#include <QSemaphore>
#include <QThread>

namespace halfplane {

class LatestJobTest : public QObject {
    Q_OBJECT

private slots:
    void worksOnAnotherThreadAndDeliversOnThisOne() {
        LatestJob job;
        QList<QThread*> threads;
        job.start([](const std::stop_token&) { return QThread::currentThread(); },
                  [&](QThread* worker) { threads = {worker, QThread::currentThread()}; });
        QVERIFY(job.busy() && LatestJob::anyBusy());
        QTRY_COMPARE(threads.size(), 2);
        QVERIFY(threads[0] != thread() && threads[1] == thread());
        QVERIFY(!job.busy() && !LatestJob::anyBusy());
    }

    void theRunningJobFinishesAndOnlyTheNewestFollows() {
        QSemaphore gate;
        QList<int> worked;
        QList<int> delivered;
        LatestJob job;
        for (int number = 1; number <= 4; ++number) {
            job.start(
                [&, number](const std::stop_token&) {
                    gate.acquire();
                    worked << number;
                    return number;
                },
                [&](int result) { delivered << result; });
        }
        gate.release(4);
        QTRY_VERIFY(!job.busy());
        QCOMPARE(worked, QList<int>({1, 4}));
        QCOMPARE(delivered, QList<int>({1, 4}));
    }

    void cancellingStopsTheWorkButNotALaterJob() {
        QList<int> delivered;
        LatestJob job;
        const auto deliver = [&](int result) { delivered << result; };
        job.start(untilStopped, deliver);
        job.start([](const std::stop_token&) { return 2; }, deliver);
        job.cancel();
        job.start([](const std::stop_token& stop) { return stop.stop_requested() ? -3 : 3; }, deliver);
        QTRY_VERIFY(!job.busy());
        QCOMPARE(delivered, QList<int>{3});
    }

    void aJobThatIsDeletedDeliversNothing() {
        bool delivered = false;
        LatestJob().start(untilStopped, [&](int) { delivered = true; });
        QCoreApplication::processEvents();
        QVERIFY(!delivered && !LatestJob::anyBusy());
    }

private:
    static constexpr auto untilStopped = [](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            QThread::yieldCurrentThread();
        }
        return 1;
    };
};

HALFPLANE_TEST(LatestJobTest);

} // namespace halfplane

#include "latest_job_test.moc"
