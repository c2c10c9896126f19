#include "ui/models/rbf/sentences.h"

#include "ui/explain/number_text.h"
#include "ui/explain/prose_text.h"
#include "ui/models/advice.h"
#include "ui/models/frame_display.h"
#include "ui/models/medium.h"
#include "ui/models/rbf/focus.h"

#include <QCoreApplication>

namespace halfplane {
namespace {

using Remedy = Sentence::Remedy;

Remedy dropping(const QString& label, const std::string& key) {
    return {label, [key](Scene& scene) { scene.model.unset(key); }};
}

class RbfSentences {
    Q_DECLARE_TR_FUNCTIONS(RbfSentences)

public:
    explicit RbfSentences(const Showing& showing)
        : focus_(showing), frame_(focus_.frame), options_(focus_.options), medium_(mediumOf(showing.view)) {}

    Sentence any() const {
        if (!focus_.step) {
            return {start()};
        }
        if (focus_.ended()) {
            return ending();
        }
        return {focus_.round ? clustering(*focus_.round) : descent(*focus_.update)};
    }

    static Remedy automatic() { return dropping(tr("Place the centres automatically"), "centre-places"); }

    static Sentence refusal(const Frame& frame) {
        const RbfOptions options = rbfOptionTable().read(frame.options);
        const int count = options.centres.value_or(0);
        if (frame.refusedOption == "centres") {
            return {tr("%L1 centres cannot be drawn from %L2 training points.")
                        .arg(count)
                        .arg(frame.problem->training.size()),
                    {dropping(tr("Use fewer centres"), "centres")}};
        }
        return {
            tr("Each centre needs a number for each input. Centres: %L1; inputs: %L2; numbers given: %L3.")
                .arg(count)
                .arg(frame.problem->inputCount())
                .arg(options.centrePlaces.size()),
            {automatic()}};
    }

private:
    QString start() const {
        const QString origin = options_.centrePlaces.empty() ? tr("The centres are points drawn at random.")
                                                             : tr("The centres are where you put them.");
        const QString next = options_.usesKMeans()
                                 ? tr("First k-means will move them, and then the weights are learnt.")
                                 : tr("Every weight is 0, so the output is flat.");
        return sentences(
            {origin, next, medium_ == Medium::Window ? tr("Press Step, or drag a centre.") : QString()});
    }

    QString clustering(const rbf::ClusterStep& round) const {
        if (focus_.phase == RbfFocus::DistancePhase) {
            return tr("Round %1 of k-means: every point joins its nearest centre. Only the inputs count.")
                .arg(round.round);
        }
        if (focus_.phase == RbfFocus::SumPhase) {
            return tr("Round %1 of k-means: each centre takes the mean of the points that joined it.")
                .arg(round.round);
        }
        if (focus_.model.clustering) {
            return tr("Round %1 of k-means: every point joins its nearest centre, and each centre moves to "
                      "the mean of its points.")
                .arg(round.round);
        }
        return sentences({(round.settled() ? tr("In round %1 no centre moves, so k-means is done.")
                                           : tr("Round %1 is the last that k-means gets."))
                              .arg(round.round),
                          tr("From here on the centres stay, and the weights are learnt.")});
    }

    QString verdict(const rbf::DescentStep& update) const {
        const int j = focus_.network.outputCount() > 1 ? frame_.problem->training.classes[update.row] : 0;
        const QString point = QString::number(focus_.userPoint(update.row) + 1);
        // Without a target, this scaling changes nothing.
        const TargetScaling& scaling = frame_.problem->target;
        const double wanted = scaling.toData(focus_.model.task->targets(update.row, j));
        const double given = scaling.toData(update.pass.outputs[j]);
        const int digits = std::min(6, digitsToTellApart(wanted, given));
        if (focus_.network.outputCount() > 1) {
            return tr("Point %1 should give 1 at the output for %3, and the network gives %2.")
                .arg(point, numberText(given, digits), frame_.classTitle(j));
        }
        return tr("Point %1 should give %2, and the network gives %3.")
            .arg(point, numberText(wanted, digits), numberText(given, digits));
    }

