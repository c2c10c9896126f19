#include "tests/bench/bench.h"

#include "core/simd/targets.h"

#include <QApplication>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <ctime>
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

double shortest(const std::function<void()>& work, double (*now)()) {
    double best = std::numeric_limits<double>::infinity();
    double spent = 0;
    for (int round = 0; (round < 3 && spent < 3) || spent < 0.3; ++round) {
        const double start = now();
        work();
        const double taken = now() - start;
        best = std::min(best, taken);
        spent += taken;
    }
    return best;
}

} // namespace

bool add(const std::string& name, std::function<void()> rows) {
    return groups().emplace(name, Group{std::move(rows)}).second;
}

bool addOnRequest(const std::string& name, std::function<void()> rows) {
    return groups().emplace(name, Group{std::move(rows), false}).second;
}

double seconds(const std::function<void()>& work) {
    return shortest(work, [] {
        return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
    });
}

double cpuSeconds(const std::function<void()>& work) {
    return shortest(work, [] { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; });
}

std::vector<std::pair<std::string, double>> race(const std::string& work, const std::function<void()>& ours,
                                                 const std::string& peer, double theirs, double goalRatio) {
    std::vector<std::pair<std::string, double>> times;
    for (const std::string& target : simd::availableTargets()) {
        if (times.empty() || target == "AVX2") {
            const simd::ForcedTarget forced(target);
            times.emplace_back(target, cpuSeconds(ours));
            compare(std::string(work).append(", ").append(target), times.back().second, peer, theirs,
                    times.size() == 1 ? goalRatio : 1);
        }
    }
    return times;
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
