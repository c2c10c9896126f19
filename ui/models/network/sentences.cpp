#include "ui/models/network/sentences.h"

#include "core/network/defaults.h"
#include "ui/explain/number_text.h"
#include "ui/explain/prose_text.h"
#include "ui/models/advice.h"
#include "ui/models/frame_display.h"
#include "ui/models/plain_words.h"

#include <algorithm>

namespace halfplane {
namespace {

using Remedy = Sentence::Remedy;

class Sentences {
    Q_DECLARE_TR_FUNCTIONS(NetworkSentences)

public:
    Sentences(const NetworkFocus& focus, CardLevel level)
        : focus_(focus), frame_(focus.frame), model_(focus.model), options_(focus.task.options),
          plain_(level == CardLevel::Words) {}

    Sentence any() const {
        if (!focus_.step) {
            return start();
        }
        if (focus_.ended()) {
            Sentence sentence = ending();
            if (frame_.status != Status::Diverged) {
                suggestBalancing(sentence, frame_);
            }
            return sentence;
        }
        if (const auto& change = focus_.step->rateChange;
            change && change->errorRose() && focus_.phase == UpdatePhase) {
            return {takenBack(*change)};
        }
        return {sentences({focus_.isBatch() ? batchStep() : pointStep(), risenRate()})};
    }

    static Sentence refusal(const Frame& frame) {
        const auto drop = [key = frame.refusedOption](Scene& scene) { scene.model.unset(key); };
        if (frame.refusedOption == "weights") {
            const NetworkOptions options = networkOptionTable().read(frame.options);
            return {tr("This network has %1 weights and thresholds, but %2 were typed in.")
                        .arg(options.architecture(*frame.problem).weightCount())
                        .arg(options.weights.size()),
                    {{tr("Use random weights"), drop}}};
        }
        if (frame.refusedOption == "hidden") {
            return {tr("A hidden layer needs at least one unit. For no hidden layer, give 0 alone."),
                    {{tr("Use the usual layer"), drop}}};
        }
        if (frame.refusedOption == "features") {
            return {tr("Extra inputs are made from x₁ and x₂, so they need data with exactly two inputs."),
                    {{tr("Switch them off"), drop}}};
        }
        return {frame.fits()
                    ? tr("Early stopping sets a fifth of the points aside, so it needs three or more.")
                    : tr("Early stopping sets a fifth of each class aside, so it needs a class of three "
                         "points or "
                         "more."),
                {{tr("Switch it off"), drop}}};
    }

private:
    static Remedy randomStart() {
        return {tr("Use random weights"), [](Scene& scene) {
                    scene.model.unset("weights");
                    scene.model.unset("init-range");
                }};
    }

    double usualEta() const { return defaultEta(options_, *frame_.problem); }

    /// Momentum adds up a steady gradient to η/(1 − μ) times itself.
    bool stepsAreLong() const { return *options_.eta / (1 - options_.momentum) > 15 * usualEta(); }

    Remedy lowerEta() const {
        const double eta =
            std::max(minEta, std::min(*options_.eta / 10, usualEta() * (1 - options_.momentum)));
        return settingOption(tr("Set η to %1").arg(numberText(eta)), "eta", eta);
    }

    bool squashes() const {
        return options_.activation == Activation::Sigmoid || options_.activation == Activation::Tanh;
    }

    QString error() const { return numberText(model_.errors[0]); }
    QString score() const {
        return tr("%L1 of %L2").arg(frame_.trainingRight).arg(frame_.problem->training.size());
    }

    Sentence start() const {
        if (model_.unitsAreEqual()) {
            return {
                .text =
                    tr("The hidden units start with equal weights. Units that are alike in and out get equal "
                       "updates, and stay alike for ever."),
                .candidates = {{randomStart()}}};
        }
        if (squashes() && model_.flatShare() > 0.5) {
            Sentence sentence{tr("Most hidden units start saturated, where they have no slope to learn by.")};
            suggestStandardising(sentence, frame_.scene);
            return sentence;
        }
        const QString origin = options_.weights.empty()
                                   ? tr("The network starts from random weights, with E = %1.")
                                   : tr("The network starts from your weights, with E = %1.");
        const QString text =
            plain_ ? tr("The network has learnt nothing yet.") : withScaling(origin.arg(error()));
        return {focus_.medium == Medium::Window
                    ? sentences({text, tr("Press Play to train it, or Step for one update.")})
                    : text};
    }

