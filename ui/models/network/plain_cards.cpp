// A step of backpropagation in words.

#include "ui/models/network/cards.h"
#include "ui/models/plain_words.h"

#include <algorithm>
#include <numeric>

namespace halfplane {
namespace {

class PlainCards : PlainWords {
    Q_DECLARE_TR_FUNCTIONS(NetworkInWords)

public:
    explicit PlainCards(const NetworkFocus& focus)
        : focus_(focus), frame_(focus.frame), last_(focus.network.outputLayer()),
          output_(focus.network.outputCount() > 1 ? focus.ownClass() : 0) {}

    std::vector<Card> cards() const {
        std::vector<Card> cards;
        if (!focus_.step) {
            cards = {network(), rule()};
        } else if (focus_.ended()) {
            cards = {result(), network()};
        } else {
            cards = {forward(), error(), backward(), update(*focus_.step)};
        }
        if (focus_.selected) {
            cards.insert(cards.begin(), influence(*focus_.selected));
        }
        return cards;
    }

private:
    Formula unitName(int layer, int unit) const {
        QString name = tr("input %1").arg(unit + 1);
        if (layer == last_) {
            name = focus_.network.outputCount() > 1 ? tr("the output for %1").arg(frame_.classTitle(unit))
                                                    : tr("the output");
        } else if (layer > 0) {
            name = last_ > 2 ? tr("unit %1 of hidden layer %2").arg(unit + 1).arg(layer)
                             : tr("hidden unit %1").arg(unit + 1);
        }
        return words(name).about(Subject::unit(layer, unit));
    }

    Formula nameOf(Parameter parameter) const {
        const Formula to = unitName(parameter.layer, parameter.to);
        const Formula name =
            parameter.isThreshold()
                ? words(tr("the threshold of %1"), {to})
                : words(tr("the weight from %1 to %2"), {unitName(parameter.layer - 1, parameter.from), to});
        return name.about(subjectOf(parameter));
    }

    Card network() const {
        const std::vector<int>& units = focus_.network.architecture.units;
        const int hidden = std::reduce(units.begin() + 1, units.end() - 1);
        const Formula learnt = count(focus_.network.architecture.weightCount());
        return plainCard(
            "network", Card::noPhase, tr("How it decides"),
            {words(tr("A point's inputs flow through the network. Each unit multiplies what reaches it by "
                      "its weights, adds that up, and passes one number on.")),
             outputsMeaning(frame_),
             hidden > 0 ? words(tr("Hidden units on the way: %1. Weights and thresholds to learn: %2."),
                                {count(hidden), learnt})
                        : words(tr("This network has no hidden layer. Weights and thresholds to learn: %1."),
                                {learnt})});
    }

    Card rule() const {
        return plainCard(
            "rule", Card::noPhase, tr("How it learns"),
            {words(focus_.isBatch() ? tr("Each step shows it several points, measures how wrong it is on "
                                         "average, and nudges every weight to make that error smaller.")
                                    : tr("Each step shows it one point, measures how wrong it is, and nudges "
                                         "every weight to make that error smaller.")),
             paragraph({words(tr("So far it has learnt nothing.")), score(frame_, frame_.trainingRight)})});
    }

    double given() const { return focus_.pass.layers.back()[output_].value; }
    double wanted() const { return focus_.pass.targets[output_]; }

    Card forward() const {
        const Formula name = point(focus_.point());
        const Formula answer =
            amount(frame_.problem->target.toData(given())).about(Subject::unit(last_, output_));
        return plainCard("forward", ForwardPhase, tr("Try a point"),
                         {focus_.isBatch() ? words(tr("Points in this step: %1. Here we follow one of them."),
                                                   {count(std::ssize(focus_.step->batch))})
                                           : Formula(),
                          words(focus_.network.outputCount() > 1
                                    ? tr("Point %1 goes in, and its values flow forward. The output for its "
                                         "own class comes to %2.")
                                    : tr("Point %1 goes in, its values flow forward, and out comes %2."),
                                {name, answer})},
                         words(tr("point %1 gives %2"), {name, answer}));
    }

    Card error() const {
        const Formula own = amount(focus_.pass.error);
        return plainCard(
            "error", ErrorPhase, tr("See how wrong"),
            {miss(frame_, frame_.fits() ? 0 : focus_.ownClass(), wanted(), given()),
             paragraph(
                 {words(focus_.network.outputCount() > 1
                            ? tr("With the other outputs, which should be 0, that counts as an error of %1.")
                            : tr("That counts as an error of %1."),
                        {own}),
                  frame_.fits() ? unitsNote(frame_) : Formula(),
                  focus_.isWeighted() ? words(tr("It includes the point's class weight.")) : Formula()}),
             focus_.isBatch() ? words(tr("The mean error of this step's points is %1."),
                                      {amount(focus_.step->errorBefore)})
                              : Formula()},
            words(tr("an error of %1"), {own}));
    }

