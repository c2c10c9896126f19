// A step of the RBF network in words.

#include "ui/models/plain_words.h"
#include "ui/models/rbf/cards.h"

#include <algorithm>
#include <cmath>

namespace halfplane {
namespace {

class PlainCards : PlainWords {
    Q_DECLARE_TR_FUNCTIONS(RbfInWords)

public:
    explicit PlainCards(const Showing& showing) : focus_(showing), frame_(focus_.frame), i_(focus_.unit) {}

    std::vector<Card> cards() const {
        if (!focus_.step) {
            return {network(), rule()};
        }
        if (focus_.ended()) {
            return {result(), network()};
        }
        if (focus_.round) {
            return {nearest(*focus_.round), mean(*focus_.round), move(*focus_.round)};
        }
        return {response(*focus_.update), output(*focus_.update), update(*focus_.update)};
    }

private:
    Formula unit() const { return count(i_ + 1).about(Subject::unit(RbfFocus::unitLayer, i_)); }

    Card network() const {
        return plainCard(
            "network", Card::noPhase, tr("How it decides"),
            {words(tr("Each unit is a bump around a centre: the nearer a point is, the more strongly the "
                      "unit responds. Units in this network: %1."),
                   {count(focus_.network.unitCount())}),
             paragraph({words(tr("The network multiplies each response by a weight, and adds them up.")),
                        outputsMeaning(frame_)})});
    }

    Card rule() const {
        return plainCard(
            "rule", Card::noPhase, tr("How it learns"),
            {words(focus_.options.usesKMeans()
                       ? tr("First the centres move to where the points gather, by k-means.")
                       : tr("The centres stay where they are.")),
             words(focus_.options.fixedBeta ? tr("Then each step shows it one point, and nudges the weights "
                                                 "to make the error there smaller.")
                                            : tr("Then each step shows it one point, and nudges the weights "
                                                 "and the bumps' widths to make the error there smaller."))});
    }

    Card nearest(const rbf::ClusterStep& round) const {
        const Formula members = count(round.sizes[i_]);
        return plainCard("nearest", RbfFocus::DistancePhase, tr("Group the points"),
                         {words(tr("Every point joins its nearest centre, whatever its answer should be. "
                                   "Centre %1 gets %2 of the %3."),
                                {unit(), members, count(std::ssize(round.nearest))})},
                         words(tr("centre %1 gets %2"), {unit(), members}));
    }

    Card mean(const rbf::ClusterStep& round) const {
        const Formula away =
            amount(std::sqrt(rbf::squaredDistance(round.before.row(i_), round.after.row(i_))));
        if (round.sizes[i_] == 0) {
            return plainCard("mean", RbfFocus::SumPhase, tr("Find each middle"),
                             {words(tr("Centre %1 has no points, so it will stay."), {unit()})});
        }
        return plainCard("mean", RbfFocus::SumPhase, tr("Find each middle"),
                         {paragraph({words(tr("The middle of a group is the average of its points. Centre %1 "
                                              "is %2 from the middle of its own."),
                                           {unit(), away}),
                                     unitsNote(frame_)})},
                         words(tr("%1 away"), {away}));
    }

    Card move(const rbf::ClusterStep& round) const {
        const Formula spread = fromTo(round.errorBefore, round.errorAfter);
        if (round.settled()) {
            return plainCard("move", RbfFocus::UpdatePhase, tr("Move the centres"),
                             {words(tr("Every centre is already in the middle of its group. So they stay, "
                                       "and next the weights are learnt."))},
                             words(tr("none moves")));
        }
        return plainCard("move", RbfFocus::UpdatePhase, tr("Move the centres"),
                         {words(tr("Each centre moves to the middle of its group. That brings it nearer to "
                                   "its points: their squared distances, added up, go %1."),
                                {spread})},
                         words(tr("nearer to their points")));
    }

    Card response(const rbf::DescentStep& step) const {
        const Formula name = point(focus_.userPoint(step.row));
        return plainCard("response", RbfFocus::DistancePhase, tr("Try a point"),
                         {words(tr("Point %1 goes in. Each unit responds with 1 for a point at its centre, "
                                   "and nearly 0 for one far away. Unit %2 gives %3."),
                                {name, unit(), amount(step.pass.responses[i_])})},
                         words(tr("point %1"), {name}));
    }

    Card output(const rbf::DescentStep& step) const {
        const int own = frame_.fits() ? 0 : frame_.problem->training.classes[step.row];
        const int j = focus_.network.outputCount() > 1 ? own : 0;
        const Formula error = amount(step.errorBefore);
        return plainCard(
            "output", RbfFocus::SumPhase, tr("See how wrong"),
            {paragraph({words(tr("The responses, times their weights, add up to the output.")),
                        miss(frame_, own, focus_.model.task->targets(step.row, j), step.pass.outputs[j])}),
             paragraph({words(tr("In all, that counts as an error of %1."), {error}),
                        frame_.fits() ? unitsNote(frame_) : Formula()})},
            words(tr("an error of %1"), {error}));
    }

    Card update(const rbf::DescentStep& step) const {
        const QString title = tr("Nudge the weights");
        if (step.overflowed) {
            return plainCard(
                "update", RbfFocus::UpdatePhase, title,
                {words(tr("The output has grown too large to work with, so nothing is changed."))});
        }
        const Formula errors = fromTo(step.errorBefore, step.errorAfter);
        return plainCard(
            "update", RbfFocus::UpdatePhase, title,
            {paragraph(
                 {words(tr("The more a unit responded, the more its weight moves. That of unit %1 goes %2."),
                        {unit(), fromTo(step.before.weights(focus_.output, i_),
                                        step.after.weights(focus_.output, i_))}),
                  focus_.options.fixedBeta ? Formula() : words(tr("The bumps' widths are adjusted too."))}),
             words(tr("That takes the error on point %2 %1."), {errors, point(focus_.userPoint(step.row))})},
            words(tr("the error goes %1"), {errors}));
    }

    Card result() const {
        QString ending = tr("Training ended after epoch %1, the last that it was allowed.");
        if (frame_.status == Status::Converged) {
            ending = tr("In epoch %1 its error fell under your target, so training ended.");
        } else if (frame_.status == Status::Diverged) {
            ending =
                tr("By epoch %1 training had diverged: the weights grew too large for it to learn any more.");
        }
        return plainCard("result", Card::noPhase, tr("What it has learnt"),
                         {score(frame_, frame_.trainingRight),
                          focus_.update ? words(ending, {count(focus_.update->epoch)}) : Formula()});
    }

    RbfFocus focus_;
    const Frame& frame_;
    int i_;
};

} // namespace

std::vector<Card> rbfInWords(const Showing& showing) {
    return PlainCards(showing).cards();
}

} // namespace halfplane
