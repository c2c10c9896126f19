#pragma once

#include "core/learner/learner_kind.h"
#include "core/svm/model.h"
#include "core/svm/smo_rule.h"

namespace halfplane {

class Smo;

/// Every number in one update.
struct SmoStep {
    int machine = 0; ///< Index into SvmModel::machines().
    int sampleI = 0; ///< Index into Problem::training.
    int sampleJ = 0;
    int activeCount = 0; ///< Among how many of the machine's points the pair was chosen.
    PairMove move;
    double errorI = 0; ///< Eᵢ = f(xᵢ) − yᵢ before the update; in general, how far f is above its margin.
    double errorJ = 0;
    MachineSummary before;
    MachineSummary after;
};

/// The support vector machine, trained by SMO. For a fit it is ε-SVR. With more than two classes there is a
/// machine for each pair, and steps go round those that are unfinished.
///
/// Its record is an SmoStep and its model an SvmModel. Its measures are the primal and the dual objective,
/// summed over the machines.
class SvmLearner : public Learner {
public:
    /// Throws InvalidOption. SMO draws nothing at random, so the seed is unused. Asking whether a hard margin
    /// exists can be given up; the learner is then of no use.
    SvmLearner(std::shared_ptr<const Problem> problem, const SvmOptions& options, Seed seed = 0,
               const GiveUp& giveUp = {});
    SvmLearner(const SvmLearner& other);
    ~SvmLearner() override;

    std::unique_ptr<Learner> clone() const override { return std::make_unique<SvmLearner>(*this); }
    std::size_t stateBytes() const override;
    Step steps() const override { return steps_; }
    Status status() const override;
    void advance(Step count) override;
    std::any recordedStep() override;
    std::shared_ptr<const Predictor> model() const override;
    DecisionRule rule() const override;
    Measures measure() const override;
    Step measureCost() const override;

private:
    std::shared_ptr<const MachineProblem> dualOf(std::size_t machine) const;
    bool running() const;
    Status statusOf(const Smo& machine) const;
    void takeTurn(Step count);
    void passTurn();

    std::shared_ptr<const Problem> problem_;
    std::shared_ptr<const std::vector<MachineProblem>> duals_;
    std::vector<Smo> machines_; ///< One for each dual.
    std::size_t turn_ = 0;      ///< An unfinished machine, if there is one.
    Step steps_ = 0;
    Step maxSteps_ = 0;

    /// A machine after its latest recorded step. Training never reads it.
    struct Recorded {
        Step steps = -1;
        std::shared_ptr<const DualPoint> point;
        MachineSummary summary;
    };
    std::vector<Recorded> recorded_;
};

const LearnerKind& svmKind();

} // namespace halfplane
