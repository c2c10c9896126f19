#include "ui/models/svm/sentences.h"

#include "ui/explain/number_text.h"
#include "ui/explain/prose_text.h"
#include "ui/models/advice.h"
#include "ui/models/frame_display.h"
#include "ui/models/svm/form_sentences.h"
#include "ui/models/svm/plain_sentences.h"

namespace halfplane {
namespace {

using Remedy = Sentence::Remedy;

class SvmSentences {
    Q_DECLARE_TR_FUNCTIONS(SvmSentences)

public:
    SvmSentences(const SvmFocus& focus, CardLevel level)
        : focus_(focus), frame_(focus.frame), plain_(level == CardLevel::Words) {}

    Sentence sentence() const {
        if (focus_.ended()) {
            return frame_.status == Status::Converged ? converged() : failure();
        }
        if (focus_.step) {
            return {about(focus_.after(), plain_ ? PlainSentences::update(focus_) : update(*focus_.step))};
        }
        if (plain_) {
            return {PlainSentences::start()};
        }
        if (!focus_.problem().is(Formulation::C)) {
            return {FormSentences::start(focus_.problem())};
        }
        if (focus_.manyMachines()) {
            return {tr("There is one machine for each of the %1 pairs of classes, and they will vote. Every "
                       "α starts "
                       "at 0, so there is no boundary yet.")
                        .arg(focus_.machineCount())};
        }
        return {tr(
            "Every multiplier α starts at 0, so there is no boundary yet. Each step will move two of them, "
            "and raise the dual objective.")};
    }

    static Sentence refusal(const Frame& frame) {
        if (frame.refusedOption == "nu") {
            return FormSentences::nuTooLarge(frame);
        }
        if (frame.refusedOption != "hard-margin") {
            return {tr("The SVM cannot use this value of “%1”.")
                        .arg(QString::fromStdString(frame.refusedOption))};
        }
        return {SvmOptions::table().read(frame.options).kernel == KernelType::Sigmoid
                    ? tr("A sigmoid kernel has no hard margin: it is no inner product, so the dual can grow "
                         "without "
                         "bound. Use a soft margin.")
                    : tr("A polynomial kernel with c < 0 has no hard margin: it is no inner product, so the "
                         "dual can "
                         "grow without bound. Use a soft margin."),
                {softMargin()}};
    }

private:
    static Remedy softMargin() { return settingOption(tr("Use a soft margin"), "hard-margin", false); }

    static bool hasPenalty(const MachineProblem& problem) {
        return problem.is(Formulation::Regression) || (problem.is(Formulation::C) && !problem.hardMargin());
    }

    QString about(const Machine& machine, const QString& text) const {
        return focus_.manyMachines() ? tr("%1: %2").arg(focus_.pairTitle(machine), text) : text;
    }

    // One update

    QString update(const SmoStep& step) const {
        const PairMove& move = step.move;
        const QString i = QString::number(focus_.userPoint(focus_.after(), move.i.index) + 1);
        const QString j = QString::number(focus_.userPoint(focus_.after(), move.j.index) + 1);
        switch (focus_.phase) {
        case SmoPhase::Choose:
            return tr("Points %1 and %2 together break the optimality (KKT) conditions by %3, so their "
                      "multipliers "
                      "will move.")
                .arg(i, j, numberText(move.violation()));
        case SmoPhase::Move:
            if (move.eta <= 0) {
                return tr("η = %1 is not positive, so the dual objective has no peak along the constraint.")
                    .arg(numberText(move.eta));
            }
            if (!focus_.problem().hasTwoClasses()) {
                return tr("Along the constraint, the dual objective peaks where the multiplier of point %1 "
                          "is %2.")
                    .arg(j, numberText(move.unclipped));
            }
            return tr("Along the constraint Σ α y = 0, the dual objective peaks where point %1 has α = %2.")
                .arg(j, numberText(move.unclipped));
        case SmoPhase::Clip:
            return sentences(
                {clipping(move).arg(i, numberText(move.newAlphaI), j, numberText(move.newAlphaJ)),
                 isWeighted(focus_.after().problem())
                     ? tr("Their bounds are %1 and %2.").arg(numberText(move.i.c), numberText(move.j.c))
                     : QString()});
        case SmoPhase::Update:
            break;
        }
        return sentences({direction(move).arg(i, j), rise(step)});
    }

    QString clipping(const PairMove& move) const {
        if (frame_.fits()) {
            return tr("Kept between 0 and C, the multiplier of point %1 becomes %2, and that of point %3 "
                      "becomes %4.");
        }
        if (move.eta <= 0) {
            return tr("The pair goes to the better end of its segment: point %1 gets α = %2, and point %3 "
                      "gets %4.");
        }
        return move.unclipped == move.newAlphaJ
                   ? tr("The peak is within bounds, so point %1 gets α = %2, and point %3 gets %4.")
                   : tr("The peak is out of bounds, so the move is cut short: point %1 gets α = %2, and "
                        "point %3 "
                        "gets %4.");
    }