    Formula blame() const {
        if (!focus_.hasHiddenLayer()) {
            return words(tr("With no hidden layer, the blame goes straight to the weights: the larger an "
                            "input, the larger its weight's share."));
        }
        const std::vector<Pass::Unit>& hidden = focus_.pass.layers[last_ - 1];
        const auto most =
            std::ranges::max_element(hidden, {}, [](const Pass::Unit& unit) { return std::abs(unit.delta); });
        if (most->delta == 0) {
            return words(tr("No blame reaches the hidden units, since a small change in them would not alter "
                            "the error."));
        }
        return words(tr("The blame flows back along the weights, and each unit gets more of it the more it "
                        "sways the error. In its layer, %1 gets most."),
                     {unitName(last_ - 1, static_cast<int>(most - hidden.begin()))});
    }

    Card backward() const {
        QString verdict = tr("The output was just right.");
        if (given() != wanted()) {
            verdict = given() < wanted() ? tr("The output was too low.") : tr("The output was too high.");
        }
        return plainCard("backward", BackwardPhase, tr("Share the blame"),
                         {paragraph({words(verdict), blame()})}, words(verdict));
    }

    static Formula refinements(const UpdateRule& rule) {
        return paragraph(
            {rule.adam ? words(tr("Adam smooths and sizes each weight's move by its earlier ones."))
                       : Formula(),
             rule.momentum > 0 ? words(tr("Momentum carries part of the last move into this one."))
                               : Formula(),
             rule.penalty != Penalty::None ? words(tr("The penalty also draws every weight towards 0."))
                                           : Formula()});
    }

    static Formula newRate(const std::optional<RateChange>& change) {
        if (!change || (!change->errorRose() && change->etaAfter == change->etaBefore)) {
            return {};
        }
        return words(
            change->errorRose()
                ? tr("This epoch made things worse, so it is taken back, and the learning rate goes %1.")
                : tr("This epoch went well, so the learning rate goes %1."),
            {fromTo(change->etaBefore, change->etaAfter)});
    }

    Card update(const NetworkRecord& record) const {
        const QString title = tr("Nudge the weights");
        if (record.overflowed) {
            return plainCard(
                "update", UpdatePhase, title,
                {words(tr("A weight would grow too large to work with, so nothing is changed."))});
        }
        const Parameter example = focus_.parameter();
        const Formula errors = fromTo(record.errorBefore, record.errorAfter);
        return plainCard(
            "update", UpdatePhase, title,
            {paragraph({words(tr("Each weight moves by its share of the blame. For example, %1 goes %2."),
                              {nameOf(example), fromTo(record.before[example], record.after[example])}),
                        refinements(record.rule)}),
             words(focus_.isBatch() ? tr("That takes the mean error of this step's points %1.")
                                    : tr("That takes the error on point %2 %1."),
                   {errors, point(focus_.point())}),
             newRate(record.rateChange)},
            words(tr("the error goes %1"), {errors}));
    }

    Card influence(Parameter parameter) const {
        const double slope = chainRule(focus_.network, focus_.pass, parameter).derivative;
        QString effect = tr("A small change in it would not alter the error on point %1.");
        if (slope != 0) {
            effect = slope < 0 ? tr("Raising it a little would lower the error on point %1.")
                               : tr("Lowering it a little would lower the error on point %1.");
        }
        return plainCard("chain", Card::noPhase, tr("What you selected"),
                         {paragraph({words(focus_.step ? tr("Before the latest step, %1 was %2.")
                                                       : tr("At the start, %1 is %2."),
                                           {nameOf(parameter), amount(focus_.network[parameter])}),
                                     words(effect, {point(focus_.point())})})});
    }

    QString ending() const {
        switch (focus_.model.ending) {
        case NetworkEnding::TargetReached:
            return tr("In epoch %1 its error fell under your target, so training ended.");
        case NetworkEnding::StoppedEarly:
            return tr("Training ended in epoch %1, since the points set aside for validation had stopped "
                      "improving. It keeps the weights that suited them best.");
        case NetworkEnding::WeightOverflow:
        case NetworkEnding::OutputOverflow:
        case NetworkEnding::OutputsStuck:
            return tr(
                "By epoch %1 training had diverged: the weights grew too large for it to learn any more.");
        default:
            return tr("Training ended after epoch %1, the last that it was allowed.");
        }
    }

    Card result() const {
        return plainCard("result", Card::noPhase, tr("What it has learnt"),
                         {score(frame_, frame_.trainingRight), words(ending(), {count(focus_.step->epoch)})});
    }

    const NetworkFocus& focus_;
    const Frame& frame_;
    int last_;
    int output_; ///< The only one, or that of the point's own class.
};

} // namespace

std::vector<Card> networkInWords(const NetworkFocus& focus) {
    return PlainCards(focus).cards();
}

} // namespace halfplane
