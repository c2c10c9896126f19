#include "core/training/cross_validation.h"

#include "core/data/fit_score.h"

#include <algorithm>
#include <stdexcept>

namespace halfplane {
namespace {

using Members = std::vector<std::vector<int>>; ///< By class, indices into the training samples.

constexpr int noFold = -1;
constexpr Step stepsBetweenStopChecks = 8;

/// Each class in random order, cut to its share of the sample, but not to fewer points than there are folds.
Members drawMembers(const Problem& problem, Seed seed) {
    Members classes(problem.classCount());
    for (int sample = 0; sample < problem.training.size(); ++sample) {
        classes[problem.training.classes[sample]].push_back(sample);
    }
    const double share = static_cast<double>(CrossValidation::sampleSize) / problem.training.size();
    Random random(seed, 0xf01d5);
    for (std::vector<int>& members : classes) {
        random.shuffle(std::span(members));
        const auto size = static_cast<int>(members.size());
        const auto fair = static_cast<int>(std::lround(share * size));
        members.resize(std::min(size, std::max(fair, CrossValidation::usualFolds)));
    }
    return classes;
}

/// Deals the classes out like cards, one after another. So folds differ by at most one point, in all and in
/// each class, and two points of a class never share a fold while another fold has none.
std::vector<int> dealFolds(const Members& classes, int sampleCount) {
    std::vector<int> foldOf(sampleCount, noFold);
    int dealt = 0;
    for (const std::vector<int>& members : classes) {
        for (const int sample : members) {
            foldOf[sample] = dealt++ % CrossValidation::usualFolds;
        }
    }
    return foldOf;
}

std::shared_ptr<const Problem> withFoldHeldOut(const Problem& whole, std::span<const int> foldOf, int fold) {
    auto problem = std::make_shared<Problem>();
    problem->task = whole.task;
    problem->target = whole.target;
    problem->labels = whole.labels;
    problem->derivedGamma = whole.derivedGamma;
    problem->derivedSigmoidGamma = whole.derivedSigmoidGamma;
    for (int sample = 0; sample < whole.training.size(); ++sample) {
        if (foldOf[sample] != noFold) {
            Samples& part = foldOf[sample] == fold ? problem->heldOut : problem->training;
            part.inputs.appendRow(whole.training.inputs.row(sample));
            part.classes.push_back(whole.training.classes[sample]);
            part.points.push_back(whole.training.points[sample]);
            if (whole.task == Task::Fit) {
                part.values.push_back(whole.training.values[sample]);
            }
        }
    }
    return problem;
}

} // namespace

CrossValidation::CrossValidation(const Problem& problem, Seed seed) : seed_(seed) {
    if (!problem.learnable() || (problem.task == Task::Fit && problem.training.size() < 3)) {
        return;
    }
    const Members classes = drawMembers(problem, seed);
    const auto lone = std::ranges::find_if(classes, [](const auto& members) { return members.size() < 2; });
    if (lone != classes.end()) {
        loneClass_ = static_cast<int>(lone - classes.begin());
        return;
    }
    for (const std::vector<int>& members : classes) {
        majorityCount_ = std::max(majorityCount_, static_cast<int>(members.size()));
    }
    const std::vector<int> foldOf = dealFolds(classes, problem.training.size());
    for (int fold = 0; fold < std::min(usualFolds, problem.training.size()); ++fold) {
        folds_.push_back(withFoldHeldOut(problem, foldOf, fold));
    }
}

int CrossValidation::pointCount() const {
    return folds_.empty() ? 0 : folds_.front()->training.size() + folds_.front()->heldOut.size();
}

std::optional<ValidationScore> CrossValidation::score(const LearnerKind& kind, const OptionValues& options,
                                                      const GiveUp& giveUp) const {
    ValidationScore score{.total = pointCount()};
    std::vector<double> targets;
    std::vector<double> fitted;
    for (const std::shared_ptr<const Problem>& fold : folds_) {
        const std::unique_ptr<Learner> learner = kind.create(fold, options, seed_, giveUp);
        if (!learner) {
            return std::nullopt;
        }
        if (fold->task == Task::Classify && learner->rule().findsOutliers) {
            throw std::invalid_argument("halfplane: a model that names no classes cannot be scored by them");
        }
        while (learner->status() == Status::Running) {
            if (givesUp(giveUp)) {
                return std::nullopt;
            }
            learner->advance(stepsBetweenStopChecks);
        }
        score.unconvergedFolds += learner->status() == Status::Converged ? 0 : 1;
        const auto outputs = learner->model()->evaluateUnless(fold->heldOut.inputs, giveUp);
        if (!outputs) {
            return std::nullopt;
        }
        if (fold->task == Task::Fit) {
            targets.insert(targets.end(), fold->heldOut.values.begin(), fold->heldOut.values.end());
            fitted.insert(fitted.end(), outputs->begin(), outputs->end());
            continue;
        }
        const std::vector<int> predicted = learner->rule().classify(*outputs);
        for (std::size_t p = 0; p < predicted.size(); ++p) {
            score.right += predicted[p] == fold->heldOut.classes[p] ? 1 : 0;
        }
    }
    if (!targets.empty()) {
        const FitScore fit = scoreFit(targets, fitted);
        score.rmse = folds_.front()->target.deviation * fit.rmse;
        score.rSquared = fit.rSquared;
    }
    return score;
}

} // namespace halfplane
