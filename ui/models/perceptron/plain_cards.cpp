// A perceptron's step in words, which are the same in both notations.

#include "ui/models/perceptron/cards.h"
#include "ui/models/plain_words.h"

namespace halfplane {
namespace {

class PlainCards : PlainWords {
    Q_DECLARE_TR_FUNCTIONS(PerceptronInWords)

public:
    explicit PlainCards(const PerceptronFocus& focus)
        : focus_(focus), frame_(focus.frame), options_(focus.model.options()) {}

    std::vector<Card> cards(int trainingRight) const {
        if (!focus_.step) {
            return {start(), standing(), rule()};
        }
        const PerceptronStep& step = *focus_.step;
        std::vector cards{choose(step), predict(step), measure(step), update(step)};
        if (step.pocket) {
            cards.push_back(pocket(*step.pocket));
        }
        if (focus_.ended()) {
            cards.push_back(result(trainingRight));
        }
        return cards;
    }

private:
    static int phase(PerceptronPhase named) { return static_cast<int>(named); }

    Formula positiveName(int machine) const { return className(frame_, focus_.set.positiveClass(machine)); }

    Card start() const {
        const Formula verdict = focus_.manyMachines()
                                    ? words(tr("Each class has a perceptron of its own, and the highest "
                                               "score wins. This one is for %1."),
                                            {positiveName(focus_.index)})
                                    : words(tr("A score above 0 says %1, and one below 0 says %2. The "
                                               "boundary is where the score is 0."),
                                            {className(frame_, 1), className(frame_, 0)});
        return plainCard("start", Card::noPhase, tr("How it decides"),
                         {words(tr("A perceptron gives each point a score: it multiplies each input by a "
                                   "weight, adds these up, and adds one more number, the bias.")),
                          verdict,
                          focus_.straight()
                              ? Formula()
                              : words(tr("The extra inputs count too, which lets the boundary curve."))});
    }

    Card standing() const {
        const PerceptronMachine& machine = focus_.machine();
        return plainCard(
            "loss", Card::noPhase, tr("Where it starts"),
            {paragraph(
                {hasBoundary(machine.weights)
                     ? Formula()
                     : words(tr(
                           "Its weights are 0, so all points get one score and there is no boundary yet.")),
                 words(tr("It gets %1 of the %2 training points wrong."),
                       {count(machine.mistakes.count()), count(focus_.set.size())})})});
    }

    Formula outlook(int machine) const {
        // The highest score may still be the right one at every point.
        if (focus_.manyMachines()) {
            return focus_.verdict(machine) == Verdict::NotSeparable
                       ? words(tr("No boundary that it can draw parts %1 from the rest, so that perceptron "
                                  "always has a mistake left."),
                               {positiveName(machine)})
                       : Formula();
        }
        switch (focus_.verdict(machine)) {
        case Verdict::Separable:
            return words(
                tr("These classes are separable, so with enough steps it must end without a mistake."));
        case Verdict::NotSeparable:
            return words(
                tr("No boundary that it can draw parts these classes, so some point will always be wrong."));
        default:
            return {};
        }
    }

    Card rule() const {
        return plainCard(
            "rule", Card::noPhase, tr("How it learns"),
            {words(tr("Each step takes one mistake, and shifts the weights so that this point's score moves "
                      "the right way.")),
             focus_.dual() ? words(tr("The dual form only counts how often each point was taken, and works "
                                      "the weights out from that."))
                           : Formula(),
             focus_.machine().pocket
                 ? words(tr("It keeps the best weights so far in its pocket, and answers with those."))
                 : Formula(),
             outlook(focus_.index)});
    }

    Card choose(const PerceptronStep& step) const {
        const Formula name = point(focus_.userPoint(step.point));
        QString text = tr("Point %1 is the only mistake.");
        if (step.mistakesBefore.count() > 1) {
            text = options_.order == PerceptronOptions::Order::Random
                       ? tr("There are %2 mistakes, and point %1 is picked at random.")
                       : tr("There are %2 mistakes, and point %1 is next in turn.");
        }
        return plainCard("choose", phase(PerceptronPhase::Choose), tr("Choose a mistake"),
                         {focus_.manyMachines()
                              ? words(tr("It is the turn of the perceptron that tells %1 from the rest."),
                                      {positiveName(step.machine)})
                              : Formula(),
                          words(text, {name, count(step.mistakesBefore.count())})},
                         words(tr("point %1"), {name}));
    }

