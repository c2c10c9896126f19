#include "tests/bench/bench.h"

#include <QApplication>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <limits>
#include <map>

namespace halfplane::bench {
namespace {

struct Group {
    std::function<void()> rows;
    bool byDefault = true;
};

std::map<std::string, Group>& groups() {
    static std::map<std::string, Group> all;
    return all;
}

} // namespace

bool add(const std::string& name, std::function<void()> rows) {
    return groups().emplace(name, Group{std::move(rows)}).second;
}

bool addOnRequest(const std::string& name, std::function<void()> rows) {
    return groups().emplace(name, Group{std::move(rows), false}).second;
}

double seconds(const std::function<void()>& work) {
    using Clock = std::chrono::steady_clock;
    double best = std::numeric_limits<double>::infinity();
    double spent = 0;
    for (int round = 0; (round < 3 && spent < 3) || spent < 0.3; ++round) {
        const Clock::time_point start = Clock::now();
        work();
        const double taken = std::chrono::duration<double>(Clock::now() - start).count();
        best = std::min(best, taken);
        spent += taken;
    }
    return best;
}

void compare(const std::string& work, double ours, const std::string& peer, double theirs, double goalRatio) {
    const double ratio = theirs / ours;
    std::printf("%-58s %10.2f ms  %-18s %10.2f ms %7.1fx  goal %gx%s\n", work.c_str(), ours * 1e3,
                peer.c_str(), theirs * 1e3, ratio, goalRatio, ratio < goalRatio ? "  MISSED" : "");
    std::fflush(stdout);
}

void report(const std::string& work, double ours, double limitSeconds) {
    std::printf("%-58s %10.2f ms  limit %g ms%s\n", work.c_str(), ours * 1e3, limitSeconds * 1e3,
                ours > limitSeconds ? "  MISSED" : "");
    std::fflush(stdout);
}

} // namespace halfplane::bench

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QStringList wanted = QApplication::arguments().mid(1);
    for (const auto& [name, group] : halfplane::bench::groups()) {
        if (wanted.isEmpty() ? group.byDefault : wanted.contains(QString::fromStdString(name))) {
            std::printf("\n%s\n", name.c_str());
            group.rows();
        }
    }
}