    QString withScaling(const QString& text) const {
        const QString remark = frame_.fits() ? tr("Its inputs and target are standardised.")
                                             : tr("Its inputs are standardised.");
        return frame_.scene.calibration.standardised ? sentences({text, remark}) : text;
    }

    /// "0.999" would read as 1, and then the error would seem to come from nowhere.
    QString output(int j) const {
        const double value = focus_.pass.layers.back()[j].value;
        return numberText(value, value > 0.999 ? digitsToTellApart(value, 1) : 3);
    }

    QString verdict() const {
        const int point = focus_.point() + 1;
        const std::vector<double>& targets = focus_.pass.targets;
        if (frame_.fits()) {
            const double wanted = frame_.problem->target.toData(targets[0]);
            const double given = frame_.problem->target.toData(focus_.pass.layers.back()[0].value);
            const int digits = std::min(6, digitsToTellApart(wanted, given));
            return tr("Point %1 should give %2, and the network gives %3.")
                .arg(point)
                .arg(numberText(wanted, digits), numberText(given, digits));
        }
        if (targets.size() == 1) {
            return tr("Point %1 should give %2, and the network gives %3.")
                .arg(point)
                .arg(targets[0])
                .arg(output(0));
        }
        const int own = focus_.ownClass();
        return tr("Point %1 should give 1 at the output for %3, and the network gives %2.")
            .arg(QString::number(point), output(own), frame_.classTitle(own));
    }

    QString backward() const {
        if (!focus_.hasHiddenLayer()) {
            return tr("With no hidden layer, the output's gradient is all that the update needs.");
        }
        const std::vector<Pass::Unit>& hidden = focus_.pass.layers.end()[-2];
        const auto most =
            std::ranges::max_element(hidden, {}, [](const Pass::Unit& unit) { return std::abs(unit.delta); });
        if (most->delta == 0) {
            return tr("No gradient reaches the hidden units.");
        }
        return (options_.hidden.size() == 1
                    ? tr("The error flows back, and hidden unit %1 takes the largest share.")
                    : tr("The error flows back; in the last hidden layer, unit %1 takes the largest share."))
            .arg(most - hidden.begin() + 1);
    }

    /// Fills in the errors before and after, with the digits that tell them apart.
    QString withErrors(const QString& text) const {
        const NetworkRecord& record = *focus_.step;
        const int digits = std::min(6, digitsToTellApart(record.errorBefore, record.errorAfter));
        return text.arg(numberText(record.errorBefore, digits), numberText(record.errorAfter, digits));
    }

    QString pointError() const {
        const QString error = numberText(focus_.pass.error);
        if (frame_.fits() && frame_.scene.calibration.standardised) {
            return tr("In standardised units, that is an error of %1.").arg(error);
        }
        return focus_.isWeighted() ? tr("With its class weight of %1, that is an error of %2.")
                                         .arg(numberText(focus_.pass.classWeight), error)
                                   : tr("That is an error of %1.").arg(error);
    }

    QString takenBack(const RateChange& change) const {
        const int digits = std::min(6, digitsToTellApart(change.errorBefore, change.errorAfter));
        return tr("Epoch %L1 raised the error from %2 to %3, so it is taken back, and η is cut to %4.")
            .arg(focus_.step->epoch)
            .arg(numberText(change.errorBefore, digits), numberText(change.errorAfter, digits),
                 numberText(change.etaAfter));
    }

    /// Empty unless this update has just raised it.
    QString risenRate() const {
        const std::optional<RateChange>& change = focus_.step->rateChange;
        return change && change->etaAfter > change->etaBefore && focus_.phase == UpdatePhase
                   ? tr("The epoch's error fell, so η rises to %1.").arg(numberText(change->etaAfter))
                   : QString();
    }

