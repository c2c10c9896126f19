#include "ui/models/perceptron/sentences.h"

#include "core/perceptron/perceptron.h"
#include "ui/explain/number_text.h"
#include "ui/explain/prose_text.h"
#include "ui/models/advice.h"
#include "ui/models/frame_display.h"
#include "ui/models/perceptron/presenter.h"

namespace halfplane {
namespace {

using Remedy = Sentence::Remedy;

/// x₁², x₂² and x₁x₂, with which the boundary can be any conic.
constexpr ExtraFeatures quadraticFeatures{0b111};

class PerceptronSentences {
    Q_DECLARE_TR_FUNCTIONS(PerceptronSentences)

public:
    PerceptronSentences(const PerceptronFocus& focus, CardLevel level)
        : focus_(focus), options_(focus.model.options()), plain_(level == CardLevel::Words) {}

    Sentence sentence() const {
        if (focus_.ended()) {
            return ending();
        }
        return focus_.step ? Sentence{about(focus_.step->machine, update(*focus_.step))} : start();
    }

    static Remedy dropWeights() {
        return {tr("Drop my starting weights"), [](Scene& scene) { scene.model.unset("weights"); }};
    }

    static Remedy dropFeatures() {
        return {tr("Drop the extra features"), [](Scene& scene) { scene.model.unset("features"); }};
    }

    static QString refusal(const Frame& frame) {
        const std::string& key = frame.refusedOption;
        if (key == "weights" && hasForm(frame.scene.model.options(), "dual")) {
            return tr("The dual form always starts from zero, since its weights are a sum of points. It "
                      "takes no starting weights.");
        }
        if (key == "features") {
            return tr("Extra features are made from exactly two inputs.");
        }
        if (key == "weights") {
            return tr(
                "The starting weights do not fit these inputs and classes. Give one weight for each input, "
                "then the bias.");
        }
        return tr("The perceptron cannot use this value of “%1”.").arg(QString::fromStdString(key));
    }

private:
    QString about(int machine, const QString& text) const {
        return focus_.manyMachines() ? tr("%1 against the rest: %2").arg(focus_.positiveTitle(machine), text)
                                     : text;
    }

    QString neverStops(int machine) const {
        if (focus_.verdict(machine) != Verdict::NotSeparable) {
            return {};
        }
        if (plain_) {
            return tr("No boundary that it can draw parts the classes.");
        }
        if (!focus_.inPlane()) {
            return tr("No linear boundary works, so it never converges.");
        }
        return focus_.straight() ? tr("The convex hulls meet, so it can never converge.")
                                 : tr("Even with these features it can never converge.");
    }

    QString startingState(const PerceptronMachine& machine) const {
        if (plain_ && !hasBoundary(machine.weights)) {
            return tr("The weights are 0, so there is no boundary yet.");
        }
        if (!hasBoundary(machine.weights)) {
            return focus_.inPlane()
                       ? tr("With w = 0 there is no line yet: the whole plane is one region.")
                       : tr("With w = 0 there is no boundary yet: every point has the same value.");
        }
        const int count = machine.mistakes.count();
        if (focus_.inPlane()) {
            return count == 1 ? tr("The starting line gets 1 point wrong.")
                              : tr("The starting line gets %L1 points wrong.").arg(count);
        }
        return count == 1 ? tr("The starting weights get 1 point wrong.")
                          : tr("The starting weights get %L1 points wrong.").arg(count);
    }

    Sentence start() const {
        const PerceptronMachine& machine = focus_.machine();
        Sentence sentence;
        QString outlook = neverStops(focus_.index);
        const bool unlikeLiHang = outlook.isEmpty() && focus_.signedLabels() &&
                                  options_.onLine == PerceptronOptions::OnLine::Positive;
        if (outlook.isEmpty()) {
            outlook = unlikeLiHang ? tr("Unlike Li Hang, this run calls a value of 0 positive.")
                                   : tr("Each step will learn from one mistake.");
        }
        if (!options_.weights.empty()) {
            sentence.remedies.push_back(dropWeights());
        } else if (unlikeLiHang) {
            sentence.remedies.push_back({tr("Follow Li Hang's examples"), [](Scene& scene) {
                                             scene.model.set("on-line", std::string("mistake"));
                                             scene.model.set("order", std::string("cyclic"));
                                             scene.model.set("start", std::string("zero"));
                                         }});
        } else if (!hasBoundary(machine.weights) && !focus_.dual()) {
            sentence.remedies.push_back(
                {focus_.inPlane() ? tr("Start from a random line") : tr("Start from random weights"),
                 [](Scene& scene) { scene.model.set("start", std::string("random")); }});
        }
        sentence.text = about(focus_.index, sentences({startingState(machine), outlook}));
        return sentence;
    }

