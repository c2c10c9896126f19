#include "ui/models/advice.h"

#include "ui/explain/prose_text.h"
#include "ui/models/frame_display.h"
#include "ui/models/registry.h"
#include "ui/scene/model_run.h"

#include "core/training/confusion.h"
#include "ui/explain/number_text.h"
#include <algorithm>
#include <cmath>

namespace halfplane {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t mostOffered = 2;
constexpr Step leastTrialSteps = 5'000'000;

struct Advice {
    Q_DECLARE_TR_FUNCTIONS(Advice)
};

struct Outcome {
    Status status = Status::Running;
    int right = 0;
    double balancedAccuracy = 0;
    std::optional<FitScore> fit; ///< Without its residuals.

    /// Larger is better.
    double merit() const {
        if (!fit) {
            return right;
        }
        return std::isfinite(fit->rmse) ? -fit->rmse : -HUGE_VAL;
    }
};

Outcome outcomeOf(const Frame& frame) {
    if (frame.fits()) {
        return {.status = frame.status,
                .fit = FitScore{{}, frame.trainingFit.rmse, frame.trainingFit.rSquared}};
    }
    if (!frame.namesClasses()) {
        return {frame.status};
    }
    const Confusion counts(frame.scene.data.labels(), frame.predicted, frame.scene.data.heldOut(), false);
    return {frame.status, counts.right(), counts.balancedAccuracy().value_or(0)};
}

/// How a scene's run ends; empty if it does not within these bounds.
std::optional<Outcome> trial(const Scene& scene, Step steps, const std::stop_token& stop,
                             Clock::time_point deadline) {
    const auto givesUp = [&] { return stop.stop_requested() || Clock::now() > deadline; };
    ModelRun run(scene, {.checkpointBytes = 1 << 20});
    while (!run.seek({steps}, Clock::now() + 5ms)) {
        if (givesUp()) {
            return std::nullopt;
        }
    }
    const std::optional<Frame> end = run.frame(givesUp);
    if (!end || !end->model || end->status == Status::Running) {
        return std::nullopt;
    }
    return outcomeOf(*end);
}

/// Standardising such points changes little, so its trial would only keep the user waiting.
bool isNearlyStandard(const Scene& scene) {
    const Dataset& data = scene.data;
    const Calibration standard =
        calibrate(data.inputs(), data.heldOut(), data.encoder().indicators(), ScaleMode::Standard);
    return !data.target &&
           std::ranges::all_of(standard.scaling.mean, [](double mean) { return std::abs(mean) <= 0.5; }) &&
           std::ranges::all_of(standard.scaling.deviation,
                               [](double spread) { return spread >= 0.5 && spread <= 2; });
}

bool helps(Sentence::Aim aim, const Outcome& before, const Outcome& after, int pointCount) {
    if (aim == Sentence::Aim::MoreRight && after.fit) {
        return after.status != Status::Diverged && after.merit() > std::sqrt(0.75) * before.merit();
    }
    if (aim == Sentence::Aim::MoreRight) {
        const int gain = after.right - before.right;
        return after.status != Status::Diverged && gain > 0 && 4 * gain >= pointCount - before.right;
    }
    if (aim == Sentence::Aim::FairerToClasses) {
        return 4 * (after.balancedAccuracy - before.balancedAccuracy) >= 1 - before.balancedAccuracy;
    }
    // A network's normal end is its last epoch, which is sound after a divergence if it has learnt more.
    return after.status == Status::Converged ||
           (before.status == Status::Diverged && after.status == Status::StepLimit &&
            after.merit() > before.merit());
}

QString labelOf(const Sentence::Remedy& remedy, Sentence::Aim aim, const Outcome& outcome,
                const Frame& frame) {
    if (aim == Sentence::Aim::FairerToClasses) {
        return Advice::tr("%1: balanced accuracy %2")
            .arg(remedy.label, percentText(outcome.balancedAccuracy));
    }
    const bool converges = aim == Sentence::Aim::SoundEnding && outcome.status == Status::Converged;
    if (outcome.fit) {
        const QString score =
            outcome.fit->rSquared ? "R² " + rSquaredText(*outcome.fit->rSquared) : fitText(*outcome.fit);
        return (converges ? Advice::tr("%1: converges, %2") : Advice::tr("%1: %2")).arg(remedy.label, score);
    }
    if (!frame.namesClasses()) {
        return converges ? Advice::tr("%1: converges").arg(remedy.label) : remedy.label;
    }
    return (converges ? Advice::tr("%3: converges, %L1 of %L2 right") : Advice::tr("%3: %L1 of %L2 right"))
        .arg(outcome.right)
        .arg(frame.problem->training.size())
        .arg(remedy.label);
}

/// Names the first class that is mostly wrong in training; empty if none is.
QString neglectedClassRemark(const Frame& frame) {
    const Problem& problem = *frame.problem;
    std::vector<int> lead(problem.classCount()); // of right points over wrong ones
    for (int row = 0; row < problem.training.size(); ++row) {
        const int own = problem.training.classes[row];
        lead[own] += frame.predicted[problem.training.points[row]] == problem.labels[own] ? 1 : -1;
    }
    const auto neglected = std::ranges::find_if(lead, [](int margin) { return margin < 0; });
    return neglected == lead.end() ? QString()
                                   : Advice::tr("Most points of “%1” are wrong.")
                                         .arg(frame.classTitle(static_cast<int>(neglected - lead.begin())));
}

} // namespace