    QString descent(const rbf::DescentStep& update) const {
        const std::vector<double>& responses = update.pass.responses;
        const auto most = std::ranges::max_element(responses);
        const bool reached = *most >= 0.01;
        switch (focus_.phase) {
        case RbfFocus::DistancePhase:
            return sentences({tr("Point %1 goes in, and each unit responds by how near it is.")
                                  .arg(focus_.userPoint(update.row) + 1),
                              reached ? tr("Unit %1 responds most.").arg(most - responses.begin() + 1)
                                      : tr("It is out of every unit's reach.")});
        case RbfFocus::SumPhase:
            return verdict(update);
        default:
            return sentences(
                {verdict(update),
                 reached ? tr("The update changes the bias and the units near it; far ones hardly move.")
                         : tr("It is out of every unit's reach.")});
        }
    }

    Sentence ending() const {
        const Step epoch = focus_.update->epoch;
        if (frame_.status == Status::Diverged) {
            Sentence sentence{
                .text =
                    tr("Training diverged in epoch %L1: each update overshot more than the last.").arg(epoch),
                .aim = Sentence::Aim::SoundEnding};
            suggestUsualRates(sentence);
            return sentence;
        }
        const QString score = frame_.fits() ? fitText(frame_.trainingFit)
                                            : tr("%L1 of %L2 points right")
                                                  .arg(frame_.trainingRight)
                                                  .arg(frame_.problem->training.size());
        if (frame_.status == Status::Converged) {
            return {tr("In epoch %L1 the error fell under your target of %2, with %3.")
                        .arg(epoch)
                        .arg(numberText(options_.targetError), score)};
        }
        const QString done = tr("Training ends after epoch %L1, with %2.").arg(epoch).arg(score);
        const QString remark = oneClassRemark(frame_);
        const bool good = frame_.fits() ? frame_.trainingFit.rSquared.value_or(1) >= 0.9
                                        : frame_.trainingRight >= 0.95 * frame_.problem->training.size();
        if (good && remark.isEmpty()) {
            return {sentences(
                {done,
                 tr("Each unit acts only near its centre; far from them all, the bias alone is left.")})};
        }
        Sentence sentence{sentences({done, remark})};
        addCandidates(sentence);
        return sentence;
    }

    void suggestUsualRates(Sentence& sentence) const {
        const RbfOptions usual =
            RbfOptions{.centres = options_.centres, .beta = options_.beta}.completed(*frame_.problem);
        if (options_.eta != usual.eta) {
            sentence.candidates.push_back(
                {dropping(tr("Set η to %1").arg(numberText(usual.eta.value())), "eta"),
                 options_.eta > usual.eta ? tr("η is too large: steps this long overshoot.") : QString()});
        }
        if (frame_.scene.model.options().contains("eta-beta")) {
            sentence.candidates.push_back({dropping(tr("Use the usual η′"), "eta-beta")});
        }
    }

    /// The likelier the cause, the earlier its remedy.
    void addCandidates(Sentence& sentence) const {
        std::vector<Sentence::Candidate>& candidates = sentence.candidates;
        const double usualBeta =
            RbfOptions{.centres = options_.centres}.completed(*frame_.problem).beta.value();
        if (options_.beta != usualBeta) {
            candidates.push_back({dropping(tr("Set β to %1").arg(numberText(usualBeta)), "beta"),
                                  options_.beta > usualBeta
                                      ? tr("The units are too narrow to reach the points between them.")
                                      : tr("The units are too wide to follow the points.")});
        }
        suggestUsualRates(sentence);
        if (!options_.centrePlaces.empty()) {
            candidates.push_back({automatic()});
        } else if (!options_.usesKMeans()) {
            candidates.push_back({dropping(tr("Use k-means"), "placing")});
        }
        if (options_.fixedBeta) {
            candidates.push_back({dropping(tr("Learn β too"), "fixed-beta")});
        }
        const int units = focus_.network.unitCount();
        const int more =
            std::min({std::max(2 * units, 8), frame_.problem->training.size(), RbfOptions::maxCentres});
        if (more > units) {
            candidates.push_back(
                {settingOption(tr("Use %L1 centres").arg(more), "centres", static_cast<double>(more))});
        }
        suggestStandardising(sentence, frame_.scene);
        suggestScaling(sentence, frame_, tr("Train longer"), "epochs", 5);
    }

    RbfFocus focus_;
    const Frame& frame_;
    const RbfOptions& options_;
    Medium medium_;
};

} // namespace

Sentence rbfSentence(const Showing& showing) {
    return RbfSentences(showing).any();
}

Sentence rbfRefusal(const Frame& frame) {
    return RbfSentences::refusal(frame);
}

Sentence::Remedy automaticCentres() {
    return RbfSentences::automatic();
}

} // namespace halfplane
