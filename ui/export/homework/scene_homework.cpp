#include "ui/export/homework/scene_homework.h"

#include "ui/explain/formula_node.h"
#include "ui/export/solution/statement.h"
#include "ui/files/error.h"
#include "ui/models/frame_display.h"
#include "ui/models/medium.h"
#include "ui/report/network_frame.h"
#include "ui/report/rbf_frame.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace halfplane {
namespace {

constexpr Step shortRun = 10;

/// Nobody should have to type six digits of a number that was drawn at random.
Scene withRoundStart(Scene scene) {
    if (scene.model.kind != "bp" || scene.model.options().contains("weights")) {
        return scene;
    }
    if (const FramePtr start = frameAt(scene, {0}); start->model) {
        std::vector<double> weights = shownNetwork(*start).network.weights;
        if (weights.size() <= Statement::mostListedWeights &&
            std::ranges::max(weights) - std::ranges::min(weights) > 0.2) {
            std::ranges::transform(weights, weights.begin(),
                                   [](double w) { return std::round(100 * w) / 100 + 0.0; });
            scene.model.set("weights", weights);
        }
    }
    return scene;
}

/// The power of ten under a tenth of the column's range, but 1 at least for whole numbers.
double nudgeUnit(const QList<Row>& points, int column) {
    const auto valueOf = [column](const Row& row) { return row.values[column]; };
    const auto [low, high] = std::ranges::minmax_element(points, {}, valueOf);
    const double range = valueOf(*high) - valueOf(*low);
    const double unit = range > 0 ? std::pow(10.0, std::floor(std::log10(range / 10))) : 1;
    const bool whole =
        std::ranges::all_of(points, [&](const Row& row) { return valueOf(row) == std::round(valueOf(row)); });
    return whole ? std::max(unit, 1.0) : unit;
}

Scene nudged(Scene scene, Random& random, int reach) {
    std::vector<std::pair<int, double>> units;
    for (const int column : scene.data.columns) {
        if (!scene.data.schema[column].isCategorical()) {
            units.emplace_back(column, nudgeUnit(scene.data.points, column));
        }
    }
    for (Row& row : scene.editPoints()) {
        std::vector<double> values(row.values.all().begin(), row.values.all().end());
        for (const auto& [column, unit] : units) {
            const double moved = values[column] + unit * (random.below(2 * reach + 1) - reach);
            values[column] = std::abs(moved) < 1e-9 * unit ? 0 : moved;
        }
        row.values = Values(values);
    }
    scene.model.seed = 1 + random.below(static_cast<int>(maxSeed));
    scene.home = scene.aroundPoints();
    return scene;
}

/// To the digits that a student is asked for.
QString roughly(const Assignment::Result& result) {
    return rewritten(result.line(), [](FormulaNode& node) { node.digits = std::min(node.digits, 3); })
        .toText();
}

/// Where the steps have a gap, a problem states what it starts from, and no other then asks for that.
void dropWhatIsGiven(std::vector<Assignment>& problems) {
    std::map<QString, std::set<const Assignment*>> givers;
    for (const Assignment& problem : problems) {
        for (const Assignment::Result& given : problem.state) {
            givers[roughly(given)].insert(&problem);
        }
    }
    for (Assignment& problem : problems) {
        for (Assignment::Part& part : problem.parts) {
            std::erase_if(part.results, [&](const Assignment::Result& result) {
                const std::set<const Assignment*>& found = givers[roughly(result)];
                return found.size() > found.count(&problem);
            });
        }
        std::erase_if(problem.parts, [](const Assignment::Part& part) { return part.results.empty(); });
    }
    std::erase_if(problems, [](const Assignment& problem) { return problem.parts.empty(); });
}

std::vector<Assignment> assignmentsIn(Stretch stretch, bool endsSheet) {
    const std::string& kind = stretch.front().frame->scene.model.kind;
    if (kind == "perceptron") {
        return perceptronAssignments(stretch);
    }
    if (kind == "svm") {
        return smoAssignments(stretch);
    }
    std::vector<Assignment> problems;
    for (const Showing& step : stretch) {
        const bool last = endsSheet && &step == &stretch.back();
        problems.push_back(kind == "bp" ? networkAssignment(step, last) : rbfAssignment(step, last));
    }
    return problems;
}

std::size_t partCount(const std::vector<Assignment>& problems) {
    return std::accumulate(problems.begin(), problems.end(), std::size_t{0},
                           [](std::size_t sum, const Assignment& each) { return sum + each.parts.size(); });
}

} // namespace

SceneHomework::SceneHomework(Scene scene, const View& view, std::vector<Step> steps, Step until,
                             ExportProgress progress)
    : scene_(std::move(scene)), view_(onMedium({.settings = view.settings}, Medium::Paper)),
      steps_(std::move(steps)), until_(until), picked_(!steps_.empty()), progress_(std::move(progress)) {
    scene_.setPanes({scene_.model}, 0);
    scene_.ghost.reset();
    RunWalk run(withRoundStart(scene_), view_, progress_);
    if (const Showing start = run.at({0}); !start.frame->model) {
        throw FileError(tr("There is no run to ask about. %1").arg(sentenceOf(start).text));
    }
    if (!picked_ && (until_ != Position::end || !marginAssignment(run, progress_))) {
        steps_ = usualSteps(run);
    }
    original_ = assignmentsOf(run);
    if (original_.empty()) {
        throw FileError(tr("There is nothing to ask, since these steps make no update."));
    }
}

std::vector<Step> SceneHomework::usualSteps(RunWalk& run) const {
    const std::string& kind = scene_.model.kind;
    if (kind == "rbf") { // an epoch after k-means, since the weights start at 0
        Step step = 0;
        while (step < until_ && RbfFrame(*run.at({step}).frame).model.clustering) {
            ++step;
        }
        return {step + run.at({0}).frame->problem->training.size() + 1};
    }
    Step count = kind == "bp" ? 1 : 2;
    if (kind == "perceptron") {
        count = run.lastUpTo(shortRun + 1) <= shortRun ? shortRun : 3;
    }
    std::vector<Step> steps(std::max<Step>(1, run.lastUpTo(count)));
    std::iota(steps.begin(), steps.end(), 1);
    return steps;
}

std::vector<Assignment> SceneHomework::assignmentsOf(RunWalk& run) const {
    if (steps_.empty()) {
        const std::optional<Assignment> margin = marginAssignment(run, progress_);
        return margin ? std::vector{*margin} : std::vector<Assignment>();
    }
    const bool clustersAnew = !picked_ && scene_.model.kind == "rbf";
    std::vector<Step> steps = run.reachable(clustersAnew ? usualSteps(run) : steps_, until_);
    std::erase(steps, 0);
    std::vector<Assignment> problems;
    std::vector<Showing> stretch;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        // With a phase to come, even the run's last update is told as an update.
        stretch.push_back(run.at({steps[index], 1}));
        const bool last = index + 1 == steps.size();
        if (last || steps[index + 1] != steps[index] + 1) {
            const std::vector<Assignment> next = assignmentsIn(stretch, last);

            problems.insert(problems.end(), next.begin(), next.end());
            stretch.clear();
        }
    }
    dropWhatIsGiven(problems);
    return problems;
}

std::vector<Assignment> SceneHomework::variant(Random random, int reach) const {
    RunWalk run(withRoundStart(nudged(scene_, random, reach)), view_, progress_);
    if (!run.at({0}).frame->model) {
        return {};
    }
    std::vector<Assignment> problems = assignmentsOf(run);
    return partCount(problems) >= partCount(original_) ? problems : std::vector<Assignment>();
}

} // namespace halfplane