    QString update(const PerceptronStep& step) const {
        const QString point = QString::number(focus_.userPoint(step.point) + 1);
        switch (focus_.phase) {
        case PerceptronPhase::Choose:
            return choice(point, step.mistakesBefore.count());
        case PerceptronPhase::Predict:
            return prediction(point, step.reading);
        case PerceptronPhase::Measure:
            return measurement(point, step);
        case PerceptronPhase::Update:
            break;
        }
        return sentences({correction(step).arg(point), outcome(step)});
    }

    QString correction(const PerceptronStep& step) const {
        if (plain_) {
            return tr("Point %1 was wrong, so the weights have been corrected.");
        }
        if (step.dual) {
            return tr("Point %2 was a mistake, so its α grew by η to %1.")
                .arg(numberText(step.dual->alphaAfter));
        }
        if (step.reading.target == 1) {
            return step.eta == 1
                       ? tr("Point %1 was wrongly called negative, so it was added to the weights.")
                       : tr("Point %1 was wrongly called negative, so η times it was added to the weights.");
        }
        return step.eta == 1
                   ? tr("Point %1 was wrongly called positive, so it was subtracted from the weights.")
                   : tr("Point %1 was wrongly called positive, so η times it was subtracted from the "
                        "weights.");
    }

    QString choice(const QString& point, int mistakes) const {
        if (mistakes == 1) {
            return tr("Point %1 is the only mistake, so it is the one to learn from.").arg(point);
        }
        return (options_.order == PerceptronOptions::Order::Random
                    ? tr("Point %1 is picked at random from the %L2 mistakes.")
                    : tr("Going through the points in order, point %1 is the next of the %L2 mistakes."))
            .arg(point)
            .arg(mistakes);
    }

    QString prediction(const QString& point, const PerceptronReading& reading) const {
        if (reading.value == 0 && options_.onLine == PerceptronOptions::OnLine::Mistake) {
            return tr("Point %1 has the value 0, which counts as a mistake for either class.").arg(point);
        }
        if (!plain_ && focus_.signedLabels() && reading.value != 0) {
            return tr("Point %1 has y = %2 and the value %3. Their product, the functional margin, is "
                      "negative: a mistake.")
                .arg(point, reading.target == 1 ? QStringLiteral("+1") : QStringLiteral("−1"),
                     numberText(reading.value));
        }
        return (reading.target == 1
                    ? tr("Point %1 is positive, but its value is %2, so it is called negative.")
                    : tr("Point %1 is negative, but its value is %2, so it is called positive."))
            .arg(point, numberText(reading.value));
    }

    QString measurement(const QString& point, const PerceptronStep& step) const {
        const QString share = numberText(step.reading.share);
        const QString loss = numberText(step.mistakesBefore.loss);
        if (plain_) {
            return tr("The score of point %1 is off by %2, and those of all the mistakes by %3.")
                .arg(point, share, loss);
        }
        if (step.reading.foot.empty()) {
            return tr("Point %1 makes up %2 of the loss L = %3.").arg(point, share, loss);
        }
        return distanceForm().arg(point, numberText(*step.reading.distance), share, loss);
    }

    QString distanceForm() const {
        if (focus_.frame.scene.calibration.standardised) {
            return focus_.inPlane() ? tr("Point %1 lies %2 from the line, in standardised units, and makes "
                                         "up %3 of the loss L = %4.")
                                    : tr("Point %1 lies %2 from the boundary, in standardised units, and "
                                         "makes up %3 of the loss L = %4.");
        }
        return focus_.inPlane()
                   ? tr("Point %1 lies %2 from the line, and makes up %3 of the loss L = %4.")
                   : tr("Point %1 lies %2 from the boundary, and makes up %3 of the loss L = %4.");
    }

    QString outcome(const PerceptronStep& step) const {
        if (const std::optional<PocketStep>& offer = step.pocket) {
            return (offer->entered ? tr("Mistakes: %L1 against the pocket's %L2, so these go in.")
                                   : tr("Mistakes: %L1 against the pocket's %L2, so it stays."))
                .arg(offer->mistakes)
                .arg(offer->pocketMistakes);
        }
        const int mistakes = focus_.model.machines()[step.machine].mistakes.count();
        if (!plain_ && !hasBoundary(step.after)) {
            return focus_.inPlane() ? tr("Now w = 0, so there is no line, only one region.")
                                    : tr("Now w = 0, so there is no boundary, only one region.");
        }
        if (QString verdict = neverStops(step.machine); !verdict.isEmpty()) {
            return verdict;
        }
        if (mistakes == 0) {
            return tr("This machine has no mistakes left.");
        }
        if (step.readingAfter.mistake()) {
            return mistakes == 1 ? tr("It is still wrong, and the only mistake.")
                                 : tr("It is still wrong, one of %L1 mistakes.").arg(mistakes);
        }
        return mistakes == 1 ? tr("It is right now, but 1 other point is wrong.")
                             : tr("It is right now, but %L1 other points are wrong.").arg(mistakes);
    }