    Card predict(const PerceptronStep& step) const {
        QString need = tr("Its score is %1, but as a point of %2 it needs a score below 0.");
        if (step.reading.target == 1) {
            need = options_.onLine == PerceptronOptions::OnLine::Mistake
                       ? tr("Its score is %1, but as a point of %2 it needs a score above 0.")
                       : tr("Its score is %1, but as a point of %2 it needs a score of 0 or more.");
        }
        const Formula value = amount(step.reading.value);
        return plainCard("predict", phase(PerceptronPhase::Predict), tr("Score it"),
                         {words(need, {value, className(frame_, focus_.set.classOf(step.point))})},
                         words(tr("%1, which is wrong"), {value}));
    }

    Card measure(const PerceptronStep& step) const {
        const std::optional<double>& distance = step.reading.distance;
        Formula place = words(tr("There is no boundary to measure from, since the weights are 0."));
        if (distance == 0) {
            place = words(tr("It lies exactly on the boundary."));
        } else if (distance) {
            place = paragraph(
                {words(tr("It lies %1 beyond the boundary, on the wrong side."), {amount(*distance)}),
                 focus_.straight() ? unitsNote(frame_) : words(tr("That is in feature space."))});
        }
        const Formula loss = amount(step.mistakesBefore.loss);
        return plainCard(
            "measure", phase(PerceptronPhase::Measure), tr("See how wrong"),
            {place, words(tr("Together, the scores of the mistakes are %1 past 0. That total is the loss."),
                          {loss})},
            words(tr("a loss of %1"), {loss}));
    }

    Card update(const PerceptronStep& step) const {
        const Formula name = point(focus_.userPoint(step.point));
        const Formula scores = fromTo(step.reading.value, step.readingAfter.value);
        const Formula left = count(focus_.modelAfter().machines()[step.machine].mistakes.count());
        return plainCard(
            "update", phase(PerceptronPhase::Update), tr("Learn from it"),
            {step.dual ? words(tr("The count for point %1 goes up by one."), {name}) : Formula(),
             words(step.reading.target == 1
                       ? tr("The weights take a step towards point %1, which raises its score %2.")
                       : tr("The weights take a step away from point %1, which lowers its score %2."),
                   {name, scores}),
             words(step.readingAfter.mistake()
                       ? tr("That is not yet enough: it is still wrong. Mistakes now: %1.")
                       : tr("Now it is right. Mistakes left: %1."),
                   {left})},
            words(tr("its score goes %1"), {scores}));
    }

    static Card pocket(const PocketStep& offer) {
        return plainCard("pocket", phase(PerceptronPhase::Update), tr("Keep the best"),
                         {words(offer.entered ? tr("The weights in the pocket got %2 wrong, and the new ones "
                                                   "only %1. So these replace them.")
                                              : tr("The weights in the pocket get %2 wrong, and the new ones "
                                                   "%1. So the pocket stays as it is."),
                                {count(offer.mistakes), count(offer.pocketMistakes)})},
                         words(offer.entered ? tr("the new weights") : tr("the old weights")));
    }

    Card result(int trainingRight) const {
        const auto& machines = focus_.model.machines();
        const auto unfinished = std::ranges::find_if(
            machines, [](const PerceptronMachine& machine) { return machine.status != Status::Converged; });
        const Formula ending = unfinished == machines.end()
                                   ? words(tr("No mistake is left, so it stops. Other boundaries would do "
                                              "too; a perceptron keeps the first that it finds."))
                                   : paragraph({words(tr("It has used up the steps that it was allowed.")),
                                                outlook(static_cast<int>(unfinished - machines.begin()))});
        return plainCard("result", Card::noPhase, tr("What it has learnt"),
                         {ending, score(frame_, trainingRight)});
    }

    const PerceptronFocus& focus_;
    const Frame& frame_;
    const PerceptronOptions& options_;
};

} // namespace

std::vector<Card> perceptronInWords(const PerceptronFocus& focus, int trainingRight) {
    return PlainCards(focus).cards(trainingRight);
}

} // namespace halfplane