    QString pointStep() const {
        switch (focus_.phase) {
        case ForwardPhase:
            return tr("Point %1 goes in, and its values flow forward from layer to layer.")
                .arg(focus_.point() + 1);
        case ErrorPhase:
            return sentences({verdict(), pointError()});
        case BackwardPhase:
            return sentences({verdict(), backward()});
        default:
            return sentences({verdict(), withErrors(tr("The update takes its error from %1 to %2."))});
        }
    }

    QString batchStep() const {
        const NetworkRecord& record = *focus_.step;
        const QString who = focus_.task.stepsPerEpoch() == 1
                                ? tr("This update learns from all %L1 points at once.")
                                : tr("This update learns from a batch of %L1.");
        const QString opening = who.arg(record.batch.size());
        switch (focus_.phase) {
        case ForwardPhase:
            return sentences({opening, tr("Each point flows forward through the same weights.")});
        case ErrorPhase:
            return sentences({opening, tr("The mean error is %1.").arg(numberText(record.errorBefore))});
        case BackwardPhase:
            return sentences({opening, tr("Each point's error flows back, and the gradients are averaged.")});
        default:
            return sentences({opening, withErrors(tr("It takes the mean error from %1 to %2."))});
        }
    }

    Sentence ending() const {
        const Step epoch = focus_.step->epoch;
        switch (model_.ending) {
        case NetworkEnding::TargetReached:
            if (frame_.fits()) {
                return {tr("In epoch %L1 the error fell to %2, under your target of %3: %4.")
                            .arg(epoch)
                            .arg(error(), numberText(options_.targetError), fitText(frame_.trainingFit))};
            }
            return {tr("In epoch %L1 the error fell to %2, under your target of %3, with %4 points right.")
                        .arg(epoch)
                        .arg(error(), numberText(options_.targetError), score())};
        case NetworkEnding::StoppedEarly:
            return {tr("Stopped early: the validation error has not fallen for %L1 epochs. The network is "
                       "back at "
                       "the weights of epoch %L2, when it was lowest.")
                        .arg(options_.patience())
                        .arg(*model_.restoredEpoch)};
        case NetworkEnding::WeightOverflow:
            return divergence(
                tr("Training diverged in epoch %L1: the weights grew until they overflowed. These are "
                   "the last finite ones.")
                    .arg(epoch));
        case NetworkEnding::OutputOverflow:
            return divergence(tr("Training diverged by epoch %L1: the sums grew so large that the output's "
                                 "exponential overflows.")
                                  .arg(epoch));
        case NetworkEnding::OutputsStuck:
            return divergence(tr("Training diverged by epoch %L1: every output is stuck at 0 or 1, with no "
                                 "slope to learn by.")
                                  .arg(epoch));
        default:
            return epochsUsed();
        }
    }

    Sentence divergence(const QString& what) const {
        Sentence sentence{.text = what, .aim = Sentence::Aim::SoundEnding};
        sentence.candidates.push_back({lowerEta(), etaIsTooLarge(tr("η is too large for these weights."))});
        suggestStandardising(sentence, frame_.scene, tr("The inputs are too large for this η."));
        return sentence;
    }

    /// Blames the momentum instead, where η alone would do.
    QString etaIsTooLarge(const QString& usually) const {
        return stepsAreLong() && *options_.eta <= usualEta() ? tr("η is too large for this much momentum.")
                                                             : usually;
    }

    QString outcome() const {
        if (plain_) {
            return sentences(
                {tr("Training is over."), PlainWords::trainingScore(frame_, frame_.trainingRight).toText()});
        }
        if (frame_.fits()) {
            return (*options_.epochs == 1 ? tr("After %L1 epoch, the fit has %2.")
                                          : tr("After %L1 epochs, the fit has %2."))
                .arg(*options_.epochs)
                .arg(fitText(frame_.trainingFit));
        }
        return (*options_.epochs == 1 ? tr("After %L1 epoch, %2 points are right and E = %3.")
                                      : tr("After %L1 epochs, %2 points are right and E = %3."))
            .arg(*options_.epochs)
            .arg(score(), error());
    }