    static QString direction(const PairMove& move) {
        const bool jRose = move.newAlphaJ > move.j.alpha;
        if (move.i.y == move.j.y) {
            if (jRose) {
                return move.newAlphaI == 0 ? tr("SMO moved all of point %1's multiplier to point %2.")
                                           : tr("SMO moved some of point %1's multiplier to point %2.");
            }
            return move.newAlphaJ == 0 ? tr("SMO moved all of point %2's multiplier to point %1.")
                                       : tr("SMO moved some of point %2's multiplier to point %1.");
        }
        return jRose ? tr("SMO raised the multipliers of points %1 and %2.")
                     : tr("SMO lowered the multipliers of points %1 and %2.");
    }

    static QString rise(const SmoStep& step) {
        const int digits = digitsToTellApart(step.before.dual, step.after.dual);
        const QString from = numberText(step.before.dual, digits);
        const QString to = numberText(step.after.dual, digits);
        return step.after.dual > step.before.dual && from != to
                   ? tr("The dual objective rose from %1 to %2.").arg(from, to)
                   : tr("The dual objective, %1, hardly changed.").arg(to);
    }

    // The end

    Sentence converged() const {
        const QString done = frame_.step == 1 ? tr("Converged after 1 step.")
                                              : tr("Converged after %L1 steps.").arg(frame_.step);
        if (!focus_.problem().hasTwoClasses()) {
            Sentence found = frame_.fits() ? FormSentences::tube(focus_) : FormSentences::outliers(focus_);
            found.text = plain_ && (frame_.fits() || focus_.model.kernel().isRadial())
                             ? PlainSentences::result(focus_)
                             : sentences({done, found.text});
            return found;
        }
        Sentence sentence = disappointment();
        if (!sentence.text.isEmpty()) {
            sentence.text = sentences({done, about(focus_.machine(), sentence.text)});
        } else if (plain_) {
            sentence.text = PlainSentences::result(focus_);
        } else if (focus_.manyMachines()) {
            sentence.text = sentences(
                {done, tr("%1 machines vote; the margin shown is that of %2.")
                           .arg(QString::number(focus_.machineCount()), focus_.pairTitle(focus_.machine()))});
        } else {
            sentence.text = sentences({done, margin(), mistakes()});
        }
        if (10 * wrongCount() > frame_.problem->training.size()) {
            suggestStandardising(sentence, frame_.scene);
        }
        if (hasPenalty(focus_.problem())) {
            suggestBalancing(sentence, frame_);
        }
        return sentence;
    }

    int wrongCount() const { return frame_.problem->training.size() - frame_.trainingRight; }

    QString margin() const {
        const int count = focus_.model.supportVectorCount();
        const std::optional<double> width = focus_.machine().marginWidth();
        if (!width) {
            return tr("%L1 support vectors hold the boundary.").arg(count);
        }
        QString text = tr("%L1 support vectors hold a margin %2 wide in feature space.");
        if (focus_.linear()) {
            text = frame_.scene.calibration.standardised
                       ? tr("%L1 support vectors hold a margin %2 wide in standardised units.")
                       : tr("%L1 support vectors hold a margin %2 wide.");
        }
        return text.arg(count).arg(numberText(*width));
    }

    /// Of the machine on show, among its own two classes.
    int machineMistakes() const {
        int count = 0;
        for (int i = 0; i < focus_.problem().size(); ++i) {
            count += (focus_.machine().output(i) >= 0) != (focus_.problem().y[i] > 0) ? 1 : 0;
        }
        return count;
    }

    QString mistakes() const {
        const int count = focus_.manyMachines() ? machineMistakes() : wrongCount();
        if (count == 0) {
            return tr("Every training point is on its own side.");
        }
        return count == 1 ? tr("1 training point is on the wrong side.")
                          : tr("%L1 training points are on the wrong side.").arg(count);
    }

    QString oneSided(bool positive) const {
        const MachineProblem& problem = focus_.problem();
        const QString remark = focus_.manyMachines() ? QString() : oneClassRemark(frame_);
        return remark.isEmpty()
                   ? tr("It calls every point %1.")
                         .arg(frame_.classTitle(positive ? problem.positiveClass : problem.negativeClass))
                   : remark;
    }

