#include "ui/export/run_walk.h"

#include <QRegularExpression>

#include <algorithm>

namespace halfplane {

void ExportProgress::reach(const QString& activity, int done, int total) const {
    if (stop.stop_requested()) {
        throw ExportCancelled{};
    }
    if (report) {
        report(activity, done, total);
    }
}

std::optional<std::vector<Step>> readSteps(const QString& text, int most) {
    const QRegularExpression range(R"(^([0-9]{1,15})(?:[-–]([0-9]{1,15}))?$)");
    std::vector<Step> steps;
    for (const QString& item : text.split(QRegularExpression(R"([,，\s]+)"), Qt::SkipEmptyParts)) {
        if (item == "end") {
            steps.push_back(Position::end);
            continue;
        }
        const QRegularExpressionMatch match = range.match(item);
        const Step first = match.captured(1).toLongLong();
        const Step last = match.captured(match.lastCapturedIndex()).toLongLong();
        if (!match.hasMatch() || last < first || last - first >= most) {
            return std::nullopt;
        }
        for (Step step = first; step <= last; ++step) {
            steps.push_back(step);
        }
    }
    return std::ssize(steps) <= most ? std::optional(steps) : std::nullopt;
}

std::vector<Step> pacedSteps(Step last, int count, Step perEpoch) {
    const Step stride = perEpoch > 0 && last / perEpoch >= count ? perEpoch : 1;
    std::vector<Step> steps{0};
    for (int index = 1; index < count && steps.back() < last; ++index) {
        const double share = std::pow(static_cast<double>(index) / (count - 1), 3);
        const Step strides = std::llround(share * static_cast<double>(divideUp(last, stride)));
        steps.push_back(std::min(last, std::max(steps.back() + stride, strides * stride)));
    }
    return steps;
}

RunWalk::RunWalk(const Scene& scene, View view, ExportProgress progress)
    : run_(scene), view_(std::move(view)), progress_(std::move(progress)) {}

Showing RunWalk::at(Position position) {
    while (!run_.seek(position, Clock::now() + std::chrono::milliseconds(100))) {
        progress_.reach(tr("Training: step %L1").arg(run_.furthest()));
    }
    return run_.showing(view_);
}

Step RunWalk::lastUpTo(Step step) {
    return at({step}).frame->progress.step;
}

std::vector<Step> RunWalk::reachable(std::vector<Step> steps, Step until) {
    const Step last = lastUpTo(std::min(until, std::ranges::max(steps)));
    for (Step& step : steps) {
        step = std::min(step, last);
    }
    std::ranges::sort(steps);
    steps.erase(std::ranges::unique(steps).begin(), steps.end());
    return steps;
}

} // namespace halfplane