    bool hasLearnt() const {
        return frame_.fits() ? frame_.trainingFit.rSquared.value_or(1) >= 0.9
                             : frame_.trainingRight >= 0.95 * frame_.problem->training.size();
    }

    Sentence epochsUsed() const {
        const QString done = outcome();
        if (model_.restoredEpoch) {
            return {
                sentences({done, tr("These are the weights of epoch %L1, whose validation error was lowest.")
                                     .arg(*model_.restoredEpoch)})};
        }
        const QString remark = oneClassRemark(frame_);
        if (remark.isEmpty() && hasLearnt()) {
            return {plain_ ? done : withScaling(done)};
        }
        Sentence sentence{sentences({done, remark, obstacle()})};
        addCandidates(sentence);
        return sentence;
    }

    /// What can be seen to be wrong with the hidden units, if anything.
    QString obstacle() const {
        if (model_.unitsAreEqual()) {
            return tr("The hidden units are all equal, so they do the work of one.");
        }
        if (model_.flatShare() > 0.95) {
            return squashes() ? tr("The hidden units are saturated, and have no slope to learn by.")
                              : tr("The ReLUs are off for nearly every point, so they cannot learn.");
        }
        if (options_.features.any()) {
            return {};
        }
        if (!focus_.hasHiddenLayer()) {
            return frame_.fits() ? tr("Without a hidden layer the fit cannot bend.")
                                 : tr("Without a hidden layer the boundaries are straight.");
        }
        if (options_.activation != Activation::Linear) {
            return {};
        }
        return frame_.fits() ? tr("Linear units cannot bend the fit.")
                             : tr("Linear units can only draw straight boundaries.");
    }

    /// The likelier the cause, the earlier its remedy.
    void addCandidates(Sentence& sentence) const {
        std::vector<Sentence::Candidate>& candidates = sentence.candidates;
        if (!options_.weights.empty() || model_.unitsAreEqual()) {
            candidates.push_back({randomStart()});
        }
        if (stepsAreLong()) {
            candidates.push_back(
                {lowerEta(), etaIsTooLarge(tr("η is too large: steps this long overshoot."))});
        } else if (*options_.eta < usualEta()) {
            candidates.push_back(
                {settingOption(tr("Set η to %1").arg(numberText(usualEta())), "eta", usualEta())});
        }
        suggestStandardising(sentence, frame_.scene,
                             squashes() && model_.flatShare() > 0.5
                                 ? tr("Inputs this large saturate the hidden units.")
                                 : QString());
        if (options_.activation == Activation::Linear) {
            candidates.push_back({settingOption(tr("Use sigmoids"), "activation", std::string("sigmoid"))});
        }
        if (options_.penalty != Penalty::None) {
            candidates.push_back({settingOption(tr("Remove the penalty"), "penalty", std::string("none")),
                                  tr("The penalty holds the weights too small.")});
        }
        if (options_.weights.empty()) {
            candidates.push_back({{tr("Start elsewhere"),
                                   [](Scene& scene) { scene.model.seed = scene.model.seed % maxSeed + 1; }}});
        }
        std::vector<double> wider(options_.hidden.begin(), options_.hidden.end());
        if (!focus_.hasHiddenLayer()) {
            candidates.push_back({settingOption(tr("Add a hidden layer"), "hidden", std::vector{8.0})});
        } else if (std::ranges::max(wider) <= maxHiddenUnits / 2.0) {
            std::ranges::for_each(wider, [](double& units) { units *= 2; });
            candidates.push_back({settingOption(tr("Double the units"), "hidden", wider)});
        }
        suggestScaling(sentence, frame_, tr("Train longer"), "epochs", 5);
    }

    const NetworkFocus& focus_;
    const Frame& frame_;
    const NetworkModel& model_;
    const NetworkOptions& options_;
    bool plain_; ///< Without symbols.
};

} // namespace

Sentence networkSentence(const NetworkFocus& focus, CardLevel level) {
    return Sentences(focus, level).any();
}

Sentence networkRefusal(const Frame& frame) {
    return Sentences::refusal(frame);
}

} // namespace halfplane