    /// Why a true optimum looks like a fault; empty if it does not.
    Sentence disappointment() const {
        const Machine& machine = focus_.machine();
        const auto [lowest, highest] = machine.outputRange();
        Sentence sentence;
        if (machineMistakes() == 0) {
            return sentence;
        }
        if (!machine.norm() && machine.summary().wSquared < 0 &&
            4 * machineMistakes() > machine.problem().size()) {
            sentence.text = sentences(
                {mistakes(), tr("The kernel breaks Mercer's condition here, so the top of the dual is "
                                "no widest margin.")});
        } else if (machine.norm() == 0 || (highest - lowest < 10 * machine.problem().tolerance)) {
            const bool oneSide = lowest >= 0 || highest < 0;
            sentence.text = sentences({oneSide ? oneSided(lowest >= 0) : QString(),
                                       machine.norm() == 0
                                           ? tr("The classes' pulls cancel, so w = 0: there is no boundary.")
                                           : tr("Every point gets nearly the same value.")});
        } else if (lowest >= 0 || highest < 0) {
            sentence.text = oneSided(lowest >= 0);
        } else {
            return sentence;
        }
        if (hasPenalty(machine.problem())) {
            const double c = machine.problem().c;
            suggestScaling(sentence, frame_, tr("Raise C"), "C", std::max(100.0, SvmOptions().c / c),
                           tr("With C = %1, slack is too cheap.").arg(numberText(c)));
        }
        suggestGaussian(sentence, focus_.model.kernel());
        return sentence;
    }

    Sentence failure() const {
        const Machine& machine = focus_.model.machines()[focus_.worstIndex()];
        Sentence sentence;
        if (frame_.status == Status::NotSeparable) {
            sentence = machine.problem().is(Formulation::Nu) ? FormSentences::noMargin(frame_, machine)
                                                             : notSeparable(machine);
        } else if (frame_.status == Status::Diverged) {
            sentence.text =
                tr("The kernel's values or the multipliers overflow, so training stopped at the last "
                   "finite state.");
            suggestStandardising(sentence, frame_.scene);
            suggestGaussian(sentence, focus_.model.kernel());
        } else {
            sentence = notConverged(machine);
        }
        sentence.text = about(machine, sentence.text);
        sentence.aim = Sentence::Aim::SoundEnding;
        return sentence;
    }

    QString hullsMeet() const {
        if (!focus_.linear()) {
            return tr(
                "Even in this kernel's feature space the classes' hulls meet, so no hard margin exists.");
        }
        return focus_.problem().inputCount() <= 2
                   ? tr("The convex hulls of the classes meet, so no line separates them and no hard margin "
                        "exists.")
                   : tr("The convex hulls of the classes meet, so no hyperplane separates them and no hard "
                        "margin exists.");
    }

    Sentence notSeparable(const Machine& machine) const {
        const MachineProblem& problem = machine.problem();
        const std::vector<HullShare>& shares = problem.obstacle;
        Sentence sentence{.candidates = {{softMargin()}}};
        if (shares.size() == 2 &&
            std::ranges::equal(problem.x(shares[0].point), problem.x(shares[1].point))) {
            const auto [first, second] = std::minmax(shares[0].point, shares[1].point);
            sentence.text =
                tr("Points %1 and %2 lie in one place but differ in class, so no hard margin exists.")
                    .arg(focus_.userPoint(machine, first) + 1)
                    .arg(focus_.userPoint(machine, second) + 1);
        } else {
            sentence.text = hullsMeet();
            suggestGaussian(sentence, focus_.model.kernel());
        }
        sentence.text = withScope(sentence.text, frame_);
        return sentence;
    }

    Sentence notConverged(const Machine& machine) const {
        Sentence sentence{
            machine.precisionExhausted()
                ? tr("Not converged: rounding errors are too large to meet the tolerance.")
                : tr("Not converged at the cap on steps, %L1: KKT is still broken by %2.")
                      .arg(frame_.step)
                      .arg(numberText(machine.scale() * machine.summary().allowed.violation()))};
        suggestStandardising(sentence, frame_.scene);
        if (machine.problem().hardMargin()) {
            // With many inputs the proof that there is none may be out of reach. A feasible primal proves
            // that there is one.
            if (machine.problem().inputCount() > 2 && machine.problem().kernel.isPolynomial() &&
                !machine.summary().primal) {
                sentence.text = sentences({sentence.text, tr("A hard margin may not exist.")});
            }
            sentence.candidates.push_back({softMargin()});
        } else if (hasPenalty(machine.problem())) {
            suggestScaling(sentence, frame_, tr("Lower C"), "C",
                           std::min(0.1, SvmOptions().c / machine.problem().c));
        } else if (machine.problem().is(Formulation::Nu) &&
                   2 * machine.problem().nu <= largestNu(*frame_.problem)) {
            suggestScaling(sentence, frame_, tr("Raise ν"), "nu", 2);
        }
        if (machine.precisionExhausted()) {
            suggestScaling(sentence, frame_, tr("Loosen the tolerance"), "tol", 100);
        } else {
            suggestScaling(sentence, frame_, tr("Raise the cap"), "max-steps", 10);
        }
        return sentence;
    }

    const SvmFocus& focus_;
    const Frame& frame_;
    bool plain_;
};

} // namespace

Sentence svmSentence(const SvmFocus& focus, CardLevel level) {
    return SvmSentences(focus, level).sentence();
}

Sentence svmRefusal(const Frame& frame) {
    return SvmSentences::refusal(frame);
}

} // namespace halfplane