Sentence withAdvice(Sentence sentence, const Frame& frame, const std::stop_token& stop,
                    Clock::time_point deadline) {
    const std::vector<Sentence::Candidate> candidates = std::exchange(sentence.candidates, {});
    if (candidates.empty()) {
        return sentence;
    }
    const Step steps = std::max(leastTrialSteps, 10 * frame.step);
    const auto tried = [&](const Scene& scene, std::ptrdiff_t trialsLeft) {
        const Clock::time_point now = Clock::now();
        return trial(scene, steps, stop, now + (deadline - now) / trialsLeft);
    };
    const std::optional<Outcome> before =
        frame.status == Status::Running ? tried(frame.scene, std::ssize(candidates) + 1) : outcomeOf(frame);

    const int pointCount = frame.problem->training.size();
    std::vector<std::pair<const Sentence::Candidate*, Outcome>> helpful;
    for (auto candidate = candidates.begin();
         before && candidate != candidates.end() && !stop.stop_requested(); ++candidate) {
        Scene scene = frame.scene;
        candidate->remedy.apply(scene);
        const std::optional<Outcome> after = tried(scene, candidates.end() - candidate);
        if (after && helps(candidate->aim.value_or(sentence.aim), *before, *after, pointCount)) {
            helpful.emplace_back(&*candidate, *after);
        }
    }

    // Candidates come in the order of their likeliest cause, which settles a choice between equals.
    std::ranges::sort(helpful, {},
                      [](const auto& entry) { return std::pair(-entry.second.merit(), entry.first); });
    helpful.resize(std::min(helpful.size(), mostOffered));
    for (const auto& [candidate, outcome] : helpful) {
        const QString label =
            labelOf(candidate->remedy, candidate->aim.value_or(sentence.aim), outcome, frame);
        const bool ambiguous = frame.problem->heldOut.size() > 0 && frame.answer != Answer::Inside;
        sentence.remedies.push_back(
            {ambiguous ? Advice::tr("%1 in training").arg(label) : label, candidate->remedy.apply});
    }
    const auto explained =
        std::ranges::find_if(helpful, [](const auto& entry) { return !entry.first->cause.isEmpty(); });
    if (explained != helpful.end()) {
        sentence.text = sentences({sentence.text, explained->first->cause});
    }
    return sentence;
}

QString advisedSentenceText(const FramePtr& frame) {
    Sentence sentence = sentenceOf({frame});
    sentence.remedies.clear(); // the untried ones are only buttons
    sentence = withAdvice(std::move(sentence), *frame, {}, Clock::now() + 1s);
    QStringList lines{sentence.text};
    for (const Sentence::Remedy& remedy : sentence.remedies) {
        lines << "→ " + remedy.label;
    }
    return lines.join('\n');
}

Sentence::Remedy settingOption(const QString& label, const std::string& key, const OptionValue& value) {
    return {label, [key, value](Scene& scene) {
                scene.model.set(key, value);
                presenterOf(scene.model).words.reconcile(scene.model, key);
            }};
}

void suggestStandardising(Sentence& sentence, const Scene& scene, const QString& cause) {
    if (!scene.calibration.standardised && !isNearlyStandard(scene)) {
        sentence.candidates.push_back(
            {{Advice::tr("Standardise"), [](Scene& other) { other.setScaleMode(ScaleMode::Standard); }},
             cause});
    }
}

void suggestBalancing(Sentence& sentence, const Frame& frame) {
    if (!frame.namesClasses() || !frame.options.contains("class-weight")) {
        return;
    }
    const OptionValue balanced = std::string("balanced");
    const double accuracy = static_cast<double>(frame.trainingRight) / frame.problem->training.size();
    if (frame.options.at("class-weight") != balanced && outcomeOf(frame).balancedAccuracy < accuracy - 0.15) {
        sentence.candidates.push_back(
            {.remedy = settingOption(Advice::tr("Balance the classes"), "class-weight", balanced),
             .cause = neglectedClassRemark(frame),
             .aim = Sentence::Aim::FairerToClasses});
    }
}

void suggestScaling(Sentence& sentence, const Frame& frame, const QString& label, const std::string& key,
                    double factor, const QString& cause) {
    const OptionSpec& spec = *presenterOf(frame).kind.option(key);
    const double value = std::get<double>(frame.options.at(key));
    if (const double scaled = std::clamp(factor * value, spec.min, spec.max); scaled != value) {
        sentence.candidates.push_back({settingOption(label, key, scaled), cause});
    }
}

} // namespace halfplane
