#pragma once

#include "core/learner/learner_kind.h"
#include "core/perceptron/step.h"

#include <algorithm>

namespace halfplane {

/// Rosenblatt's perceptron: it chooses the points to which rule.h is applied. Its record is a PerceptronStep
/// and its model a PerceptronModel. The measures are L and the number of mistakes, each summed over the
/// machines; the pocket form's are the current weights' mistakes and the pocket's.
///
/// The three forms take the same steps. The dual form finds its mistakes through the running sum
/// w = Σ αⱼ yⱼ xⱼ, which needs no n × n Gram matrix, and its record has the row that the book would read.
class Perceptron : public Learner {
public:
    static constexpr int trailLength = 6;

    /// The problem must have classes to learn. Throws InvalidOption. Giving up cuts the test of separability
    /// short.
    Perceptron(std::shared_ptr<const Problem> problem, PerceptronOptions options, Seed seed,
               const GiveUp& giveUp = {});

    std::unique_ptr<Learner> clone() const override { return std::make_unique<Perceptron>(*this); }
    std::size_t stateBytes() const override;
    Step steps() const override { return steps_; }
    Status status() const override;
    void advance(Step count) override;
    std::any recordedStep() override;
    std::shared_ptr<const Predictor> model() const override;
    DecisionRule rule() const override { return {std::max(2, set_->machineCount())}; }
    Measures measure() const override;
    bool measuresJump() const override { return true; }
    Step measureCost() const override;

private:
    static constexpr int noMistake = -1;

    struct Machine {
        int index = 0;
        Random random;
        Augmented start;
        Augmented weights;
        std::array<Augmented, trailLength> earlier; ///< ŵ after u updates is at u mod trailLength.
        Step updates = 0;
        int chosen = noMistake; ///< The point of its next update. Choosing it early tells whether M is empty.
        std::vector<int> updatesOn; ///< nᵢ, in the dual form; otherwise empty.
        std::optional<Pocket> pocket;
    };

    bool running() const { return unfinished_ > 0 && steps_ < *options_.maxSteps; }
    Status statusOf(const Machine& machine) const;
    int nextMachine() const;
    void update(Machine& machine);
    void offerToPocket(Machine& machine);
    std::vector<double> alphaOf(const Machine& machine) const;
    std::vector<DualTerm> dualTerms(const Machine& machine, int point) const;
    void choosePoint(Machine& machine);
    int randomMistake(Machine& machine);
    int nextMistake(const Machine& machine);

    PerceptronOptions options_;
    std::shared_ptr<const PerceptronSet> set_;
    std::vector<Machine> machines_;
    int unfinished_ = 0;
    int lastMachine_ = 0;
    Step steps_ = 0;
    Step effort_ = 0;        ///< Spent on choosing points, in units of one point of a vector scan.
    std::vector<int> found_; ///< Empty between updates; it only saves allocations.
};

const LearnerKind& perceptronKind();

} // namespace halfplane