    Sentence ending() const {
        if (focus_.frame.status == Status::Converged) {
            return {converged()};
        }
        // The machine on show if it is to blame, and otherwise the first that is.
        const std::vector<PerceptronMachine>& machines = focus_.model.machines();
        const auto first = std::ranges::find(machines, focus_.frame.status, &PerceptronMachine::status);
        const int machine = focus_.machine().status == focus_.frame.status
                                ? focus_.index
                                : static_cast<int>(first - machines.begin());
        Sentence sentence =
            focus_.frame.status == Status::NotSeparable ? notSeparable(machine) : capped(machine);
        sentence.text = about(machine, sentence.text);
        sentence.aim = Sentence::Aim::SoundEnding;
        return sentence;
    }

    QString converged() const {
        if (focus_.frame.step == 0) {
            return tr(
                "The starting weights already get every training point right, so there is nothing to learn.");
        }
        return sentences(
            {focus_.frame.step == 1
                 ? tr("Converged after 1 update: no mistakes are left.")
                 : tr("Converged after %L1 updates: no mistakes are left.").arg(focus_.frame.step),
             tr("A perceptron stops at the first boundary that works, however narrow its margin.")});
    }

    Sentence capped(int machine) const {
        Sentence sentence{
            sentences({tr("Stopped at the cap on updates, %L1.").arg(focus_.frame.step),
                       focus_.verdict(machine) == Verdict::Separable
                           ? tr("The classes are separable, so with more updates it must converge.")
                           : tr("Separability is undecided: the classes come too close, or a proof would "
                                "take too long.")})};
        if (focus_.verdict(machine) != Verdict::Separable) {
            suggestPocket(sentence);
        }
        suggestStandardising(sentence, focus_.frame.scene);
        suggestScaling(sentence, focus_.frame, tr("Raise the cap"), "max-steps", 10);
        return sentence;
    }

    void suggestPocket(Sentence& sentence) const {
        if (!focus_.machine().pocket) {
            const bool line = focus_.inPlane() && focus_.straight() && !focus_.manyMachines();
            sentence.candidates.push_back(
                {.remedy = settingOption(line ? tr("Keep the best line") : tr("Keep the best weights"),
                                         "form", std::string("pocket")),
                 .aim = Sentence::Aim::MoreRight});
        }
    }

    QString howItStopped(int machine) const {
        if (const std::optional<Pocket>& pocket = focus_.model.machines()[machine].pocket) {
            return tr("The pocket has the best weights that the run met, with %L1 wrong.")
                .arg(pocket->mistakes);
        }
        return tr("Only the cap on updates stopped the run.");
    }

    QString noBoundaryParts() const {
        if (focus_.inPlane()) {
            return focus_.straight() ? tr("No line can part the classes: their convex hulls meet.")
                                     : tr("Even with these features the classes are not separable.");
        }
        return focus_.set.inputCount() == 1
                   ? tr("No threshold on this input can part the classes.")
                   : tr("No linear boundary in these %L1 inputs can part the classes.")
                         .arg(focus_.set.inputCount());
    }

    Sentence notSeparable(int machine) const {
        const Frame& frame = focus_.frame;
        const std::vector<HullShare>& shares = focus_.set.separability(machine).shares;
        if (shares.size() == 2) {
            Sentence sentence{withScope(
                tr("Points %1 and %2 lie in one place but differ in class, so no boundary can part them.")
                    .arg(focus_.userPoint(shares[0].point) + 1)
                    .arg(focus_.userPoint(shares[1].point) + 1),
                frame)};
            suggestPocket(sentence);
            return sentence;
        }
        const QString remark = oneClassRemark(frame);
        Sentence sentence{sentences(
            {withScope(noBoundaryParts(), frame), remark.isEmpty() ? howItStopped(machine) : remark})};
        suggestPocket(sentence);
        if (const PerceptronOptions more{.features = options_.features | quadraticFeatures};
            focus_.inPlane() && more.features != options_.features) {
            sentence.candidates.push_back(
                {settingOption(tr("Add quadratic features"), "features",
                               perceptronOptionTable().write(more).at("features"))});
        }
        return sentence;
    }

    const PerceptronFocus& focus_;
    const PerceptronOptions& options_;
    bool plain_; ///< Without symbols.
};

} // namespace

Sentence perceptronSentence(const PerceptronFocus& focus, CardLevel level) {
    return PerceptronSentences(focus, level).sentence();
}

Sentence perceptronRefusal(const Frame& frame) {
    Sentence sentence{PerceptronSentences::refusal(frame)};
    if (frame.refusedOption == "weights") {
        sentence.remedies.push_back(PerceptronSentences::dropWeights());
    } else if (frame.refusedOption == "features") {
        sentence.remedies.push_back(PerceptronSentences::dropFeatures());
    }
    return sentence;
}

} // namespace halfplane
